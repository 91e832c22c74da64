"""Where a document prints a given name."""

from umbenenner_domain.naming.result import Evidence
from umbenenner_domain.reading import Reading
from umbenenner_domain.senders.spelling import sender_key


def find_name(name: str, reading: Reading) -> Evidence | None:
    key = sender_key(name)
    for page in reading.pages:
        for span in page.spans:
            if key and key in sender_key(span.text):
                return Evidence(page.number, (0, 0, 1, 1), span.text, "")
    return None
