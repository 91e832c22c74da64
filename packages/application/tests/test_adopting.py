import datetime as dt
import threading

import pytest
from fake_disk import ROOT
from fake_office import INBOX, TARGET, Office, name
from fake_reader import pdf

from umbenenner_application.adopting.account import adoption_text, learned_rows
from umbenenner_application.errors import Busy, Unavailable, UsageError
from umbenenner_application.history.records import Status

NET = "Deutsche Funkwelle"
FIRST, KEPT = pdf(sender=NET, date="2021-03-05"), "Handy/Funkwelle/2021/scan0042.pdf"
NEXT, BY_HABIT = pdf(sender=NET), f"Handy/Funkwelle/2026/{name(sender='Funkwelle')}"
OLD = ROOT / "old"


def keep(office, path=KEPT, content=FIRST, folder=TARGET):
    office.disk.mkdir((folder / path).parent)
    return office.disk.put(folder / path, content)


def counts(adoption):
    found = {key: getattr(adoption, key) for key in ("adopted", "known", "changed", "removed", "left")}
    return {key: count for key, count in (found | {"unread": len(adoption.unread)}).items() if count}


def filed_as(office, content, file="scan.pdf"):
    """The workers would give the learned spelling, which this reader does not."""
    names = {value: lesson.sender for lesson in office.lessons() for _kind, value in lesson.identifiers}
    return office.file(content.replace(NET.encode(), names.get("deutschefunkwelle", NET).encode()), file).file.path


@pytest.fixture
def kept():
    office = Office()
    keep(office)
    office.app.adopt.execute()
    return office


def test_adopting_changes_nothing_and_ends_with_what_it_learned():
    office, steps = Office(), []
    keep(office)
    keep(office, "kaputt.pdf", pdf(fault="final"))
    keep(office, "_Prüfen/offen.pdf", pdf("Offen"))
    before = office.filed()
    adoption = office.app.adopt.execute(progress=lambda *step: steps.append(step))
    assert (office.filed(), counts(adoption)) == (before, {"adopted": 1, "unread": 1})
    assert (steps[0], steps[-1]) == ((0, 2), (2, 2))
    assert learned_rows(adoption) == [("Funkwelle", "1", "Handy/Funkwelle/{year}", "")]
    assert adoption_text(adoption)[0] == "2 PDFs: 1 adopted, 1 not read"
    (document,) = office.entries()
    assert (document.status, document.file.path, document.fields.sender) == (Status.FILED, KEPT, "Funkwelle")
    assert office.store.details(document.id).text == "Text"


def test_the_next_document_goes_to_the_folder_of_its_year_and_others_do_not(kept):
    assert filed_as(kept, NEXT) == BY_HABIT
    assert filed_as(kept, pdf(), "other.pdf") == name()
    assert filed_as(kept, pdf("Zweifel", NET, doubt=True), "doubt.pdf").startswith("_Review/2026")


@pytest.mark.parametrize("folder", [TARGET, OLD])
def test_an_adopted_file_counts_for_duplicates_and_teaches_wherever_it_lies(folder):
    office = Office(filing_mode="move")
    path = keep(office, folder=folder)
    office.app.adopt.execute(folder)
    duplicate = office.file(FIRST, "again.pdf")
    assert (duplicate.status, duplicate.path, list(office.inbox())) == (Status.DUPLICATE, path, ["again.pdf"])
    assert filed_as(office, NEXT) == BY_HABIT


def test_an_adopted_folder_that_is_away_keeps_nothing_from_being_filed():
    office = Office()
    keep(office, folder=OLD)
    office.app.adopt.execute(OLD)
    office.disk.move_folder(OLD, ROOT / "away")
    assert office.file(FIRST).status is Status.FILED
    with pytest.raises(Unavailable):
        office.app.adopt.execute(OLD)
    assert office.app.adopt.execute(ROOT / "away").adopted == 0


