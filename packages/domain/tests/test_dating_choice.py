"""Choosing among a document's dates, with weights that the tests set."""

import datetime as dt

import pytest
from naming_sheets import TEXT, heading_on, paper_of
from naming_sketch import BODY, TODAY

from umbenenner_domain.fields import Kind
from umbenenner_domain.naming.dating.choice import choose_date, dates_of
from umbenenner_domain.naming.dating.features import features_of
from umbenenner_domain.naming.dating.senses import Sense
from umbenenner_domain.naming.scoring import Judge, Scorer, log_odds
from umbenenner_domain.senders.knowledge import DateHabit

DAY = "14.03.2026"
GREETING = "57,400 Sehr geehrte Damen und Herren,"
ENGLISH = "57,620 Thank you for your order and the payment that you have sent to us"


def day(number):
    return dt.date(2026, 3, number)


def choice(sketch, ranking=None, calibration=None, habits=(), kind=Kind.INVOICE, text=TEXT, **looks):
    paper = paper_of(f"{sketch}\n{text}", **looks)
    judge = Judge(Scorer(ranking or {}), Scorer(calibration or {"log_odds": 1}))
    return choose_date(paper, heading_on(paper, kind), TODAY, habits, judge)


def places(sketch, kind=Kind.INVOICE, heading=None, **looks):
    paper = paper_of(f"{sketch}\n{TEXT}", **looks)
    return dates_of(paper, heading_on(paper, kind, heading), TODAY)


def test_a_date_in_the_future_loses_to_one_that_is_otherwise_as_good():
    assert choice(f"57,100 Datum 14.03.2027\n57,200 Datum {DAY}").date == day(14)


@pytest.mark.parametrize(
    ("label", "chance", "offered"),
    [("Datum", 0.09, True), ("Datum", 0.07, False), ("Beginn", 0.01, True), ("Fällig", 0.99, False)],
)
def test_a_date_is_offered_if_it_has_some_chance_or_starts_a_contract_and_is_no_deadline(label, chance, offered):
    assert (choice(f"57,100 {label} {DAY}", {"bias": log_odds(chance)}, kind=Kind.CONTRACT).date is not None) is offered


@pytest.mark.parametrize(("times", "ocr", "lowered"), [(1, True, True), (2, True, False), (1, False, False)])
def test_a_date_that_ocr_has_read_only_once_may_be_trusted_less(times, ocr, lowered):
    found = choice("57,100 " + " // ".join([f"Datum {DAY}"] * times), calibration={"guessed_once": -1}, ocr=ocr)
    assert (found.candidates[0].confidence < 0.5) is lowered


def test_the_confidence_is_the_calibrations_and_a_clear_print_is_not_illegible():
    found = choice(f"57,100 Datum {DAY}", calibration={"bias": log_odds(0.75), "illegible": 9, "years_apart": 9})
    assert found.candidates[0].confidence == pytest.approx(0.75)


def listed(line, count):
    days = [dt.date(2025, 1, 1) + dt.timedelta(number) for number in range(count)]
    return days, list(places("57,20,5 " + " // ".join(f"{line} {day:%d.%m.%Y}" for day in days)))


@pytest.mark.parametrize(("line", "count", "kept"), [("9,50", 25, 10), ("Datum", 85, 40)])
def test_of_a_long_list_the_first_and_the_last_dates_are_kept_and_fewer_of_a_table(line, count, kept):
    days, found = listed(line, count)
    assert found == days[:kept] + days[-kept:]


