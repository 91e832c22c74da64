"""What the ports of the database promise. SQLite and the application's fake must both keep it."""

import datetime as dt
import os
from contextlib import closing
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from types import SimpleNamespace

import pytest
from fake_history import Store
from fake_mishaps import Mishaps

from umbenenner_application.filing.changes import Action, Change, Move, Remove, Write, noting, renaming
from umbenenner_application.history.overview import Column, Counts, Order
from umbenenner_application.history.ports import Addressed, Taught
from umbenenner_application.history.records import (
    FINISHED,
    IN_TARGET,
    PRESENT,
    Attempt,
    AttemptResult,
    Details,
    Document,
    FiledFile,
    Inbox,
    Presence,
    Query,
    Run,
    RunKind,
    Source,
    SourceEntry,
    SourceStatus,
    Status,
    Target,
)
from umbenenner_application.history.texts import UNREAD, Lacking, TextState
from umbenenner_db.database import Database
from umbenenner_db.history import SqlHistory
from umbenenner_db.journal import SqlJournal
from umbenenner_db.places import SqlPlaces
from umbenenner_db.senders import SqlSenders
from umbenenner_db.texts import SqlTexts
from umbenenner_domain.charges import Charge
from umbenenner_domain.fields import Direction, Engine, Fields, Kind
from umbenenner_domain.learning.teachings import Corrected, Forgotten, Merged
from umbenenner_domain.naming.result import Candidate, Evidence, Naming
from umbenenner_domain.period import Period
from umbenenner_domain.reasons import Reason
from umbenenner_domain.search.transcript import Transcript
from umbenenner_domain.senders.knowledge import DateHabit, Identifier, IdentifierKind, Lesson, Sighting
from umbenenner_domain.senders.spelling import sender_key

NOW = dt.datetime(2026, 3, 15, 12, tzinfo=dt.UTC)
ROOT = Path(os.path.abspath("/"))
IN, OUT, OTHER = ROOT / "in", ROOT / "out", ROOT / "other"
DAY = dt.date(2026, 3, 14)
FIELDS = Fields(DAY, "Müller Bau", Kind.NOTICE, "Steuerbescheid", "7", Decimal("1.50"), "EUR", "Max", Direction.OUT)
FIELDS = replace(FIELDS, net=Decimal("1.26"), vat=Decimal("0.24"), due=DAY + dt.timedelta(14))
VAT = Identifier(IdentifierKind.VAT_ID, "DE123456788")
WHY = (Reason("a", "b {0}", ("c",)),)
EVIDENCE = (Evidence(1, (0.1, 0.2, 0.3, 0.4), "14.03.2026", "why", 90, -2.5),)
CANDIDATES = (Candidate(DAY, 0.5, EVIDENCE, "datum"),), (Candidate("Müller Bau", 0.25, EVIDENCE),)
NAMING = Naming(FIELDS, Engine.EINVOICE, WHY, *CANDIDATES, "Erika Mustermann", frozenset({VAT}), True, "de", 0.75)
DETAILS = Details(NAMING, "Grundstück in der Große Straße", 3)


def source(number, target=OUT, status=SourceStatus.TAKEN, **more):
    made = Source(number, target, IN, IN / f"scan{number}.pdf", 9, 5, NOW, NOW, f"hash{number}", status)
    return replace(made, **more)


def document(number, of=None, **more):
    file = FiledFile(f"2026/{number}.pdf", f"hash{number}", 9)
    return replace(Document(number, of or source(number), Status.FILED, NOW, file, FIELDS), **more)


def filing(*documents):
    sources = tuple({each.source.id: each.source for each in documents}.values())
    return Change(Action.NOTE, (), sources, documents, details={each.id: DETAILS for each in documents})


def with_targets(db):
    for folder in (OUT, OTHER):
        db.places.save_target(Target(folder, ROOT))
    return db


@pytest.fixture
def sqlite(tmp_path):
    with closing(Database(tmp_path / "history.sqlite")) as file:
        ports = {"history": SqlHistory, "journal": SqlJournal, "places": SqlPlaces, "senders": SqlSenders}
        ports["texts"] = SqlTexts
        yield with_targets(SimpleNamespace(file=file, **{name: port(file) for name, port in ports.items()}))


