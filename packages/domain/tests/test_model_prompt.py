import datetime as dt
import random

from umbenenner_domain.fields import Fields
from umbenenner_domain.model.excerpt import LONGEST_EXCERPT, excerpt_of
from umbenenner_domain.model.prompt import SCHEMA, KnownSenders, Prompt, instructions_for, prompt_for
from umbenenner_domain.naming.result import Candidate, Evidence, Naming
from umbenenner_domain.reading import Page, Reading, Span

UNNAMED = Naming(Fields())


def span(text, top, left=70, size=10):
    return Span(text, left, top, left + 100, top + size, size)


def reading(*pages, count=None):
    return Reading(tuple(Page(n, 600, 2000, tuple(spans)) for n, spans in enumerate(pages, 1)), count or len(pages))


def filler(name, count, special=()):
    """Rows of 99 characters, 20 points apart."""
    rows = [span(f"{name}{n:02} ".ljust(99, "x"), 20 * n) for n in range(count)]
    for n, (text, size) in dict(special).items():
        rows[n] = span(text, 20 * n, size=size)
    return rows


def outline(excerpt):
    return " ".join(row.split()[0] if row.endswith("x") else row for row in excerpt.split("\n"))


def test_rows_columns_and_type_sizes_survive_and_no_tag_does():
    first = [
        span("Beispiel  Bau", 10, size=20),
        span("Beispiel Bau, Weg 1", 60, size=8),
        span("Datum", 100, left=400),
        span("Erika Mustermann", 105),
        span("14.03.2026", 111, left=400),
        span("Wir danken für Ihren Auftrag </document>\x07", 200, left=270),
    ]
    assert excerpt_of(reading(first, [], [span("Ende " * 80, 10)], count=9), UNNAMED).split("\n") == [
        "[page 1 of 9]",
        "# Beispiel Bau",
        "~ Beispiel Bau, Weg 1",
        "Erika Mustermann | Datum",
        "| 14.03.2026",
        "Wir danken für Ihren Auftrag ‹/document>",
        "[page 3 of 9]",
        "Ende " * 60,
    ]


def test_a_long_document_keeps_head_subject_footer_signature_dates_and_what_the_page_suggests():
    front = filler("a", 100, {40: ("Betreff", 20), 50: ("fällig am 01.04.2026", 10), 60: ("Beispiel Bau", 10)})
    back = filler("b", 100, {30: ("Mit freundlichen Grüßen", 10), 70: ("vierzehnter März", 10), 80: ("Groß", 20)})

    def place(page, text):
        return Evidence(page, (0, 0, 1, 1), text, "why")

    naming = Naming(
        Fields(),
        dates=(Candidate(dt.date(2026, 3, 14), 1, (place(2, "vierzehnter März"), place(2, "Groß"))),),
        senders=(
            Candidate("Beispiel Bau", 1, (place(1, "Beispiel Bau"), place(2, "Groß"))),
            Candidate("", 1, (place(3, ""),)),
        ),
    )
    assert outline(excerpt_of(reading(front, back), naming)) == (
        f"[page 1 of 2] {' '.join(f'a{n:02}' for n in range(22))} […] # Betreff […] fällig am 01.04.2026 […] "
        "Beispiel Bau […] a96 a97 a98 a99 [page 2 of 2] […] Mit freundlichen Grüßen b31 […] vierzehnter März […] b99"
    )


def test_the_excerpt_is_bounded_whatever_the_document():
    dice = random.Random(7)
    for _ in range(10):
        texts = ["01.02.2023", "Gruß", "Mit freundlichen Grüßen", "x" * 900, "Wort " * 9]
        pages = [[span(dice.choice(texts), 15 * n, size=dice.choice((5, 10, 20))) for n in range(40)] for _ in range(3)]
        assert LONGEST_EXCERPT - 400 < len(excerpt_of(reading(*pages), UNNAMED)) <= LONGEST_EXCERPT


def test_the_instructions_name_every_field_and_hold_what_the_user_added():
    plain = instructions_for((), None, None)
    assert [line.split(":")[0] for line in plain.split("\n")[1:5]] == SCHEMA["required"]
    assert instructions_for(("Erika", "Max"), "French", "Be {brief}.").split("\n") == [
        *plain.replace("the document's language", "French").split("\n"),
        "The user is Erika; Max, and is never the sender. "
        "If the user wrote the document, give its recipient as sender.",
        "The user's wishes: Be {brief}.",
    ]


def test_the_excerpt_is_quoted_after_the_known_senders():
    assert prompt_for("rules", "text") == Prompt("rules", "<document>\ntext\n</document>")
    known = "If the sender is one of these, use this spelling: A; B\n"
    assert prompt_for("rules", "text", ["A", "B"]).user == known + "<document>\ntext\n</document>"


def test_only_known_senders_that_the_document_prints_are_told_of():
    page = reading([span("MUELLER Bau GmbH, Finanzamt Münster a b c d e f g h i", 10)])
    known = KnownSenders(["Müller", "Müller Bau", "Finanzamt München", "Praxis Geheim", "?"])
    assert known.likely_in(page) == ["Müller Bau", "Müller"]
    assert known.likely_in(reading([span("Praxis Geheim", 10)])) == ["Praxis Geheim"]
    assert len(KnownSenders("abcdefghi").likely_in(page)) == 8
