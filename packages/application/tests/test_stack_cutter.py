import datetime as dt
from collections import Counter
from concurrent.futures import CancelledError
from dataclasses import replace

import pytest
from fake_office import Office
from fake_reader import done
from fake_stack import BLANK, DAMAGED, SEPARATOR, StackReader, further, letter, sheets_in, stack

from umbenenner_application.errors import DocumentFault, Unavailable
from umbenenner_application.reading.ports import ReadingOrder
from umbenenner_application.stacks.stage import CutStage
from umbenenner_domain.model.cut_question import Opinion
from umbenenner_domain.reading import More, Part
from umbenenner_domain.reasons import Reason
from umbenenner_domain.senders.knowledge import Knowledge
from umbenenner_domain.stacks.holding import MOST_PAGES
from umbenenner_domain.stacks.modes import Mode
from umbenenner_domain.stacks.stack import Stack

ORDER = ReadingOrder(Knowledge(dt.date(2026, 10, 1)))
BAU, BANK = letter("Beispiel Bau GmbH"), letter("Musterbank AG", "02.02.2026")
UNDATED, MORE = letter("Beispiel Bau GmbH", date=None), further()


@pytest.fixture
def reader():
    return StackReader()


def pieces(reader, content, adviser=None, **order):
    return CutStage(reader, adviser).pieces(content, replace(ORDER, **order)).result(0)


def names(found):
    return [(str(it.examination.naming.fields.date), it.examination.naming.fields.sender) for it in found]


def test_a_stack_becomes_parts_that_are_named_by_themselves(reader):
    content = stack(BAU, MORE, BANK, BLANK)
    first, second = found = pieces(reader, content)
    assert names(found) == [("2026-03-14", "Beispiel Bau"), ("2026-02-02", "Musterbank")]
    assert [(it.pages, it.cuts, it.left_out, it.doubts) for it in found] == [((1, 2), (), (), ()), ((3,), (), (4,), ())]
    assert sheets_in(first.content) + sheets_in(second.content) == sheets_in(content)[:3]
    assert [it.examination.reading.page_count for it in found] == [2, 1]
    assert second.examination.naming.dates[0].evidence[0].page == 1


def test_no_page_is_read_twice_and_a_blank_one_not_at_all(reader):
    pieces(reader, stack(BAU, BLANK, letter("Musterbank AG", date=None), BLANK, letter("Nordlicht AG"), BLANK))
    heads = Counter(more.page for more in reader.requests if more.part is Part.TEXT)
    assert heads == {1: 1, 3: 1, 5: 1}
    assert More(3, Part.REST) in reader.requests


def test_a_scanners_text_decides_a_cut_where_it_reads_well_and_is_no_separators(reader):
    long, garbled = (
        [*BANK, *[(70, 500, 10, BANK[-2][3])] * 5],
        [(70, 80 + 12 * at, 10, "xqzt vvrn " * 9) for at in range(9)],
    )
    content = stack(long, MORE, garbled, BAU, layered=True)
    for page in range(1, 5):
        assert reader.read_page(content, ORDER, page, None).result(0).head.scanned
    assert {more.page for more in reader.requests} == {3, 4}


def test_a_text_pdf_that_stays_whole_is_not_named_again(reader):
    content = stack(UNDATED, further("Musterstadt, den 20.03.2026"), digital=True)
    reader.take_part = None
    assert names(pieces(reader, content)) == [("2026-03-20", "Beispiel Bau")]


def test_one_document_stays_the_source_itself(reader):
    (piece,) = pieces(reader, stack(BAU, BLANK, MORE, BLANK))
    assert (piece.content, piece.cuts, piece.left_out, piece.doubts) == (None, (), (), ())


def test_a_single_page_and_a_plain_text_pdf_take_one_job_and_one_page(reader):
    reader.holding = True
    for content in (stack(BAU), stack(BAU, MORE, MORE, digital=True)):
        outcome = CutStage(reader, None).pieces(content, ORDER)
        reader.held.pop()()
        assert names(outcome.result(0)) == [("2026-03-14", "Beispiel Bau")]
    assert {more.page for more in reader.requests} == {1}


@pytest.mark.parametrize("facts", [{"digital": True}, {"signed": True}, {"uncopyable": True}])
def test_what_must_not_be_cut_is_held_under_its_first_name(reader, facts):
    (piece,) = found = pieces(reader, stack(BAU, MORE, BANK, **facts))
    assert (piece.content, piece.cuts, [doubt.code for doubt in piece.doubts]) == (None, (3,), ["several_documents"])
    assert names(found) == [("2026-03-14", "Beispiel Bau")]


def test_a_separator_cuts_a_pdf_that_was_born_digital(reader):
    assert [it.pages for it in pieces(reader, stack(BAU, SEPARATOR, BAU, digital=True))] == [(1,), (3,)]


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("digital", [False, True])
@pytest.mark.parametrize("rest", [[BANK], [MORE, BANK, further("Musterstadt, den 02.02.2026")]], ids=["next", "last"])
def test_a_name_never_takes_its_date_from_another_document(reader, mode, digital, rest):
    found = pieces(reader, stack(UNDATED, *rest, digital=digital), stacks=mode)
    assert names(found)[0] == ("None", "Beispiel Bau")
    assert mode is not Mode.OFF or [(it.content, it.cuts, it.doubts) for it in found] == [(None, (), ())]


