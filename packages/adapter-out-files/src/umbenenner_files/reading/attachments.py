"""Find the invoice XML among a PDF's attachments."""

import ctypes
import io
import logging
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from umbenenner_domain.reading import EInvoice

MAX_ATTACHMENTS = 50
# A stream's dictionary is never compressed or encrypted, so this shows in the file's bytes.
_EMBEDDED_FILE = re.compile(rb"/EmbeddedFile\b")


def embedded_invoice(document: pdfium.PdfDocument, content: bytes, password: str | None) -> EInvoice | None:
    listed = document.count_attachments()
    invoice = _only_invoice(_listed_files(document, listed)) if listed else None
    if invoice is None and len(_EMBEDDED_FILE.findall(content)) > listed:
        return _only_invoice(_unlisted_files(content, password))
    return invoice


def _only_invoice(files: Iterable[bytes]) -> EInvoice | None:
    """Several different invoices are enclosures: none of them speaks for the document."""
    from umbenenner_files.reading.einvoice import parse_einvoice

    invoices = [invoice for file in files if (invoice := parse_einvoice(file))]
    return invoices[0] if len({(invoice.number, invoice.date) for invoice in invoices}) == 1 else None


def _listed_files(document: pdfium.PdfDocument, count: int) -> Iterator[bytes]:
    from umbenenner_files.reading.einvoice import MAX_XML_BYTES

    for index in range(min(count, MAX_ATTACHMENTS)):
        attachment, length = raw.FPDFDoc_GetAttachment(document, index), ctypes.c_ulong()
        if attachment and raw.FPDFAttachment_GetFile(attachment, None, 0, length) and length.value <= MAX_XML_BYTES:
            buffer = ctypes.create_string_buffer(length.value)
            raw.FPDFAttachment_GetFile(attachment, buffer, length.value, length)
            yield buffer.raw


def _unlisted_files(content: bytes, password: str | None) -> list[bytes]:
    """PDFium knows only the document's name tree. pypdf, which is slow to import, reaches the other places."""
    import pypdf

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        reader = pypdf.PdfReader(io.BytesIO(content), password=password)
        catalog: Any = reader.root_object
        first_page: Any = reader.pages[0]
        places = [catalog.get("/AF"), catalog.get("/Names"), first_page.get("/AF"), first_page.get("/Annots")]
        return list(islice(_files_below(places), MAX_ATTACHMENTS))
    except Exception:  # pypdf raises many kinds for a damaged file, and the pages can be named without it
        return []


def _files_below(nodes: list[Any]) -> Iterator[bytes]:
    seen: set[int] = set()
    while nodes:
        node = nodes.pop()
        node = node.get_object() if hasattr(node, "get_object") else node
        if id(node) in seen:
            continue
        seen.add(id(node))
        if hasattr(node, "get_data"):
            yield node.get_data()
        elif isinstance(node, list):
            nodes += node
        elif isinstance(node, dict):
            nodes += (node.get(key) for key in ("/EmbeddedFiles", "/Kids", "/Names", "/FS", "/EF", "/F", "/UF"))
