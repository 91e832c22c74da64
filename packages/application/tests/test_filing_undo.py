import threading

import pytest
from fake_mishaps import Crash
from fake_office import INBOX, TARGET, Office, name
from fake_reader import appended, mail, pdf

from umbenenner_application.errors import Busy, Unavailable, UsageError
from umbenenner_application.filing import revisions
from umbenenner_application.filing.revisions import Revision, Revisions
from umbenenner_application.history.records import Presence, RunKind, Status
from umbenenner_application.runs.contract import RunSummary

LETTER = pdf()


def left_alone(result):
    return [item.left_alone and item.left_alone.code for item in result.items]


def test_with_nothing_filed_there_is_nothing_to_undo(office):
    failed = office.file(b"<html>")
    assert office.undo.execute() == Revisions([], None)
    with pytest.raises(UsageError, match=r"^Run 1 has nothing to undo\.$"):
        office.undo.execute(1)
    with pytest.raises(UsageError, match=r"^No run has filed this document, so there is nothing to undo\.$"):
        office.undo.unfile(failed)


@pytest.mark.parametrize("move", [False, True])
def test_undo_leaves_the_folders_as_they_were(move):
    office = Office(template="{year}/{sender}/{title}")
    before = office.file(LETTER, move=move)
    office.clock.advance(5)
    seen = []
    result = office.undo.execute(progress=seen.append)
    after = office.stored(before)
    assert (result, seen) == (Revisions([Revision(before, after)], 1), result.items)
    assert (after.status, after.path, after.source.presence) == (Status.UNDONE, None, Presence.KEPT)
    assert (after.updated_at, office.disk.stamp(before.source.path)) == (office.clock.now(), before.source.stamp)
    assert (office.inbox(), office.disk.names_in(TARGET)) == ({"scan.pdf": LETTER}, [])
    assert (office.disk.is_folder(TARGET), office.undo.runs()) == (True, [])


@pytest.mark.parametrize("move", [False, True])
def test_an_undone_document_is_filed_again_by_a_manual_run_and_not_by_a_tick(office, move):
    office.scan("twin.pdf", LETTER)
    office.file(LETTER, move=move)
    office.undo.execute()
    assert office.tick() == RunSummary(known=2)
    office.scan("scan.pdf", LETTER, age=5)
    assert office.tick() == RunSummary(known=2)
    office.run()
    assert (office.filed(), office.statuses()) == ({name(): LETTER}, ["filed", "duplicate"])


def test_undo_takes_back_the_last_run_first_or_the_chosen_one(office):
    for title in "ABC":
        office.file(pdf(title), f"{title}.pdf")
    assert (office.undo.execute(1).run_id, office.undo.execute().run_id) == (1, 3)
    assert list(office.filed()) == [name("B")]


def test_one_document_can_be_taken_out_of_its_run(office):
    office.scan("a.pdf", pdf("A"))
    document = office.file(pdf("B"), "b.pdf", move=True)
    office.correct(document, title="C")
    office.undo.unfile(document)
    assert (list(office.inbox()), list(office.filed())) == (["b.pdf"], [name("A")])


@pytest.mark.parametrize(
    ("touch", "reason"),
    [
        (lambda disk, d: disk.put(d.path, b"edited"), "edited"),
        (lambda disk, d: disk.move(d.path, TARGET / "Steuer" / "x.pdf"), "moved_by_hand"),
        (lambda disk, d: disk.delete(d.path), "filed_copy_missing"),
        (lambda disk, d: disk.delete(d.source.path), "only_copy"),
        (lambda disk, d: disk.put(d.source.path, pdf("Neu")), "only_copy"),
    ],
    ids=["copy edited", "copy moved", "copy deleted", "source deleted", "source overwritten"],
)
def test_what_the_user_has_touched_is_left_alone_and_listed_and_does_not_block_earlier_runs(office, touch, reason):
    office.file(pdf("Erste"), "first.pdf")
    document = office.file(LETTER)
    touch(office.disk, document)
    files = office.disk.tree()
    result = office.undo.execute()
    assert (left_alone(result), result.items[0].after, result.problem) == ([reason], office.stored(document), None)
    assert (office.disk.tree(), office.undo.execute().run_id) == (files, 1)


@pytest.mark.parametrize("changed", [INBOX / "scan.pdf", TARGET / name()], ids=["source", "copy"])
def test_a_change_at_the_last_moment_stops_the_removal(office, changed):
    office.file(LETTER)
    office.mishaps.before("intend", lambda: office.disk.put(changed, b"changed"))
    assert str(office.undo.execute().problem) == f"{TARGET / name()} changed just now, and was left alone. Try again."
    assert (sorted(office.disk.tree().values()), office.statuses()) == ([LETTER, b"changed"], ["filed"])


def test_a_copy_that_is_edited_while_it_is_read_is_not_moved_back(office):
    document = office.file(LETTER, move=True)
    office.mishaps.before("load", lambda: office.disk.put(document.path, b"edited"))
    assert (left_alone(office.undo.execute()), office.inbox()) == (["edited"], {})


