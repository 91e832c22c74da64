"""A PDF and the XML of the same invoice, which arrive side by side under one name, are one document."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from umbenenner_application.history.records import FileStamp, SourceStatus
from umbenenner_application.runs.outcomes import Decided, New, Outcome, Read, Waiting
from umbenenner_application.runs.settling import UNSETTLED
from umbenenner_domain.file_names.windows import same_name_key
from umbenenner_domain.reasons import N_, Reason
from umbenenner_domain.senders.knowledge import Knowledge

_OTHER_HALF = N_("It waits for {0}, which may be the same invoice.")
_Item = TypeVar("_Item", Outcome, Decided | Read)


def side_by_side(files: Sequence[FileStamp]) -> list[tuple[FileStamp, ...]]:
    """Each file by itself, in their order, but an XML behind the PDF of its name, if need be in other letter case."""
    xmls = [file for file in files if file.path[-4:].lower() == ".xml"]
    pdfs = [file for file in files if file.path[-4:].lower() == ".pdf"] if xmls else []
    partners: dict[FileStamp, FileStamp] = {}
    behind: set[FileStamp] = set()
    for key in (str, same_name_key):
        free = {key(xml.path[:-4]): xml for xml in reversed(xmls) if xml not in behind}
        for pdf in pdfs:
            if pdf not in partners and (xml := free.pop(key(pdf.path[:-4]), None)):
                partners[pdf] = xml
                behind.add(xml)
    return [(file, partners[file]) if file in partners else (file,) for file in files if file not in behind]


def in_step(group: Sequence[_Item]) -> list[_Item]:
    """While one is not whole, the other waits too, or the invoice would be filed twice."""
    late = next((it for it in group if isinstance(it, Waiting) and it.source.reasons[0].code in UNSETTLED), None)
    if late is None:
        return list(group)
    reasons = (Reason("other_half", _OTHER_HALF, (late.source.path.name,)),)
    return [
        Waiting(replace(new.source, status=SourceStatus.WAITING, reasons=reasons)) if (new := _new(it)) else it
        for it in group
    ]


def paired(group: Sequence[Decided | Read], knowledge: Callable[[], Knowledge]) -> list[Decided | Read]:
    """With one item in the place of a pair."""
    match group:
        case [Read() as pdf, Read() as xml] if _new(pdf) and _new(xml) and (pair := _pair(pdf, xml, knowledge)):
            return [pair]
    return in_step(group)


def _new(item: Outcome | Read) -> New | None:
    """Its outcome, if the target has nothing of it."""
    it = item.outcome if isinstance(item, Read) else item
    return it if isinstance(it, New) and not (it.trace or any(former.intact for former in it.formers)) else None


def _pair(pdf: Read, xml: Read, knowledge: Callable[[], Knowledge]) -> Read | None:
    from umbenenner_application.reading.unpacking import with_xml  # it loads the naming, which only workers need
    from umbenenner_domain.sources.attachments import Attached, pdf_of_invoice

    piece, invoice = pdf.pieces[0], xml.pieces[0].examination.reading.einvoice
    if piece.content or piece.cuts or invoice is None or xml.pieces[0].companion != xml.outcome.content:
        return None
    shown = Attached(pdf.outcome.source.path.name, piece.examination.reading, piece.examination.naming)
    if pdf_of_invoice(xml.outcome.source.path.name, invoice, [shown]) is None:
        return None
    assert isinstance(pdf.outcome, New)
    outcome = replace(pdf.outcome, companion=xml.outcome.source)
    return Read(outcome, (with_xml(piece, invoice, xml.outcome.content, knowledge()),))
