"""Whether two names, given as `name_words`, could be one sender's."""

from umbenenner_domain.words import Words

_SHORTEST_WITH_A_SLIP = 7
_SHORTEST_PART = 3
_SHORTEST_MISREAD, _SHARED_LETTERS = 5, 0.75


def related(one: Words, other: Words) -> bool:
    """One is the other, or its short form: "Beispiel" of "Beispiel Bau", "Max Muster" of "Praxis Max Muster"."""
    short, long = sorted((one, other), key=lambda words: len("".join(words)))
    if not short:
        return False
    key = "".join(short)
    if any("".join(long[:end]) == key for end in range(1, len(long) + 1)):
        return True
    if len(short) == len(long) > 1 and len(short[0]) == 1 and (long[0][0], *long[1:]) == short:
        return True  # "M. Muster"
    return len(short) > 1 and any(long[start : start + len(short)] == short for start in range(len(long)))


def one_slip_apart(one: str, other: str) -> bool:
    """Two keys that differ in one misread, lost or added letter."""
    short, long = (one, other) if len(one) <= len(other) else (other, one)
    if len(long) < _SHORTEST_WITH_A_SLIP or len(long) - len(short) > 1:
        return False
    at = next((at for at, letter in enumerate(short) if letter != long[at]), len(short))
    return long[at + 1 :] in (short[at:], short[at + 1 :])


def resembles(key: str, earlier: str) -> bool:
    """Whether a key is an earlier one, read better or written shorter."""
    return key == earlier or (len(key) > _SHORTEST_PART and key in earlier) or misread(key, earlier)


def misread(one: str, other: str) -> bool:
    """Two keys that share most of their letters at both ends or in place, as two readings of one name do."""
    if len(one) < _SHORTEST_MISREAD or (one[:2] != other[:2] and one[-2:] != other[-2:]):
        return False
    from_start, from_end = sum(map(str.__eq__, one, other)), sum(map(str.__eq__, one[::-1], other[::-1]))
    alike = max(from_start, from_end) if len(one) == len(other) else from_start + from_end
    return alike >= _SHARED_LETTERS * max(len(one), len(other))
