"""Ways through the history that several use cases share."""

from collections.abc import Iterator
from dataclasses import replace

from umbenenner_application.history.ports import DocumentsPort
from umbenenner_application.history.records import Document, Query

_PAGE = 2000


def every_document(documents: DocumentsPort, query: Query) -> Iterator[Document]:
    """All matches, newest first, a page at a time."""
    query = replace(query, limit=_PAGE)
    while page := documents.search(query):
        yield from page
        query = replace(query, before=page[-1].id)