@pytest.fixture(params=["SQLite", "fake"])
def db(request):
    if request.param == "SQLite":
        return request.getfixturevalue("sqlite")
    store = Store(Mishaps())
    return with_targets(SimpleNamespace(history=store, journal=store, places=store, senders=store, texts=store))


def journalled(db, change, kind=RunKind.RUN):
    (intended,) = db.journal.intend([replace(change, run_id=change.run_id or db.journal.begin_run(kind, NOW))])
    db.journal.complete([intended])
    return intended


def test_records_come_back_as_they_were_stored(db):
    name = "M\udcfcller.pdf" if os.name != "nt" else "Müller.pdf"
    odd = source(1, path=IN / name, inbox=None, reasons=WHY, failures=2, retry_at=NOW, passwords_tried="x")
    file = FiledFile(name, "other", 7, by_hand=True)
    stored = document(1, odd, file=file, engine=Engine.USER, reasons=WHY, confidence=0.5)
    assert (db.history.last_id(), db.history.document(1), db.history.details(1)) == (0, None, None)
    db.journal.complete([filing(stored)])
    assert (db.history.last_id(), db.history.document(1), db.history.details(1)) == (1, stored, DETAILS)
    assert db.history.documents_at(OUT, [name]) == db.history.documents_with("other") == [stored]
    assert db.history.sources_like(OUT, odd.path, None) == db.history.sources_like(OUT, IN, "hash1") == [odd]
    assert (db.history.stamps(OUT, FINISHED, PRESENT), db.history.filed_paths(OUT, IN_TARGET)) == ({odd.stamp}, {name})


def test_a_source_has_no_one_or_many_documents(db):
    stack, failed = source(3), source(2, status=SourceStatus.FAILED)
    parts = [document(5, stack, pages=(3,), status=Status.REVIEW), document(3, stack, pages=(1, 2))]
    db.journal.complete([filing(document(1)), noting(failed), filing(*parts)])
    assert db.history.search(Query()) == [*parts, SourceEntry(failed), document(1)]
    assert (db.history.documents_of([3, 2]), db.history.documents_of([]), db.history.last_id()) == (parts, [], 5)
    assert [db.history.count(status) for status in (Status.FILED, Status.REVIEW, Status.FAILED)] == [2, 1, 1]


def test_storing_a_document_leaves_its_source_alone_and_can_drop_its_file(db):
    db.journal.complete([filing(document(1))])
    db.journal.complete([noting(undone := source(1, status=SourceStatus.UNDONE))])
    db.journal.complete([Change(Action.NOTE, documents=(document(1, status=Status.UNDONE, file=None),))])
    assert db.history.search(Query(statuses=(Status.UNDONE,))) == [document(1, undone, status=Status.UNDONE, file=None)]
    assert (db.history.count(Status.UNDONE), db.history.documents_with("hash1")) == (1, [])


def test_each_selection_keeps_to_its_target_and_statuses(db):
    leaving = document(2, source(2, presence=Presence.LEAVING))
    removed = document(4, source(4, presence=Presence.MOVED), status=Status.REMOVED)
    db.journal.complete([filing(document(1), leaving, document(3, source(3, OTHER)), removed)])
    assert db.history.sources(OUT, FINISHED, PRESENT) == [leaving.source, source(1)]
    assert db.history.sources(OUT, FINISHED, (Presence.LEAVING,)) == [leaving.source]
    assert db.history.stamps(OUT, (SourceStatus.DUPLICATE,), PRESENT) == set()
    assert db.history.sources_like(OUT, IN / "scan3.pdf", "hash3") == db.history.documents_at(OUT, ["2026/3.pdf"]) == []
    assert db.history.filed_paths(OUT, IN_TARGET) == {"2026/1.pdf", "2026/2.pdf"}
    shouted = document(9, fields=replace(FIELDS, sender="MUELLER BAU GmbH"))
    assert (db.history.alike(shouted, IN_TARGET, 5), db.history.alike(shouted, IN_TARGET, 1)) == (
        [leaving, document(1)],
        [leaving],
    )
    assert db.history.alike(document(9, fields=replace(FIELDS, number=None)), IN_TARGET, 5) == []


