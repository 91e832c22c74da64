import datetime as dt
import os
from contextlib import closing
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import pytest

from umbenenner_application.filing.changes import Action, Change
from umbenenner_application.history.records import Details, Document, Query, RunKind, SourceState, Status
from umbenenner_db.database import Database
from umbenenner_db.documents import SqlDocuments
from umbenenner_db.journal import SqlJournal
from umbenenner_db.senders import SqlSenders
from umbenenner_domain.fields import Engine, Fields, Kind
from umbenenner_domain.naming.result import Candidate, Evidence, Naming
from umbenenner_domain.reasons import Reason
from umbenenner_domain.senders.knowledge import Identifier, IdentifierKind, Lesson, Sighting

NOW = dt.datetime(2026, 3, 15, 12, tzinfo=dt.UTC)
OUT = Path("/out")
FIELDS = Fields(dt.date(2026, 3, 14), "Müller Bau", Kind.NOTICE, "Steuerbescheid", "7", Decimal("1.50"), "EUR", "Max")
VAT = Identifier(IdentifierKind.VAT_ID, "DE123456788")
FILED = Document(OUT, Path("/in/scan.pdf"), 9, 5, "aa", Status.FILED, NOW, target=OUT / "x.pdf", fields=FIELDS)
EVIDENCE = (Evidence(1, (0.1, 0.2, 0.3, 0.4), "14.03.2026", "why", 90),)
DETAILS = Details(
    Naming(
        FIELDS,
        Engine.EINVOICE,
        (Reason("a", "b {0}", ("c",)),),
        (Candidate(FIELDS.date, 0.5, EVIDENCE, "datum"),),
        (Candidate("Müller Bau", 0.25, EVIDENCE),),
        "Erika Mustermann",
        frozenset({VAT}),
        True,
        "de",
    ),
    "Grundstück in der Große Straße",
)


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path / "history.sqlite")) as database:
        yield database


@pytest.fixture
def documents(database):
    return SqlDocuments(database)


@pytest.fixture
def journal(database):
    return SqlJournal(database)


def test_a_document_comes_back_as_it_was_stored(documents):
    source = Path("/in/M\udcfcller.pdf" if os.name != "nt" else "/in/Müller.pdf")
    failed = replace(FILED, source=source, engine=Engine.USER, failures=2, retry_at=NOW, reasons=DETAILS.naming.reasons)
    stored = documents.save(failed, DETAILS)
    assert documents.get(stored.id) == stored == replace(failed, id=1)
    assert documents.details(stored.id) == DETAILS
    assert documents.at(source) == documents.related(OUT, "other", source) == [stored]
    assert documents.finished(OUT) == {stored.stamp}


@pytest.mark.parametrize(
    "words", ["müller", "Mueller", "MULLER ba", "bescheid", "grundst", "grosse", "scan", "2026-03", '"müller*', "' ;--"]
)
def test_search_is_forgiving_and_never_takes_words_for_syntax(documents, words):
    stored = documents.save(FILED, DETAILS)
    assert documents.search(Query(words)) == [stored]


@pytest.mark.parametrize(
    "query",
    [Query("müller OR x"), Query("NEAR("), Query(statuses=(Status.REVIEW,)), Query(year=2025), Query(sender="Meier")],
)
def test_search_leaves_out_what_does_not_match(documents, query):
    documents.save(FILED, DETAILS)
    assert documents.search(query) == []


def test_search_pages_from_the_newest(documents):
    for _copy in range(5):
        documents.save(FILED, DETAILS)
    for words in ("", "müller"):
        assert [d.id for d in documents.search(Query(words, (Status.FILED,), before=5, limit=2))] == [4, 3]


def test_an_intent_is_pending_until_it_is_completed(documents, journal):
    run = journal.begin_run(RunKind.RUN, NOW)
    moving = replace(FILED, source_state=SourceState.LEAVING)
    (change,) = journal.intend(run, [Change(Action.FILE, moving, FILED.target, temporary=OUT / ".t", details=DETAILS)])
    assert journal.pending() == [replace(change, details=None)]
    assert (documents.get(change.after.id).status, documents.leaving(OUT), journal.runs(9)) == (Status.WAITING, [], [])
    journal.complete(journal.pending())
    assert documents.search(Query("grundstück")) == documents.leaving(OUT) == [change.after]
    assert [attempt.result for attempt in documents.attempts(change.after.id)] == ["SUCCESS"]
    assert [(r.id, r.changes) for r in journal.runs(9)] == [(run, 1)]
    assert (journal.pending(), journal.filing_of(change.after.id).id) == ([], change.id)


def test_a_lesson_and_a_duplicate_follow_their_correction_and_its_undo(database, documents, journal):
    senders, lesson = SqlSenders(database), Lesson("Bauamt", frozenset({VAT}), "datum")
    before = documents.save(FILED, DETAILS)
    duplicate = documents.save(replace(FILED, status=Status.DUPLICATE))
    after = replace(before, target=OUT / "y.pdf", fields=replace(FIELDS, sender="Bauamt"))
    rename = Change(Action.RENAME, after, after.target, before.target, before, lesson=lesson)
    (change,) = journal.intend(journal.begin_run(RunKind.CORRECT, NOW), [rename])
    journal.complete([change])
    assert (senders.lessons(), senders.sightings()) == ([lesson], {Sighting(VAT, "Bauamt")})
    assert documents.get(duplicate.id).target == after.target

    back = Change(Action.RENAME, before, before.target, after.target, reverts=change.id)
    journal.complete(journal.intend(undo := journal.begin_run(RunKind.UNDO, NOW), [back]))
    assert senders.lessons() == journal.runs(9) == journal.changes(undo) == []
    assert senders.spelling("MÜLLER BAU GmbH") == "Müller Bau"


def test_a_document_whose_path_another_one_takes_counts_as_removed(documents, journal):
    deleted = documents.save(FILED)
    other = Change(Action.FILE, replace(FILED, sha256="bb"), FILED.target)
    journal.complete(journal.intend(journal.begin_run(RunKind.RUN, NOW), [other]))
    assert [(d.id, d.status) for d in documents.at(FILED.target)] == [(2, "filed"), (deleted.id, "removed")]
