import string

import numpy as np
import pytest

from umbenenner_files.reading.ocr.near_misses import as_a_known_word, unknown_words

SIGNS = ["", *string.ascii_letters, *string.digits]


def mended(slices, *others):
    """`slices` has the likeliest sign of each, with `-` for none. `others` are a slice, another sign and its chance."""
    best = [SIGNS.index(sign.strip("-")) for sign in slices]
    chances = np.zeros((len(best), len(SIGNS)), np.float32)
    chances[np.arange(len(best)), best] = 1
    for at, sign, chance in others:
        chances[at, SIGNS.index(sign)], chances[at, best[at]] = chance, 1 - chance
    return "".join(SIGNS[sign] or "-" for sign in as_a_known_word(chances, best, SIGNS))


@pytest.mark.parametrize(
    ("slices", "others", "expected"),
    [
        ("Hote1", [(4, "l", 0.2)], "Hotel"),
        ("Rechn-ng", [(5, "u", 0.1)], "Rechnung"),
        ("Lettter", [(3, "", 0.3)], "Let-ter"),
        ("Puhl1c", [(2, "b", 0.4), (4, "i", 0.4)], "Public"),
    ],
)
def test_a_known_word_that_was_nearly_read_is_taken(slices, others, expected):
    assert mended(slices, *others) == expected


@pytest.mark.parametrize(
    ("slices", "others"),
    [("Hotol", []), ("Hotol", [(3, "e", 0.002)]), ("Hotol", [(3, "E", 0.4)]), ("Elban", [(2, "", 0.2)])],
)
def test_a_rare_name_stays_unless_the_model_itself_doubts_it(slices, others):
    assert mended(slices, *others) == slices


def test_codes_addresses_and_known_words_are_not_tried():
    assert list(unknown_words("Ihre Rechnnug Müller Mueller AB12C3 post@xqzt.example www.xqzt.de")) == [(4, 11)]
