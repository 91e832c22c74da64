"""Feed mangled input to the parsers that we wrote. Each must give a valid result or its own refusal, and quickly.

uv run benchmarks/fuzz.py [--seconds 120] [--seed 1] [PARSER ...]
"""

import argparse
import datetime as dt
import random
import re
import sys
import tempfile
import time
from contextlib import suppress
from decimal import Decimal
from pathlib import Path

from umbenenner_application.errors import UsageError
from umbenenner_application.settings.checking import check
from umbenenner_application.settings.keys import SchedulerSettings, Settings
from umbenenner_application.settings.starter import starter_text
from umbenenner_application.typed_dates import typed_date
from umbenenner_application.wording import file_name_wording
from umbenenner_domain.fields import Engine, Fields, Kind
from umbenenner_domain.file_names.template import Template, TemplateError
from umbenenner_domain.model.answer import answer_in
from umbenenner_domain.model.checking import checked
from umbenenner_domain.naming.engine import name_document
from umbenenner_domain.reading import Origin, Page, Reading, Span
from umbenenner_domain.senders.knowledge import Knowledge
from umbenenner_files.reading.einvoice import parse_einvoice
from umbenenner_files.settings_file import PropertiesFile

SLOW_SECONDS = 1.0
KNOWLEDGE = Knowledge(dt.date(2027, 1, 1), ("Erika Mustermann",))
PIECES = [
    *"{}[]()<>/\\:;=|\"'#.,-~ \t\r\n\0\u00a0\u202e\ufeffß²٣İ😀",
    *("..", "AUX", "{title}", "9" * 30, "0000", "NaN", "1e999", "null", "<think>", "```", "&amp;", "31.02.", "\\ud800"),
]
LINES = [
    *("Beispiel Bau GmbH & Co. KG", "Beispiel Bau · Hofweg 1 · 12345 Musterstadt", "Erika Mustermann", "51147 Köln"),
    *(
        "Musterstadt, 6. Jänner 2024",
        "Rechnungsdatum: 06.12.23",
        "December 6th, 2023",
        "1er août 2023",
        "12/06/2023 10:15",
    ),
    *("Rechnung Nr. 2023-12-06", "Gesamtbetrag 1.234,50 EUR", "USt-IdNr. DE123456788", "www.beispiel.example"),
]
ANSWER = """<think>{"a": 1}</think>```json
{"date": "2023-12-06", "sender": "Beispiel Bau", "kind": "invoice", "title": "Dach"}```"""
INVOICE = (Path(__file__).parents[1] / "scripts/example_invoice.xml").read_text("utf-8")
SETTINGS = re.sub(
    r"(?m)^#(?=\w)|^# .*\n", "", starter_text({"ai.base.url": "http://a:1/v1", "concerns.clients": "A: b | 1"})
)


def mangled(chance, text):
    for _edit in range(chance.randint(0, 5)):
        start = chance.randint(0, len(text))
        end = start + chance.choice([0, 0, 1, 3, 12])
        piece = chance.choice([*PIECES, text[start:end]]) * chance.choice([0, 1, 1, 1, 1, 2, 300])
        text = text[:start] + piece + text[end:]
    return text


def settings(chance, folder):
    file = PropertiesFile(folder / "settings.properties")
    file.path.write_bytes(mangled(chance, SETTINGS).encode())
    with suppress(UsageError):
        for section in (Settings, SchedulerSettings):
            check(section, file.entries(), file.path)


def template(chance, _folder):
    sender, title, original = (mangled(chance, "Verein e.V.") for _field in range(3))
    fields = Fields(dt.date(2026, 1, 2), sender, Kind.OFFER, title, amount=Decimal(1))
    with suppress(TemplateError):
        parsed = Template.parse(mangled(chance, "{year}/{sender}/{date} ({number}) - {title} {original}"))
        parts = parsed.path(fields, original, file_name_wording(), "C:\\Ablage")
        assert all(re.fullmatch(r'(?![. ]|AUX(\.|$))[^\0-\x1f<>:"/\\|?*]+(?<![. ])', part) for part in parts), parts
        assert len("/".join(parts)) < 240, parts


def page(chance):
    spans = []
    for row, line in enumerate(chance.sample(LINES, 9)):
        left, top = chance.choice([70, 70, 350]), 40 + row * chance.choice([14, 14, 80])
        if text := " ".join(mangled(chance, line).split()):
            spans.append(
                Span(
                    text,
                    left,
                    top,
                    left + 5 * len(text),
                    top + 10,
                    chance.choice([7, 10, 18]),
                    chance.choice([*Origin]),
                )
            )
    return Reading((Page(1, 595, 842, tuple(spans)),), 1)


def dates(chance, _folder):
    naming = name_document(page(chance), KNOWLEDGE)
    assert naming.fields.date or naming.reasons
    assert all(reason.text() for reason in naming.reasons)
    with suppress(UsageError):
        typed_date(mangled(chance, "14.03.2026"), KNOWLEDGE.today)


def einvoice(chance, _folder):
    values = re.sub(
        r"(?<=>)[^<\s][^<]*", lambda match: mangled(chance, match[0]) if chance.random() < 0.1 else match[0], INVOICE
    )
    invoice = parse_einvoice(chance.choice([values, mangled(chance, INVOICE)]).encode())
    fields = name_document(Reading((), 1, invoice), KNOWLEDGE).fields
    Template.parse("{date} {sender} {title} {amount}").path(fields, "scan", file_name_wording())


def answers(chance, _folder):
    if answer := answer_in(mangled(chance, ANSWER)):
        reading = page(chance)
        naming = checked(answer, Engine.OPENAI, reading, name_document(reading, KNOWLEDGE), KNOWLEDGE)
        assert naming.fields.date or naming.reasons
        f"{naming.fields.sender} {naming.fields.title}".encode()  # or the history could not store it


def fuzz(parser, seconds, seed):
    """Returns the number of inputs that failed."""
    end, count, failures = time.process_time() + seconds, 0, 0
    with tempfile.TemporaryDirectory() as folder:
        while (start := time.process_time()) < end and failures < 5:
            count += 1
            try:
                parser(random.Random(seed + count), Path(folder))
                assert time.process_time() - start < SLOW_SECONDS, "too slow"
            except Exception as error:
                failures += 1
                print(f"{parser.__name__}, first input of --seed {seed + count - 1}: {error!r:.300}", flush=True)
    print(f"{parser.__name__}: {count} inputs, {failures} failed", flush=True)
    return failures


def main():
    parsers = {parser.__name__: parser for parser in (settings, template, dates, einvoice, answers)}
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    options.add_argument("parsers", nargs="*", metavar="PARSER", help=", ".join(parsers))
    options.add_argument("--seconds", type=float, default=120, help="of processor time for each parser")
    options.add_argument("--seed", type=int, default=1)
    arguments = options.parse_args()
    sys.exit(sum(fuzz(parsers[name], arguments.seconds, arguments.seed) for name in arguments.parsers or parsers) > 0)


if __name__ == "__main__":
    main()