def test_a_held_document_follows_an_older_one_of_its_target_that_is_alike(db):
    held = {"status": Status.REVIEW, "reasons": (Reason("other", ""), Reason("second", ""))}
    apart = [document(3, source(3, OTHER), **held), document(4, fields=replace(FIELDS, number=None), **held)]
    db.journal.complete([filing(document(1, **held), document(2, **held), *apart, document(5, status=Status.REVIEW))])
    assert db.history.following_alike(Status.REVIEW, "second", IN_TARGET) == {2}
    assert db.history.following_alike(Status.REVIEW, "second", (Status.FILED,)) == set()


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        (Query(before=5, limit=3), [4, 3, 2]),
        (Query(limit=1), [5]),
        (Query(statuses=(Status.FILED, Status.WAITING), before=3), [2, 1]),
        (Query(statuses=(Status.WAITING,)), [4, 2]),
        (Query(statuses=(Status.REVIEW,)), []),
        (Query(target=OTHER), [5]),
        (Query(senders=("Meier", "MUELLER BAU"), kinds=(Kind.OFFER, Kind.NOTICE)), [5, 3, 1]),
        (Query(senders=("Meier",)), []),
        (Query(kinds=(Kind.OFFER,)), []),
        (Query(period=Period.of_year(2025)), []),
        (Query(period=Period(FIELDS.date, FIELDS.date)), [5, 3, 1]),
        (Query(period=Period(first=FIELDS.date + dt.timedelta(1))), []),
        (Query(direction=FIELDS.direction), [5, 3, 1]),
        (Query(direction=next(way for way in Direction if way is not FIELDS.direction)), []),
    ],
)
def test_documents_and_bare_sources_are_listed_together_from_the_newest(db, query, ids):
    waiting = (source(number, status=SourceStatus.WAITING) for number in (2, 4))
    db.journal.complete([filing(document(1), document(3), document(5, source(5, OTHER))), noting(*waiting)])
    assert [entry.id for entry in db.history.search(query)] == ids


def test_an_intent_is_pending_with_all_its_steps_until_it_is_completed(db):
    new, path = document(1), OUT / "2026" / "1.pdf"
    write = Write(path, "hash1", new.source.stamp, b"", "old", path.with_name(".t"))
    steps = (write, Move(OUT / "a.pdf", path), Remove(IN / "b.pdf", path, "hash1", recycle=True))
    run = db.journal.begin_run(RunKind.RUN, NOW)
    change = replace(filing(new), action=Action.FILE, steps=steps, attempt=AttemptResult.SUCCESS, run_id=run)
    (change,) = db.journal.intend([change])
    assert db.journal.pending() == [stored := replace(change, details={})]
    assert (db.history.search(Query()), db.journal.runs([RunKind.UNDO], 9), db.journal.changes(run)) == ([], [], [])
    db.journal.complete(db.journal.pending())
    assert (db.history.search(Query()), db.history.details(1), db.journal.pending()) == ([new], DETAILS, [])
    assert db.history.attempts(1) == [Attempt(run, NOW, AttemptResult.SUCCESS, None, ())]
    assert db.journal.runs([RunKind.UNDO], 9) == [Run(run, RunKind.RUN, NOW, 1, False, 1)]
    assert db.journal.changes(run) == db.journal.changes_to(1) == [stored]


def test_an_abandoned_intent_leaves_nothing(db):
    run = db.journal.begin_run(RunKind.RUN, NOW)
    (change,) = db.journal.intend(
        [replace(filing(document(1)), action=Action.FILE, teaching=Forgotten("x"), run_id=run)]
    )
    assert db.senders.teachings() == []
    db.journal.abandon(change)
    assert (db.journal.pending(), db.history.details(1), db.senders.teachings()) == ([], None, [])


def test_teachings_stand_until_their_change_is_reverted(db):
    db.journal.complete([filing(document(1))])
    habits = (DateHabit("datum"), DateHabit("bis", frozenset({"von"})))
    lessons = [Corrected(1, Lesson("Bauamt", frozenset({VAT}), habits)), Corrected(1, None)]
    lessons += [Merged("bauamt", "Amt"), Forgotten("amt")]
    changes = [journalled(db, Change(Action.TEACH, teaching=each), RunKind.SENDERS) for each in lessons]
    db.journal.mark_undone(2)
    journalled(db, Change(Action.REVERT, reverts=changes[2].id), RunKind.UNDO)
    assert db.senders.teachings() == [Taught(lessons[run - 1], run, run == 2) for run in (1, 2, 4)]
    assert [(run.id, run.undone) for run in db.journal.runs([RunKind.UNDO], 2)] == [(4, False), (2, True)]


