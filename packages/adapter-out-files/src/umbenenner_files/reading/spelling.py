"""Make extracted text what a reader sees, and tell real text from a broken font's garbage."""

import re
import unicodedata

_ACCENTS = {"¨": "\u0308", "´": "\u0301", "ˆ": "\u0302", "˜": "\u0303", "˚": "\u030a", "ˇ": "\u030c"}
# Typesetters without accented glyphs draw the accent first. "´" only counts before "e": it also stands for "'".
_LOOSE_ACCENT = re.compile("([¨ˆ˜˚ˇ](?=[A-Za-z])|´(?=[eE]))(.)")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
# PDFium marks a hyphen that ends a line with U+0002 or U+FFFE. Many fonts map the hyphen that they draw to U+00AD.
_HYPHEN = re.compile("[\x02\ufffe\u2010\u2011]|\xad(?![a-zäöüß])|(?<![^\\W\\d_])\xad")
_UNMAPPED = "\x00\x01\x03-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ue000-\uf8ff\ufffd\uffff"
_INVISIBLE = re.compile(f"[{_UNMAPPED}\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_UNUSUAL = re.compile("[^ -~§°·À-ÿ–•€]")
_NO_CHARACTER = re.compile(f"[{_UNMAPPED}]")
_WORD = re.compile(r"[^\W\d_]{3,}")
_VOWEL = re.compile("[aeiouyà-æè-ïò-öø-ý\u0100-\uffff]")
_ODD_WORD = re.compile(r"[a-zà-ÿ][A-ZÀ-Þ]|[À-ÿ]{3}")
_PLAIN = re.compile(r"(?<!\S)(?:[A-ZÄÖÜ]?[a-zà-ÿß]+|[A-ZÄÖÜ]{2,}|\d[\d.,/-]*)[.,:;]?(?!\S)")
_REPEATED = re.compile(r"(.)\1\1\1+")
_SAMPLE = 700


def tidy(text: str) -> str:
    """One line in NFC, without ligatures, invisible characters or repeated spaces."""
    if "  " not in text and (text.isprintable() if text.isascii() else not _UNUSUAL.search(text)):
        return text.strip()
    text = _INVISIBLE.sub("", _HYPHEN.sub("-", text))
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = _LOOSE_ACCENT.sub(lambda found: found[2] + _ACCENTS[found[1]], text)
    return " ".join(unicodedata.normalize("NFC", text).split())


def is_garbage(text: str, guessed: bool = False) -> bool:
    """Whether a page's text is not what it shows. `guessed` says that its fonts do not name their letters."""
    if len(text) > _SAMPLE:
        third = _SAMPLE // 3
        text = f"{text[:third]} {text[len(text) // 2 :][:third]} {text[-third:]}"
    ink = "".join(text.split())
    if len(_NO_CHARACTER.findall(ink)) > 0.15 * len(ink):
        return True
    if guessed and sum(map(len, _PLAIN.findall(text))) < 0.5 * len(ink):
        return True
    # Lines to write on and dotted leaders are no sign of anything.
    ink = _REPEATED.sub("", ink)
    if sum(map(str.isalnum, ink)) < 0.5 * len(ink):
        return True
    words = _WORD.findall(text)
    letters = "".join(words).lower()
    if len(letters) < 40:
        return False
    unspeakable = len(_VOWEL.findall(letters)) < 0.22 * len(letters)
    return unspeakable or len(_ODD_WORD.findall(" ".join(words))) > 0.6 * len(words)
