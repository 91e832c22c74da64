"""Dates as programs write them."""

import datetime as dt
import re


def machine_date(text: str | None) -> dt.date | None:
    """From `20260314`, `2026-03-14` or `D:20260314`, whatever follows."""
    found = re.match(r"(?:D:)?(\d{4})-?(\d\d)-?(\d\d)", text or "")
    try:
        return dt.date(*map(int, found.groups())) if found else None
    except ValueError:
        return None
