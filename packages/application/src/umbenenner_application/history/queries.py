"""Ways through the history that several use cases share."""

from collections.abc import Iterator
from dataclasses import replace

from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import Document, HistoryEntry, Query

PROBABLE_DUPLICATE = "probable_duplicate"
_PAGE = 2000


def every_page(history: HistoryPort, query: Query) -> Iterator[list[HistoryEntry]]:
    """All matches, newest first."""
    query = replace(query, limit=min(query.limit, _PAGE))  # the first page is often all that is wanted
    while page := history.search(query):
        yield page
        query = replace(query, before=page[-1].id, limit=_PAGE)


def every_document(history: HistoryPort, query: Query) -> Iterator[Document]:
    return (entry for page in every_page(history, query) for entry in page if isinstance(entry, Document))


def held_as_second_scan(entry: HistoryEntry) -> bool:
    return any(reason.code == PROBABLE_DUPLICATE for reason in entry.reasons)