def test_nothing_moves_or_removes_an_adopted_file(kept):
    (document,) = kept.entries()
    kept.restart(template="{year}/{title}", source_folder=TARGET, filing_mode="move", recursive=True)
    kept.rename.execute()
    kept.run(again=True)
    kept.correct(document, title="Anders")
    kept.app.senders.rename("Funkwelle", "Welle")
    kept.rename.execute(sender=("Funkwelle", "Welle"))
    assert (kept.stored(document).fields.sender, kept.stored(document).fields.title) == ("Welle", "Anders")
    with pytest.raises(UsageError, match="was adopted"):
        kept.app.discard.execute(document.id)
    while kept.undo.execute().run_id:
        assert kept.filed() == {KEPT: FIRST}
    assert (kept.filed(), kept.lessons(), kept.statuses()) == ({KEPT: FIRST}, [], ["undone"])


def test_undoing_an_adoption_takes_its_lessons_along_in_any_order(kept):
    keep(kept, "Holm/a.pdf", pdf(sender="Holm"))
    second = kept.app.adopt.execute()
    kept.undo.execute(1)
    assert [lesson.sender for lesson in kept.lessons()] == ["Holm"]
    kept.undo.execute(second.run_id)
    assert kept.lessons() == []
    assert counts(kept.app.adopt.execute()) == {"adopted": 2}
    assert len(kept.lessons()) == 2


def test_adopting_again_opens_nothing_that_is_known_and_leaves_no_run(kept):
    filed_as(kept, NEXT)
    kept.reader.orders.clear()
    again = kept.app.adopt.execute()
    assert (counts(again), again.run_id, kept.reader.orders, len(again.learned)) == ({"known": 2}, None, [], 1)


def test_adopting_again_picks_up_what_was_moved_edited_touched_or_deleted(kept):
    others = [keep(kept, f"{title}.pdf", pdf(title)) for title in ("edited", "touched", "deleted")]
    kept.app.adopt.execute()
    kept.clock.advance(60)
    kept.disk.move_folder(TARGET / "Handy", TARGET / "Telefon")
    keep(kept, "edited.pdf", pdf("Neu"))
    keep(kept, "touched.pdf", pdf("touched"))
    kept.disk.delete(others[2])
    assert counts(kept.app.adopt.execute()) == {"changed": 2, "known": 1, "removed": 1}
    assert sorted((d.fields.title, d.status) for d in kept.entries()) == [
        ("Neu", "filed"),
        ("Rechnung", "filed"),
        ("deleted", "removed"),
        ("touched", "filed"),
    ]
    assert filed_as(kept, NEXT) == BY_HABIT.replace("Handy", "Telefon")
    keep(kept, "back.pdf", pdf("deleted"))
    assert counts(kept.app.adopt.execute()) == {"changed": 1, "known": 4}


def test_an_interrupted_adoption_learns_nothing_and_goes_on_where_it_stopped():
    office, cancel = Office(), threading.Event()
    for number in range(200):
        keep(office, f"Funkwelle/{number}.pdf", pdf(sender=NET, number=str(number)))
    first = office.app.adopt.execute(None, lambda done, _total: done and cancel.set(), cancel)
    assert (counts(first), office.lessons()) == ({"adopted": 64, "left": 136}, [])
    assert "interrupted" in adoption_text(first)[-1]
    second = office.app.adopt.execute()
    assert (counts(second), learned_rows(second)) == (
        {"adopted": 136, "known": 64},
        [("Funkwelle", "200", "Funkwelle", "")],
    )


def test_a_copy_is_adopted_too_but_has_no_vote(kept):
    keep(kept, "Steuer/Kopie.pdf")
    assert learned_rows(kept.app.adopt.execute()) == [("Funkwelle", "1", "Handy/Funkwelle/{year}", "")]
    assert kept.statuses() == ["filed", "filed"]