def test_a_moved_document_returns_beside_a_new_scan_of_its_old_name(office):
    document = office.file(LETTER, move=True)
    office.scan("scan.pdf", new := pdf("Neu"))
    office.undo.execute()
    assert office.inbox() == {"scan.pdf": new, "scan (2).pdf": LETTER}
    assert office.stored(document).source.path == INBOX / "scan (2).pdf"


def test_a_moved_document_whose_subfolder_was_deleted_does_not_block_undo_for_ever():
    office = Office(recursive=True, filing_mode="move")
    office.file(pdf("Erste"), "first.pdf")
    office.file(LETTER, "Mai/scan.pdf")
    office.disk.delete(INBOX / "Mai")
    (item,) = office.undo.execute().items
    assert (item.before, item.left_alone.code) == (item.after, "source_folder_gone")
    assert item.left_alone.text().startswith(f"The folder {INBOX / 'Mai'} that it came from is missing.")
    assert (office.undo.execute().run_id, list(office.disk.tree().values()).count(LETTER)) == (1, 1)


def test_a_copy_that_is_open_in_a_viewer_stays_filed_until_the_next_undo(office):
    office.scan("a.pdf", pdf("A"))
    office.file(pdf("B"), "b.pdf", move=True)
    office.mishaps.refuse("remove", TARGET / name("B"))
    result = office.undo.execute()
    assert (left_alone(result), str(result.problem)) == (["cannot_file", None], "remove refused")
    assert (office.statuses(), office.store.pending()) == (["undone", "filed"], [])
    office.restart()
    office.undo.execute()
    assert (sorted(office.inbox()), office.filed()) == (["a.pdf", "b.pdf"], {})


def test_a_copy_that_cannot_be_read_is_listed_and_the_rest_is_undone(office):
    office.scan("a.pdf", pdf("A"))
    office.file(pdf("B"), "b.pdf")
    office.mishaps.refuse("digest", TARGET / name("B"))
    assert left_alone(office.undo.execute()) == ["cannot_file", None]


def test_undo_needs_the_target_and_the_lock(office):
    office.file(LETTER)
    office.lock.held = True
    with pytest.raises(Busy):
        office.undo.execute()
    office.lock.held = False
    office.disk.delete(TARGET)
    with pytest.raises(Unavailable):
        office.undo.execute()
    assert not office.undo.runs()[0].undone


def test_undo_after_an_interrupted_undo_does_not_take_back_another_run(office):
    office.file(pdf("Erste"), "first.pdf")
    office.file(LETTER)
    office.mishaps.refuse("complete", kind=Crash)
    with pytest.raises(Crash):
        office.undo.execute()
    office.restart()
    office.undo.execute()
    assert list(office.filed()) == [name("Erste")]


def test_undo_after_a_killed_run_takes_that_run_back(office):
    office.file(pdf("Erste"), "first.pdf")
    office.mishaps.refuse("complete", kind=Crash)
    with pytest.raises(Crash):
        office.file(LETTER)
    office.restart()
    office.undo.execute()
    assert list(office.filed()) == [name("Erste")]


@pytest.mark.parametrize(("limit", "value"), [("BATCH", 2), ("BATCH_BYTES", 2 * len(pdf("A")))])
@pytest.mark.parametrize("by", ["user", "shutdown"])
def test_a_cancelled_undo_ends_after_its_batch_and_can_be_finished(office, monkeypatch, limit, value, by):
    monkeypatch.setattr(revisions, limit, value)
    for title in "ABC":
        office.scan(f"{title}.pdf", pdf(title))
    office.run(move=True)
    cancel = threading.Event()
    stop = cancel if by == "user" else office.app.guard.stopping
    result = office.undo.execute(progress=lambda _revision: stop.set(), cancel=cancel)
    assert (len(result.items), result.cancelled, list(office.filed())) == (2, True, [name("A")])
    office.restart()
    assert (office.undo.execute().cancelled, office.filed()) == (False, {})


def test_a_run_that_replaced_and_renamed_one_document_is_undone_whole(office):
    office.file(LETTER)
    office.file(fuller := LETTER + appended(title="Vertrag"))
    assert not any(left_alone(office.undo.execute()))
    assert (office.inbox(), office.filed()) == ({"scan.pdf": fuller}, {})
    assert office.undo.execute().items == []


def test_undoing_a_correction_brings_the_review_back_and_forgets_the_lesson(office):
    before = office.file(pdf(doubt=True))
    office.correct(before, sender="Beispiel")
    assert [run.kind for run in office.undo.runs()] == [RunKind.CORRECT, RunKind.RUN]
    office.undo.execute()
    assert (office.stored(before), list(office.filed())) == (before, [f"_Review/{name()}"])
    assert (office.lessons(), [run.kind for run in office.undo.runs()]) == ([], [RunKind.RUN])