@pytest.mark.parametrize(
    ("over", "cited", "greeting", "sense"),
    [
        ("Bonn, 20.03.2026", DAY, GREETING, Sense.CITED),
        ("Bonn, 14.03.2026", DAY, GREETING, Sense.IN_HEADING),
        ("Bonn, 20.03.2026", DAY, "", Sense.IN_HEADING),
        ("Fällig 20.03.2026", DAY, GREETING, Sense.IN_HEADING),
        ("Probe", DAY, f"{GREETING}\n57,500 Bonn, 20.03.2026", Sense.IN_HEADING),
    ],
)
def test_an_earlier_date_in_the_subject_of_a_dated_letter_is_only_cited(over, cited, greeting, sense):
    found = places(f"400,200 {over}\n57,370 Rechnung 17 vom {cited}\n{greeting}", heading="Rechnung")
    assert found[day(14)][-1].sense is sense


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("08/10/2026", ["2026-10-08", "2026-08-10"]),
        ("09/10/2026", ["2026-09-10"]),
        ("08.10.2026", ["2026-10-08"]),
        ("08/10/2026 | 03/14/2026", ["2026-08-10", "2026-03-14"]),
    ],
)
def test_an_open_date_has_each_reading_that_is_not_far_ahead(text, readings):
    paper = paper_of(f"57,100 Date {text}\n{ENGLISH}")
    assert list(map(str, dates_of(paper, heading_on(paper, Kind.INVOICE), TODAY))) == readings


@pytest.mark.parametrize(("size", "readings"), [((612, 792), 1), ((595, 842), 2)])
def test_dollars_on_american_paper_put_the_month_first(size, readings):
    paper = paper_of(
        "57,100 Date 03/04/2026\n57,300 Thank you for your order and the $5 that you have sent to us", size=size
    )
    found = list(dates_of(paper, heading_on(paper, Kind.INVOICE), TODAY))
    assert (found[-1], len(found)) == (day(4), readings)


@pytest.mark.parametrize(
    ("line", "readings"),
    [
        ("26-03-05 SEK", ["2026-03-05"]),
        ("26-03-05", ["2026-03-05", "2005-03-26"]),
        ("05-03-26", ["2026-03-05"]),
        ("26-03-05 | 7. März 2005", ["2005-03-26", "2005-03-07"]),
    ],
)
def test_three_pairs_of_figures_may_begin_with_the_year_or_with_the_day(line, readings):
    assert list(map(str, places(f"57,100 Datum {line}"))) == readings


@pytest.mark.parametrize(
    ("made", "ocr", "readings"),
    [
        (day(4), False, ["2026-03-04"]),
        (day(4), True, ["2026-04-03", "2026-03-04"]),
        (day(5), False, ["2026-04-03", "2026-03-04"]),
    ],
)
def test_the_day_on_which_a_text_pdf_was_made_settles_an_open_date(made, ocr, readings):
    paper = paper_of(f"57,100 Date 03/04/2026\n{ENGLISH}", ocr=ocr, about={"metadata_created": made})
    assert list(map(str, dates_of(paper, heading_on(paper, Kind.INVOICE), TODAY))) == readings


@pytest.mark.parametrize(
    ("text", "reason"), [("03/04/2026", ("date_order", "03/04/2026", "2026-04-03", "2026-03-04")), ("03/14/2026", None)]
)
def test_a_date_whose_order_stays_open_is_held_with_both_readings(text, reason):
    found = choice(f"57,100 Date {text}", text=ENGLISH).reason
    assert (found and (found.code, *found.values)) == reason


@pytest.mark.parametrize(
    ("sketch", "labels"),
    [
        ("57,100 Unser Datum 01.03.2026", ["unser datum"]),
        ("57,100 01.03.2026", ["@alone"]),
        ("300,100 01.03.2026 // 02.03.2026", ["@column 5"] * 2),
        ("57,100 Datum 01.03.2026 // Datum 02.03.2026", ["datum #1/2", "datum #2/2"]),
        ("57,100 " + " // ".join(f"Datum 0{n}.03.2026" for n in (1, 2, 3)), [f"datum #{n}/3" for n in (1, 2, 3)]),
        ("57,100 " + " // ".join(f"Datum 0{n}.03.2026" for n in (1, 2, 3, 4)), ["datum"] * 4),
    ],
)
def test_a_lesson_knows_a_date_by_its_label_or_its_place_and_among_a_few_by_its_order(sketch, labels):
    assert [candidate.label for candidate in choice(sketch).candidates] == labels


