"""The dates that a document prints."""

import contextlib
import datetime as dt
import re

from umbenenner_domain.naming.result import Evidence
from umbenenner_domain.reading import Reading


def printed_dates(reading: Reading) -> dict[dt.date, Evidence]:
    found: dict[dt.date, Evidence] = {}
    for page in reading.pages:
        for span in page.spans:
            for day, month, year in re.findall(r"(\d\d?)\.(\d\d?)\.(\d{4})", span.text):
                with contextlib.suppress(ValueError):
                    evidence = Evidence(page.number, (0, 0, 1, 1), span.text, "")
                    found.setdefault(dt.date(int(year), int(month), int(day)), evidence)
    return found
