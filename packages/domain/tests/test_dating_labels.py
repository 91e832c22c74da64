"""The label of a printed date: before it, to its left, or above it."""

import pytest
from naming_sheets import sheet_of

from umbenenner_domain.fields import Kind
from umbenenner_domain.naming.dating.labels import dates_on
from umbenenner_domain.vocabulary.date_labels import Role


def dates(sketch):
    return list(dates_on(sheet_of(sketch)))


def meaning(sketch):
    label = dates(sketch)[-1].label
    return label and label.meaning


@pytest.mark.parametrize(
    ("before", "role"),
    [
        ("Fällig Datum", Role.DUE),
        ("Stand vom", Role.PRINTED),
        ("Printed of", Role.PRINTED),
        ("Édité du", Role.PRINTED),
        ("Aangemaakt van", Role.PRINTED),
        ("Probe 17 Stand vom", Role.PRINTED),
        ("Stand Probe vom", Role.REFERENCE),
        ("Stand fällig", Role.DUE),
        ("Next issue date", Role.DUE),
        ("Issue date next", Role.DUE),
        ("Served by Kim", None),
        ("Board of Directors", None),
        ("Payment by", Role.DUE),
        ("Pay by cheque", Role.DUE),
        ("Fällig sofort", Role.DUE),
        ("Ausstellungsdatum", Role.ISSUED),
        ("Ausstellungsdatum Pass", Role.SOME_DATE),
        ("Ausstellungsdatum neu", Role.ISSUED),
        ("Ausstellungsdatum 4711", Role.ISSUED),
        ("Kunde 17 Ausstellungsdatum Pass", Role.SOME_DATE),
        ("Nr./vom", Role.DATE),
        ("Probe Nr./vom", Role.DATE),
        ("Nr. Probe vom", Role.REFERENCE),
        ("Nr. Schreiben", Role.REFERENCE),
        ("Probe Datum", Role.SOME_DATE),
        ("Seite/Datum", Role.DATE),
        ("Datum Probenr", Role.SOME_DATE),
        ("Kunde 17 Datum", Role.DATE),
        ("Fällig | Datum", Role.DATE),
    ],
)
def test_the_words_before_a_date_give_its_meaning(before, role):
    assert meaning(f"57,100 {before} 14.03.2026") is role


def test_a_label_begins_after_the_value_of_the_field_before_it():
    [date] = dates("57,100 Kunde 17 Unser Datum 14.03.2026")
    assert (date.label.words, date.label.heads_column, date.in_column) == (("unser", "datum"), False, False)


@pytest.mark.parametrize(
    ("rest", "after"), [("in Bonn", ("in", "bonn")), ("Seite 2", ()), ("| Bonn", ()), ("um 12:30 Uhr", ())]
)
def test_only_words_of_the_same_field_follow_a_date(rest, after):
    assert dates(f"57,100 Datum 14.03.2026 {rest}")[0].after == after


@pytest.mark.parametrize("joint", ["-", "–", "—", "bis zum"])
def test_two_dates_that_are_joined_begin_and_end_a_period(joint):
    first, last = dates(f"57,100 Datum 01.03.2026 {joint} 14.03.2026")
    assert (first.label.meaning, last.label.meaning) == (Role.PERIOD, Role.PERIOD)
    assert (first.label.words, first.ends_period, last.label.words, last.ends_period) == (
        ("von",),
        False,
        ("bis",),
        True,
    )


@pytest.mark.parametrize(
    ("line", "ends"),
    [
        ("01.03.2026 / 14.03.2026", False),
        ("bis 14.03.2026", False),
        ("1.-14.03.2026", True),
        ("Abreise 14.03.2026", True),
    ],
)
def test_a_period_ends_after_a_range_or_by_its_label(line, ends):
    assert dates(f"57,100 {line}")[-1].ends_period is ends


@pytest.mark.parametrize(
    ("before", "is_one"), [("Invoice Date", True), ("Unser neues Datum", True), ("Kunde", False), ("", False)]
)
def test_bare_figures_are_a_date_only_behind_the_word_for_one(before, is_one):
    assert bool(dates(f"57,100 {before} 20260314")) is is_one


