"""What people do to the target and the inbox between two runs. The disk is asked before the history is trusted."""

import pytest
from fake_disk import ROOT
from fake_office import INBOX, TARGET, Office, name
from fake_reader import appended, pdf

from umbenenner_application.errors import Busy, UsageError
from umbenenner_application.history.records import Presence, Query, Status
from umbenenner_application.runs.contract import RunSummary
from umbenenner_domain.fields import Engine

LETTER = pdf()
MINE = TARGET / "Steuer" / "Meins.pdf"
ELSEWHERE = ROOT / "elsewhere"


def listed(office):
    return [(entry.status.value, entry.path) for entry in office.app.history.every(Query())]


def test_a_source_whose_pages_were_changed_by_an_appended_update_replaces_nothing(office):
    office.file(LETTER)
    office.file(refilled := LETTER + appended(date="2026-04-14", changes_pages=True))
    assert sorted(office.filed().values()) == [LETTER, refilled]


@pytest.mark.parametrize("harm", [LETTER[:30], LETTER.upper()], ids=["truncated", "same size"])
@pytest.mark.parametrize("file", ["scan.pdf", "again.pdf"])
def test_an_original_is_filed_again_where_its_copy_is_damaged(office, file, harm):
    office.disk.put(office.file(LETTER).path, harm)
    office.scan(file, LETTER, age=50)
    office.run()
    assert (office.told(), office.filed()) == ([("filed",)], {name(): harm, name("Rechnung (2)"): LETTER})
    assert listed(office) == [("filed", TARGET / name("Rechnung (2)")), ("filed", TARGET / name())]


def test_again_makes_no_second_copy_of_a_pdf_that_the_user_has_annotated(office):
    office.disk.put(office.file(LETTER).path, b"annotated")
    assert (office.run(again=True), office.filed()) == (RunSummary(known=1), {name(): b"annotated"})


def test_a_deleted_pdf_is_filed_again_only_when_it_arrives_anew_and_keeps_its_correction(office):
    office.disk.delete(office.correct(office.file(LETTER), title="Miete").items[0].after.path)
    assert office.run() == RunSummary(known=1)
    office.scan("scan.pdf", LETTER, age=50)
    office.run()
    assert (office.filed(), office.statuses()) == ({name("Miete"): LETTER}, ["filed"])


@pytest.mark.parametrize("between", [None, b"%PDF-"], ids=["nothing", "another size"])
@pytest.mark.parametrize("undone", [False, True])
def test_another_file_of_the_same_name_size_and_time_is_new_once_a_run_has_missed_the_first(office, between, undone):
    source = office.file(pdf("A")).source.path
    if undone:
        office.undo.execute()
    office.disk.delete(source) if between is None else office.scan("scan.pdf", between)
    office.tick(0)
    office.scan("scan.pdf", pdf("B"))
    office.tick(0)
    assert office.filed()[name("B")] == pdf("B")


def test_a_source_that_was_away_for_a_run_is_known_when_it_is_back(office):
    put_back = office.disk.delete(office.file(LETTER).source.path)
    office.run()
    put_back()
    assert (office.run(), office.entries()[0].source.presence) == (RunSummary(known=1), Presence.KEPT)


def test_a_run_does_not_look_for_sources_that_it_would_not_list():
    office = Office(recursive=True)
    office.file(LETTER, "Mai/scan.pdf")
    office.run(files=(office.disk.put(ROOT / "scans 2" / "x.pdf", pdf("B")),))
    office.restart(recursive=False)
    office.disk.delete(INBOX / "Mai")
    office.disk.delete(ROOT / "scans 2")
    office.run()
    assert {entry.source.presence for entry in office.entries()} == {Presence.KEPT}


@pytest.mark.parametrize("notice", ["history", "rename", "duplicate", "find", "again", "undo", "details"])
def test_a_pdf_that_was_moved_by_hand_is_found_again_and_keeps_its_place(office, notice):
    document = office.file(LETTER)
    office.disk.move(document.path, MINE)
    office.restart(template="{title}")
    {
        "history": lambda: listed(office),
        "rename": office.rename.execute,
        "duplicate": lambda: office.file(LETTER, "twin.pdf"),
        "find": lambda: office.correct(office.app.history.find(MINE), title="Miete"),
        "again": lambda: office.run(again=True),
        "undo": office.undo.execute,
        "details": lambda: office.app.history.followed(document),
    }[notice]()
    assert (office.stored(document).path, office.stored(document).file.by_hand) == (MINE, True)
    office.correct(document, sender="Beispiel")
    office.undo.execute()
    assert (office.rename.execute().items, office.filed()) == ([], {"Steuer/Meins.pdf": LETTER})


