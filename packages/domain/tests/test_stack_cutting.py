import random
from dataclasses import replace

import pytest
from stack_sketch import BLANK, PHOTO, SEPARATOR, UNREADABLE, counted, further, head, letter, letterhead, side, stack

from umbenenner_domain.naming.scoring import Judge, Scorer
from umbenenner_domain.stacks import cutting
from umbenenner_domain.stacks.cutting import DOUBTFUL, SURE, Portion, portions_at, portions_of
from umbenenner_domain.stacks.holding import held_for
from umbenenner_domain.stacks.look import GRID, Look, Marks
from umbenenner_domain.stacks.modes import Mode
from umbenenner_domain.stacks.stack import Side, Stack, among_the_others

A, B, C = letter(), letter("Musterbank AG", "02.02.2026", "Ihr Konto"), letter("Nordlicht Energie GmbH", "05.01.2026")
MORE = further()


def cut(pile, chances=None, mode=Mode.SPLIT, sealed=False):
    """Each part's pages, with its proposed cuts if it has any."""
    chances = pile.chances() if chances is None else chances
    portions = portions_of(pile, chances, len(pile.sides), mode, sealed)
    return [(list(it.pages), list(it.cuts)) if it.cuts else list(it.pages) for it in portions]


def test_letters_of_different_senders_are_cut_unasked():
    assert cut(stack(letter(ends=False), MORE, B, C)) == [[1, 2], [3], [4]]
    assert cut(stack(A, B)) == [[1], [2]]


def test_monthly_statements_of_one_sender_are_cut():
    months = (letter(date=f"28.{month:02}.2025", subject=f"Kontoauszug Nr. {month}/2025") for month in range(1, 13))
    assert cut(stack(*months)) == [[month] for month in range(1, 13)]


def test_two_documents_of_one_sender_and_one_day_are_two():
    assert cut(stack(A, letter(subject="Rechnung Nr. 2026-0418"))) == [[1], [2]]


@pytest.mark.parametrize("repeated", [letterhead("Beispiel Bau GmbH"), head()], ids=["letterhead", "whole head"])
def test_pages_that_repeat_their_letterhead_are_one_document(repeated):
    last = repeated + further(330)
    assert cut(stack(letter(ends=False), last.replace("Mit freundlichen Grüßen", "Und weiter"), last)) == [[1, 2, 3]]


def test_an_enclosure_that_counts_its_own_pages_stays_with_its_letter():
    enclosure = counted("70,80,14 Anlage: Leistungsbeschreibung" + further(120), 1, 3)
    assert cut(stack(A + "70,500 Anlage", enclosure, counted(MORE, 2, 3), counted(MORE, 3, 3))) == [[1, 2, 3, 4]]


def test_a_senders_page_without_a_date_or_number_of_its_own_is_never_cut_off_unasked():
    certain = Judge(Scorer({"bias": 50}), Scorer({"log_odds": 1}))
    pile = stack(A, head(date="", subject="Fragebogen") + further(330), B)
    assert cut(pile, pile.chances(certain)) == [([1, 2], [2]), [3]]


@pytest.mark.parametrize(
    ("second", "parts"),
    [
        (B + "400,230 Rechnungsnummer: 8812", [([1, 2], [2])]),
        (A, [([1, 2], [2])]),
        (counted(A, 2, 2), [[1, 2]]),
        (head() + "70,700 Mit freundlichen Grüßen", [[1, 2]]),
    ],
    ids=["own date and number", "the whole form again", "counted on", "only the head again"],
)
def test_a_page_that_may_stand_alone_is_never_joined_unasked(second, parts):
    pile = stack(A, second)
    assert cut(pile, pile.chances(Judge(Scorer({"bias": -50}), Scorer({"log_odds": 1})))) == parts


TOTAL = "\n300,700 Gesamtbetrag ¦ 480 119,00 €"
PLAIN = "70,50,18 {}\n70,600 Sehr geehrte Frau Mustermann,\n70,630 {}"


