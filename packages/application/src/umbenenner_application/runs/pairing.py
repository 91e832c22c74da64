"""A PDF and the XML of the same invoice, which arrive side by side under one name, are one document."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from umbenenner_application.runs.outcomes import Decided, New, Read, ToRead
from umbenenner_domain.senders.knowledge import Knowledge


def may_pair(one: ToRead, other: ToRead) -> bool:
    """By their paths alone."""
    paths = one.source.path, other.source.path
    if {path.suffix.lower() for path in paths} != {".pdf", ".xml"}:
        return False
    are_new = all(isinstance(it, New) and not (it.trace or any(f.intact for f in it.formers)) for it in (one, other))
    return are_new and paths[0].with_suffix("") == paths[1].with_suffix("")


def paired(batch: Sequence[Decided | Read], knowledge: Callable[[], Knowledge]) -> Iterator[Decided | Read]:
    """With one item in the place of each pair."""
    rest = list(batch)[::-1]
    while rest:
        item = rest.pop()
        other = rest[-1] if rest else None
        if isinstance(item, Read) and isinstance(other, Read) and may_pair(item.outcome, other.outcome):
            pdf, xml = (other, item) if item.outcome.source.path.suffix.lower() == ".xml" else (item, other)
            if pair := _pair(pdf, xml, knowledge):
                rest.pop()
                item = pair
        yield item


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
