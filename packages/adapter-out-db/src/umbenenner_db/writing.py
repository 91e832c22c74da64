"""The writes that the documents and the journal share, each inside the caller's transaction."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import Connection, Table, bindparam, delete, func, insert, select, update

from umbenenner_application.history.records import AttemptResult, Details, Document
from umbenenner_db import rows, schema
from umbenenner_db.search import indexed_words, search

_UPDATE = update(schema.document).where(schema.document.c.id == bindparam("key"))
_PUT_DETAILS = insert(schema.details).prefix_with("OR REPLACE")
_DROP_IDENTIFIERS = delete(schema.document_identifier).where(
    schema.document_identifier.c.document_id == bindparam("document_id")
)
_TEXTS = select(schema.details.c.document_id, schema.details.c.text).where(
    schema.details.c.document_id.in_(bindparam("ids", expanding=True))
)
_INDEX = insert(search).prefix_with("OR REPLACE")


def next_id(connection: Connection, table: Table) -> int:
    return int(connection.scalar(select(func.max(table.c.id))) or 0) + 1


def insert_documents(connection: Connection, documents: Sequence[Document]) -> list[int]:
    if not documents:
        return []
    first = next_id(connection, schema.document)
    ids = list(range(first, first + len(documents)))
    numbered = [rows.document_row(document) | {"id": key} for document, key in zip(documents, ids, strict=True)]
    connection.execute(insert(schema.document), numbered)
    return ids


def update_documents(connection: Connection, documents: Sequence[Document]) -> None:
    """Store them, and index them with their stored text."""
    values = [rows.document_row(document) for document in documents]
    connection.execute(_UPDATE, [{"key": row.pop("id"), **row} for row in values])
    texts: dict[int, str] = dict(connection.execute(_TEXTS, {"ids": [d.id for d in documents]}).all())
    connection.execute(_INDEX, [{"rowid": d.id, "words": indexed_words(d, texts.get(d.id, ""))} for d in documents])


def store_document(connection: Connection, document: Document, details: Details | None) -> Document:
    if not document.id:
        document = replace(document, id=insert_documents(connection, [document])[0])
    put_details(connection, {document.id: details} if details else {})
    update_documents(connection, [document])
    return document


def put_details(connection: Connection, details: dict[int, Details]) -> None:
    if not details:
        return
    values = [
        {"document_id": key, "recipient": d.naming.recipient, "naming": rows.naming_json(d.naming), "text": d.text}
        for key, d in details.items()
    ]
    connection.execute(_PUT_DETAILS, values)
    connection.execute(_DROP_IDENTIFIERS, [{"document_id": key} for key in details])
    identifiers = [
        {"document_id": key, "kind": kind, "value": value}
        for key, d in details.items()
        for kind, value in d.naming.identifiers
    ]
    if identifiers:
        connection.execute(insert(schema.document_identifier), identifiers)


def add_attempts(connection: Connection, attempts: Sequence[tuple[int, Document, AttemptResult]]) -> None:
    values = [
        {
            "document_id": document.id,
            "run_id": run_id,
            "at": document.updated_at.timestamp(),
            "status": result,
            "engine": document.engine,
            "reasons": rows.reasons_json(document.reasons),
        }
        for run_id, document, result in attempts
    ]
    if values:
        connection.execute(insert(schema.processing_attempt), values)
