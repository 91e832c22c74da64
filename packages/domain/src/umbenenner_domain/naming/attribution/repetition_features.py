"""Features of where else the pages print a name, its rarest word or its initials."""

import re
from collections import Counter
from itertools import chain

from umbenenner_domain.naming.attribution.cast import Cast
from umbenenner_domain.naming.attribution.contenders import Contender
from umbenenner_domain.naming.page.domains import ROLE_MAIL
from umbenenner_domain.naming.scoring import how_often
from umbenenner_domain.senders.likeness import one_slip_apart
from umbenenner_domain.senders.spelling import telling_words
from umbenenner_domain.vocabulary.parties import FOR_SOMEBODY, NO_NAMES
from umbenenner_domain.word_lists import EVERYDAY, frequency

_SHORT = 4  # letters, which other words may hold by chance
_NAME_WORDS = 8
_CODE = re.compile(r"\b[A-Z]{2,5}(?=[-/][A-Z/-]{0,9}\d)")
_SIGNATURE_LINES, _SIGNATURE_REACH = 2, 7  # lines, ems


class Repetitions:
    def __init__(self, cast: Cast) -> None:
        paper = cast.paper
        words = telling_words(tuple(chain.from_iterable(sheet.words for sheet in paper.sheets)))
        self._text, self._counts = "".join(words), Counter(words)
        self._towns = set(telling_words(tuple(paper.towns)))
        self._greeted = set(telling_words(paper.front.greeting.words[1:])) if paper.front.greeting else set()
        self._domains = [domain.key for domain in cast.domains if not domain.is_shared()]
        self._in_domains = " ".join(self._domains)
        self._advertised = {d.key for d in cast.domains if "@" not in d.line.text or ROLE_MAIL.search(d.line.text)}
        self._initials = {code[:2].lower() for code in _CODE.findall(paper.text)}
        closed = ((sheet, sheet.closing) for sheet in paper.sheets if sheet.closing)
        signing = (line for sheet, end in closed for line in sheet.column(end, 1, _SIGNATURE_LINES, _SIGNATURE_REACH))
        self._signed = {word for line in signing for word in telling_words(line.words)}
        lines = (line.words for line in paper.front.lines if not FOR_SOMEBODY.isdisjoint(line.words[1:]) or line.prose)
        self._done_for = [
            "".join(telling_words(words[at + 1 : at + _NAME_WORDS]))
            for words in lines
            for at, word in enumerate(words)
            if word in FOR_SOMEBODY
        ]
        self._title = "".join(telling_words(paper.front.lines[0].read(paper.reading.metadata_title or "")))

    def of(self, contender: Contender) -> dict[str, float]:
        key, words = contender.key, contender.words
        times = self._text.count(key) if len(key) > _SHORT else self._counts[key]
        telling = [w for w in words if w not in self._towns and frequency(w) < EVERYDAY and not NO_NAMES.at((w,))]
        found = {
            "word_times": how_often(max([1, *(self._counts[word] for word in telling)])),
            "first_word_times": how_often(self._counts[words[0]]) if words[0] in telling else 0,
            "slip_of_a_word": contender.phrases[0].line.ocr and any(map(self._is_a_slip, words)),
            "only_a_town": self._towns.issuperset(words),
            "ends_with_town": len(words) > 1 and words[-1] in self._towns,
            "greeted": words[-1] in self._greeted or words[0] in self._greeted,
            "signs_with_it": not self._signed.isdisjoint(telling),
            "initials_in_a_code": len(words) > 1 and words[0][0] + words[1][0] in self._initials,
            "domain_exact": key in self._domains,
            "in_domain": len(key) >= _SHORT and key in self._in_domains,
            "domain_words": sum(word in self._in_domains for word in words if len(word) > 2) / len(words),
            "in_advertised_domain": any(word in domain for word in telling[:1] for domain in self._advertised),
            "done_for": len(key) > _SHORT and any(0 <= text.find(key) <= len("die") for text in self._done_for),
            "in_pdf_title": len(key) >= _SHORT and key in self._title,
        }
        return {"times": how_often(times)} | {name: float(value) for name, value in found.items() if value}

    def _is_a_slip(self, word: str) -> bool:
        """No word, while one that differs by a letter is also on the page."""
        others = () if len(word) <= _SHORT or frequency(word) else self._counts
        return any(one_slip_apart(word, other) and frequency(other) for other in others)
