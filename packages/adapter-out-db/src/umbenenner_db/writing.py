"""The writes that the journal and a target's move share, each inside the caller's transaction."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from sqlalchemy import Connection, Insert, Table, bindparam, delete, insert, literal_column, select
from sqlalchemy.dialects import sqlite

from umbenenner_application.filing.changes import Change
from umbenenner_application.history.records import Details, Document, FiledFile, HistoryEntry, Source, SourceEntry
from umbenenner_db import rows, schema
from umbenenner_db.naming_json import naming_json
from umbenenner_db.search import index_entries
from umbenenner_db.texts import expect_transcripts, put_transcripts


def _upsert(table: Table) -> Insert:
    statement = sqlite.insert(table)
    values = {name: statement.excluded[name] for name in table.c.keys() if name != "id"}  # noqa: SIM118
    return statement.on_conflict_do_update(index_elements=[table.c.id], set_=values)


_PUT_SOURCE, _PUT_DOCUMENT = _upsert(schema.source), _upsert(schema.document)
_PUT_FILE = insert(schema.filed_file).prefix_with("OR REPLACE")
_DROP_FILE = delete(schema.filed_file).where(
    schema.filed_file.c.document_id == bindparam("number"), schema.filed_file.c.role == literal_column("'pdf'")
)
_OTHER = (schema.filed_file.c.source_id == bindparam("source"), schema.filed_file.c.role != literal_column("'pdf'"))
_DROP_OTHER = delete(schema.filed_file).where(*_OTHER, schema.filed_file.c.document_id.is_(bindparam("document")))
_PUT_DETAILS = insert(schema.details).prefix_with("OR REPLACE")
_DROP_IDENTIFIERS = delete(schema.document_identifier).where(
    schema.document_identifier.c.document_id == bindparam("document_id")
)
_HAS_DOCUMENT = select(schema.document.c.id).where(schema.document.c.id == bindparam("id"))
_TARGETS = select(schema.target.c.path, schema.target.c.id)


def target_ids(connection: Connection) -> dict[Path, int]:
    return {rows.folder(path): number for path, number in connection.execute(_TARGETS)}


def put_records(connection: Connection, sources: Sequence[Source], documents: Sequence[Document]) -> None:
    """Store them, and index each entry of the history with its stored text."""
    if sources:
        targets = target_ids(connection)
        connection.execute(_PUT_SOURCE, [rows.source_row(s) | {"target_id": targets[s.target]} for s in sources])
        _put_others(connection, "original", {(source.id, None): source.original for source in sources})
    if documents:
        _put_documents(connection, documents)
        expect_transcripts(connection, [document.id for document in documents])
    entries: dict[int, HistoryEntry] = {document.id: document for document in documents}
    for source in sources:
        if source.id not in entries and connection.scalar(_HAS_DOCUMENT, {"id": source.id}) is None:
            entries[source.id] = SourceEntry(source)
    if entries:
        index_entries(connection, entries)


def _put_documents(connection: Connection, documents: Sequence[Document]) -> None:
    values = [rows.document_row(d) | {"sender_key": rows.maybe(rows.key_of, d.fields.sender)} for d in documents]
    connection.execute(_PUT_DOCUMENT, values)
    files = [
        rows.file_row(d.file) | {"source_id": d.source.id, "document_id": d.id, "role": "pdf"}
        for d in documents
        if d.file
    ]
    if files:
        connection.execute(_PUT_FILE, files)
    if without := [{"number": document.id} for document in documents if document.file is None]:
        connection.execute(_DROP_FILE, without)
    _put_others(connection, "companion", {(d.source.id, d.id): d.companion for d in documents})


def _put_others(connection: Connection, role: str, files: Mapping[tuple[int, int | None], FiledFile | None]) -> None:
    """By the numbers of their source and their document."""
    if files:
        connection.execute(_DROP_OTHER, [{"source": source, "document": document} for source, document in files])
    if values := [
        rows.file_row(file) | {"source_id": source, "document_id": document, "role": role}
        for (source, document), file in files.items()
        if file
    ]:
        connection.execute(_PUT_FILE, values)


def put_details(connection: Connection, details: Mapping[int, Details]) -> None:
    if not details:
        return
    values = [
        {
            "document_id": key,
            "recipient": d.naming.recipient,
            "page_count": d.page_count,
            "naming": naming_json(d.naming),
            "text": d.text,
        }
        for key, d in details.items()
    ]
    connection.execute(_PUT_DETAILS, values)
    put_transcripts(connection, details)
    connection.execute(_DROP_IDENTIFIERS, [{"document_id": key} for key in details])
    identifiers = [
        {"document_id": key, "kind": kind, "value": value}
        for key, d in details.items()
        for kind, value in d.naming.identifiers
    ]
    if identifiers:
        connection.execute(insert(schema.document_identifier), identifiers)


def drop_unclaimed_details(connection: Connection, ids: Sequence[int]) -> None:
    """Those that were stored for a document which has not come to be."""
    stored = select(schema.document.c.id).where(schema.document.c.id.in_(ids))
    for table in (schema.details, schema.document_identifier, schema.transcript, schema.page):
        connection.execute(delete(table).where(table.c.document_id.in_(ids), table.c.document_id.not_in(stored)))


def add_attempts(connection: Connection, changes: Sequence[Change]) -> None:
    attempts = [(change, change.entry) for change in changes if change.attempt]
    values = [
        {
            "source_id": entry.source.id,
            "run_id": change.run_id,
            "at": entry.updated_at.timestamp(),
            "status": change.attempt,
            "engine": entry.engine,
            "reasons": rows.reasons_json(entry.reasons),
        }
        for change, entry in attempts
    ]
    if values:
        connection.execute(insert(schema.processing_attempt), values)
