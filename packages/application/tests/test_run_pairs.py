"""A PDF and an XML invoice that lie side by side in the inbox."""

from concurrent.futures import Future, wait

import pytest
from fake_office import TARGET, Office, Watcher, name
from fake_reader import appended, done, mail, pdf, xml
from fake_stack import SEPARATOR, letter, stack

from umbenenner_application.errors import Unavailable
from umbenenner_application.history.records import FileStamp, Status
from umbenenner_application.runs import conveyor
from umbenenner_application.runs.contract import RunRequest
from umbenenner_application.runs.pairing import side_by_side

INVOICE, XML = pdf("Rechnung 7", number="7", date="2026-03-01", doubt=True), xml("7")
STEM = name("Rechnung 7")[:-4]
ARRIVED, FILED = {"re.pdf": INVOICE, "re.xml": XML}, {f"{STEM}.pdf": INVOICE, f"{STEM}.xml": XML}


@pytest.fixture(params=["copy", "move"])
def office(request):
    return Office(filing_mode=request.param)


def drop(office, files=ARRIVED, **times):
    for file, content in files.items():
        office.scan(file, content, **times)


@pytest.mark.parametrize("names", ["re.pdf re.xml", "re.pdf re.XML", "f.PDF F.xml"])
def test_they_are_one_document_that_the_xml_names(office, names):
    drop(office, files := dict(zip(names.split(), (INVOICE, XML), strict=True)))
    summary = office.runs.execute(RunRequest(), watcher := Watcher())
    assert (summary.counts, summary.known, summary.left, len(watcher.reports)) == ({Status.FILED: 1}, 0, 0, 2)
    assert (office.filed(), office.statuses()) == (FILED, ["filed"])
    assert office.inbox() == (files if office.settings.filing_mode == "copy" else {})
    assert office.tick().counts == {}


def test_undo_brings_both_back_and_a_run_files_them_together_again(office):
    drop(office)
    office.run()
    office.undo.execute()
    assert (office.inbox(), office.filed(), office.tick().counts) == (ARRIVED, {}, {})
    office.run()
    assert (office.filed(), office.statuses()) == (FILED, ["filed"])


def test_undo_leaves_both_where_the_filed_xml_is_the_only_one():
    drop(office := Office())
    office.run()
    office.disk.delete(office.settings.source_folder / "re.xml")
    assert (office.undo.execute().items[0].left_alone.code, office.filed()) == ("only_copy", FILED)


def test_naming_it_again_keeps_what_the_xml_said_and_discarding_keeps_both_out():
    drop(office := Office())
    office.run()
    office.run(again=True)
    assert (office.told(), office.filed()) == ([("filed",)], FILED)
    office.app.discard.execute(office.reports[0].id)
    office.run(again=True)
    assert office.filed() == {}


def test_a_fuller_version_leaves_the_pair_as_it_is():
    drop(office := Office())
    office.run()
    office.file(INVOICE + appended(title="Mahnung", number="8"), "re.pdf")
    assert FILED.items() < office.filed().items()


def test_both_get_a_name_that_is_free_for_both(office):
    office.disk.put(TARGET / f"{STEM}.xml", b"somebody's")
    drop(office)
    office.run()
    assert office.filed() == {f"{STEM}.xml": b"somebody's", f"{STEM} (2).pdf": INVOICE, f"{STEM} (2).xml": XML}


@pytest.mark.parametrize("files", [ARRIVED, FILED], ids=["renamed", "named already"])
def test_in_place(files):
    drop(office := Office(source_folder=TARGET, filing_mode="move"), files)
    office.run()
    assert (office.filed(), office.statuses(), office.tick().counts) == (FILED, ["filed"], {})
    assert office.entries()[0].companion_path == TARGET / f"{STEM}.xml"


def test_the_pdf_waits_for_an_xml_that_takes_longer_to_read(office, monkeypatch):
    answers = []

    def later(result):
        answers.append((Future(), result))
        return answers[-1][0]

    def finish_one(futures, _timeout):
        for future, result in answers[:1]:
            del answers[0]
            future.set_result(result)
        return wait(futures, 0)

    office.reader.answer = later
    monkeypatch.setattr(conveyor, "wait", finish_one)
    monkeypatch.setattr(conveyor, "_GATHER", 1)
    drop(office)
    office.run()
    assert office.filed() == FILED


