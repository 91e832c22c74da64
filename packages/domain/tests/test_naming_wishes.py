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