@pytest.mark.parametrize(
    ("first", "second", "parts"),
    [
        (A, PLAIN.format("Beispiel Bau GmbH", "Mit freundlichen Grüßen"), [([1, 2], [2])]),
        (A, PLAIN.format("Beispiel Bau GmbH", "hier sind die Einzelheiten."), [[1, 2]]),
        (head() + TOTAL, PLAIN.format("Musterbank AG", "wir berechnen:") + TOTAL, [([1, 2], [2])]),
        (head() + TOTAL, PLAIN.format("Beispiel Bau GmbH", "wir berechnen:") + TOTAL, [[1, 2]]),
    ],
    ids=["greeted and closed again", "only greeted again", "another's bill", "the same sender's details"],
)
def test_a_whole_letter_after_an_end_is_never_joined_unasked(first, second, parts):
    pile = stack(first, second)
    assert cut(pile, pile.chances(Judge(Scorer({"bias": -50}), Scorer({"log_odds": 1})))) == parts


@pytest.mark.parametrize(("second", "read_on"), [(A, [1, 2]), (further(), [])], ids=["the same form", "a further page"])
def test_a_form_that_comes_again_is_read_to_its_end_however_unlikely_the_cut(second, read_on):
    pile = stack(A, second, partial=True)
    assert (
        cutting.worth_a_closer_look(pile, pile.chances(Judge(Scorer({"bias": -50}), Scorer({"log_odds": 1}))))
        == read_on
    )


def test_a_dated_form_without_the_senders_letterhead_is_never_cut_off_unasked():
    form = "70,155 Beispiel Bau GmbH // Werkstraße 1 // 12345 Musterstadt\n400,200 Datum: 02.04.2026\n70,280,14 Antwort"
    pile = stack(A, form + further(330), B)
    assert cut(pile, pile.chances(Judge(Scorer({"bias": 50}), Scorer({"log_odds": 1})))) == [([1, 2], [2]), [3]]


def test_terms_on_the_back_stay_with_their_front():
    terms = "70,60,12 Allgemeine Geschäftsbedingungen\n70,90 1. Geltung" + further(110).replace("Mit freundl", "Die")
    assert cut(stack(A, terms, B, BLANK)) == [[1, 2], [3]]


@pytest.mark.parametrize(
    ("pages", "parts"),
    [
        ((A, SEPARATOR, SEPARATOR, B), [[1], [4]]),
        ((SEPARATOR, A, MORE, SEPARATOR), [[2, 3]]),
        ((A, BLANK, SEPARATOR, BLANK, B, BLANK), [[1], [5]]),
        ((A, SEPARATOR, PHOTO, SEPARATOR, MORE), [[1], [3], [5]]),
        ((SEPARATOR, BLANK), [[1, 2]]),
    ],
)
@pytest.mark.parametrize("mode", [Mode.SPLIT, Mode.REVIEW])
def test_separator_sheets_always_cut_and_leave_no_empty_document(pages, parts, mode):
    assert cut(stack(*pages), mode=mode) == parts


def test_between_separator_sheets_only_another_sender_is_asked_about():
    assert cut(stack(A, A, SEPARATOR, B, C), {2: 1, 4: 1, 5: 1}) == [[1, 2], ([4, 5], [5])]
    assert cut(stack(A, SEPARATOR, B, C), {3: 1, 4: 0.9}) == [[1], [3, 4]]


def test_a_letter_that_carries_the_code_begins_a_document_and_is_kept():
    second = side(B, 2)
    pile = Stack([side(A), replace(second, look=replace(second.look, separator=True))])
    assert cut(pile, {2: 0}) == [[1], [2]]


