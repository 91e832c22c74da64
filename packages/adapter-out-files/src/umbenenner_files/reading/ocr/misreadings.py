"""Mistakes that the recognition model makes in any document, and that their surroundings give away."""

import re

from umbenenner_files.reading.spelling import tidy

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
# The model also knows Chinese, and sees it in logos and smudges.
_STRAY_IDEOGRAPHS = re.compile("(?<![\u2e80-\u9fff])[\u2e80-\u9fff]{1,2}(?![\u2e80-\u9fff])")
_UMLAUT_TWICE = re.compile("a(ä)|o(ö)|(?<![aeq])u(ü)")
# Capitalised words only: addresses and reference numbers mix letters and figures on purpose.
_WORD_WITH_ONES = re.compile(r"(?<![\w./@-])[A-ZÄÖÜ][a-zäöüß]*1{1,2}[a-zäöüß]{2,}(?![\w@])")
_DATE_WITH_LETTERS = re.compile(r"(?<!\w)[\dOolI]{1,2}([./-])(?:[\dOol][\dOolI]|\d)\1[2][\dOolI]{3}(?!\w)")
_AS_FIGURES = str.maketrans("OolI", "0011")
_SHARP_S = re.compile("(?<=[a-zäöü])β")


def corrected(text: str) -> str:
    text = _STRAY_IDEOGRAPHS.sub("", text.translate(_FULL_WIDTH))
    text = _UMLAUT_TWICE.sub(r"\1\2\3", _SHARP_S.sub("ß", text))
    text = _WORD_WITH_ONES.sub(lambda word: word[0].replace("1", "l"), text)
    return tidy(_DATE_WITH_LETTERS.sub(lambda date: date[0].translate(_AS_FIGURES), text))
