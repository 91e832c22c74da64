import datetime as dt
import random
import re
import unicodedata
from dataclasses import replace
from decimal import Decimal

import pytest

from umbenenner_domain.fields import Direction, Fields, Kind
from umbenenner_domain.file_names.template import (
    PLACEHOLDERS,
    Template,
    TemplateError,
    Wording,
    in_german,
    parse_folder,
)

GERMAN = Wording(dict.fromkeys(Kind, "Rechnung"), ",", {Direction.IN: "Eingang", Direction.OUT: "Ausgang"}, "an {0}")
BILL = Fields(dt.date(2026, 3, 14), "Muster", Kind.INVOICE, "Strom", "R7", Decimal("1234.5"), "EUR", "Erika")
DEFAULT = "{date} - {sender} - {title}"


def path(template=DEFAULT, original="scan", folder="", **fields):
    return "/".join(Template.parse(template).path(replace(BILL, **fields), original, GERMAN, folder))


def test_every_field_is_filled():
    template = "{concerns}/{year}/{month}/{date} {sender} {kind} {title} {number} {amount} {original}"
    assert path(template) == "Erika/2026/03/2026-03-14 Muster Rechnung Strom R7 1234,50 EUR scan"


def test_an_amount_may_be_nought_or_lack_its_currency():
    assert path("{title}_{amount}_{number}", amount=Decimal(0), currency=None) == "Strom_0,00_R7"


@pytest.mark.parametrize(
    ("template", "empty", "expected"),
    [
        (DEFAULT, "date", "Muster - Strom"),
        (DEFAULT, "sender", "2026-03-14 - Strom"),
        (DEFAULT, "title", "2026-03-14 - Muster"),
        (DEFAULT, "date sender", "Strom"),
        ("{date}_{sender} - {title}", "sender", "2026-03-14 - Strom"),
        ("Scan {date}_{title} alt", "date", "Scan Strom alt"),
        ("{title} Nr. {number} {kind} {amount}", "number kind amount", "Strom"),
        ("{title} ({number})", "", "Strom (R7)"),
        ("{title} ({number})", "number", "Strom"),
        ("{title} (Nr. {number})", "number", "Strom"),
        ("{title} (Kopie) {number}", "", "Strom (Kopie) R7"),
        ("[{number}] {title}", "number", "Strom"),
        ("[{number}] {title}", "title", "[R7]"),
        ("{title} [{number}, {kind}]", "number", "Strom [Rechnung]"),
        ("{title} [{number}, {kind}]", "number kind", "Strom"),
        ("Post/Steuer {year}/{sender}/{title}", "date", "Post/Muster/Strom"),
        ("{sender}/{number}", "number", "Muster/scan"),
    ],
)
def test_an_empty_field_takes_its_separator_brackets_and_folder_with_it(template, empty, expected):
    assert path(template, **dict.fromkeys(empty.split())) == expected


@pytest.mark.parametrize(("original", "expected"), [("Foto 7", "Foto 7"), ("..", "PDF")])
def test_a_document_of_which_nothing_is_known_keeps_its_old_name(original, expected):
    assert path("Post/{kind}", original, date=None, sender=None, title=None) == expected


@pytest.mark.parametrize("known", ["date", "sender", "title"])
def test_one_known_field_is_enough_for_the_template(known):
    assert path("{kind}", **dict.fromkeys({"date", "sender", "title"} - {known})) == "Rechnung"


def test_a_field_makes_no_folder_and_is_no_template():
    assert path("{sender}/{title}", sender="../A/B", title="{number} (\\1)") == "-A-B/{number} (-1)"


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("x" * 160, "x" * 160),
        ("x" * 161, "x" * 160),
        ("x" * 80 + " " + "y" * 80, "x" * 80),
        ("x" * 79 + " " + "y" * 81, "x" * 79 + " " + "y" * 80),
        ("x" * 90 + " " + "y" * 69 + " z", "x" * 90 + " " + "y" * 69),
        ("x" * 90 + " " + "y" * 70 + " z", "x" * 90),
        ("X" * 90 + ", - " + "y" * 80, "X" * 90),
        ("ü" * 200, "ü" * 120),
        ("ü" * 121 + "x", "ü" * 121 + "x"),
        ("ü" * 122, "ü" * 120),
    ],
    ids=range(10),
)
def test_a_long_field_is_cut_at_a_word_and_to_what_a_nas_can_store(title, expected):
    assert path("{title}", title=title) == expected


@pytest.mark.parametrize(("depth", "length"), [(96, 150), (97, 120), (186, 60), (400, 60)])
def test_the_path_leaves_room_for_its_folder_and_a_clash_number(depth, length):
    assert path("{title}", folder="f" * depth, title="x" * 150) == "x" * length


def test_a_long_title_does_not_change_the_senders_folder():
    sender = "Berufsgenossenschaft der Beispielberufe in Musterstadt und Umgebung"
    assert (
        path("{sender}/{title}", folder="f" * (195 - len(sender)), sender=sender, title="x" * 90)
        == f"{sender}/{'x' * 50}"
    )


def test_folders_are_cut_too_where_nothing_else_helps():
    assert path("{sender}/{title}", folder="f" * 200, sender="s" * 70, title="x" * 70) == f"{'s' * 30}/{'x' * 20}"


