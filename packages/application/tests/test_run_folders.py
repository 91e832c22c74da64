"""Where a run reads and writes, and what it does when a folder fails."""

from collections import Counter
from pathlib import Path

import pytest
from fake_disk import ROOT
from fake_office import INBOX, TARGET, Office, name
from fake_reader import appended, pdf

from umbenenner_application.errors import Unavailable, UsageError
from umbenenner_application.filing.targets import InboxAway
from umbenenner_application.history.records import Presence, Status
from umbenenner_application.language import use_language
from umbenenner_application.runs.contract import RunSummary

LETTER = pdf()


def numbered(number):
    return name(f"Rechnung ({number})")


@pytest.mark.parametrize("missing", ["source_folder", "target_folder"])
def test_a_run_needs_both_folders(missing):
    with pytest.raises(UsageError, match=r"^The folders are not chosen yet\. Set source\.folder and target\.folder\.$"):
        Office(**{missing: None}).run()


def test_folders_of_the_request_overrule_the_settings(office):
    office.disk.put(ROOT / "in" / "a.pdf", LETTER)
    office.scan("b.pdf", pdf("Nicht"))
    office.run(source=Path("in"), target=Path("out"))
    assert (office.disk.tree(ROOT / "out"), office.filed()) == ({name(): LETTER}, {})


def test_single_files_need_no_source_folder_and_count_once():
    office = Office(source_folder=None)
    file = office.disk.put(INBOX / "a.pdf", LETTER)
    office.disk.put(INBOX / "b.pdf", pdf("Nicht"))
    office.disk.links[ROOT / "link"] = INBOX
    assert office.run(files=(file, ROOT / "link" / "a.pdf")) == RunSummary(Counter({Status.FILED: 1}), run_id=1)
    assert office.run(files=(TARGET / name(),)) == RunSummary(known=1)


@pytest.mark.parametrize(("recursive", "filed"), [(False, {}), (True, {name(): LETTER})])
def test_subfolders_are_taken_only_on_request(recursive, filed):
    office = Office(recursive=recursive)
    office.scan("sub/scan.pdf", LETTER)
    office.run()
    assert office.filed() == filed


@pytest.mark.parametrize("spelling", ["archive", "ARCHIVE"])
def test_one_folder_as_source_and_target_needs_move(spelling):
    with pytest.raises(UsageError, match=r"^Source and target are the same folder\. To rename in place, use --move"):
        Office(ignores_case=True).run(source=TARGET.with_name(spelling))


@pytest.mark.parametrize("template", ["{title}", "{year}/{title}", "{title} {original}"])
@pytest.mark.parametrize(("source", "mode"), [(TARGET, "move"), (TARGET.parent, "copy"), (TARGET / "Eingang", "move")])
def test_with_one_folder_in_the_other_each_document_is_named_once_over_five_ticks(source, mode, template):
    office = Office(source_folder=source, filing_mode=mode, recursive=True, template=template)
    office.scan("a.pdf", LETTER, age=0)
    office.scan("b.pdf", pdf("Brief", doubt=True), age=0)
    counts = sum((office.tick(20).counts for _tick in range(5)), Counter())
    assert counts == {Status.FILED: 1, Status.REVIEW: 1}
    assert (len(office.filed()), len(office.disk.tree())) == (2, 2 if mode == "move" else 4)


def test_a_target_inside_the_source_is_never_read_as_a_source():
    office = Office(source_folder=TARGET.parent, recursive=True)
    office.disk.put(TARGET / "old.pdf", LETTER)
    assert office.run() == RunSummary()


def test_in_place_a_file_keeps_its_subfolder_also_through_a_review():
    office = Office(source_folder=TARGET, filing_mode="move", recursive=True)
    office.file(LETTER, "Haus/a.pdf")
    office.correct(office.file(doubtful := pdf("Brief", doubt=True), "Auto/b.pdf"))
    assert office.filed() == {f"Haus/{name()}": LETTER, f"Auto/{name('Brief')}": doubtful}


@pytest.mark.parametrize("own", [name(), name().upper(), numbered(2)])
def test_in_place_a_file_that_has_its_name_is_left_as_it_is(own):
    office = Office(source_folder=TARGET, filing_mode="move")
    files = {name(): pdf(text="Andere")} if own == numbered(2) else {}
    files[own] = LETTER
    for file, content in files.items():
        office.scan(file, content)
    assert office.run().counts == {Status.FILED: len(files)}
    assert (office.tick(), office.filed()) == (RunSummary(known=len(files)), files)
    assert {document.source.presence for document in office.entries()} == {Presence.MOVED}
    assert office.store.details(1)