@pytest.mark.parametrize(
    "files",
    [
        {"re.pdf": pdf("Rechnung 8", number="8"), "re.xml": XML},
        {"a.pdf": pdf(number="7", date="2026-03-01"), "re.xml": XML},
    ],
    ids=["another invoice", "another name"],
)
def test_others_are_two_documents(office, files):
    drop(office, files)
    assert office.run().counts == {Status.FILED: 2}


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(("amount", "status"), [("5", "review"), (None, "review"), ("6", "filed")])
def test_the_one_that_comes_later_is_held(order, amount, status):
    office = Office()
    for file, content in [("re.pdf", pdf(number="7", amount=amount)), ("re.xml", xml("7", amount="5"))][::order]:
        office.file(content, file)
    assert office.statuses() == ["filed", status]


@pytest.mark.parametrize("touched", ["deleted", "edited"])
def test_in_place_a_companion_is_no_source_whatever_has_become_of_its_pdf(touched):
    drop(office := Office(source_folder=TARGET, filing_mode="move"), FILED)
    office.run()
    path = office.reports[0].path
    office.disk.delete(path) if touched == "deleted" else office.disk.put(path, pdf("Notiz"))
    office.run(again=True)
    assert [path for path in office.filed() if path.endswith(".xml")] == [f"{STEM}.xml"]
    assert office.inbox() == {}
    assert len(office.filed()) == (1 if touched == "deleted" else 2)


def test_a_stack_gets_no_companion(office):
    drop(office, {"re.pdf": stack(letter("Muster GmbH"), SEPARATOR, letter("Probe AG")), "re.xml": XML})
    office.run()
    assert [bool(document.companion) for document in office.reports] == [False, False, True]


def test_a_pdf_that_another_computer_has_discarded_is_not_filed_with_its_xml():
    office = Office()
    office.bin.exists = False
    office.app.discard.execute(office.file(INVOICE, "re.pdf").id)
    office.lose_history()
    office.file(XML, "re.xml")
    assert office.told() == [("duplicate", "taken_before"), ("filed",)]


@pytest.mark.parametrize("touched", ["deleted", "edited", "moved"])
def test_an_xml_that_arrives_anew_is_a_duplicate_only_while_the_target_has_it(office, touched):
    drop(office)
    office.run()
    path = TARGET / f"{STEM}.xml"
    office.disk.move(path, (TARGET if touched == "moved" else TARGET.parent) / "Meine.xml")
    if touched == "edited":
        office.disk.put(path, XML[:-5])
    office.scan("anew.xml", XML)
    office.run()
    assert list(office.filed().values()).count(XML) == 1


def test_a_pair_is_not_parted_where_the_memory_for_reading_ends(office, monkeypatch):
    monkeypatch.setattr(conveyor, "_WINDOW_BYTES", len(other := pdf("AGB")) + len(INVOICE))
    drop(office, {"agb.pdf": other, **ARRIVED})
    office.run()
    assert office.filed() == {name("AGB"): other, **FILED}


def test_a_pair_is_not_parted_where_its_pdf_alone_fills_that_memory(office, monkeypatch):
    monkeypatch.setattr(conveyor, "_WINDOW_BYTES", len(INVOICE))
    drop(office)
    office.run()
    assert office.filed() == FILED


def test_a_pair_is_not_parted_by_a_name_between_theirs(office):
    drop(office, {"re.v2.pdf": (other := pdf("AGB")), **ARRIVED})
    office.run()
    assert office.filed() == {name("AGB"): other, **FILED}


@pytest.mark.parametrize("fresh", list(ARRIVED))
def test_a_pair_is_not_parted_where_one_was_written_just_now(office, fresh):
    drop(office, {**ARRIVED, "z.pdf": (other := pdf("AGB"))})
    office.scan(fresh, ARRIVED[fresh], age=0.5)
    office.run()
    assert (office.filed(), office.clock.slept) == ({name("AGB"): other, **FILED}, [pytest.approx(0.5, abs=1e-3)])


UNFINISHED = {"the PDF": {"re.pdf": INVOICE[:30]}, "an empty XML": {"re.xml": b""}, "the XML": {"re.xml": XML[:30]}}


