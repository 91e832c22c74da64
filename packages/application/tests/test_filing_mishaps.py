"""A crash or a fault at every step of every change: a whole copy always exists, and in the end exactly one."""

import threading
from contextlib import suppress

import pytest
from fake_mishaps import Crash
from fake_office import INBOX, TARGET, Office, name
from fake_reader import appended, mail, pdf, xml

from umbenenner_application.errors import Unavailable, UsageError
from umbenenner_application.history.records import IN_TARGET, Status

LETTER = pdf()
DOUBTFUL = pdf(doubt=True)
FULLER = LETTER + appended(text="Seite 2")
IN_PLACE = {"source_folder": TARGET, "filing_mode": "move"}
MOVE = {"filing_mode": "move"}

# Each story sets an office up, and returns the content, what is done to it, and the files that must result.


def copy(office):
    office.scan("scan.pdf", LETTER)
    return LETTER, office.run, {"scan.pdf"}, {name()}


def move(office):
    office.restart(**MOVE, template="{year}/{sender}/{title}")
    office.scan("scan.pdf", LETTER)
    return LETTER, office.run, set(), {"2026/Muster/Rechnung.pdf"}


def rename_in_place(office):
    office.restart(**IN_PLACE)
    office.scan("scan.pdf", LETTER)
    return LETTER, office.run, set(), {name()}


def replace_a_partial(office):
    office.file(LETTER)
    office.scan("scan.pdf", FULLER)
    return FULLER, office.run, {"scan.pdf"}, {name()}


def replace_a_partial_in_review(office):
    office.file(DOUBTFUL)
    office.scan("scan.pdf", content := DOUBTFUL + appended(doubt=False))
    return content, office.run, {"scan.pdf"}, {name()}


def start_a_deleted_target_afresh(office):
    office.file(LETTER)
    office.disk.delete(TARGET)
    with pytest.raises(Unavailable):
        office.run()
    office.disk.mkdir(TARGET)
    return LETTER, office.run, {"scan.pdf"}, {name()}


def file_a_lost_copy_again(office):
    office.restart(template="{title}")
    office.disk.delete(office.file(LETTER).path)
    office.restart(template="{date} - {sender} - {title}")
    return LETTER, lambda: office.run(again=True), {"scan.pdf"}, {name()}


def confirm(office):
    document = office.file(DOUBTFUL, move=True)
    return DOUBTFUL, lambda: office.correct(document), set(), {name()}


def correct_the_letter_case(office):
    document = office.file(LETTER, move=True)
    return LETTER, lambda: office.correct(document, sender="MUSTER"), set(), {name(sender="MUSTER")}


def apply_a_template(office):
    office.file(LETTER, move=True)
    office.restart(template="{sender}/{title}")
    return LETTER, lambda: office.rename.execute(), set(), {"Muster/Rechnung.pdf"}


def _undo(office):
    run_id = office.undo.runs()[0].id

    def undo():
        with suppress(UsageError):  # the recovery has finished it already
            office.undo.execute(run_id)

    return undo


def undo_a_copy(office):
    office.file(LETTER)
    return LETTER, _undo(office), {"scan.pdf"}, set()


def undo_a_move(office):
    office.file(LETTER, move=True)
    return LETTER, _undo(office), {"scan.pdf"}, set()


def undo_in_place(office):
    office.restart(**IN_PLACE)
    office.file(LETTER)
    return LETTER, _undo(office), set(), {"scan.pdf"}


def undo_a_correction(office):
    office.correct(office.file(DOUBTFUL, move=True), title="Mahnung")
    return DOUBTFUL, _undo(office), set(), {f"_Review/{name()}"}


def _discard(office, document):
    def discard():
        with suppress(UsageError):  # the recovery has finished it already
            office.app.discard.execute(document.id)

    return discard


def discard(office):
    return LETTER, _discard(office, office.file(LETTER, move=True)), set(), set()


def discard_without_a_bin(office):
    office.bin.exists = False
    return discard(office)


def undo_a_discarding(office):
    _discard(office, office.file(LETTER, move=True))()
    return LETTER, _undo(office), set(), {name()}