@pytest.mark.parametrize("age", [0, 3600], ids=["source still there", "source removed"])
def test_in_place_again_renames_the_filed_copy_and_doubles_nothing(age):
    office = Office(source_folder=TARGET, filing_mode="move", recursive=True)
    office.scan("Haus/scan.pdf", LETTER, age=age)
    office.tick(5)
    office.restart(template="{title} {original}")
    office.clock.advance(60)
    assert office.run(again=True).counts == {Status.FILED: 1}
    assert (office.filed(), office.statuses()) == ({"Haus/Rechnung scan.pdf": LETTER}, ["filed"])


def test_in_place_a_filed_pdf_that_was_held_during_again_does_not_wait_for_ever():
    office = Office(source_folder=TARGET, filing_mode="move")
    office.file(LETTER)
    office.mishaps.refuse("load", times=1)
    office.run(again=True)
    office.tick()
    assert office.statuses() == ["filed", "gone"]


@pytest.mark.parametrize("doubt", [False, True], ids=["filed", "review"])
def test_in_place_a_name_that_the_user_gave_by_hand_is_kept(doubt):
    office = Office(source_folder=TARGET, filing_mode="move")
    document = office.file(content := pdf(doubt=doubt))
    office.disk.move(document.path, TARGET / "Mietvertrag.pdf")
    office.reviews.open_reviews()
    office.tick()
    office.tick()
    assert (office.filed(), office.statuses()) == ({"Mietvertrag.pdf": content}, ["filed"])
    assert (office.stored(document).path, office.stored(document).reasons) == (TARGET / "Mietvertrag.pdf", ())


@pytest.mark.parametrize(("file", "age"), [("scan.pdf", 3600), ("download.pdf", 1000)])
def test_in_place_a_deleted_document_that_comes_again_is_named_again(file, age):
    office = Office(source_folder=TARGET, filing_mode="move")
    office.disk.delete(office.file(LETTER).path)
    office.scan(file, LETTER, age=age)
    office.run()
    assert office.filed() == {name(): LETTER}


@pytest.mark.parametrize("share", [INBOX, TARGET, TARGET.parent])
def test_a_share_that_vanishes_for_two_ticks_is_unavailable_and_then_caught_up_with(office, share):
    office.file(pdf("Erste"), "first.pdf")
    office.scan("scan.pdf", LETTER)
    reconnect = office.disk.delete(share)
    which = f"source folder {INBOX}" if share == INBOX else f"target folder {TARGET}"
    for _tick in range(2):
        with pytest.raises(Unavailable) as fault:
            office.tick()
        assert str(fault.value).startswith(f"The {which} is not available. Is the drive connected?")
    assert (office.attempts(), office.disk.is_folder(share)) == (["SUCCESS"], False)
    reconnect()
    assert office.tick() == RunSummary(Counter({Status.FILED: 1}), known=1, run_id=2)


def test_a_new_target_is_created_only_where_its_parent_exists(office):
    office.scan("scan.pdf", LETTER)
    with pytest.raises(Unavailable):
        office.run(target=ROOT / "no" / "such")
    office.tick(target=ROOT / "new", move=True)
    assert office.disk.tree() == {f"new/{name()}": LETTER}


@pytest.mark.parametrize("request_", [{}, {"move": True}, {"dry_run": True}, {"unattended": True}], ids=str)
def test_a_used_target_that_is_missing_is_not_made_anew_in_any_mode(office, request_):
    office.file(LETTER)
    office.disk.delete(TARGET)
    with pytest.raises(Unavailable, match=r" If you have moved it, give its new place\. To start afresh, create the"):
        office.run(**request_)
    assert not office.disk.is_folder(TARGET)
    office.disk.mkdir(TARGET)
    assert office.run(**request_).counts == {Status.FILED: 1}


def test_creating_a_missing_target_starts_it_afresh_with_its_corrections(office):
    office.correct(office.file(LETTER), title="Miete")
    office.file(pdf("Bewegt"), "moved.pdf", move=True)
    office.run(target=ROOT / "other")
    office.disk.delete(TARGET)
    with pytest.raises(Unavailable):
        office.run()
    office.disk.mkdir(TARGET)
    assert (office.run(dry_run=True).counts, office.filed()) == ({Status.FILED: 1}, {})
    office.run()
    assert office.filed() == {name("Miete"): LETTER}
    office.disk.delete(TARGET / name("Miete"))
    assert office.tick() == office.tick(target=ROOT / "other") == office.run() == RunSummary(known=1)


