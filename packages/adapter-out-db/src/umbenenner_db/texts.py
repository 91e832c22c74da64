"""The `TextsPort`, and the writes of text that go with a document's details."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, TypeVar

from sqlalchemy import Connection, Select, bindparam, delete, func, insert, select, update

from umbenenner_application.history.records import Details, Status
from umbenenner_application.history.texts import Lacking, TextState, state_on_filing
from umbenenner_db.database import Database
from umbenenner_db.schema import document, flag, layer, page, transcript
from umbenenner_db.search import index_text
from umbenenner_domain.search.transcript import UNKNOWN_PAGE

S = TypeVar("S", bound="Select[*tuple[Any, ...]]")

_IDS = bindparam("ids", expanding=True, type_=page.c.document_id.type)
_PAGES = select(page.c.document_id, page.c.number, page.c.text).where(page.c.document_id.in_(_IDS))
_KNOWN = select(transcript.c.document_id).where(transcript.c.document_id.in_(_IDS))
_DROP_PAGES = delete(page).where(page.c.document_id.in_(_IDS))
_DROP_LAYERS = delete(layer).where(layer.c.document_id.in_(_IDS))
_PUT = insert(transcript).prefix_with("OR REPLACE")
_PAUSED = "reading_on_paused"
_UNREAD = {"state": TextState.DUE, "unread": None, "indexed": False}


class SqlTexts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def pages(self, document_ids: Sequence[int]) -> dict[int, dict[int, str]]:
        found: dict[int, dict[int, str]] = {}
        with self._database.read() as connection:
            for key, number, text in connection.execute(_PAGES, {"ids": document_ids}):
                found.setdefault(key, {})[number] = text
        return found

    def state_of(self, document_id: int) -> TextState:
        with self._database.read() as connection:
            state = connection.scalar(select(transcript.c.state).where(transcript.c.document_id == document_id))
        return TextState(state or TextState.DUE)

    def count_texts(self, states: Collection[TextState], statuses: Collection[Status]) -> int:
        with self._database.read() as connection:
            return connection.scalar(_among(select(func.count()), states, statuses)) or 0

    def lacking(self, states: Collection[TextState], statuses: Collection[Status]) -> list[Lacking]:
        statement = _among(select(transcript.c.document_id, transcript.c.unread), states, statuses)
        with self._database.read() as connection:
            found = [
                Lacking(key, None if pages is None else tuple(pages)) for key, pages in connection.execute(statement)
            ]
        return sorted(found, reverse=True)

    def save_pages(self, lacking: Lacking, state: TextState, pages: Mapping[int, str]) -> None:
        key = lacking.document_id
        values = [{"document_id": key, "number": number, "text": text} for number, text in pages.items() if text]
        with self._database.write() as connection:
            its = update(transcript).where(transcript.c.document_id == key)
            connection.execute(its.values(state=state, unread=lacking.pages))
            unplaced = delete(page).where(page.c.document_id == key, page.c.number == UNKNOWN_PAGE)
            dropped = lacking.pages == () and connection.execute(unplaced).rowcount
            if values:
                connection.execute(insert(page).prefix_with("OR REPLACE"), values)
            if values or dropped:
                index_text(connection, key)

    def save_layers(self, document_id: int, layers: Mapping[int, bytes]) -> None:
        if values := [{"document_id": document_id, "number": key, "words": words} for key, words in layers.items()]:
            with self._database.write() as connection:
                connection.execute(insert(layer).prefix_with("OR REPLACE"), values)

    def layers(self, document_id: int) -> dict[int, bytes]:
        with self._database.read() as connection:
            found = connection.execute(select(layer.c.number, layer.c.words).where(layer.c.document_id == document_id))
            return dict(found.all())

    def awaiting_layers(self, state: TextState, statuses: Collection[Status]) -> list[int]:
        statement = select(layer.c.document_id).distinct().join(document, document.c.id == layer.c.document_id)
        statement = statement.join(transcript, transcript.c.document_id == layer.c.document_id)
        # As expressions, these keep SQLite from going through all that was ever read.
        statement = statement.where(transcript.c.state.concat("") == state, document.c.status.concat("").in_(statuses))
        with self._database.read() as connection:
            return sorted(connection.scalars(statement), reverse=True)

    def drop_layers(self, document_id: int) -> None:
        with self._database.write() as connection:
            connection.execute(_DROP_LAYERS, {"ids": [document_id]})

    def is_paused(self) -> bool:
        with self._database.read() as connection:
            return connection.scalar(select(flag.c.name).where(flag.c.name == _PAUSED)) is not None

    def set_paused(self, paused: bool) -> None:
        with self._database.write() as connection:
            connection.execute(delete(flag).where(flag.c.name == _PAUSED))
            if paused:
                connection.execute(insert(flag).values(name=_PAUSED))


def _among(statement: S, states: Collection[TextState], statuses: Collection[Status]) -> S:
    statement = statement.join_from(transcript, document, document.c.id == transcript.c.document_id)
    return statement.where(transcript.c.state.in_(states), document.c.status.concat("").in_(statuses))


def put_transcripts(connection: Connection, details: Mapping[int, Details]) -> None:
    """Details without a transcript leave a stored one as it is."""
    known = set(connection.scalars(_KNOWN, {"ids": list(details)}))
    states, pages = [], list[dict[str, object]]()
    for key, each in details.items():
        if each.transcript:
            unread, texts = each.transcript.unread, each.transcript.pages
            states.append({"document_id": key, "state": state_on_filing(each), "unread": unread, "indexed": False})
            pages += [{"document_id": key, "number": number, "text": text} for number, text in texts.items()]
        elif key not in known:
            states.append(_UNREAD | {"document_id": key})
            pages += [{"document_id": key, "number": UNKNOWN_PAGE, "text": each.text}] if each.text else []
    if replaced := [key for key in known if details[key].transcript]:
        connection.execute(_DROP_PAGES, {"ids": replaced})
        connection.execute(_DROP_LAYERS, {"ids": replaced})
    for statement, values in ((_PUT, states), (insert(page), pages)):
        if values:
            connection.execute(statement, values)


def expect_transcripts(connection: Connection, document_ids: Sequence[int]) -> None:
    """A document that comes without details is still to be read."""
    values = [_UNREAD | {"document_id": key} for key in document_ids]
    connection.execute(insert(transcript).prefix_with("OR IGNORE"), values)