STORIES = [
    *(copy, move, rename_in_place, replace_a_partial, replace_a_partial_in_review),
    *(start_a_deleted_target_afresh, file_a_lost_copy_again, confirm, correct_the_letter_case, apply_a_template),
    *(undo_a_copy, undo_a_move, undo_in_place, undo_a_correction),
    *(discard, discard_without_a_bin, undo_a_discarding),
]
PLAIN, STICK = {}, {"hard_links": False, "ignores_case": True}


def _steps(story, disk):
    office = Office(**disk)
    act = story(office)[1]
    office.mishaps.clear()
    act()
    return office.mishaps.steps


def _kept(office):
    return {path: content for path, content in office.filed().items() if not path.startswith("_Discarded/")}


def _assert_ends_with_one_copy(office, content, act, inbox, archive, where):
    assert content in office.disk.tree().values(), where
    office.restart()
    office.app.filer.catch_up()
    if office.disk.is_folder(TARGET):
        named = {TARGET / path for path, there in _kept(office).items() if there == content and path != "scan.pdf"}
        assert named <= {document.path for document in office.store.entries(IN_TARGET)}, where
    act()
    office.tick()
    assert office.disk.tree(INBOX) == dict.fromkeys(inbox, content), where
    assert content in office.disk.tree().values(), where
    assert _kept(office) == dict.fromkeys(archive, content), where
    assert not office.store.pending(), where
    assert not office.store.entries((Status.WAITING, Status.FAILED)), where
    filed = [document.path for document in office.store.entries(IN_TARGET)]
    assert filed == [TARGET / path for path in archive - {"scan.pdf"}], where


@pytest.mark.parametrize(
    ("mishap", "disk"),
    [(Crash, PLAIN), (Crash, STICK), (Unavailable, STICK)],
    ids=["crash", "crash without hard links or letter case", "fault"],
)
@pytest.mark.parametrize("story", STORIES)
def test_a_mishap_at_any_step_leaves_a_whole_copy_and_the_next_try_exactly_one(story, mishap, disk):
    for number, (step, writes) in enumerate(_steps(story, disk)):
        if writes or mishap is Unavailable:  # a crash at a read leaves what one at the next write does
            office = Office(**disk)
            content, act, inbox, archive = story(office)
            office.mishaps.strike(number, mishap)
            with pytest.raises(Crash) if mishap is Crash else suppress(Unavailable):
                act()
            _assert_ends_with_one_copy(office, content, act, inbox, archive, f"step {number}: {step}")


@pytest.mark.parametrize("disk", [PLAIN, STICK], ids=["plain", "without hard links"])
@pytest.mark.parametrize("story", [move, confirm, undo_a_move])
def test_a_second_crash_while_a_half_done_rename_is_cleared_up_loses_nothing_either(story, disk):
    for number in range(30):
        office = Office(**disk)
        content, act, inbox, archive = story(office)
        office.mishaps.refuse("end the rename", kind=Crash)
        with pytest.raises(Crash):
            act()
        office.restart()
        office.mishaps.strike(number, Crash)
        with suppress(Crash):
            office.app.filer.catch_up()
            return
        if office.mishaps.steps[number][1]:
            _assert_ends_with_one_copy(office, content, act, inbox, archive, f"step {number}")
    pytest.fail("the recovery never ended")


INVOICE, XML = pdf("Rechnung 7", number="7"), xml("7")
MAIL = mail(INVOICE, LETTER, XML)


def _unpacked(title="Rechnung 7"):
    pair = {name(title): INVOICE, name(title)[:-3] + "xml": XML} if title else {}
    return {**pair, name(): LETTER, "_Originals/post.eml": MAIL}


# Each of these returns what is done, and what must be in the inbox and in the target then.


def file_a_mail(office):
    office.restart(**MOVE)
    office.scan("post.eml", MAIL)
    return office.run, {}, _unpacked()


def _filed_invoice(office):
    file_a_mail(office)[0]()
    return office.reports[0]


def undo_a_mail(office):
    _filed_invoice(office)
    return _undo(office), {"post.eml": MAIL}, {}


def correct_a_pair(office):
    invoice = _filed_invoice(office)
    return lambda: office.correct(invoice, title="Neu"), {}, _unpacked("Neu")