def test_the_first_changes_of_a_run_are_those_that_stand_with_their_teachings(db):
    taught = [("a", 0), ("other run", 0), ("b", 1), ("c", 1), ("d", 1)]
    changes = [journalled(db, Change(Action.TEACH, teaching=Forgotten(key), run_id=run)) for key, run in taught]
    journalled(db, Change(Action.REVERT, reverts=changes[2].id), RunKind.UNDO)
    assert [change.teaching.key for change in db.journal.first_changes(1, 2)] == ["a", "c"]


def test_runs_are_in_the_order_of_their_last_change(db):
    for run_id in (0, 0, 1):
        journalled(db, Change(Action.TEACH, teaching=Forgotten("x"), run_id=run_id))
    assert [(run.id, run.changes) for run in db.journal.runs([RunKind.UNDO], 9)] == [(1, 2), (2, 1)]


def test_a_run_that_has_nothing_to_take_back_is_not_listed(db):
    journalled(db, Change(Action.REVERT), RunKind.RUN)
    assert db.journal.runs([RunKind.UNDO], 9) == []


def test_senders_are_counted_spelled_and_sighted_by_status(db):
    def of(number, sender, status=Status.FILED):
        return document(number, status=status, fields=replace(FIELDS, sender=sender))

    db.journal.complete(
        [filing(of(1, "DATEV", Status.REVIEW), of(2, "Datev"), of(3, "datev"), of(4, "Amt"), of(5, None))]
    )
    assert [db.senders.first_spelling("DATEV eG", status) for status in (*IN_TARGET, Status.GONE)] == [
        "Datev",
        "DATEV",
        None,
    ]
    assert sorted(db.senders.counts(IN_TARGET)) == [("Amt", 1), ("DATEV", 3)]
    assert db.senders.sightings({VAT}, Status.REVIEW) == {Sighting(VAT, "DATEV")}
    assert db.senders.sightings({VAT._replace(kind=IdentifierKind.IBAN)}, Status.FILED) == set()
    assert db.senders.addressed(Status.FILED, 2) == [Addressed("Erika Mustermann", "Amt")]


def test_a_moved_target_takes_its_documents_and_its_journal_along(db):
    before, new = document(1), Target(ROOT / "new", ROOT / "mount", missed=True)
    db.journal.complete([filing(before)])
    run = journalled(db, renaming(before, document(1, file=replace(before.file, path="x.pdf")))).run_id
    db.places.move_target(OUT, new, [inside := source(1, new.path, path=new.path / "scan.pdf")])
    assert (db.places.targets(), db.history.document(1).source) == ([Target(OTHER, ROOT), new], inside)
    (change,) = db.journal.changes(run)
    assert (change.steps, change.before.path) == (
        (Move(new.path / "x.pdf", new.path / "2026/1.pdf"),),
        new.path / "2026/1.pdf",
    )


@pytest.mark.parametrize("inbox", ["", "in", IN], ids=["in place", "inside", "apart"])
def test_an_unfinished_step_follows_an_inbox_that_is_moved_with_its_target(db, inbox):
    def filed_into(target):
        arrived = source(1, target, inbox=target / inbox, path=target / inbox / "scan.pdf")
        write = Write(target / "2026/1.pdf", arrived.sha256, arrived.stamp)
        return Change(Action.FILE, (write,), (arrived,), (document(1, arrived),), run_id=run)

    run = db.journal.begin_run(RunKind.RUN, NOW)
    (intended,) = db.journal.intend([filed_into(OUT)])
    db.places.move_target(OUT, new := Target(ROOT / "new", ROOT), [])
    assert db.journal.pending() == [replace(filed_into(new.path), id=intended.id)]


def test_a_folder_that_is_saved_again_is_replaced(db):
    for mount in (ROOT, IN):
        db.places.save_inbox(Inbox(IN, mount))
    db.places.save_target(Target(OUT, OUT, missed=True))
    assert (db.places.inboxes(), db.places.targets()) == (
        [Inbox(IN, IN)],
        [Target(OTHER, ROOT), Target(OUT, OUT, True)],
    )


