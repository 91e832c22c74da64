"""What becomes of a page's spans when our OCR has read some of them again."""

from collections.abc import Sequence

from umbenenner_domain.reading import Box, Origin, Span
from umbenenner_files.reading.frame import common, grown

_AGREED = 0.99
_SURE = 0.8
_MARGIN = 0.1  # by which another reading has to be surer
_FIGURES_OF_A_DATE = 4
_FRAGMENT = 0.6  # of the length of the reading before


def recognised_in(box: Box, spans: Sequence[Span]) -> list[Span]:
    """The spans in the box that are no print, with the close neighbours that a new reading would run into."""
    guesses = [span for span in spans if span.ocr]
    found = [span for span in guesses if _meet(box, span.box)]
    for span in found:  # which grows
        reach = grown(span.box, 1.5 * span.size, 0)
        found += [other for other in guesses if other not in found and _meet(reach, other.box)]
    return found


def reconciled(spans: Sequence[Span], fresh: Sequence[Span]) -> list[Span]:
    """The better reading of each place. Print stays as it is."""
    places: list[tuple[list[Span], list[Span]]] = []
    for span in fresh:
        old, new = [other for other in spans if _meet(span.box, other.box)], [span]
        for place in [place for place in places if set(place[0]) & set(old)]:
            places.remove(place)
            old, new = [*dict.fromkeys(place[0] + old)], place[1] + new
        places.append((old, new))
    read_again = {span for old, _ in places for span in old}
    return [span for span in spans if span not in read_again] + [span for place in places for span in _better(*place)]


def _better(old: list[Span], new: list[Span]) -> list[Span]:
    if not old or not all(span.ocr for span in old):
        return old or new
    before, after = _letters(old), _letters(new)
    doubt = min(span.confidence for span in new)
    if any(span.origin is Origin.LOGO for span in old):
        new = [span._replace(origin=Origin.LOGO) for span in new]
    if all(span.origin is Origin.LAYER and not span.confidence for span in old):
        if before == after:
            agreed = old if [span.text for span in old] == [span.text for span in new] else new
            return [span._replace(confidence=_AGREED) for span in agreed]
        return new if doubt >= _SURE or len(after) >= _FRAGMENT * len(before) else old
    earlier = min(span.confidence for span in old)
    disputed = _differ_in_a_figure(before, after)
    surer = doubt > earlier + (0 if before == after or disputed else _MARGIN)
    better = new if surer and len(after) >= _SURE * len(before) else old
    if not disputed:
        return better
    share = (doubt if better is new else earlier) / (doubt + earlier)
    return [span._replace(confidence=min(span.confidence, share)) for span in better]


def _differ_in_a_figure(one: str, other: str) -> bool:
    """A word list can tell which of two words is right. Nothing tells which figure is, or whether one was lost."""
    fewer, more = sorted(("".join(filter(str.isdigit, text)) for text in (one, other)), key=len)
    if len(fewer) == len(more):
        return fewer != more
    return len(fewer) >= _FIGURES_OF_A_DATE and any(more[:at] + more[at + 1 :] == fewer for at in range(len(more)))


def _letters(spans: list[Span]) -> str:
    return "".join("".join(span.text.split()) for span in sorted(spans, key=lambda span: span.left))


def _meet(one: Box, other: Box) -> bool:
    """Whether they share a part of one line, rather than touch from neighbouring lines."""
    if not (shared := common(one, other)):
        return False
    return shared[3] - shared[1] > 0.5 * min(one[3] - one[1], other[3] - other[1])