def discard_a_pair(office):
    return _discard(office, _filed_invoice(office)), {}, _unpacked(None)


def restore_a_pair(office):
    discard_a_pair(office)[0]()
    return _undo(office), {}, _unpacked()


def undo_an_xml_invoice(office):
    office.file(XML, "e.xml", move=True)
    return _undo(office), {"e.xml": XML}, {}


def file_a_loose_pair(office):
    office.restart(**MOVE)
    office.scan("e.pdf", INVOICE)
    office.scan("e.xml", XML)
    return office.run, {}, {name("Rechnung 7"): INVOICE, name("Rechnung 7")[:-3] + "xml": XML}


def undo_a_loose_pair(office):
    file_a_loose_pair(office)[0]()
    return _undo(office), {"e.pdf": INVOICE, "e.xml": XML}, {}


OF_A_MAIL = [file_a_mail, undo_a_mail, correct_a_pair, discard_a_pair, restore_a_pair]


@pytest.mark.parametrize(("mishap", "disk"), [(Crash, PLAIN), (Crash, STICK), (Unavailable, STICK)])
@pytest.mark.parametrize("story", [*OF_A_MAIL, undo_an_xml_invoice, file_a_loose_pair, undo_a_loose_pair])
def test_a_mishap_at_any_step_leaves_the_files_of_one_source_together(story, mishap, disk):
    trial = Office(**disk)
    act = story(trial)[0]
    trial.mishaps.clear()
    act()
    for number, (step, writes) in enumerate(trial.mishaps.steps):
        is_parted = story is file_a_loose_pair and step == "load"  # one waits, and the other is filed alone
        if writes or (mishap is Unavailable and not is_parted):
            office, where = Office(**disk), f"step {number}: {step}"
            act, inbox, archive = story(office)
            office.mishaps.strike(number, mishap)
            with pytest.raises(Crash) if mishap is Crash else suppress(Unavailable):
                act()
            assert (MAIL if story in OF_A_MAIL else XML) in office.disk.tree().values(), where
            office.restart()
            office.app.filer.catch_up()
            for document in office.store.entries(IN_TARGET):
                assert all(office.disk.node(path) for path in (document.path, document.original) if path), where
                assert not document.companion or office.disk.node(document.path.with_suffix(".xml")), where
            act()
            office.tick()
            assert (office.inbox(), _kept(office), office.store.pending()) == (inbox, archive, []), where


def test_a_name_that_is_taken_meanwhile_leaves_nothing_of_the_first_try(monkeypatch):
    office = Office()
    write = office.disk.write

    def write_and_meddle(*arguments):
        if not office.disk.node(TARGET / name()):
            office.disk.put(TARGET / name(), b"somebody's")
        write(*arguments)

    monkeypatch.setattr(office.disk, "write", write_and_meddle)
    file_a_mail(office)[0]()
    assert office.filed() == _unpacked() | {name(): b"somebody's", name("Rechnung (2)"): LETTER}


def _lose_the_inbox(office, at):
    """Before the step with this index. Returns what brings it back."""
    step, back = office.mishaps.step, []

    def vanishing(*arguments, **more):
        if len(office.mishaps.steps) == at and not back:
            back.append(office.disk.delete(INBOX))
        step(*arguments, **more)

    office.mishaps.clear()
    office.mishaps.step = vanishing
    return lambda: (vars(office.mishaps).pop("step"), back and back[0]())


@pytest.mark.parametrize("story", [undo_a_move, undo_a_mail, undo_an_xml_invoice, undo_a_loose_pair, file_a_mail])
def test_an_inbox_that_vanishes_at_any_step_is_in_order_once_it_is_back(story):
    def set_up():
        office = Office(**MOVE)
        told = story(office)
        return office, next(each for each in told if callable(each))

    trial, act = set_up()
    trial.mishaps.clear()
    act()
    steps = len(trial.mishaps.steps)
    trial.run()
    for number in range(steps):
        office, act = set_up()
        bring_back = _lose_the_inbox(office, number)
        with suppress(Unavailable):
            act()
        office.app.filer.catch_up(TARGET)
        bring_back()
        office.clock.advance(100)
        office.run()
        office.tick()
        assert (office.inbox(), office.filed(), office.store.pending()) == ({}, trial.filed(), []), number