def test_a_share_that_comes_back_with_its_files_is_not_started_afresh(office):
    office.file(pdf("Erste"), "first.pdf")
    office.disk.delete(office.file(LETTER).path)
    reconnect = office.disk.delete(TARGET)
    with pytest.raises(Unavailable):
        office.run()
    reconnect()
    assert office.run() == RunSummary(known=2)


@pytest.mark.parametrize("share", [TARGET, TARGET.parent, INBOX])
def test_the_bare_mount_point_of_a_share_is_unavailable_and_not_empty(office, share):
    office.disk.mounts.add(share)
    office.file(pdf("Erste"), "first.pdf")
    office.scan("scan.pdf", LETTER)
    office.disk.mounts.clear()
    reconnect = office.disk.delete(share)
    office.disk.mkdir(share)
    with pytest.raises(Unavailable, match="is not available"):
        office.run()
    assert (office.disk.names_in(share), office.entries()[0].source.presence) == ([], Presence.KEPT)
    reconnect()
    office.disk.mounts.add(share)
    assert office.run().counts == {Status.FILED: 1}


@pytest.mark.parametrize("share", [TARGET, INBOX])
def test_a_folder_that_was_a_share_and_has_its_files_on_the_local_disk_now_is_available(office, share):
    office.disk.mounts.add(share)
    office.file(pdf("Erste"), "first.pdf")
    office.disk.mounts.clear()
    office.file(LETTER)
    office.disk.delete(share)
    office.disk.mkdir(share)
    assert office.run().problem is None


def test_a_source_that_vanishes_during_a_run_blames_no_document(office):
    office.scan("scan.pdf", LETTER)
    office.mishaps.before("load", lambda: office.disk.delete(INBOX))
    summary = office.run()
    assert (type(summary.problem), summary.left, summary.cancelled, office.statuses()) == (InboxAway, 1, False, [])


def test_a_target_that_vanishes_during_a_run_is_not_made_anew():
    office = Office(filing_mode="move", template="{year}/{title}")
    office.scan("scan.pdf", LETTER)
    reconnect = []
    office.mishaps.before("intend", lambda: reconnect.append(office.disk.delete(TARGET)))
    assert "target folder" in str(office.run().problem)
    assert (office.disk.is_folder(TARGET), office.inbox()) == (False, {"scan.pdf": LETTER})
    reconnect[0]()
    office.tick()
    assert (office.disk.tree(), office.statuses()) == ({"nas/archive/2026/Rechnung.pdf": LETTER}, ["filed"])


@pytest.mark.parametrize("step", ["write", "write the rest", "rename"], ids=["read-only", "disk full", "held"])
def test_a_fault_of_the_target_leaves_the_source_and_no_partial_file_and_costs_no_try(step):
    office = Office(filing_mode="move", template="{year}/{title}")
    office.scan("scan.pdf", LETTER)
    office.scan("twin.pdf", LETTER)
    office.mishaps.refuse(step)
    for _tick in range(4):
        assert str(office.tick().problem) == f"{step} refused"
        assert office.told() == [("waiting", "cannot_file")] * 2
    assert (office.reports[0].reasons[0].text(), office.reports[0].path) == (f"{step} refused", None)
    assert (len(office.inbox()), office.disk.names_in(TARGET), office.attempts()) == (2, [], [])
    office.restart()
    office.tick()
    assert (office.filed(), office.statuses()) == ({"2026/Rechnung.pdf": LETTER}, ["filed", "duplicate"])


def test_a_fault_in_one_folder_does_not_hold_up_the_others():
    office = Office(template="{sender}/{title}")
    office.scan("a.pdf", pdf(sender="Beispiel"))
    office.scan("b.pdf", LETTER)
    office.mishaps.refuse("write", TARGET / "Beispiel")
    assert office.run().problem
    assert office.filed() == {"Muster/Rechnung.pdf": LETTER}


@pytest.mark.parametrize("ignores_case", [False, True])
def test_documents_that_get_one_name_in_any_letter_case_all_survive(ignores_case):
    office = Office(ignores_case=ignores_case)
    office.disk.put(TARGET / name().upper(), b"the user's own")
    for file, title in (("a.pdf", "Rechnung"), ("b.pdf", "RECHNUNG"), ("c.pdf", "Rechnung")):
        office.scan(file, pdf(title, text=file))
    office.run()
    assert set(office.filed()) == {name().upper(), numbered(2), name("RECHNUNG (3)"), numbered(4)}


