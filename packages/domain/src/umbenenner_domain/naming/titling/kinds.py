"""What kind of document this is, and which line says so."""

from collections import defaultdict
from itertools import takewhile
from typing import NamedTuple

from umbenenner_domain.fields import Kind
from umbenenner_domain.naming.fitted.kind import SCORER
from umbenenner_domain.naming.page.layout import Line, Sheet
from umbenenner_domain.naming.page.paper import Paper
from umbenenner_domain.naming.scoring import Scorer
from umbenenner_domain.naming.titling.kind_candidates import kind_candidates
from umbenenner_domain.naming.titling.subjects import Subject, subject_of
from umbenenner_domain.words import Words


class Heading(NamedTuple):
    """The kind, the line that names it with the words that do, and a letter's subject."""

    kind: Kind
    line: Line | None = None
    term: Words = ()
    subject: Subject | None = None

    def further_lines(self, sheet: Sheet) -> list[Line]:
        """A long heading runs on in the same type."""
        if (first := self.line) is None or not sheet.is_large(first):
            return []
        return list(takewhile(lambda line: line.size == first.size, sheet.column(first, 1, 3)))


def heading_of(paper: Paper, scorer: Scorer = SCORER) -> Heading:
    """The kind whose candidates together are the likeliest, with the best of them."""
    subject = None if paper.till else subject_of(paper.front)
    candidates = kind_candidates(paper, subject)
    rivals = list(zip(scorer.chances([candidate.features for candidate in candidates]), candidates, strict=True))
    chances: dict[Kind, float] = defaultdict(float)
    for chance, candidate in rivals:
        chances[candidate.kind] += chance
    kind = max(chances, key=chances.__getitem__)
    _, best = max((rival for rival in rivals if rival[1].kind is kind), key=lambda rival: rival[0])
    return Heading(kind, best.line, best.term, subject)