def test_an_original_and_companions_are_stored_found_and_dropped(db):
    mail = source(1, original=FiledFile("_Originals/a.eml", "mail", 99), sha256="mail")
    terms = document(1, mail, member=1, pages=(2, 3), cuts=(3,), left_out=(1,))
    invoice = document(2, mail, member=2, companion=FiledFile("2026/2.xml", "xml", 5))
    step = Write(OUT / "2026/2.xml", "xml", mail.stamp, made_from="mail")
    steps = (step, Remove(OUT / "old.pdf", mail.path, "old", made_from="mail"))
    change = Change(Action.FILE, steps, (mail,), (terms, invoice), run_id=db.journal.begin_run(RunKind.RUN, NOW))
    intended = db.journal.intend([change])
    assert db.journal.pending() == intended
    db.journal.complete(intended)
    db.journal.complete([filing(terms, invoice)])
    assert db.history.search(Query()) == [invoice, terms]
    assert db.history.sources_like(OUT, mail.path, None) == [mail]
    assert [db.history.documents_with(sha256) for sha256 in ("xml", "mail")] == [[invoice], []]
    assert db.history.filed_paths(OUT, IN_TARGET) == {"2026/1.pdf", "2026/2.pdf", "2026/2.xml"}
    bare = replace(invoice, source=replace(mail, original=None), companion=None)
    db.journal.complete([filing(bare)])
    assert db.history.document(2) == bare


def test_a_skipped_source_is_found_only_by_its_status(db):
    skipped = source(1, status=SourceStatus.SKIPPED)
    db.journal.complete([noting(skipped)])
    assert db.history.search(Query()) == []
    assert db.history.search(Query(statuses=(Status.SKIPPED,))) == [SourceEntry(skipped)]


@pytest.mark.parametrize(
    "words", ["müller", "Mueller", "MULLER ba", "bescheid", "grundst", "grosse", "scan", "2026-03", '"müller*', "' ;--"]
)
def test_search_is_forgiving_and_never_takes_words_for_syntax(sqlite, words):
    sqlite.journal.complete([filing(document(1))])
    sqlite.journal.complete([noting(source(1))])
    assert sqlite.history.search(Query(words)) == [document(1)]


@pytest.mark.parametrize("words", ["müller OR x", "NEAR("])
def test_search_leaves_out_what_does_not_match(sqlite, words):
    sqlite.journal.complete([filing(document(1))])
    assert sqlite.history.search(Query(words)) == []


def test_a_document_that_gave_way_is_a_hit_only_where_it_is_asked_for(sqlite):
    sqlite.journal.complete([filing(document(1), document(2))])
    sqlite.journal.complete([Change(Action.NOTE, documents=(replace(document(1), status=Status.GONE, file=None),))])
    queries = (Query("bescheid"), Query("bescheid", (Status.GONE,)), Query())
    assert [[entry.id for entry in sqlite.history.search(query)] for query in queries] == [[2], [1], [2, 1]]


def test_a_search_for_words_pages_through_documents_and_bare_sources(sqlite):
    sqlite.journal.complete([filing(*map(document, (1, 2, 4, 5))), noting(source(3, status=SourceStatus.FAILED))])
    assert [entry.id for entry in sqlite.history.search(Query("scan", before=5, limit=3))] == [4, 3, 2]
    assert [entry.id for entry in sqlite.history.search(Query("scan", (Status.FILED,), before=5, limit=2))] == [4, 2]


def test_a_document_is_due_to_be_read_as_far_as_it_came_without_its_pages(db):
    paged = {
        2: replace(DETAILS, transcript=Transcript({1: "eins"}, (2,))),
        3: replace(DETAILS, transcript=Transcript()),
    }
    db.journal.complete([replace(filing(*map(document, (1, 2, 3, 4))), details={1: DETAILS} | paged)])
    db.journal.complete([filing(document(2), document(5, status=Status.REMOVED))])
    assert db.texts.lacking(UNREAD, IN_TARGET) == [Lacking(4, None), Lacking(2, (2,)), Lacking(1, None)]
    assert db.texts.pages([1, 2, 3, 4]) == {1: {0: DETAILS.text}, 2: {1: "eins"}}
    db.texts.save_pages(Lacking(1, ()), TextState.READ, {1: "neu", 2: ""})
    assert (db.texts.pages([1]), db.texts.count_texts(UNREAD, IN_TARGET)) == ({1: {1: "neu"}}, 2)
    for paused in (True, True, False):
        db.texts.set_paused(paused)
        assert db.texts.is_paused() is paused


