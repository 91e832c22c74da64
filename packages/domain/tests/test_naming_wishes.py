"""What is read next, for a naming that is given."""

import datetime as dt
from dataclasses import replace
from decimal import Decimal

import pytest
from naming_sheets import TEXT, sheet_of
from naming_sketch import reading

from umbenenner_domain.fields import Fields, Kind
from umbenenner_domain.naming.closer_looks import closer_looks
from umbenenner_domain.naming.reading_plan import next_to_read
from umbenenner_domain.naming.result import Candidate, Naming
from umbenenner_domain.reading import More, Origin, Part
from umbenenner_domain.reasons import Reason

FIELDS = Fields(dt.date(2026, 3, 14), "Probe", Kind.INVOICE, "Rechnung 17")
FIRST = [More(1, Part.TEXT)]
SKETCH = f"57,50 Probebau\n{TEXT}\n57,800 Probstadt"


def read_as(*origins, confidence=1.0, partial=False):
    """One origin for all spans, or one for each."""
    read = reading(SKETCH)
    [page] = read.pages
    spans = (
        span._replace(origin=origins[at % len(origins)], confidence=confidence) for at, span in enumerate(page.spans)
    )
    return replace(read, pages=(replace(page, spans=tuple(spans), partial=partial),))


def doubting(*codes, **fields):
    place = sheet_of(SKETCH).lines[0].evidence("why")
    reasons = tuple(Reason(code, "") for code in codes)
    return Naming(replace(FIELDS, **fields), reasons=reasons, senders=(Candidate("Probe", 0.5, (place,)),))


@pytest.mark.parametrize(
    ("codes", "part"),
    [
        (["date_unsure"], Part.DATES),
        (["sender_unsure"], Part.PICTURES),
        (["date_unsure", "sender_unsure"], Part.PICTURES),
    ],
)
def test_under_a_scanners_layer_only_the_dates_are_read_again_if_only_the_date_is_in_doubt(codes, part):
    assert next_to_read(read_as(Origin.LAYER), doubting(*codes), FIRST) == More(1, part)


@pytest.mark.parametrize(("scanned", "wish"), [(2, More(1, Part.PICTURES)), (3, None)])
def test_a_page_that_is_mostly_our_own_reading_has_no_pictures_left_to_read(scanned, wish):
    origins = [Origin.SCAN] * scanned + [Origin.PRINT] * (4 - scanned)
    assert next_to_read(read_as(*origins), doubting("sender_unsure"), FIRST) == wish


@pytest.mark.parametrize(
    ("kind", "amount", "wish"),
    [(Kind.RECEIPT, None, More(1, Part.REST)), (Kind.RECEIPT, Decimal(5), None), (Kind.INVOICE, None, None)],
)
def test_a_receipt_is_read_to_its_total_which_is_its_title(kind, amount, wish):
    assert next_to_read(read_as(Origin.SCAN, partial=True), doubting(kind=kind, amount=amount), FIRST) == wish


@pytest.mark.parametrize(("read", "wish"), [(5, More(6, Part.TEXT)), (6, More(1, Part.PICTURES))])
def test_terms_that_go_on_for_six_pages_are_the_document(read, wish):
    terms = reading(*[f"57,50 AGB\n{TEXT}"] * read, page_count=9)
    done = [More(number, Part.TEXT) for number in range(1, read + 1)]
    assert next_to_read(terms, Naming(FIELDS, reasons=(Reason("no_sender", ""),)), done) == wish


@pytest.mark.parametrize(("confidence", "looks"), [(0.89, 1), (0.9, 0)])
def test_a_doubted_name_is_looked_at_again_if_it_read_badly(confidence, looks):
    assert len(list(closer_looks(read_as(Origin.SCAN, confidence=confidence), doubting("sender_unsure"), []))) == looks


ELSEWHERE, WHOLE_PAGE = (0, 700, 10, 710), (0, 0, 595, 842)


@pytest.mark.parametrize(
    ("done", "looks"),
    [
        ([More(1, Part.CLOSER, ELSEWHERE)] * 4, 1),
        ([More(1, Part.CLOSER, ELSEWHERE)] * 5, 0),
        (FIRST * 5, 1),
        ([More(1, Part.CLOSER, WHOLE_PAGE)], 0),
        ([More(2, Part.CLOSER, WHOLE_PAGE)], 1),
    ],
)
def test_each_place_is_looked_at_once_and_five_at_most(done, looks):
    assert len(list(closer_looks(read_as(Origin.LAYER, confidence=0), doubting(), done))) == looks


def sure_of(date, sender, *codes, **more):
    place = sheet_of(SKETCH).lines[0].evidence("why")
    dates, senders = (Candidate(FIELDS.date, date, (place,)),), (Candidate("Probe", sender, (place,)),)
    return Naming(FIELDS, reasons=tuple(Reason(code, "") for code in codes), dates=dates, senders=senders, **more)


@pytest.mark.parametrize(("confidence", "looks"), [(0.97, 1), (0.98, 0)])
def test_a_date_that_read_badly_is_looked_at_again_though_nothing_doubts_it(confidence, looks):
    assert len(list(closer_looks(read_as(Origin.SCAN, confidence=confidence), sure_of(1, 1), []))) == looks


@pytest.mark.parametrize(("sender", "wish"), [(0.94, More(1, Part.PICTURES)), (0.95, None)])
def test_the_logos_are_read_for_a_sender_that_would_only_just_pass(sender, wish):
    assert next_to_read(read_as(Origin.PRINT), sure_of(1, sender), FIRST) == wish


def test_no_logo_is_read_for_a_learned_sender_or_where_a_scanner_has_read_it():
    assert next_to_read(read_as(Origin.LAYER), sure_of(1, 0.94), FIRST) is None
    assert next_to_read(read_as(Origin.PRINT), sure_of(1, 0.94, learned=True), FIRST) is None


@pytest.mark.parametrize(("date", "sender", "at_a_loss"), [(0.49, 0.8, True), (0.8, 0.49, True), (0.5, 0.5, False)])
def test_a_scan_is_read_on_only_for_a_value_that_is_more_likely_wrong_than_right(date, sender, at_a_loss):
    naming, done = sure_of(date, sender, "sender_unsure"), [*FIRST, More(1, Part.PICTURES)]
    layered, scanned = (replace(read_as(origin), page_count=2) for origin in (Origin.LAYER, Origin.SCAN))
    assert next_to_read(layered, naming, done) == (More(1, Part.AFRESH) if at_a_loss else More(2, Part.TEXT))
    assert next_to_read(scanned, naming, done) == (More(2, Part.TEXT) if at_a_loss else None)


@pytest.mark.parametrize(("title", "wish"), [("Bescheid", More(1, Part.REST)), ("Bescheid Grundsteuer", None)])
def test_a_scan_is_read_on_while_its_title_is_only_its_kind(title, wish):
    assert next_to_read(read_as(Origin.SCAN, partial=True), doubting(kind=Kind.NOTICE, title=title), FIRST) == wish