def test_a_duplicate_shows_where_its_original_lies_now(office):
    document = office.file(LETTER)
    twin = office.file(LETTER, "twin.pdf")
    office.disk.move(document.path, MINE)
    assert office.app.history.followed(twin).path == MINE


def test_a_pdf_that_was_moved_by_hand_keeps_its_link_when_its_old_name_is_given_to_another(office):
    first, deleted = office.file(LETTER, "a.pdf"), office.file(pdf("Brief"), "b.pdf")
    office.disk.move(first.path, MINE)
    office.disk.delete(deleted.path)
    office.scan("c.pdf", pdf("Brief", n=2))
    office.file(pdf(n=2), "d.pdf")
    assert (office.stored(first).path, office.statuses()) == (MINE, ["filed", "removed", "filed", "filed"])


def test_two_pdfs_whose_names_were_swapped_are_told_apart_by_their_bytes(office):
    one, two = office.file(pdf("A"), "a.pdf"), office.file(pdf("B"), "b.pdf")
    for origin, path in ((one.path, MINE), (two.path, one.path), (MINE, two.path)):
        office.disk.move(origin, path)
    assert (office.app.history.find(one.path).id, office.app.history.find(two.path).id) == (two.id, one.id)


def test_a_source_is_removed_although_its_copy_was_moved_by_hand():
    office = Office(filing_mode="move")
    office.scan("scan.pdf", LETTER, age=5)
    office.run()
    office.disk.move(TARGET / name(), MINE)
    office.tick()
    assert (office.inbox(), office.entries()[0].path) == ({}, MINE)


def test_a_review_that_is_moved_out_by_hand_is_done_and_one_that_is_renamed_leaves_with_that_name(office):
    moved, renamed = office.file(pdf("A", doubt=True), "a.pdf"), office.file(pdf("B", doubt=True), "b.pdf")
    office.disk.move(moved.path, MINE)
    office.disk.move(renamed.path, renamed.path.with_name("Miete.pdf"))
    (review,) = office.reviews.open_reviews()
    office.run(again=True)
    office.correct(review)
    assert (set(office.filed()), office.statuses()) == ({"Steuer/Meins.pdf", "Miete.pdf"}, ["filed"] * 2)


def test_a_deleted_review_that_is_put_back_is_open_again(office):
    document = office.file(pdf(doubt=True))
    put_back = office.disk.delete(document.path)
    assert office.reviews.open_reviews() == []
    put_back()
    assert office.reviews.open_reviews() == [document]


def test_a_new_download_in_an_inbox_inside_the_target_is_not_taken_for_the_deleted_copy():
    office = Office(source_folder=TARGET / "Eingang", filing_mode="move")
    office.disk.delete(office.file(LETTER).path)
    office.file(LETTER, "download.pdf")
    assert office.filed() == {name(): LETTER}


def test_rename_gives_no_other_file_the_name_of_the_one_that_it_has_replaced(office):
    office.disk.put(office.file(pdf("A")).path, other := pdf("B"))
    office.restart(template="{title}")
    (item,) = office.rename.execute().items
    assert (item.left_alone.code, office.filed()) == ("edited", {name("A"): other})


def test_correcting_a_replaced_file_teaches_nothing_about_the_first(office):
    document = office.file(LETTER)
    office.disk.put(document.path, pdf(sender="Beispiel"))
    office.correct(office.app.history.find(document.path), sender="Beispiel")
    assert office.lessons() == []


@pytest.mark.parametrize("notice", ["run", "dry run", "rename", "history", "undo"])
def test_a_target_that_was_moved_is_found_again_with_its_corrections_and_its_runs(office, notice):
    office.correct(office.file(LETTER), title="Miete")
    office.disk.move_folder(TARGET, ELSEWHERE)
    office.restart(target_folder=ELSEWHERE)
    {
        "run": office.run,
        "dry run": lambda: office.run(dry_run=True),
        "rename": lambda: office.rename.execute(dry_run=True),
        "history": lambda: listed(office),
        "undo": lambda: office.correct(office.entries()[0]) and office.undo.execute(),
    }[notice]()
    assert (office.entries()[0].path, office.entries()[0].engine) == (ELSEWHERE / name("Miete"), Engine.USER)
    assert (office.run(), office.rename.execute().items) == (RunSummary(known=1), [])
    office.undo.execute()
    assert office.disk.tree(ELSEWHERE) == {name(): LETTER}