def test_a_filed_pdf_that_the_user_moved_teaches_its_folder():
    office = Office()
    document = office.file(pdf(sender="Holm"))
    office.disk.mkdir(TARGET / "Holm")
    office.disk.move(document.path, TARGET / "Holm" / document.path.name)
    adoption = office.app.adopt.execute()
    assert (counts(adoption), learned_rows(adoption)) == ({"changed": 1}, [("Holm", "1", "Holm", "")])


def test_a_folder_above_the_target_leaves_the_inbox_out_and_the_target_its_own():
    office = Office()
    keep(office)
    keep(office, "a.pdf", pdf("Alt"), OLD)
    office.scan("new.pdf", pdf("Neu"))
    assert counts(office.app.adopt.execute(ROOT)) == {"adopted": 2}
    assert {(d.source.target, d.file.path) for d in office.entries()} == {(TARGET, KEPT), (ROOT, "old/a.pdf")}
    with pytest.raises(UsageError, match="is the inbox"):
        office.app.adopt.execute(INBOX)


def test_a_forgotten_sender_stays_forgotten(kept):
    kept.app.senders.forget("Funkwelle")
    keep(kept, "Holm/a.pdf", pdf(sender="Holm"))
    assert [row[0] for row in learned_rows(kept.app.adopt.execute())] == ["Holm"]
    assert filed_as(kept, NEXT) == name(sender=NET)


def test_a_folder_for_each_client_outranks_a_learned_one(kept):
    kept.restart(template="{concerns}/{title}")
    assert kept.corrections.preview(kept.file(NEXT), kept.entries()[0].fields) == TARGET / "Rechnung.pdf"


def test_a_senders_folder_replaces_the_templates_until_it_is_taken_back():
    office = Office(template="{year}/{title}")
    document = office.file(pdf())
    assert office.app.senders.set_folder("muster", "Haus\\{Jahr}/").folder == "Haus/{year}"
    assert office.file(pdf("Zwei"), "2.pdf").file.path == "Haus/2026/Zwei.pdf"
    assert [entry.folder for entry in office.app.senders.all()] == ["Haus/{year}"]
    office.rename.execute()
    assert office.stored(document).file.path == "Haus/2026/Rechnung.pdf"
    office.app.senders.set_folder("Muster", "")
    assert office.file(pdf("Drei"), "3.pdf").file.path == "2026/Drei.pdf"


@pytest.mark.parametrize("folder", ["../x", "/etc", "C:\\x", "a//b", "{nope}", "/", "_Prüfen", "_originale/x"])
def test_a_senders_folder_must_be_one_for_documents_inside_the_target(folder):
    office = Office()
    office.file(pdf())
    with pytest.raises(UsageError, match="inside the archive"):
        office.app.senders.set_folder("Muster", folder)


def test_a_title_that_was_corrected_twice_is_used_until_one_is_taken_back():
    office = Office()
    for month, title in ((1, "Handy Januar"), (2, "Handy Februar")):
        document = office.file(pdf(date=f"2026-0{month}-05"), f"{month}.pdf")
        assert document.fields.title == "Rechnung"
        correction = office.correct(document, title=title)
    assert office.file(pdf(), "3.pdf").fields.title == "Handy März"
    assert office.file(pdf(sender="Holm"), "4.pdf").fields.title == "Rechnung"
    office.undo.execute(correction.run_id)
    assert office.file(pdf(date="2026-04-05"), "5.pdf").fields.title == "Rechnung"


def test_a_subfolder_that_was_adopted_first_joins_the_folder_around_it():
    office = Office()
    keep(office, folder=OLD)
    assert learned_rows(office.app.adopt.execute(OLD / "Handy"))[0][2] == "Funkwelle/{year}"
    for folder in (OLD, OLD / "Handy"):
        adoption = office.app.adopt.execute(folder)
        assert (counts(adoption), learned_rows(adoption)[0][2]) == ({"known": 1}, "Handy/Funkwelle/{year}")
    assert (len(office.lessons()), filed_as(office, NEXT)) == (1, BY_HABIT)