@pytest.mark.parametrize(
    ("taught", "label", "why"), [(f"Stand {DAY}", "stand", Sense.LEARNED_LABEL), (DAY, "@alone", Sense.LEARNED_PLACE)]
)
def test_a_taught_date_wins_and_says_so(taught, label, why):
    found = choice(f"57,100 Datum 01.03.2026\n57,300 {taught}", {"claims": 3}, habits=[DateHabit(label)])
    assert (found.date, found.candidates[0].label, found.candidates[0].evidence[0].why) == (day(14), label, why.value)


def test_a_date_with_two_labels_keeps_the_one_that_was_taught():
    found = choice(f"57,100 Datum {DAY}\n57,300 Stand {DAY}", habits=[DateHabit("stand")])
    assert found.candidates[0].label == "stand"


def test_a_taught_date_keeps_its_order_among_those_with_its_label():
    found = choice(f"57,100 Datum 01.03.2026 // Datum {DAY}", habits=[DateHabit("datum #2/2")])
    assert (found.date, found.candidates[0].label) == (day(14), "datum #2/2")


@pytest.mark.parametrize(
    ("taught", "label", "wins"), [("Stand", "stand", True), ("Datum", "datum", False), ("", "@alone", False)]
)
def test_only_a_telling_label_outranks_a_date_that_the_page_is_sure_of(taught, label, wins):
    found = choice(
        f"57,100 Rechnungsdatum 01.03.2026\n57,300 {taught} {DAY}", {"sense:OWN_LABEL": 8}, habits=[DateHabit(label)]
    )
    assert (found.date == day(14)) is wins


@pytest.mark.parametrize(("kind", "wins"), [(Kind.OFFER, True), (Kind.REMINDER, False)])
def test_a_reminder_does_not_take_the_taught_date_of_the_invoice_that_it_cites(kind, wins):
    sketch = f"57,100 Datum 20.03.2026\n57,300 Rechnungsdatum {DAY}"
    assert (choice(sketch, {"claims": 3}, habits=[DateHabit("rechnungsdatum")], kind=kind).date == day(14)) is wins


@pytest.mark.parametrize(
    ("habits", "chosen"),
    [
        ([DateHabit("lieferdatum"), DateHabit("stand")], 14),
        ([DateHabit("stand", frozenset({"datum"}))], 14),
        ([DateHabit("stand", frozenset({"fallig"}))], 1),
        ([DateHabit("stand", frozenset({"fallig"})), DateHabit("stand")], 14),
    ],
)
def test_the_first_habit_that_fits_holds_and_a_confirmed_one_only_against_the_labels_that_it_knows(habits, chosen):
    assert choice(f"57,100 Datum 01.03.2026\n57,300 Stand {DAY}", {"claims": 3}, habits=habits).date == day(chosen)


@pytest.mark.parametrize(("earlier", "chosen"), [([], 14), ([DateHabit("lieferdatum")], 1)])
def test_a_confirmed_label_passes_over_an_unlikely_date_unless_the_user_once_chose_that_ones_label(earlier, chosen):
    sketch, habits = f"57,100 Lieferdatum 01.03.2026\n57,300 Stand {DAY}", [DateHabit("stand", frozenset()), *earlier]
    assert choice(sketch, {"sense:PRINTED": 5}, habits=habits).date == day(chosen)


def test_a_taught_label_is_not_the_head_of_a_tables_column():
    sketch = f"57,100 Belegdatum {DAY}\n57,300 Stand // 01.03.2026 // 02.03.2026"
    assert choice(sketch, {"claims": 3}, habits=[DateHabit("stand")]).date == day(14)


def described(sketch, heading=None, kind=Kind.INVOICE, further=(), text=TEXT, of=14, **looks):
    """The features of a day in March."""
    paper = paper_of(f"{sketch}\n{text}", *further, **looks)
    found = heading_on(paper, kind, heading)
    dates = dates_of(paper, found, TODAY)
    return features_of(dates, paper, found)[list(dates).index(day(of))]


def among(*others):
    return "\n".join((f"57,100 Datum {DAY}", *(f"57,{150 + 50 * at} {other}" for at, other in enumerate(others))))


