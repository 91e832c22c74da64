"""The one catalogue that everything users read goes through."""

import gettext
from pathlib import Path

_catalogue: gettext.NullTranslations = gettext.NullTranslations()
_language = "en"


def use_language(language: str) -> None:
    """Switch the whole process to `de` or `en`."""
    global _catalogue, _language
    _catalogue = gettext.translation("umbenenner", Path(__file__).with_name("locale"), [language], fallback=True)
    _language = language


def language() -> str:
    return _language


def _(text: str) -> str:
    return _catalogue.gettext(text)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)
