"""The full-text index: one row for each entry of the history, with the domain's terms for its names and its text."""

import os
from collections.abc import Mapping

from sqlalchemy import Connection, and_, bindparam, column, insert, literal_column, select, table, update

from umbenenner_application.history.records import HistoryEntry
from umbenenner_application.wording import kind_name
from umbenenner_db import rows
from umbenenner_db.schema import document, filed_file, page, source, transcript
from umbenenner_domain.fields import Fields
from umbenenner_domain.search.ranks import AllOf, AnyOf, Condition, Has, Rank, Without, condition_for
from umbenenner_domain.search.terms import name_terms, searched_names, text_terms
from umbenenner_domain.search.wishes import wishes_in

# FTS5 matches by the table's name.
search = table("search", column("rowid"), column("names"), column("text"), column("search"))

_NAME = "§"  # starts a term of the names. The index is small because it does not know the column of a term
_NOTHING = f'"{_NAME}"'
_IDS = bindparam("ids", expanding=True, type_=page.c.document_id.type)
_CURRENT = select(transcript.c.document_id).where(transcript.c.document_id.in_(_IDS), transcript.c.indexed)
_TEXTS = select(page.c.document_id, page.c.text).where(page.c.document_id.in_(_IDS))
_PUT = insert(search).prefix_with("OR REPLACE")
_SET_NAMES = update(search).where(search.c.rowid == bindparam("id"), search.c.names != bindparam("new"))
_SET_TEXT = update(search).where(search.c.rowid == bindparam("id")).values(text=bindparam("new"))
_MARK = update(transcript).where(transcript.c.document_id.in_(_IDS)).values(indexed=True)


def index_entries(connection: Connection, entries: Mapping[int, HistoryEntry]) -> None:
    """With their stored text."""
    names = {
        key: _names(entry.fields, str(entry.source.path), entry.file.path if entry.file else None)
        for key, entry in entries.items()
    }
    current = set(connection.scalars(_CURRENT, {"ids": list(entries)}))
    if current:
        connection.execute(
            _SET_NAMES.values(names=bindparam("new")), [{"id": key, "new": names[key]} for key in sorted(current)]
        )
    if others := sorted(entries.keys() - current):
        _put(connection, {key: names[key] for key in others})


def fill_empty_index(connection: Connection) -> None:
    """A migration only empties the index: its terms must be those that today's search asks for."""
    if connection.scalar(select(search.c.rowid).limit(1)) is not None:
        return
    its_pdf = and_(filed_file.c.document_id == document.c.id, filed_file.c.role == literal_column("'pdf'"))
    documents = select(document, source.c.path.label("source"), filed_file.c.path.label("file"))
    documents = documents.select_from(document.join(source).outerjoin(filed_file, its_pdf))
    for portion in connection.execute(documents).mappings().partitions(2000):
        names = {row["id"]: _names(rows.fields_from(row), row["source"], row["file"]) for row in portion}
        _put(connection, names)
    bare = select(source.c.id, source.c.path).where(source.c.id.not_in(select(document.c.id)))
    for sources in connection.execute(bare).partitions(2000):
        _put(connection, {key: _names(Fields(), path, None) for key, path in sources})


def index_text(connection: Connection, document_id: int) -> None:
    connection.execute(_SET_TEXT, {"id": document_id, "new": _texts(connection, [document_id])[document_id]})


def _put(connection: Connection, names: Mapping[int, str]) -> None:
    texts = _texts(connection, list(names))
    connection.execute(_PUT, [{"rowid": key, "names": names[key], "text": texts[key]} for key in names])
    connection.execute(_MARK, {"ids": list(names)})


def _names(fields: Fields, source: str, filed: str | None) -> str:
    names = searched_names(os.path.basename(source), filed)
    names += [fields.kind, kind_name(fields.kind)] if fields.kind else []
    return " ".join(_NAME + term for term in sorted(name_terms(fields, names)))


def match_expression(words: str, rank: Rank | None) -> str:
    """Empty where nothing is sought. Terms hold no quotes, so what the user types is never query syntax."""
    wishes = wishes_in(words)
    return _expression(condition_for(wishes, rank)) if wishes else ""


def _expression(condition: Condition) -> str:
    match condition:
        case Has(term, in_names):
            return f'"{_NAME * in_names}{term.text}"{"*" * term.open}'
        case AllOf(parts):
            return f"({' AND '.join(map(_expression, parts))})"
        case AnyOf(parts):
            return f"({' OR '.join(map(_expression, parts)) or _NOTHING})"
        case Without(met, unmet):
            return f"({_expression(met)} NOT {_expression(unmet)})"


def _texts(connection: Connection, ids: list[int]) -> dict[int, str]:
    pages: dict[int, list[str]] = {key: [] for key in ids}
    for key, text in connection.execute(_TEXTS, {"ids": ids}):
        pages[key].append(text)
    return {key: " ".join(text_terms("\n".join(texts))) for key, texts in pages.items()}