def test_undo_writes_nothing_into_the_bare_mount_point_of_an_inbox():
    office = Office(**MOVE)
    office.disk.mounts.add(INBOX)
    office.file(LETTER)
    office.disk.mounts.clear()
    assert str(INBOX) in str(office.undo.execute().problem)
    assert (office.inbox(), office.filed()) == ({}, {name(): LETTER})


def test_an_inbox_that_stays_away_keeps_nobody_from_correcting():
    office = Office(**MOVE)
    document = office.file(LETTER)
    office.mishaps.before("rename", lambda: office.disk.delete(INBOX))
    assert office.undo.execute().problem
    assert office.store.pending()
    office.correct(document, title="Neu")
    assert (office.filed(), office.store.pending()) == ({name("Neu"): LETTER}, [])


@pytest.mark.parametrize("touch", ["move", "discard", "delete"])
def test_a_mail_that_a_cancelled_undo_has_only_brought_back_leaves_the_inbox_again(touch):
    office = Office(**MOVE)
    document = office.file(mail(INVOICE, LETTER), "post.eml")
    run_id, cancel = office.undo.runs()[0].id, threading.Event()
    if touch == "discard":
        office.app.discard.execute(document.id)
    else:
        office.disk.move(document.path, (TARGET if touch == "move" else TARGET.parent) / "Meins.pdf")
    filed = office.filed()
    office.mishaps.before("rename", cancel.set)
    assert office.undo.execute(run_id, cancel=cancel).cancelled
    assert list(office.inbox()) == ["post.eml"]
    office.clock.advance(100)
    office.run()
    assert (office.inbox(), office.filed()) == ({}, filed)


def test_a_loss_of_power_that_keeps_only_the_later_names_files_the_source_anew():
    office = Office()
    act, _inbox, archive = file_a_mail(office)
    office.mishaps.before("rename", lambda: office.mishaps.refuse("complete", kind=Crash))
    with pytest.raises(Crash):
        act()
    office.disk.delete(TARGET / name())
    office.restart()
    office.run()
    assert (office.inbox(), office.filed()) == ({}, archive)


def test_the_runs_that_can_be_undone_count_documents():
    office = Office()
    office.file(mail(INVOICE, LETTER, XML), "post.eml")
    office.app.senders.rename("Muster", "Probe")
    assert [(run.changes, run.documents) for run in office.undo.runs()] == [(1, 0), (1, 2)]


def test_a_source_that_changes_between_its_last_check_and_its_removal_stays(monkeypatch):
    office = Office(**MOVE)
    office.scan("scan.pdf", LETTER, age=5)
    office.run()
    monkeypatch.setattr(office.disk, "flush", lambda _folder: office.scan("scan.pdf", FULLER, age=0))
    office.tick()
    assert (office.inbox(), office.entries()[0].source.presence) == ({"scan.pdf": FULLER}, "vanished")


@pytest.mark.parametrize("claim", ["adopted", "dropped"])
@pytest.mark.parametrize("whole", [False, True], ids=["half written", "written"])
def test_a_filing_that_waits_for_its_inbox_leaves_what_another_document_has_become_meanwhile(claim, whole):
    office = Office()
    office.scan("post.eml", mail(LETTER, INVOICE))
    if whole:
        office.mishaps.before("rename", lambda: office.mishaps.refuse("complete", kind=Crash))
    else:
        office.mishaps.refuse("write", kind=Crash, path=TARGET / "_Originals")
    with pytest.raises(Crash):
        office.run()
    office.restart()
    bring_back = office.disk.delete(INBOX)
    if claim == "adopted":
        office.app.adopt.execute()
    else:
        office.run(files=(office.disk.put(TARGET.parent / "Brief.pdf", LETTER),))
    bring_back()
    office.app.filer.catch_up(TARGET)
    assert (office.filed().get(name()), office.store.pending()) == (LETTER, [])
    office.run()
    assert sorted(d.file.path for d in office.store.entries(IN_TARGET)) == sorted([name(), name("Rechnung 7")])
    assert sorted(office.filed()) == sorted([name(), name("Rechnung 7"), "_Originals/post.eml"])