def test_pages_around_a_doubtful_cut_stay_together():
    chances = {2: SURE, 3: DOUBTFUL, 4: DOUBTFUL - 0.01, 5: SURE - 0.01}
    first, second = portions_of(stack(A, B, C, MORE, A), chances, 5, Mode.SPLIT, sealed=False)
    assert (first, held_for(first.pages, first.cuts)) == (Portion((1,), (), (), 1), ())
    assert second == Portion((2, 3, 4, 5), (3, 5), (), named_from=1)
    assert [(reason.code, reason.values) for reason in held_for(second.pages, second.cuts)] == [
        ("several_documents", ("2, 4",))
    ]


def test_what_is_not_cut_keeps_its_blank_pages():
    assert cut(stack(A, BLANK, MORE, BLANK), {3: 0}) == [[1, 2, 3, 4]]
    assert cut(stack(A, BLANK, B, BLANK), {3: 0.6}) == [([1, 2, 3, 4], [3])]


def test_pages_that_were_left_out_are_listed():
    portions = portions_of(stack(BLANK, A, BLANK, MORE, BLANK, B, BLANK), {4: 0, 6: 1}, 7, Mode.SPLIT, sealed=False)
    assert portions == [Portion((2, 4), (), (1, 3, 5), 2), Portion((6,), (), (7,), 1)]


def test_nothing_is_cut_unasked_in_review_mode_or_in_a_sealed_pdf():
    assert cut(stack(A, B, C), {2: 1, 3: 0.5}, Mode.REVIEW) == [([1, 2, 3], [2, 3])]
    assert cut(stack(A, B), {2: 1}, sealed=True) == [([1, 2], [2])]
    assert cut(stack(A, SEPARATOR, B), {3: 0}, sealed=True) == [([1, 2, 3], [3])]


def test_a_pdf_that_was_born_digital_is_held_only_for_a_sure_change_of_sender():
    assert cut(stack(A, A, B, scanned=False), {2: 0.5, 3: 1}) == [([1, 2, 3], [2, 3])]
    assert cut(stack(A, A, scanned=False), {2: 1}) == [[1, 2]]
    assert cut(stack(A, B, scanned=False), {2: 0.9}) == [[1, 2]]
    assert cut(Stack([side(A), side(B, 2, scanned=False)]), {2: 1}) == [([1, 2], [2])]


@pytest.mark.parametrize("pages", [(A, MORE, B), (A, SEPARATOR, B)])
def test_with_stacks_off_a_name_still_ends_where_a_document_may(pages):
    pile = stack(*pages)
    assert portions_of(pile, {3: DOUBTFUL}, 9, Mode.OFF, sealed=False) == [Portion(tuple(range(1, 10)), (), (), 2)]


def test_a_page_that_cannot_be_read_is_kept_and_asked_about():
    assert cut(stack(A, UNREADABLE)) == [([1, 2], [2])]


def test_a_page_without_text_goes_with_the_one_before():
    assert cut(stack(PHOTO, A, PHOTO, B)) == [[1, 2, 3], [4]]


def test_faint_marks_are_blank_only_where_they_mirror_the_other_side():
    front = side(A)
    mirrored = b"".join(row[::-1] for row in front.look.rows())
    stamp = bytes(200 if 2000 < cell < 2010 else 0 for cell in range(GRID * GRID))
    assert Stack([front, Side(2, Look(Marks.FAINT, mirrored))]).kept == [1]
    assert Stack([Side(0, Look(Marks.FAINT, mirrored)), front]).kept == [1]
    assert Stack([front, Side(2, Look(Marks.FAINT, stamp))]).kept == [1, 2]
    assert Stack([front, Side(2, Look(Marks.CLEAR, mirrored))]).kept == [1, 2]
    assert Stack([front, replace(side(MORE, 2), look=Look(Marks.FAINT, mirrored))]).kept == [1, 2]