def test_a_template_that_cannot_fit_gives_a_short_name_without_folders():
    assert path("a/b/" + "x" * 289 + "{title}") == "x" * 30


def test_a_template_may_be_typed_loosely():
    template = Template.parse("{ Year } \\ {SENDER}/{title}.PDF")
    assert (str(template), str(template.name_only())) == ("{year}/{sender}/{title}", "{title}")
    assert (template.uses("year"), template.uses("date")) == (True, False)


def test_each_field_has_a_german_name_that_means_the_same():
    english = "/".join(f"{{{name}}}" for name in PLACEHOLDERS)
    assert Template.parse(in_german(english).upper()) == Template.parse(english)
    assert in_german("{year}/{date} - {sender} - {titel} {x}") == "{jahr}/{datum} - {absender} - {titel} {x}"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{Tag}", "{Tag} is not a field. Allowed: " + ", ".join(f"{{{name}}}" for name in PLACEHOLDERS)),
        ("{title", "The template has a brace without its partner."),
        ("{{title}}", "The template has a brace without its partner."),
        *(
            (outside, "The template must stay inside the target folder and name each of its folders.")
            for outside in ("/{title}", "../{title}", "C:\\{title}", "{year}//{title}", "{title}/")
        ),
        ("{year}/Scan", "The file name in the template needs a field, such as {title}."),
        ("x" * 294 + "{title}", "The template is longer than 300 characters."),
    ],
    ids=lambda text: text[:20].replace("\\", "/"),
)
def test_a_wrong_template_is_refused_with_the_cause(text, message):
    with pytest.raises(TemplateError) as error:
        Template.parse(text)
    assert (str(error.value), error.value.reason.code) == (message, "template")


BITS = [
    *'aÜß .~-/\\:*?"<>|{}()[]\0\n\u202e\u0308\udcff📄語',
    "..",
    "CON",
    "nul.",
    "LPT1",
    "Wort " * 12,
    "ü" * 90,
    "📄" * 70,
]
GLUE = ["", " - ", "/", "/", ".", " (", ")", "[", "]", "AUX", ": ", "Ablage " * 8]


@pytest.mark.parametrize("seed", range(3))
def test_any_fields_give_a_path_that_windows_takes_inside_the_target_and_its_limits(seed):
    chance, checked = random.Random(seed), 0

    def text():
        return "".join(chance.choices(BITS, k=chance.randrange(6))) or None

    while checked < 100:
        slots = chance.choices(list(PLACEHOLDERS), k=chance.randint(1, 5))
        try:
            template = Template.parse("".join(f"{chance.choice(GLUE)}{{{slot}}}" for slot in slots))
        except TemplateError:
            continue
        checked += 1
        fields = replace(BILL, sender=text(), title=text(), number=text(), concerns=text())
        folder = "f" * chance.randrange(187)
        *folders, name = template.path(fields, text() or "", GERMAN, folder)
        parts = [*folders, f"{name} (99999).pdf"]
        assert len("\\".join([folder, *parts]).encode("utf-16-le")) <= 2 * 259
        assert all(len(part.encode()) <= 255 for part in parts)
        for part in (*folders, name):
            assert re.fullmatch(r'(?![. ~])[^\0-\x1f\u202e/\\:*?"<>|]+(?<![. ])', part)
            assert not re.fullmatch(r"(?i)(CON|NUL|AUX|LPT1) *(\..*)?", part)
            assert unicodedata.is_normalized("NFC", part)


@pytest.mark.parametrize(
    ("fields", "path"),
    [
        (Fields(sender="Finanzamt", title="Einspruch"), ("Eingang", "Finanzamt", "Finanzamt - Einspruch")),
        (
            Fields(None, "Finanzamt", None, "Brief", direction=Direction.OUT),
            ("Ausgang", "Finanzamt", "an Finanzamt - Brief"),
        ),
        (Fields(title="Einspruch", direction=Direction.OUT), ("Ausgang", "Einspruch")),
    ],
)
def test_what_the_user_wrote_says_so_in_its_name_and_shares_the_folder_of_its_recipient(fields, path):
    assert Template.parse("{direction}/{sender}/{sender} - {title}").path(fields, "scan", GERMAN) == path


@pytest.mark.parametrize(
    ("typed", "folder"),
    [(" Amt\\{jahr}/ ", "Amt/{year}"), ("Amt / Steuer\\", "Amt/Steuer"), ("A/B/BOX", "A/B/BOX"), ("X", "X"), (" ", "")],
)
def test_a_senders_folder_is_typed_as_a_templates_folders_are(typed, folder):
    assert parse_folder(typed) == folder


@pytest.mark.parametrize("typed", ["/Amt", "../Amt", "C:/Amt", "Amt/{jahr"])
def test_a_senders_folder_stays_inside_the_target(typed):
    with pytest.raises(TemplateError):
        parse_folder(typed)


def test_a_senders_folder_replaces_the_templates_folders_for_that_sender_alone():
    template = replace(Template.parse("{kind}/{year}/{title}"), sender_folders={"muster": "Amt/{month}"})
    paths = [template.path(replace(BILL, sender=sender), "scan", GERMAN) for sender in ("MUSTER GmbH", "Probe", None)]
    assert paths == [("Amt", "03", "Strom"), *[("Rechnung", "2026", "Strom")] * 2]