@pytest.mark.parametrize("waited", [False, True])
def test_a_name_that_another_program_takes_at_the_last_moment_is_not_overwritten(office, waited):
    if waited:
        office.file(b"")
    office.mishaps.before("rename", lambda: office.disk.put(TARGET / name(), b""))
    document = office.file(LETTER)
    assert office.filed() == {name(): b"", numbered(2): LETTER}
    assert (office.statuses(), document.path, office.store.pending()) == (["filed"], TARGET / numbered(2), [])


def test_names_are_not_tried_without_end(office):
    def take_the_names():
        for file in (name(), *map(numbered, range(2, 9))):
            office.disk.put(TARGET / file, b"")

    office.mishaps.before("rename", take_the_names)
    office.file(LETTER)
    assert office.told() == [("waiting", "cannot_file")]
    office.tick()
    assert office.filed()[numbered(9)] == LETTER


@pytest.mark.parametrize(
    ("old", "facts", "path"),
    [
        ("scan.pdf", {"title": 'RE/2025/17: "Mai"?'}, "Muster/RE-2025-17 - 'Mai'.pdf"),
        ("scan.pdf", {"sender": "AUX"}, "AUX_/Rechnung.pdf"),
        ("scan.pdf", {"sender": "..", "title": "../../x"}, "-..-x.pdf"),
        ("scan.pdf", {"sender": "Verein e.V."}, "Verein e.V/Rechnung.pdf"),
        ("Mu\u0308ll 📄\udcff.PDF", {"title": None, "sender": None, "date": None}, "Müll 📄.pdf"),
    ],
)
def test_names_are_valid_on_windows_and_inside_the_target(old, facts, path):
    office = Office(template="{sender}/{title}")
    office.file(pdf(**facts), old)
    assert list(office.filed()) == [path]


def test_a_deep_target_shortens_the_name(office):
    office.disk.mkdir(deep := TARGET / ("x" * 150))
    assert len(str(office.file(pdf("Wort " * 30), target=deep).path)) <= 259


@pytest.mark.parametrize(
    ("language", "chosen", "folder"), [("en", None, "_Review"), ("de", None, "_Prüfen"), ("de", "Offen", "Offen")]
)
def test_a_doubtful_document_lies_under_its_best_name_in_the_review_folder(language, chosen, folder):
    use_language(language)
    office = Office(template="{year}/{title}", review_folder=chosen)
    office.file(pdf(doubt=True))
    assert (list(office.filed()), office.told()) == ([f"{folder}/Rechnung.pdf"], [("review", "date_unsure")])


def test_in_place_the_review_folders_of_both_languages_are_not_read():
    office = Office(source_folder=TARGET, filing_mode="move", recursive=True, review_folder="Offen")
    for folder in ("_Prüfen", "_Review", "Offen"):
        office.scan(f"{folder}/scan.pdf", LETTER)
    assert office.run() == RunSummary()


def test_a_move_removes_the_source_only_after_the_copy_is_durable(office):
    unflushed = []
    office.mishaps.before("remove", lambda: unflushed.append(set(office.disk.unflushed)), INBOX)
    document = office.file(LETTER, move=True)
    assert (office.inbox(), unflushed, document.source.presence) == ({}, [set()], Presence.MOVED)


def test_the_request_may_ask_for_a_copy_where_the_settings_move():
    office = Office(filing_mode="move")
    office.file(LETTER, move=False)
    assert office.inbox() == {"scan.pdf": LETTER}


@pytest.mark.parametrize("unattended", [False, True], ids=["by hand", "unattended"])
@pytest.mark.parametrize("behind", [0, 200, 86400, -7200])
def test_a_fresh_source_is_removed_only_after_we_have_seen_it_quiet_for_a_minute(unattended, behind):
    office = Office(filing_mode="move")
    office.disk.behind = behind
    office.scan("scan.pdf", LETTER, age=behind + 5)
    left = []
    for pause in (0, 59, 1):
        office.clock.advance(pause)
        left.append((office.run(unattended=unattended).sources_left, len(office.inbox()), len(office.filed())))
    assert left == [(1, 1, 1), (1, 1, 1), (0, 0, 1)]