def test_a_run_files_while_an_archive_is_adopted():
    office, filed = Office(), []
    for number in range(70):
        keep(office, f"Funkwelle/{number:02}.pdf", pdf(sender=NET, number=str(number)))

    def meanwhile(done, _total):
        if done == 64:
            filed.append(office.file(pdf()))
            office.disk.delete(TARGET / "Funkwelle/69.pdf")

    assert office.app.adopt.execute(None, meanwhile).adopted == 69
    assert (office.stored(filed[0]), len(office.entries())) == (filed[0], 70)


def test_of_two_adoptions_at_once_each_file_is_taken_by_one():
    office, inner = Office(), []
    keep(office)
    outer = office.app.adopt.execute(None, lambda done, _total: done or inner.append(office.app.adopt.execute()))
    assert (counts(inner[0]), counts(outer), len(office.entries())) == ({"adopted": 1}, {"known": 1}, 1)


def test_adopting_waits_for_a_run_until_it_is_cancelled():
    office, cancel = Office(), threading.Event()
    keep(office)

    def a_run_begins(_done, _total):
        assert office.lock.try_acquire()
        threading.Timer(0.05, cancel.set).start()

    assert (counts(office.app.adopt.execute(None, a_run_begins, cancel)), office.entries()) == ({"left": 1}, [])


def test_no_run_renames_in_place_what_is_yet_to_be_adopted():
    office = Office(source_folder=TARGET, filing_mode="move")
    keep(office, "Funkwelle.pdf")

    def meanwhile(_done, _total):
        with pytest.raises(Busy):
            office.run()

    assert office.app.adopt.execute(None, meanwhile).adopted == 1


def test_a_targets_own_folders_outrank_those_of_another_archive(kept):
    keep(kept, "Alt/Funkwelle/a.pdf", pdf("Alt", NET), OLD)
    assert learned_rows(kept.app.adopt.execute(OLD))[0][2] == "Alt/Funkwelle"
    assert filed_as(kept, NEXT) == BY_HABIT


def test_a_spelling_follows_the_archive_when_its_files_are_renamed(kept):
    kept.disk.move_folder(TARGET / "Handy/Funkwelle", TARGET / "Handy" / NET)
    assert learned_rows(kept.app.adopt.execute())[0][0] == NET


@pytest.mark.parametrize(("count", "more"), [(3, []), (4, ["So is 1 more PDF."])])
def test_a_file_that_is_dated_against_its_name_is_pointed_out(count, more):
    office = Office()
    keep(office)
    for number in range(count):
        keep(office, f"2020-01-05 Funkwelle {number}.pdf", pdf(str(number), NET))
    adoption = office.app.adopt.execute()
    assert {(str(date), str(named)) for _path, date, named in adoption.misdated} == {("2026-03-14", "2020-01-05")}
    _tally, *hints, _learned = adoption_text(adoption)
    assert hints[0].startswith("2020-01-05 Funkwelle 0.pdf is dated by its page, 2026-03-14, and not by its name.")
    assert hints[3:] == more


def test_an_adopted_file_that_was_corrected_teaches_its_folder_for_the_corrected_sender_and_date():
    office = Office()
    keep(office, content=pdf(sender=None, date=None))
    assert learned_rows(office.app.adopt.execute()) == []
    office.correct(office.entries()[0], sender="Funkwelle")
    assert learned_rows(office.app.adopt.execute()) == [("Funkwelle", "1", "Handy/Funkwelle", "")]
    office.correct(office.entries()[0], date=dt.date(2021, 3, 5))
    assert learned_rows(office.app.adopt.execute()) == [("Funkwelle", "1", "Handy/Funkwelle/{year}", "")]
    office.correct(office.entries()[0], sender=None)
    assert learned_rows(office.app.adopt.execute()) == []