def test_a_layer_is_kept_until_it_is_dropped_and_the_file_is_then_known_by_both_hashes(db):
    db.journal.complete([filing(document(1), document(2))])
    db.texts.save_layers(1, {2: b"words"})
    assert (db.texts.layers(1), db.texts.awaiting_layers(TextState.READ, IN_TARGET)) == ({2: b"words"}, [])
    assert db.texts.awaiting_layers(TextState.DUE, IN_TARGET) == [1]
    db.texts.drop_layers(1)
    layered = document(1, file=FiledFile("1.pdf", "longer", 12, False, "hash1", 9))
    assert journalled(db, Change(Action.LAYER, documents=(layered,))).id
    assert (db.history.documents_with("hash1"), db.history.documents_with("longer")) == ([layered], [layered])
    assert (db.texts.layers(1), db.journal.changes_to(1)[0].documents) == ({}, (layered,))


def assorted(db):
    other = Fields(dt.date(2025, 12, 31), "Ärzte", Kind.CREDIT_NOTE, "Übersicht", None, Decimal(20), "EUR")
    large = replace(FIELDS, sender="MÜLLER BAU", title="Zins", amount=Decimal("100.00"))
    documents = document(1), document(2, source(2, inbox=OTHER), fields=other), document(3, fields=large)
    bare = source(4, status=SourceStatus.FAILED), source(5, status=SourceStatus.SKIPPED)
    db.journal.complete([filing(*documents), noting(*bare)])
    return db.history


def test_entries_are_found_by_id_inbox_and_client_and_put_in_order(db):
    history = assorted(db)
    queries = Query(ids=(4, 1, *range(9, 50_000))), Query(ids=()), Query(inbox=OTHER), Query(client="Max")
    assert [[entry.id for entry in history.search(query)] for query in queries] == [[4, 1], [], [2], [3, 1]]
    assert [history.ordered(query, Order(Column.DATE), 0) for query in queries] == [[1, 4], [], [2], [3, 1]]
    assert history.ordered(Query(), Order(Column.SENDER), 0) == [2, 3, 1, 4]
    assert history.ordered(Query(limit=2), Order(Column.DATE, descending=True), 1) == [1, 2]
    assert history.ordered(Query(target=OTHER), Order(Column.DATE), 0) == []
    stored = history.document(2)
    known = (stored.status is Status.REVIEW, stored.engine, stored.fields.date, sender_key(stored.fields.sender))
    figures = (stored.fields.number, 20, "EUR", Kind.CREDIT_NOTE, Direction.IN)
    assert history.charges(Query(ids=(2, 4))) == [Charge(2, "hash2", *known, *figures)]


def test_each_column_sorts_as_it_is_read(sqlite):
    history = assorted(sqlite)
    orders = [history.ordered(Query(), Order(column), 0) for column in (Column.AMOUNT, Column.TITLE, Column.KIND)]
    assert orders == [[2, 1, 3, 4], [1, 2, 3, 4], [2, 3, 1, 4]]
    assert history.ordered(Query(), Order(Column.STATUS), 0) == [4, 3, 2, 1]


def test_each_filter_is_counted_under_all_the_others(sqlite):
    history = assorted(sqlite)
    assert history.counts_for(Query(kinds=(Kind.NOTICE,))) == Counts(
        2,
        {Status.FILED: 2},
        {"MÜLLER BAU": 2},
        {(2026, 1): 2},
        {Kind.NOTICE: 2, Kind.CREDIT_NOTE: 1},
        {Direction.OUT: 2},
        {IN: 2},
        {"Max": 2},
    )
    counts = history.counts_for(Query())
    assert (counts.total, counts.statuses[Status.SKIPPED], counts.quarters) == (4, 1, {(2026, 1): 2, (2025, 4): 1})
    assert [history.counts_for(Query(words)).total for words in ("zins", "scan4", "grundstück", "nie")] == [1, 1, 3, 0]