@pytest.mark.parametrize(
    ("feature", "with_it", "without"),
    [
        ("only_possible", ["Fällig 20.03.2026"], ["Datum 20.03.2026"]),
        ("latest_possible", ["Datum 01.03.2026", "Fällig 20.03.2026"], ["Fällig 01.03.2026"]),
        ("latest_possible", ["Datum 01.03.2026"], ["Datum 20.03.2026"]),
        ("latest", ["Datum 01.03.2026"], []),
        ("earliest", ["Datum 20.03.2026"], []),
        ("other_possible", ["Stand 20.03.2026"], ["Fällig 20.03.2026"]),
        ("later_claim", ["Datum 15.03.2026"], ["Datum 13.03.2026"]),
        ("before_what_it_cites", ["Schreiben vom 15.03.2026"], [f"Schreiben vom {DAY}"]),
        ("after_a_deadline", ["Fällig 13.03.2026"], [f"Fällig {DAY}"]),
        ("years_apart", ["Datum 29.10.2024"], ["Datum 30.10.2024"]),
        ("years_apart", ["Datum 01.01.2020"], []),
        ("latest_undue", ["Fällig 20.03.2026"], ["Datum 20.03.2026"]),
        ("latest_undue", ["Datum 01.03.2026"], []),
        ("just_after_its_items", ["28.02.2026 9,50"], ["27.02.2026 9,50"]),
        ("just_after_its_items", ["13.03.2026 9,50"], ["15.03.2026 9,50"]),
    ],
)
def test_a_date_is_compared_with_the_others(feature, with_it, without):
    assert [feature in described(among(*others)) for others in (with_it, without)] == [True, False]