@pytest.mark.parametrize("unfinished", list(UNFINISHED))
def test_one_waits_for_the_other_to_be_finished(office, unfinished):
    drop(office, ARRIVED | UNFINISHED[unfinished])
    office.run()
    assert (sorted(office.told()), office.filed()) == ([("waiting", "being_written"), ("waiting", "other_half")], {})
    assert {reason.values for report in office.reports for reason in report.reasons} == {(), (*UNFINISHED[unfinished],)}
    drop(office)
    office.tick()
    assert (office.filed(), office.statuses()) == (FILED, ["filed"])


def test_one_waits_for_another_that_is_held_open_and_is_not_read_meanwhile(office):
    drop(office)
    office.mishaps.refuse("load", office.settings.source_folder / "re.xml")
    office.run()
    assert (office.told(), office.reader.orders) == ([("waiting", "other_half"), ("waiting", "unreadable")], [])


@pytest.mark.parametrize("unfinished", list(UNFINISHED))
def test_one_is_filed_alone_once_the_other_has_failed(office, unfinished):
    drop(office, ARRIVED | UNFINISHED[unfinished])
    office.run()
    assert office.tick(600).counts[Status.WAITING] == 0
    assert (ARRIVED.keys() - UNFINISHED[unfinished]) == {r.source.path.name for r in office.reports if r.file}


def test_nothing_waits_for_an_unfinished_file_of_another_name_or_type(office):
    drop(office, {"re.jpg": b"", "re.pdf": INVOICE, "rf.xml": b""})
    assert office.run().counts[Status.WAITING] == 2


def test_the_xml_stays_while_a_fault_of_the_run_keeps_its_pdf_unread(office):
    answers = iter([done(Unavailable("The provider is away."))])
    office.reader.answer = lambda result: next(answers, None) or done(result)
    drop(office)
    assert (office.run().left, office.filed()) == (2, {})
    office.run()
    assert office.filed() == FILED


def test_a_pair_that_was_downloaded_twice_leaves_two_duplicates(office):
    drop(office, ARRIVED | {"re (1).pdf": INVOICE, "re (1).xml": XML})
    office.run()
    assert (sorted(office.told()), office.filed()) == ([("duplicate",), ("duplicate",), ("filed",)], FILED)


def test_a_pair_is_held_where_the_invoice_has_come_as_xml_before(office):
    office.file(XML + b" ", "first.xml")
    drop(office)
    office.run()
    assert office.told() == [("review", "probable_duplicate")]


@pytest.mark.parametrize(("order", "advice"), [(1, "its XML is the original."), (-1, "discard this one.")])
def test_nobody_is_told_to_discard_the_only_xml(office, order, advice):
    for file, content in [("re.pdf", pdf(number="7", amount="5")), ("re.xml", xml("7", amount="5"))][::order]:
        office.file(content, file)
    assert office.reports[-1].reasons[0].text().endswith(advice)


@pytest.mark.parametrize("attached", [False, True])
@pytest.mark.parametrize(("total", "told"), [("1190", ("filed",)), ("1309", ("review", "total_contradicted"))])
def test_a_pair_is_held_where_the_page_has_another_total(office, attached, total, told):
    pair = pdf(number="7", text="Gesamtbetrag 1.190,00 EUR"), xml("7", total=total)
    drop(office, {"post.eml": mail(*pair)} if attached else dict(zip(ARRIVED, pair, strict=True)))
    office.run()
    assert office.told() == [told]


def test_of_names_that_differ_only_in_case_each_file_is_taken_once_and_with_its_exact_namesake():
    files = [FileStamp(path, 1, 1) for path in ("F.pdf", "f.pdf", "f.xml", "G.pdf", "g.PDF", "g.XML", "g.xml")]
    groups = [" ".join(file.path for file in group) for group in side_by_side(files)]
    assert groups == ["F.pdf", "f.pdf f.xml", "G.pdf g.xml", "g.PDF g.XML"]


def test_within_one_run_the_first_of_two_is_called_by_the_name_that_it_is_filed_under(office):
    drop(office, {"a.pdf": pdf(number="7"), "b.xml": XML})
    office.run()
    first, second = office.reports
    assert second.reasons[0].values == (first.path.name,)