@pytest.mark.parametrize(("shift", "own_cells", "kept"), [(1, 0, [1]), (-GRID, 3, [1]), (0, 4, [1, 2]), (2, 0, [1, 2])])
def test_faint_marks_beside_what_shows_through_keep_the_page(shift, own_cells, kept):
    front = bytes(200 * (10 <= cell // GRID < 30 and 5 <= cell % GRID < 40) for cell in range(GRID * GRID))
    mirrored = b"".join(row[::-1] for row in Look(Marks.CLEAR, front).rows())
    back = bytearray(mirrored[shift:] + mirrored[:shift])
    back[50 * GRID : 50 * GRID + own_cells] = bytes([200]) * own_cells
    assert Stack([Side(1, Look(Marks.CLEAR, front)), Side(2, Look(Marks.FAINT, bytes(back)))]).kept == kept


def test_only_pages_around_an_open_cut_are_read_on():
    pile = stack(A, BLANK, B, C, A, partial=True)
    assert cutting.worth_a_closer_look(pile, {3: 0.5, 4: 0.999, 5: 0.001}) == [1, 3]
    assert cutting.worth_a_closer_look(stack(A, B), {2: 0.5}) == []


def test_a_model_settles_a_doubt_only_the_way_we_lean():
    assert cutting.doubtful_cuts({5: 0.9, 2: DOUBTFUL, 3: SURE, 4: 0.01}) == [2, 5]
    opinions = [cutting.with_second_opinion(chance, begins) for chance in (0.5, 0.4) for begins in (True, False)]
    assert opinions == [1, 0.5, 0.4, 0]


def test_a_chance_is_calibrated_by_the_other_cuts():
    assert among_the_others({2: 0.0}) == {2: {"bias": 1, "log_odds": 0, "another_cut": 0}}
    assert [it["another_cut"] for it in among_the_others({2: -50.0, 3: 50.0, 4: 0.0}).values()] == [1, 0.5, 1]
    judge = Judge(Scorer({"greeting": 50, "bias": -25}), Scorer({"log_odds": 1}))
    assert stack(A, MORE, B).chances(judge) == {2: pytest.approx(0, abs=1e-9), 3: pytest.approx(1)}


def test_each_page_is_in_one_part_or_listed_as_left_out():
    dice = random.Random(1)
    for _ in range(300):
        pages = sorted(dice.sample(range(1, 13), dice.randint(1, 12)))
        made, proposed = set(dice.sample(range(1, 13), 3)), set(dice.sample(range(1, 13), 3))
        portions = portions_at(pages, made, proposed, range(1, 13), proposed)
        assert sorted(page for it in portions for page in it.pages + it.left_out) == list(range(1, 13))
        assert [it.pages[0] for it in portions] == [page for page in pages if page == pages[0] or page in made]
        assert all(it.named_from == (it.pages.index(it.cuts[0]) if it.cuts else len(it.pages)) for it in portions)


SLIP = "250,60,12 Probekiosk\n250,90 Gasse 3 // 54321 Anderswo // Kaffee 2,50 // Summe 2,50"


@pytest.mark.parametrize(
    ("second", "read_on", "parts"),
    [
        (SLIP, [1, 2], [[1, 2]]),
        (SLIP + " // Datum: 02.02.2026", [1, 2], [([1, 2], [2])]),
        (SLIP.replace("2,50", "-") + " // Datum: 02.02.2026", [1, 2], [[1, 2]]),
        (SLIP + " // Datum: 02.02.2026 // Zu 2026-0417", [], [[1, 2]]),
    ],
    ids=["undated", "dated", "without a price", "with the letter's number"],
)
def test_a_strangers_slip_is_read_to_its_end_and_asked_about_if_it_is_dated(second, read_on, parts):
    pile = stack(A, second, partial=True)
    chances = pile.chances(Judge(Scorer({"bias": -50}), Scorer({"log_odds": 1})))
    assert (cutting.worth_a_closer_look(pile, chances), cut(pile, chances)) == (read_on, parts)