def test_a_moved_target_is_found_by_a_pdf_that_is_given_to_correct():
    office = Office(template="{year}/{title}")
    document = office.file(LETTER)
    office.disk.move_folder(TARGET, ELSEWHERE)
    assert office.app.history.find(ELSEWHERE / "2026" / "Rechnung.pdf").id == document.id


def test_a_target_that_is_renamed_in_place_can_be_moved_too():
    office = Office(source_folder=TARGET, filing_mode="move")
    office.file(LETTER)
    office.disk.move_folder(TARGET, ELSEWHERE)
    office.restart(source_folder=ELSEWHERE, target_folder=ELSEWHERE)
    assert office.run() == RunSummary(known=1)
    office.undo.execute()
    assert office.disk.tree() == {"elsewhere/scan.pdf": LETTER}


@pytest.mark.parametrize("away", [False, True], ids=["a copy of all", "one of many, while it is away"])
def test_a_folder_that_only_has_copies_is_not_taken_for_the_moved_target(office, away):
    for title in "ABCDE":
        office.file(pdf(title), f"{title}.pdf")
    for title in "A" if away else "ABCDE":
        office.disk.put(ELSEWHERE / name(title), pdf(title))
    if away:
        office.disk.delete(TARGET)
    office.run(target=ELSEWHERE)
    assert [entry.source.target for entry in office.entries()] == [TARGET] * 5 + [ELSEWHERE] * 5


def test_a_copy_that_the_user_has_named_keeps_that_name_and_one_that_we_would_have_named_follows_the_template(office):
    office.disk.put(MINE, LETTER)
    office.disk.put(TARGET / name("Brief (2)"), other := pdf("Brief"))
    office.scan("a.pdf", LETTER)
    office.file(other, "b.pdf")
    office.restart(template="{title}")
    office.rename.execute()
    assert office.filed() == {"Steuer/Meins.pdf": LETTER, "Brief.pdf": other}


@pytest.mark.parametrize("source", [INBOX, TARGET])
def test_a_second_computer_with_its_own_history_files_nothing_twice(source):
    office = Office(source_folder=source, filing_mode="move")
    first = office.store
    office.lose_history()
    office.file(pdf("Erste"), "first.pdf")
    second, office.store = office.store, first
    office.restart()
    office.scan("0001.pdf", LETTER, age=5)
    office.run()
    office.store = second
    office.restart(**{} if source == TARGET else {"template": "{sender}/{title}"})
    office.run()
    office.store = first
    office.restart()
    office.tick()
    assert list(office.disk.tree().values()).count(LETTER) == 1


def test_a_run_keeps_out_while_another_computer_files_and_an_idle_run_needs_no_lock(office):
    office.file(LETTER)
    office.disk.locked.add(lock := TARGET / ".pdf-umbenenner.lock")
    assert office.run() == RunSummary(known=1)
    office.scan("new.pdf", pdf("Neu"))
    with pytest.raises(Busy, match=r"^Another computer is filing into .*archive\. Try again when it has ended\.$"):
        office.run()
    assert office.run(dry_run=True).counts == {Status.FILED: 1}
    office.disk.locked.clear()
    held = []
    office.mishaps.before("write", lambda: held.append(set(office.disk.locked)))
    office.run()
    assert (held, office.disk.locked) == ([{lock}], set())


def test_an_idle_run_clears_the_lock_that_a_crash_has_left(office):
    office.disk.put(TARGET / ".pdf-umbenenner.lock", b"")
    office.run()
    assert office.filed() == {}


def test_retry_leaves_a_dropped_file_where_it_is_also_in_move_mode():
    office = Office(filing_mode="move")
    dropped = office.disk.put(ELSEWHERE / "Police.pdf", content := pdf(password="x"))
    office.run(files=(dropped,), move=False)
    office.restart(passwords=("x",))
    office.retry.execute()
    office.tick()
    assert (office.disk.tree(ELSEWHERE), office.filed()) == ({"Police.pdf": content}, {name(): content})


def test_a_pdf_outside_every_target_is_no_filed_document(office):
    office.file(LETTER)
    with pytest.raises(UsageError):
        office.app.history.find(office.disk.put(ELSEWHERE / name(), LETTER))


