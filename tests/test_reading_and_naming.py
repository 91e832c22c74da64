"""From bytes to a name, through real workers."""

import datetime as dt
from contextlib import closing
from pathlib import Path

import pytest
from make_examples import cancellation, make_examples
from PIL import Image
from reading_documents import blank, cii, edited, pdf, photograph, scan, tilted, with_files, write

from umbenenner_application.reading.ports import ReadingOrder
from umbenenner_domain.fields import Engine
from umbenenner_domain.senders.knowledge import Knowledge
from umbenenner_files.reading.workers import PdfWorkers

INBOX = Path(__file__).parents[1] / "examples" / "inbox"
CANCELLATION = ("2026-03-14", "Stadtwerke Musterstadt", "Kündigungsbestätigung")
EXAMPLES = {
    "scan0041.pdf": CANCELLATION,
    "scan0042.pdf": ("2026-02-03", "Beispiel Haustechnik", "Rechnung"),
    "scan0043.pdf": ("2026-04-01", "Musternetz Telekommunikation", "Rechnung"),
    "scan0044.pdf": ("2026-05-18", "Exempel Versicherung", "Beitragsanpassung Hausratversicherung"),
    "scan0045.pdf": ("2026-06-09", "Hausverwaltung Muster & Söhne", "Nebenkostenabrechnung 2025"),
    "scan0046.pdf": (None, "Turnverein Musterstadt", "Einladung zum Sommerfest"),
}


@pytest.fixture(scope="module")
def name():
    order = ReadingOrder(Knowledge(dt.date(2027, 1, 1)))
    with closing(PdfWorkers()) as workers:
        yield lambda content: workers.examine(content, order).result().naming


def assert_named(naming, date, sender, title):
    """Whether a legal form or an invoice's number follows is up to the naming rules."""
    fields = naming.fields
    assert fields.date == (date and dt.date.fromisoformat(date))
    assert fields.sender.startswith(sender)
    assert fields.title.startswith(title)
    assert bool(naming.reasons) == (date is None)


@pytest.mark.parametrize("file", EXAMPLES)
def test_the_examples_get_their_names_and_only_the_undated_one_is_held(name, file):
    naming = name((INBOX / file).read_bytes())
    assert_named(naming, *EXAMPLES[file])
    assert (naming.engine is Engine.EINVOICE) == (file == "scan0043.pdf")


def test_the_examples_come_out_the_same_each_time(tmp_path):
    for folder in "ab":
        make_examples(tmp_path / folder)
    first, second = ({file.name: file.read_bytes() for file in (tmp_path / folder).iterdir()} for folder in "ab")
    assert first == second
    assert set(first) == set(EXAMPLES)


def fax_cover(canvas):
    write(canvas, "Telefax", size=24)
    lines = ["An: Erika Mustermann", "Von: Kopierladen", "Fax: 01234 99", "Seiten: 2 (mit Deckblatt)"]
    for row, line in enumerate(lines):
        write(canvas, line, y=160 + 20 * row)


@pytest.mark.parametrize("first", [blank, fax_cover])
def test_a_blank_page_or_a_fax_cover_is_passed_over(name, first):
    assert_named(name(edited(pdf(first), lambda writer: writer.append(INBOX / "scan0041.pdf"))), *CANCELLATION)


def test_two_thousand_pages_are_named_from_the_first(name):
    long = edited(cancellation(), lambda writer: [writer.add_blank_page() for _ in range(1999)])
    assert_named(name(long), *CANCELLATION)


def test_a_scan_on_its_head_gets_the_same_name(name):
    assert_named(name(scan(tilted(photograph(cancellation()), 180))), *CANCELLATION)


def test_broken_invoice_xml_leaves_the_name_to_the_page(name):
    assert_named(name(with_files(cancellation(), invoice=cii()[:-9])), *CANCELLATION)


@pytest.mark.parametrize("kind", ["blank pages", "photo"])
def test_a_pdf_without_writing_is_held_with_nothing_invented(name, kind):
    photo = Image.effect_mandelbrot((900, 600), (-2, -1, 1, 1), 60)
    naming = name(scan(photo) if kind == "photo" else pdf(blank, blank, blank))
    assert (naming.fields.date, naming.fields.sender, naming.fields.title) == (None, None, None)
    assert naming.reasons