@pytest.mark.parametrize(("age", "left"), [(900, 1), (901, 0)])
@pytest.mark.parametrize("behind", [0, 3600, -3600])
def test_a_source_older_than_fifteen_minutes_by_its_folders_clock_is_removed_at_once(office, behind, age, left):
    office.disk.behind = behind
    office.scan("scan.pdf", LETTER, age=behind + age)
    assert (office.run(move=True).sources_left, len(office.inbox())) == (left, left)


def test_touching_a_source_begins_its_quiet_minute_anew():
    office = Office(filing_mode="move")
    office.scan("scan.pdf", LETTER, age=5)
    office.tick(0)
    office.scan("scan.pdf", LETTER, age=-50)
    assert [office.tick(pause).sources_left for pause in (59, 59, 1)] == [1, 1, 0]


def test_a_run_in_copy_mode_removes_no_source_that_a_move_has_left(office):
    office.scan("scan.pdf", LETTER, age=5)
    office.run(move=True)
    assert (office.tick(), office.app.source_removal.left()) == (RunSummary(known=1), 0)
    office.app.source_removal.execute()
    assert office.inbox() == {"scan.pdf": LETTER}
    office.run(move=True)
    assert office.inbox() == {}


def test_sources_that_were_left_can_be_removed_without_filing_anything_new():
    office = Office(filing_mode="move")
    for title in "ABC":
        office.scan(f"{title}.pdf", pdf(title), age=5)
    office.run()
    office.scan("new.pdf", LETTER)
    office.disk.delete(INBOX / "C.pdf")
    office.clock.advance(60)
    office.mishaps.refuse("remove", INBOX / "A.pdf", times=1)
    with pytest.raises(Unavailable):
        office.app.source_removal.execute()
    assert office.app.source_removal.left() == 1
    office.app.source_removal.execute()
    assert (list(office.inbox()), len(office.filed()), office.app.source_removal.left()) == (["new.pdf"], 3, 0)


def test_pages_appended_within_the_quiet_minute_are_not_lost():
    office = Office(filing_mode="move")
    office.scan("scan.pdf", LETTER, age=0)
    office.tick(5)
    office.scan("scan.pdf", fuller := LETTER + appended(text="Seite 2"), age=0)
    office.tick(5)
    office.tick(60)
    assert (office.inbox(), office.filed()) == ({}, {name(): fuller})


@pytest.mark.parametrize("changed", [INBOX / "scan.pdf", TARGET / name()], ids=["source", "copy"])
def test_a_source_stays_where_it_or_its_copy_has_changed(office, changed):
    office.mishaps.before("complete", lambda: office.disk.put(changed, b"changed"))
    office.file(LETTER, move=True)
    assert (sorted(office.disk.tree().values()), office.tick().sources_left) == ([LETTER, b"changed"], 0)


def test_a_source_that_changes_after_it_was_compared_stays(office):
    def change_at_the_next_look():
        office.mishaps.before("stamp", lambda: office.scan("scan.pdf", b"new"), INBOX)

    office.mishaps.before("digest", change_at_the_next_look, INBOX)
    office.file(LETTER, move=True)
    assert office.inbox() == {"scan.pdf": b"new"}


def test_a_held_source_fails_the_run_and_is_removed_later():
    office = Office(filing_mode="move")
    office.scan("a.pdf", LETTER)
    office.scan("b.pdf", pdf("Brief"))
    office.mishaps.refuse("remove", INBOX / "a.pdf")
    summary = office.run()
    assert (str(summary.problem), summary.sources_left, list(office.inbox())) == ("remove refused", 1, ["a.pdf"])
    office.restart()
    assert (office.run(), office.inbox()) == (RunSummary(known=1), {})


@pytest.mark.parametrize("deleted", ["Mai/scan.pdf", "Mai"])
def test_a_source_that_the_user_removes_is_no_longer_due(deleted):
    office = Office(filing_mode="move", recursive=True)
    office.scan("Mai/scan.pdf", LETTER, age=5)
    office.tick(0)
    office.disk.delete(INBOX / deleted)
    assert office.tick(1) == RunSummary()


def test_a_source_stays_due_while_the_target_is_away():
    office = Office(filing_mode="move")
    office.scan("scan.pdf", LETTER, age=5)
    office.tick(0)
    office.mishaps.before("digest", lambda: office.disk.delete(TARGET))
    assert (office.tick().sources_left, office.inbox()) == (1, {"scan.pdf": LETTER})