@pytest.mark.parametrize(
    ("feature", "with_it", "without"),
    [
        ("first_possible", f"57,100 Fällig 20.03.2026\n57,200 {DAY}", f"57,100 Stand 20.03.2026\n57,200 {DAY}"),
        ("high", f"57,410 {DAY}", f"57,440 {DAY}"),
        ("head", f"57,200 {DAY}", f"57,500 {DAY}"),
        ("body", f"57,500 {DAY}", f"57,200 {DAY}"),
        ("on_letter", f"57,200 {DAY}\n{GREETING}", f"57,200 {DAY}"),
        ("invoice:ALONE", f"57,200 {DAY}", f"57,200 Datum {DAY}"),
        ("label:DATE", f"57,200 Datum {DAY}", f"57,200 Stand {DAY}"),
        ("label_of:invoice", f"57,200 Rechnungsdatum {DAY}", f"57,200 Datum {DAY}"),
        ("may_be", f"57,200 Stand {DAY}", f"57,200 Fällig {DAY}"),
        ("unlabelled", f"57,200 {DAY}", f"57,200 Probe {DAY}"),
        ("label_apart", f"57,200 Probe ¦ 120 {DAY}", f"57,200 Datum ¦ 120 {DAY}"),
        ("dates_a_number", f"57,200 Nr. 17 vom {DAY}", f"57,200 Nr. vom {DAY}"),
        ("dates_a_number", f"57,200 Neuer Plan Nr. 17 vom {DAY}", f"57,200 Ganz neuer Plan Nr. 17 vom {DAY}"),
        ("opens_or_ends_the_page", f"57,100 A // {DAY} 12:30 // B // C", f"57,100 A // B // {DAY} 12:30 // C // D"),
        ("opens_or_ends_the_page", f"57,100 A // B // {DAY} 12:30", f"57,100 A // B // {DAY} 12:30 // C"),
        ("in_column", f"57,200 {DAY} // 15.03.2026", f"57,200 {DAY}"),
        ("ends_period", f"57,200 01.03.2026 - {DAY}", f"57,200 {DAY} - 20.03.2026"),
        ("words_follow", f"57,200 {DAY} Nord", f"57,200 Nord {DAY}"),
        ("fills_line", f"57,200 {DAY}.", f"57,200 ({DAY})"),
        ("month_spelled", "57,200 14. März 2026", f"57,200 {DAY}"),
        ("short_year", "57,200 14.03.26", "57,200 14.3.2026"),
        ("with_time", f"57,200 {DAY} 12:30", f"57,200 {DAY}"),
        ("form_code", f"57,750,7 Stand {DAY}", f"57,750 Stand {DAY}"),
        ("form_code", f"57,750,7 Stand {DAY}", f"57,750,7 Datum {DAY}"),
        ("form_code", f"57,750,7 Stand {DAY}", f"57,500,7 Stand {DAY}"),
        ("priced_row", f"57,200 {DAY} ¦ 300 9,50", f"57,200 {DAY} ¦ 300 950"),
        ("prose", f"57,200 Wir sehen uns am {DAY}", f"57,200 {DAY}"),
        ("ends_a_sentence", f"57,200 Wir sehen uns dann am // {DAY}", f"57,200 Wir sehen uns dann dort. // {DAY}"),
        ("ends_a_sentence", f"57,200 Wir sehen uns dann am // {DAY}", f"57,200 Wir sehen uns dann am: // {DAY}"),
        ("ends_a_sentence", f"57,200 Wir sehen uns dann am // {DAY}", f"57,200 Wir sehen uns dann am // Tag {DAY}"),
        ("in_brackets", f"57,200 ({DAY})", f"57,200 {DAY} ("),
        ("page_top", "57,50 " + "A // " * 11 + DAY, "57,50 " + "A // " * 12 + DAY),
        ("beside_a_number", f"57,200 #17 // {DAY}", f"57,200 17 // {DAY}"),
        ("beside_a_number", f"57,200 {DAY} ¦ 300 Nr. 17", f"57,200 {DAY}"),
        ("bold", f"57,200 *{DAY}", f"57,200 {DAY}"),
        ("right", f"300,200 {DAY}", f"290,200 {DAY}"),
        ("large", f"57,200,14 {DAY}", f"57,200 {DAY}"),
        ("small", f"57,200,8 {DAY}", f"57,200,8.5 {DAY}"),
        ("in_foot", f"57,750 {DAY}", f"57,500 {DAY}"),
        ("after_greeting", f"57,500 {DAY}\n{GREETING}", f"400,400 {DAY}\n{GREETING}"),
        ("before_greeting", f"57,200 {DAY}\n{GREETING}", f"400,400 {DAY}\n{GREETING}"),
        ("after_closing", f"57,500 Viele Grüße // {DAY}", f"57,500 Viele Grüße ¦ 400 {DAY}"),
        (
            "known_town",
            f"57,100 12345 Probstadt\n57,200 Probstadt, {DAY}",
            f"57,100 12345 Probstadt\n57,200 Bonn, {DAY}",
        ),
        ("known_town", f"57,100 12345 Bonn\n57,200 Bonn, {DAY}", f"57,100 12345 Bonn\n57,200 Fällig in Bonn {DAY}"),
        ("long_place", f"57,200 Frankfurt am Main, den {DAY}", f"57,200 Frankfurt am Main, {DAY}"),
        ("long_place", f"57,200 Frankfurt am Main, den {DAY}", f"57,200 Zahlbar ohne Abzug bis {DAY}"),
        ("with_weekday", f"57,200 Datum: Samstag, {DAY}", f"57,200 Samstag, {DAY} 12:30"),
        ("with_weekday", f"57,200 Samstag, {DAY}", f"57,200 Samstag ab {DAY}"),
        ("initials_follow", f"57,200 {DAY} mue", f"57,200 {DAY} Nord"),
        ("initials_follow", f"57,200 {DAY} AB/cd", f"57,200 {DAY} AB/cd/ef"),
        ("initials_follow", f"57,200 {DAY} AB", f"57,200 {DAY}"),
        ("times", f"57,200 {DAY}\n57,400 {DAY}", f"57,200 {DAY}"),
        ("dates", f"57,200 {DAY}\n57,400 20.03.2026", f"57,200 {DAY}\n57,400 {DAY}"),
    ],
)
def test_a_date_has_a_feature_only_where_it_applies(feature, with_it, without):
    assert [feature in described(sketch) for sketch in (with_it, without)] == [True, False]