@pytest.mark.parametrize(
    ("value", "role"),
    [
        ("4711 vom", Kind.INVOICE),
        ("RE 4711 vom", Kind.INVOICE),
        ("Probe vom", Role.REFERENCE),
        ("17 Probe vom", Role.REFERENCE),
    ],
)
def test_a_number_with_its_date_takes_the_label_of_its_field(value, role):
    assert meaning(f"57,100 Rechnungsdatum ¦ 200 {value} 14.03.2026") is role


@pytest.mark.parametrize(
    ("sketch", "words"),
    [
        ("57,100 Probe ¦ 171 14.03.2026", ("probe",)),
        ("57,100 Probe ¦ 172 14.03.2026", None),
        ("57,100 Probe: ¦ 300 14.03.2026", ("probe",)),
        ("57,100 Datum ¦ 400 14.03.2026", ("datum",)),
        ("57,100 Datum Probe 17 ¦ 150 14.03.2026", None),
        ("57,100 Wir nennen Ihnen das Datum ¦ 200 14.03.2026", None),
        ("57,100 Datum, Lindenweg 4, Nord ¦ 200 14.03.2026", None),
        ("57,100 Datum 01.03.2026 fällig ¦ 200 14.03.2026", None),
        ("57,100 Datum ¦ 300 : 14.03.2026", ("datum",)),
        ("57,100 Probe ¦ 300 : 14.03.2026", ("probe",)),
    ],
)
def test_a_label_to_the_left_is_known_near_or_has_a_colon_and_is_nothing_else(sketch, words):
    label = dates(sketch)[-1].label
    assert (label and label.words) == words


@pytest.mark.parametrize(
    ("above", "role"),
    [
        ("Invoice // Date", Kind.INVOICE),
        ("Probe // Date", Role.DATE),
        ("Stand // Probe", None),
        ("Probe Invoice // Date", Role.DATE),
        ("Date // of invoice", None),
        ("Probe", None),
        ("Datum Probe 17", None),
        ("Kunde: 17 // Datum:", None),
        ("Kunde: 17 // Datum", Role.DATE),
        ("Kunde // Datum:", Role.DATE),
    ],
)
def test_a_label_above_may_take_two_lines_but_is_no_empty_field(above, role):
    [date] = dates(f"57,100 {above} // 14.03.2026")
    assert (date.label and date.label.meaning) is role
    assert date.label is None or date.label.heads_column


@pytest.mark.parametrize(("left", "role"), [(57, Kind.INVOICE), (95, Kind.INVOICE), (112, Role.DUE), (150, Role.DUE)])
def test_of_labels_that_ran_together_a_date_has_the_nearest(left, role):
    assert meaning(f"57,100 Rechnungsdatum Zahlungsziel\n{left},112 14.03.2026") is role


@pytest.mark.parametrize(
    ("heads", "role"), [("Rechnungsdatum Frist", Role.DUE), ("Rechnungsdatum fällig", Kind.INVOICE)]
)
def test_a_label_that_is_up_to_twice_as_wide_as_its_date_is_taken_whole(heads, role):
    assert meaning(f"57,100 {heads} // 14.03.2026") is role


def test_a_label_to_the_left_belongs_only_to_the_first_date_of_a_line():
    first, second = dates("57,100 Datum ¦ 150 01.03.2026 14.03.2026")
    assert (first.label.meaning, second.label) == (Role.DATE, None)


def test_dates_that_ran_together_keep_the_heads_of_their_columns():
    found = dates("57,100 Belegdatum ¦ 115 Fällig ¦ 170 Stand\n57,112 01.03.2026 14.03.2026 20.03.2026")
    assert [date.label.meaning for date in found] == [Role.ISSUED, Role.DUE, Role.PRINTED]


def test_a_label_with_a_slash_heads_its_column_as_a_whole():
    [date] = dates("57,100 Rechnungsnummer/Datum // 17 / 14.03.2026")
    assert (date.label.words, date.label.heads_column) == (("rechnungsnummer", "datum"), True)


def test_each_date_of_a_line_has_the_words_that_follow_it():
    found = dates("57,100 01.03.2026 Anreise | 14.03.2026 Abreise")
    assert [date.after for date in found] == [("anreise",), ("abreise",)]


def test_a_dash_behind_the_last_date_opens_no_period():
    assert meaning("57,100 Datum 14.03.2026 -") is Role.DATE