def test_undoing_a_correction_keeps_what_has_become_of_the_source():
    office = Office(filing_mode="move")
    office.scan("scan.pdf", LETTER, age=5)
    office.tick(0)
    office.correct(document := office.reports[0], title="Miete")
    source = office.disk.stamp(office.scan("scan.pdf", LETTER, age=9))
    office.tick()
    office.tick()
    office.undo.execute()
    assert (office.stored(document).source.presence, office.stored(document).source.stamp) == (Presence.MOVED, source)


def test_undoing_a_correction_overwrites_nothing_that_has_taken_the_old_name(office):
    office.correct(document := office.file(LETTER), title="Miete")
    office.disk.put(TARGET / name(), b"other")
    office.undo.execute()
    assert office.filed() == {name(): b"other", name("Rechnung (2)"): LETTER}
    assert office.stored(document).path == TARGET / name("Rechnung (2)")


def test_an_earlier_correction_waits_for_the_later_one_to_be_undone(office):
    document = office.file(LETTER)
    first = office.correct(document, title="A").run_id
    office.correct(document, title="B")
    assert left_alone(office.undo.execute(first)) == ["renamed_since"]


@pytest.mark.parametrize("template", ["{sender}/{title}", "{date} - {sender} - {title} ({year})"])
def test_a_rename_can_be_undone(office, template):
    office.file(LETTER)
    office.restart(template=template)
    office.rename.execute()
    office.undo.execute()
    assert office.disk.names_in(TARGET) == [name()]


def test_an_undo_that_fails_does_not_remove_the_empty_source_folder_inside_the_target():
    office = Office(source_folder=TARGET / "Eingang", filing_mode="move")
    office.file(LETTER)
    office.mishaps.refuse("write")
    assert office.undo.execute().problem
    assert office.disk.is_folder(TARGET / "Eingang")


def test_an_undo_that_was_killed_after_the_removal_counts_although_the_source_has_changed_since(office):
    office.file(LETTER)
    office.mishaps.refuse("complete", kind=Crash)
    with pytest.raises(Crash):
        office.undo.execute()
    office.restart()
    office.file(pdf("Neu"))
    assert office.statuses() == ["undone", "filed"]


def test_a_correction_of_the_letter_case_can_be_undone():
    office = Office(ignores_case=True)
    office.correct(office.file(LETTER), sender="MUSTER")
    office.undo.execute()
    assert list(office.filed()) == [name()]


def test_each_run_says_by_name_what_it_did(office):
    office.scan("a.pdf", pdf("Eins"))
    office.scan("b.pdf", pdf("Zwei"))
    filing = office.run().run_id
    first = office.app.history.find(TARGET / name("Eins"))
    office.correct(first, number="7")
    office.correct(office.stored(first), title="Drei")
    office.app.discard.execute(first.id)
    office.app.senders.rename("Muster", "Beispiel")
    office.app.senders.set_folder("Beispiel", "Amt")
    office.app.senders.set_folder("Beispiel", "")
    office.app.senders.forget("Beispiel")
    assert [office.undo.deeds(run.id, 5) for run in reversed(office.undo.runs())] == [
        [f"a.pdf filed as {name('Eins')}", f"b.pdf filed as {name('Zwei')}"],
        [f"{name('Eins')} corrected"],
        [f"{name('Eins')} renamed to {name('Drei')}"],
        [f"{name('Drei')} discarded"],
        ["The sender “Muster” is now called Beispiel"],
        ["Beispiel got the folder Amt"],
        ["Beispiel has no folder of its own any more"],
        ["The sender “beispiel” was forgotten"],
    ]
    assert len(office.undo.deeds(filing, 1)) == 1


def test_the_list_names_moves_adoptions_and_senders_without_a_document(office):
    first = office.file(mail(pdf("Eins"), pdf("Zwei")), "post.eml")
    office.app.edit.move([first.id], "Amt/Neu")
    office.app.edit.move([first.id], "")
    office.app.senders.add("Probe")
    office.app.senders.rename("Probe", "Beispiel")
    office.app.senders.forget("Muster")
    for sender in ("Funkwelle", "Holmkrug"):
        office.disk.put(TARGET / f"{sender}/scan.pdf", pdf(sender=sender))
    office.app.adopt.execute()
    assert [office.undo.deeds(run.id, 5) for run in reversed(office.undo.runs())] == [
        [f"post.eml filed as {name('Eins')}, {name('Zwei')}"],
        [f"{first.path.name} moved to Amt/Neu"],
        [f"Amt/Neu/{first.path.name} renamed to {first.path.name}"],
        ["Probe has no folder of its own any more"],
        ["A sender is now called Beispiel"],
        ["The sender “Muster” was forgotten"],
        [
            *("Funkwelle/scan.pdf adopted", "Holmkrug/scan.pdf adopted"),
            "Learned from the adopted PDFs: Funkwelle, Holmkrug",
        ],
    ]