@pytest.mark.parametrize(
    ("before", "of_itself"),
    [
        ("Quote prepared", True),
        ("This quote is good on", True),
        ("This was prepared", True),
        ("Prepared", False),
        ("Quote good on", False),
    ],
)
def test_a_date_may_say_that_it_is_this_documents(before, of_itself):
    assert ("of_this_document" in described(f"57,100 Quote\n57,200 {before} {DAY}", "Quote", Kind.OFFER)) is of_itself


@pytest.mark.parametrize(("y", "near"), [(219, True), (220, False)])
def test_a_date_is_near_the_heading_within_twelve_ems(y, near):
    assert ("near_heading" in described(f"57,100 Rechnung\n57,{y} {DAY}", "Rechnung")) is near


def test_a_later_page_has_no_top_and_no_heading():
    found = described("57,100 Rechnung", "Rechnung", further=[f"57,100 {DAY} // Probe // {BODY}"])
    assert "later_page" in found
    assert found.keys().isdisjoint({"high", "page_top", "near_heading", "head"})


@pytest.mark.parametrize(
    ("days", "ocr", "feature"),
    [
        (0, False, "pdf_made_that_day"),
        (0, True, None),
        (1, False, "pdf_made_soon_after"),
        (3, False, "pdf_made_soon_after"),
        (4, False, None),
        (-1, False, None),
        (-2, False, "pdf_made_before"),
        (-399, False, "pdf_made_before"),
        (-400, False, None),
    ],
)
def test_a_printed_date_is_compared_with_the_day_on_which_the_pdf_was_made(days, ocr, feature):
    found = described(f"57,200 {DAY}", ocr=ocr, about={"metadata_created": day(14) + dt.timedelta(days)})
    assert next((name for name in found if name.startswith("pdf_made")), None) == feature


@pytest.mark.parametrize(
    ("other", "ocr", "alike"), [("19.03.2026", True, True), ("19.03.2026", False, False), ("29.03.2026", True, False)]
)
def test_a_scanned_date_may_be_a_misreading_of_another(other, ocr, alike):
    assert ("one_figure_from_another" in described(among(f"Datum {other}"), ocr=ocr)) is alike


@pytest.mark.parametrize(
    ("text", "features"),
    [(TEXT, {"first_of_month", "sunday", "with_time"}), ("57,300 Kasse 1", {"first_of_month", "on_till", "till_time"})],
)
def test_a_sunday_and_a_time_of_day_are_usual_only_on_a_till(text, features):
    paper = paper_of(f"57,100 01.03.2026 12:30\n{text}")
    heading = heading_on(paper, Kind.RECEIPT)
    [row] = features_of(dates_of(paper, heading, TODAY), paper, heading)
    assert row.keys() & {"first_of_month", "sunday", "with_time", "on_till", "till_time"} == features


@pytest.mark.parametrize(
    ("line", "text", "english"), [("Leeds,", ENGLISH, True), ("Leeds,", TEXT, False), ("Date", ENGLISH, False)]
)
def test_a_place_before_the_date_counts_apart_in_english(line, text, english):
    assert ("english_place" in described(f"57,200 {line} {DAY}", text=text)) is english


@pytest.mark.parametrize(
    ("other", "made", "features"),
    [
        ("", None, set()),
        ("Due 2 March 2026", None, {"nearer_reading"}),
        ("Due 20 April 2026", None, {"farther_reading"}),
        ("Due 19 March 2026", None, set()),
        ("Due 03/09/2026", None, {"nearer_reading"}),
        ("Due 09/04/2026", None, {"farther_reading"}),
        ("", day(6), {"nearer_reading"}),
        ("", dt.date(2026, 4, 6), {"farther_reading"}),
    ],
)
def test_a_reading_of_an_open_date_is_nearer_to_the_other_dates_or_farther_from_them(other, made, features):
    row = described(
        f"57,100 Date 03/04/2026\n57,300 Terms: {other}", text=ENGLISH, of=4, about={"metadata_created": made}
    )
    assert row.keys() & {"ambiguous", "nearer_reading", "farther_reading"} == {"ambiguous", *features}


@pytest.mark.parametrize(
    ("text", "price", "usual"),
    [("03/04/2026", "$5", True), ("03/04/2026", "5", False), ("04/03/2026", "$5", False), ("04/03/2026", "5", True)],
)
def test_the_month_usually_comes_first_only_beside_dollars(text, price, usual):
    assert ("usual_reading" in described(f"57,100 Date {text}\n57,300 Total {price}", text=ENGLISH, of=4)) is usual