@pytest.mark.parametrize("mode", Mode)
def test_a_name_may_take_its_date_from_its_own_last_page(reader, mode):
    content = stack(UNDATED, further("Musterstadt, den 02.02.2026"))
    assert names(pieces(reader, content, stacks=mode)) == [("2026-02-02", "Beispiel Bau")]


def test_a_model_is_not_shown_the_next_document(reader):
    content = stack(UNDATED, letter("Musterbank AG", date=None), digital=True)
    (piece,) = pieces(reader, content, stacks=Mode.OFF, for_a_model=True)
    assert "Musterbank" not in piece.examination.reading.text


def test_with_stacks_off_a_clear_first_page_is_all_that_is_read(reader):
    assert names(pieces(reader, stack(BAU, SEPARATOR, BANK), stacks=Mode.OFF)) == [("2026-03-14", "Beispiel Bau")]
    assert {more.page for more in reader.requests} == {1}


def test_a_scan_past_the_limit_is_held_without_being_read(reader):
    (piece,) = pieces(reader, stack(BAU, *[BANK] * MOST_PAGES))
    assert [(doubt.code, doubt.values) for doubt in piece.doubts] == [("several_documents", ("500",))]
    assert {more.page for more in reader.requests} == {1}
    assert pieces(reader, stack(BAU, *[BANK] * MOST_PAGES, digital=True))[0].doubts == ()


def test_a_page_that_cannot_be_read_is_kept_and_asked_about(reader):
    assert [(it.pages, it.cuts) for it in pieces(reader, stack(BAU, DAMAGED, MORE))] == [((1, 2, 3), (2,))]


def test_progress_counts_pages_and_an_ended_run_asks_for_nothing_more(reader):
    reader.holding, stage = True, CutStage(reader, None)
    outcome = stage.pieces(stack(BAU, BANK, BAU), ORDER)
    seen = []
    for _job in range(3):
        reader.held.pop(0)()
        seen.append(stage.progress())
    assert seen == [(0, 3), (1, 3), (2, 3)]
    stage.close()
    reader.held.pop(0)()
    assert isinstance(outcome.exception(0), CancelledError)
    assert stage.progress() == (0, 0)
    before = len(reader.requests)
    for job in reader.held:
        job()
    assert len(reader.requests) == before


class Adviser:
    def __init__(self, says):
        self.says, self.asked = says, []

    def begins_a_document(self, before, page):
        self.asked.append((before.number, page.number))
        return done(self.says)


@pytest.fixture
def in_doubt(monkeypatch):
    monkeypatch.setattr(Stack, "chances", lambda _stack: {3: 0.8, 4: 1.0, 5: 0.4})
    return stack(BAU, BLANK, BANK, BAU, BANK)


@pytest.mark.parametrize(
    ("says", "parts"),
    [
        (Opinion(True), [((1,), ()), ((3,), ()), ((4, 5), (5,))]),
        (Opinion(False), [((1, 3), (3,)), ((4, 5), ())]),
        (DocumentFault(Reason("model_refused", "No.")), [((1, 3), (3,)), ((4, 5), (5,))]),
    ],
)
def test_doubtful_cuts_are_read_on_and_put_to_the_model(reader, in_doubt, says, parts):
    adviser = Adviser(says)
    assert [(it.pages, it.cuts) for it in pieces(reader, in_doubt, adviser)] == parts
    assert adviser.asked == [(1, 3), (4, 5)]
    assert {more.page for more in reader.requests if more.part is Part.REST} == {1, 3, 4, 5}


def test_the_model_is_not_asked_where_the_user_will_be(reader, in_doubt):
    adviser = Adviser(Opinion(True))
    assert [it.cuts for it in pieces(reader, in_doubt, adviser, stacks=Mode.REVIEW)] == [(3, 4, 5)]
    assert not adviser.asked


def test_a_provider_that_is_away_ends_the_work_as_it_does_for_a_name(reader, in_doubt):
    with pytest.raises(Unavailable):
        pieces(reader, in_doubt, Adviser(Unavailable("The budget is used up.")))


@pytest.mark.parametrize("sheets", [[SEPARATOR], [SEPARATOR, BLANK, SEPARATOR]], ids=["one", "several"])
@pytest.mark.parametrize("mode", ["split", "off"])
def test_a_scan_of_separator_sheets_alone_is_no_document(sheets, mode):
    office = Office(stacks_mode=mode)
    office.scan("scan.pdf", stack(*sheets))
    skipped = [each.reason.code for each in office.run().skipped]
    assert (skipped, len(office.filed())) == (([], 1) if mode == "off" else (["no_document"], 0))
