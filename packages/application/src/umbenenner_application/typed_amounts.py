"""Amounts as people type them."""

import re
from decimal import Decimal

from umbenenner_application.errors import UsageError
from umbenenner_application.language import _
from umbenenner_domain.naming.figures.prices import PRICE, cents_of

_SIGNS = {"€": "EUR", "$": "USD", "£": "GBP", "EURO": "EUR"}
_CURRENCY = re.compile(r"[€$£]|(?i:euro)|[A-Za-z]{3}")
_PLAIN = re.compile(r"[0-9]{1,9}([.,][0-9]{1,2})?")


def typed_amount(text: str) -> tuple[Decimal | None, str | None]:
    """With the currency, if it names one. Empty is none. Raises `UsageError`."""
    named = _CURRENCY.search(text)
    currency = _SIGNS.get(named[0].upper(), named[0].upper()) if named else None
    number = _CURRENCY.sub("", text, count=1).strip()
    digits, sign = number.lstrip("-− "), -1 if number.startswith(("-", "−")) else 1
    if not text.strip():
        return None, None
    if _PLAIN.fullmatch(digits):
        return sign * Decimal(digits.replace(",", ".")), currency
    if PRICE.fullmatch(digits):  # with its cents, a thousands separator is unmistakable
        return Decimal(sign * cents_of(digits)).scaleb(-2), currency
    raise UsageError(_("{0} is not clear. Write it with its cents, as 1.234,00 or 12.50 CHF.").format(text.strip()))