def test_a_list_of_what_is_filed_has_what_the_user_has_filed_or_restored_by_hand(office):
    office.disk.move(office.file(pdf("A", doubt=True), "a.pdf").path, MINE)
    office.app.discard.execute((document := office.file(LETTER)).id)
    office.disk.move(office.bin.folder / "1.pdf", document.path)
    office.file(pdf("B", doubt=True), "b.pdf")
    assert [entry.path for entry in office.app.history.every(Query(statuses=(Status.FILED,)))] == [document.path, MINE]


def test_an_edited_pdf_does_not_claim_the_moved_copy_that_was_filed_after_it(office):
    office.disk.put((edited := office.file(LETTER)).path, b"edited")
    office.disk.move(office.file(LETTER, "again.pdf").path, MINE)
    office.restart(template="{title}")
    office.rename.execute()
    assert [entry.path for entry in office.entries()] == [edited.path, MINE]


@pytest.mark.parametrize(("recursive", "file"), [(False, "Steuer/Meins.pdf"), (True, f"Steuer/{name()}")])
def test_in_place_a_copy_with_another_time_is_the_filed_one_only_where_no_source_arrives(recursive, file):
    office = Office(source_folder=TARGET, filing_mode="move", recursive=recursive)
    office.disk.delete(office.file(LETTER).path)
    office.disk.put(MINE, LETTER, age=1000)
    office.run()
    assert listed(office)[0] == ("filed", TARGET / file)


@pytest.mark.parametrize(("recursive", "file"), [(False, "Meins.pdf"), (True, "Steuer/Meins.pdf")])
def test_in_place_a_pdf_that_was_restored_with_another_time_is_found_when_it_is_moved_later(recursive, file):
    office = Office(source_folder=TARGET, filing_mode="move", recursive=recursive)
    document = office.file(LETTER)
    office.disk.put(document.path, LETTER, age=1000)
    office.disk.opened.clear()
    assert (office.tick().counts, office.disk.opened) == ({}, [])
    office.disk.move(document.path, TARGET / file)
    office.run()
    assert (listed(office), office.filed()) == ([("filed", TARGET / file)], {file: LETTER})


def test_a_pdf_in_a_moved_target_is_not_called_unknown_while_a_run_is_in_the_way():
    office, moved = Office(), TARGET.with_name("moved")
    path = moved / office.file(pdf()).path.name
    office.disk.move_folder(TARGET, moved)
    office.restart(target_folder=moved)
    office.lock.held = True
    with pytest.raises(Busy):
        office.app.history.find(path)
    office.lock.held = False
    assert office.app.history.find(path).path == path


def test_rename_says_once_that_it_has_found_a_pdf_that_was_moved(office):
    office.disk.move(office.file(pdf()).path, TARGET / "Meins.pdf")
    office.restart(template="{title}")
    assert [item.left_alone.code for item in office.rename.execute().items] == ["moved_by_hand"]
    assert office.rename.execute().items == []


def test_a_senders_new_name_reaches_a_pdf_that_was_moved(office):
    office.disk.move((document := office.file(pdf())).path, TARGET / "Meins.pdf")
    office.rename.execute(sender=("Muster", "Probe"))
    assert (office.stored(document).fields.sender, list(office.filed())) == ("Probe", ["Meins.pdf"])


def test_a_review_that_was_renamed_by_hand_keeps_its_name_in_the_review_and_out_of_it(office):
    office.disk.move((document := office.file(pdf(doubt=True))).path, TARGET / "_Review/Meins.pdf")
    office.restart(template="{year}/{title}")
    office.rename.execute()
    assert list(office.filed()) == ["_Review/Meins.pdf"]
    office.correct(document)
    assert list(office.filed()) == ["2026/Meins.pdf"]


def test_in_place_a_source_that_was_dropped_from_the_review_folder_leaves_it():
    office = Office(source_folder=TARGET, filing_mode="move")
    office.run(source=TARGET, files=(office.disk.put(TARGET / "_Review/scan.pdf", pdf()),))
    assert list(office.filed()) == [name()]


def test_a_discarded_pdf_is_found_in_any_folder_of_the_discarded(office):
    office.bin.exists = False
    _done, kept = office.app.discard.execute(office.file(pdf()).id)
    office.disk.move(kept, kept.parent / "2026" / kept.name)
    office.undo.execute()
    assert list(office.filed()) == [name()]
