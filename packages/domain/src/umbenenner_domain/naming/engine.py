"""Name a document from what was read of it."""

from umbenenner_domain.fields import Engine, Fields, Kind
from umbenenner_domain.naming.dates import printed_dates
from umbenenner_domain.naming.result import Naming
from umbenenner_domain.reading import Reading
from umbenenner_domain.reasons import N_, Reason
from umbenenner_domain.senders.knowledge import Knowledge
from umbenenner_domain.senders.spelling import short_name


def name_document(reading: Reading, knowledge: Knowledge) -> Naming:
    xml = reading.einvoice
    if xml and xml.date and xml.seller:
        fields = Fields(xml.date, short_name(xml.seller), Kind.INVOICE, f"Rechnung {xml.number}", xml.number)
        return Naming(fields, Engine.EINVOICE)
    if not reading.text.strip():
        return Naming(Fields(), reasons=(Reason("no_text", N_("No text was found.")),))
    spans = [span for page in reading.pages for span in page.spans]
    date = next(iter(printed_dates(reading)), None)
    reasons = () if date else (Reason("no_date", N_("No date was found.")),)
    title = max(spans[1:] or spans, key=lambda span: span.size).text
    return Naming(Fields(date, short_name(spans[0].text), Kind.LETTER, title), reasons=reasons)