def test_a_file_that_does_not_name_its_sender_gets_the_spelling_of_those_that_do(kept):
    keep(kept, "scan.pdf", pdf("Zweite", NET))
    keep(kept, "scan2.pdf", pdf("Dritte", "Probe"))
    kept.app.adopt.execute()
    assert [document.fields.sender for document in kept.entries()] == ["Funkwelle", "Funkwelle", "Probe"]


def test_a_senders_new_name_reaches_adopted_files_and_those_filed_after_them(kept):
    filed_as(kept, NEXT)
    kept.rename.execute(sender=("Funkwelle", "Welle"))
    assert [document.fields.sender for document in kept.entries()] == ["Welle", "Welle"]
    assert sorted(kept.filed()) == [name(sender="Welle"), KEPT]


@pytest.mark.parametrize(("template", "folder"), [("A/{year}/{title}", ""), ("A/{title}", "A/{year}")])
def test_a_folder_that_the_template_gives_is_not_learned(template, folder):
    office = Office(template=template)
    keep(office, "A/2021/Funkwelle.pdf")
    assert learned_rows(office.app.adopt.execute()) == [("Funkwelle", "1", folder, "")]


def test_of_two_copies_the_one_in_the_senders_own_folder_counts():
    office = Office()
    for path in ("Alt/scan.pdf", "Funkwelle/scan.pdf", "Steuer/scan.pdf"):
        keep(office, path)
    assert learned_rows(office.app.adopt.execute()) == [("Funkwelle", "1", "Funkwelle", "")]


def test_adopting_respells_neither_what_was_corrected_nor_what_we_have_filed(office):
    ours = office.file(NEXT)
    office.disk.move(ours.path, TARGET / "Meins.pdf")
    keep(office)
    keep(office, "scan.pdf", pdf("Zweite", "Probe"))
    office.app.adopt.execute()
    office.correct(office.entries()[-1], sender="Deutsche-Funkwelle Nord")
    office.app.adopt.execute()
    assert [document.fields.sender for document in office.entries()] == [NET, "Funkwelle", "Deutsche-Funkwelle Nord"]


def test_an_adopted_file_is_refused_with_what_to_do_instead(kept):
    with pytest.raises(UsageError) as refusal:
        kept.app.discard.execute(kept.entries()[0].id)
    text = "was adopted, so it is never moved or changed. You can do that yourself, and adopt again."
    assert str(refusal.value) == f"{TARGET / KEPT} {text}"


@pytest.mark.parametrize(("day", "noted"), [("2026-04-01", True), ("2026-03-14", False)])
def test_a_file_that_is_dated_by_the_deadline_in_its_name_is_mentioned(office, day, noted):
    dates = {"datum": "2026-03-14", "fallig": "2026-04-01"}
    keep(office, f"{day} Funkwelle.pdf", pdf("A", NET, labelled=dates, chances=[0.97, 0.01]))
    hints = adoption_text(office.app.adopt.execute())[1:-1]
    assert [hint.partition(" You")[0] for hint in hints] == noted * [
        f"{day} Funkwelle.pdf is dated by its name, {day}, although its page is dated 2026-03-14."
    ]


def test_a_folder_that_is_all_known_gives_that_as_the_reason_for_learning_nothing(office):
    office.file(pdf())
    assert adoption_text(office.app.adopt.execute()) == [
        "1 PDF: 1 known already",
        "Nothing was learned: the PDFs are known already, and none has a new name or folder.",
    ]


@pytest.mark.parametrize(
    ("content", "reason"),
    [(FIRST, "the names and folders say nothing that the pages confirm"), (pdf(fault="final"), "no PDF could be read")],
)
def test_new_pdfs_that_teach_nothing_say_why(office, content, reason):
    keep(office, "scan0042.pdf", content)
    assert adoption_text(office.app.adopt.execute())[-1] == f"Nothing was learned: {reason}."