def test_a_date_with_one_reading_has_no_other_to_be_compared_with():
    assert described(among("Fällig 20.03.2026")).keys().isdisjoint({"ambiguous", "nearer_reading", "usual_reading"})


@pytest.mark.parametrize(
    ("feature", "with_it", "without"),
    [
        ("at_the_edge", f"57,30 {DAY}", f"57,45 {DAY}"),
        ("at_the_edge", f"57,825 {DAY}", f"57,800 {DAY}"),
        ("opens_line", f"57,200 {DAY} Nord", f"57,200 Ost {DAY} Nord"),
        ("opens_line", f"57,200 {DAY} Nord", f"57,200 {DAY}"),
        ("bare_in_the_head", f"300,200 {DAY}", f"290,200 {DAY}"),
        ("bare_in_the_head", f"300,200 {DAY}", f"300,200 Datum {DAY}"),
        ("bare_in_the_head", f"300,200 {DAY}", f"300,500 {DAY}"),
        ("may_be:head", f"57,200 {DAY}", f"57,500 {DAY}"),
        ("heads_column", f"57,200 Datum // {DAY}", f"57,200 Datum ¦ 120 {DAY}"),
        ("invoice:ends_period", f"57,200 01.03.2026 - {DAY}", f"57,200 {DAY} - 20.03.2026"),
    ],
)
def test_a_date_is_described_by_where_it_stands_on_the_page_and_in_its_line(feature, with_it, without):
    assert [feature in described(sketch) for sketch in (with_it, without)] == [True, False]


@pytest.mark.parametrize(
    ("feature", "with_it", "without"),
    [
        ("far_from_the_rest", [("Datum", -401), ("Datum", -402)], [("Datum", -400), ("Datum", -402)]),
        ("far_from_the_rest", [("Datum", 401), ("Datum", 402)], [("Datum", -401), ("Datum", 402)]),
        ("far_from_the_rest", [("Datum", -401), ("Datum", -402)], [("Datum", -401)]),
        ("long_before_a_possible", [("Datum", 401)], [("Datum", 400)]),
        ("long_before_a_possible", [("Datum", 401)], [("Datum", -401)]),
        ("long_before_a_possible", [("Datum", 401)], [("Fällig", 401)]),
        ("weeks_after_a_possible", [("Datum", -15)], [("Datum", -14)]),
        ("weeks_after_a_possible", [("Datum", -400)], [("Datum", -401)]),
        ("weeks_after_a_possible", [("Datum", -30)], [("Datum", 30)]),
        ("weeks_after_a_possible", [("Datum", -30)], [("Fällig", -30)]),
        ("term_before_a_deadline", [("Fällig", 30)], [("Fällig", -30)]),
        ("term_before_a_deadline", [("Fällig", 30)], [("Datum", 30)]),
    ],
)
def test_a_date_is_described_by_how_many_days_lie_between_it_and_the_others(feature, with_it, without):
    lines = ([f"{label} {day(14) + dt.timedelta(days):%d.%m.%Y}" for label, days in one] for one in (with_it, without))
    assert [feature in described(among(*others)) for others in lines] == [True, False]


@pytest.mark.parametrize("label", ["Datum", "Fällig"])
def test_up_to_two_rivals_count_against_a_date_whether_or_not_it_claims_to_be_the_documents(label):
    rivals = [f"57,{150 + 50 * at} Datum 0{at + 1}.03.2026" for at in range(3)]
    rows = [described("\n".join((f"57,100 {label} {DAY}", *rivals[:count]))) for count in range(4)]
    for feature in ("other_claims", "other_possible"):
        assert [row.get(feature, 0) for row in rows] == [0, 1, 2, 2]


@pytest.mark.parametrize("partial", [True, False])
def test_a_date_knows_whether_the_rest_of_its_page_is_unread(partial):
    assert ("on_partial" in described(f"57,200 {DAY}", partial=partial)) is partial
