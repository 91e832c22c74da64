"""What the name and the folder of one file say, as far as its page confirms them."""

import datetime as dt
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product

from umbenenner_domain.fields import Fields, Kind
from umbenenner_domain.file_names.windows import plain
from umbenenner_domain.habits.folders import YEAR, Levels, Shelf, shelf_of
from umbenenner_domain.habits.mentions import Mention, Printed, mention_in
from umbenenner_domain.naming.decision import THRESHOLD
from umbenenner_domain.naming.result import Candidate, Naming
from umbenenner_domain.senders.knowledge import IdentifierKind
from umbenenner_domain.senders.likeness import related
from umbenenner_domain.senders.spelling import name_words, sender_key
from umbenenner_domain.vocabulary.date_labels import DATE_LABELS, Role
from umbenenner_domain.words import words_of

_SURE, _EVEN, _RIVAL = 0.9, 0.5, 0.05
_CLEARLY_PRINTED = 0.8  # from here on, a folder's name does not choose another of the page's names
_TOWN = re.compile(r"(?<![\d.])(?<!© )\d{4,5} +([^\W\d_][^\W\d]+(?:-[^\W\d_]+)?)")
_DAY = r"(?:19|20)\d\d[-_. ]?\d\d[-_. ]?\d\d|\d\d?\.\d\d?\.(?:19|20)?\d\d"
_DATE = re.compile(rf"(?<!\d)(?:{_DAY})(?!\d)|^(?:\d{{6}}|(?:19|20)\d\d(?:[-_.]\d\d)?)(?!\d)")
_DATE_FORMS = ("%Y%m%d", "%d%m%Y", "%y%m%d", "%d%m%y")
_ACRONYM = re.compile(r"\b[A-Z]{3,5}\b")
_BRACKET = re.compile(r" (\([^\W\d][^()\n]{0,20}\))")
_COPY = re.compile(r" ?\(\d+\)$")
_EDGES = " -–,.;"
_SHORTEST_WORD = 4
_OTHER_DAYS = (Role.DUE, Role.START, Role.PERIOD, Kind.DELIVERY_NOTE)


@dataclass(frozen=True, slots=True)
class KeptFile:
    """`printed` is the sender as the page has it, where that is sure or the path bears it out, and else empty.

    `mention` is how the path writes that sender. `title` is the user's. `naming` has no evidence.
    `other_date` is what its name says instead of `date`. Only a date that is `undisputed` teaches its place.
    """

    folders: Levels
    naming: Naming
    printed: str
    mention: Mention | None
    date: dt.date | None
    other_date: dt.date | None
    undisputed: bool
    title: str | None
    shelf: Shelf

    @property
    def notes_another_day(self) -> bool:
        """Whether its name has chosen a deadline, a delivery or the like over the date that the page is sure of."""
        rivals = (each for each in self.naming.dates if each.value != self.date and each.confidence >= _SURE)
        label = next((each.label for each in self.naming.dates if each.value == self.date), None)
        hit = DATE_LABELS.first(words_of(label or ""))
        return any(rivals) and hit is not None and hit.meaning in _OTHER_DAYS

    @property
    def fields(self) -> Fields:
        """With nothing that is in doubt."""
        read = self.naming.fields
        sender = self.mention.spelling if self.mention else self.printed or None
        return replace(read, date=self.date, sender=sender, title=self.title or read.title)


def kept_file(path: str, naming: Naming, text: str) -> KeptFile:
    """`path` is relative to the archive, with forward slashes. `text` is what was read of the pages."""
    *above, name = map(plain, path.split("/"))
    folders, stem = tuple(above), _COPY.sub("", name.rpartition(".")[0])
    printed = _sender(naming, text, (stem, *folders))
    in_name = printed and mention_in(stem, printed)
    in_folders = [printed and _mention_in_folder(folder, printed) for folder in folders]
    own = max((depth for depth, found in enumerate(in_folders, 1) if found), default=0)
    written = _written_dates(stem)
    date = _date(written, " ".join((*folders, stem)), naming, own_name=bool(in_name))
    other_date = date and _other_date(written, date, own_name=bool(in_name))
    on_the_shelf = in_folders[own - 1] if own else None
    sender = on_the_shelf.spelling if on_the_shelf else ""
    shelves = [shelf_of(folders, day, sender) for day in (date, *(each.value for each in naming.dates if not date))]
    bare = replace(
        naming,
        dates=tuple(replace(candidate, evidence=()) for candidate in naming.dates),
        senders=tuple(replace(candidate, evidence=()) for candidate in naming.senders),
    )
    return KeptFile(
        folders,
        bare,
        printed.name if printed else "",
        in_name or on_the_shelf,
        date,
        other_date,
        date is not None and other_date is None and _is_undisputed(date, written, naming),
        _title(stem, in_name, text),
        max(shelves, key=lambda shelf: shelf.sure)._replace(own=own, named=in_name is not None),
    )


def _sender(naming: Naming, text: str, parts: tuple[str, ...]) -> Printed | None:
    if not naming.senders:
        return None
    domains = frozenset(value for kind, value in naming.identifiers if kind is IdentifierKind.DOMAIN)
    hosts = (domain.split(".") for domain in domains)
    brands = frozenset("".join(name_words(labels[-2])) for labels in hosts if len(labels) > 1)
    first, recipient = naming.senders[0], name_words(naming.recipient or "")
    if first.confidence >= _SURE and name_words(first.value) == recipient:  # its own address was taken for that
        recipient = ()
    foreign = frozenset((*recipient, *(word for town in _TOWN.findall(text) for word in name_words(town))))
    every = tuple(each.value for each in naming.senders)
    brands -= {word for name in every[1:] for word in name_words(name)[:1]} - set(name_words(every[0]))
    on_page = Printed("", foreign=foreign, beside=every, domains=domains)
    names = [
        on_page._replace(
            name=name,
            brands=frozenset() if at else brands,  # a domain does not say which name is its owner's
            acronyms=_acronyms(name, text),
            bracket=_bracket(name, text),
        )
        for at, name in enumerate(every)
        if name_words(name) != recipient
    ]
    own = name_words(first.value)
    for at, part in enumerate(parts):
        clear = first.confidence >= (_CLEARLY_PRINTED if at else THRESHOLD)
        offered = [name for name in names if not clear or related(name_words(name.name), own)]
        found = [(name, _mention_in_folder(part, name) if at else mention_in(part, name)) for name in offered]
        telling = [(name, it) for name, it in found if it and (not it.generic or name.name == naming.fields.sender)]
        if telling:
            place = telling[0][1]
            covering = (pair for pair in telling if pair[1].start <= place.start and pair[1].end >= place.end)
            return max(covering, key=lambda pair: pair[1].end - pair[1].start)[0]
    return names[0] if names and names[0].name == naming.fields.sender and first.confidence >= _SURE else None


def _acronyms(name: str, text: str) -> frozenset[str]:
    """Those that the page prints, such as "MWV" for "Musterwasserverband"."""
    key, printed = sender_key(name), {acronym.lower() for acronym in _ACRONYM.findall(text)}
    return frozenset(acronym for acronym in printed if acronym not in key and re.match(".*?".join(acronym), key))


def _bracket(name: str, text: str) -> str:
    return next((match[1] for match in _BRACKET.finditer(text) if text.endswith(name, 0, match.start())), "")


def _mention_in_folder(folder: str, printed: Printed) -> Mention | None:
    """The folder "Bank und Geld" is about a topic."""
    found = mention_in(folder, printed)
    return None if found and found.generic and found.end - found.start < len(folder.strip(" _0123456789-.")) else found


def _date(written: Sequence[str], path: str, naming: Naming, own_name: bool) -> dt.date | None:
    """A date in the name chooses among the page's. Otherwise the first counts where it is sure, given the path.

    A scanner's name, unlike the user's `own_name`, has the day of the scan, which overrules no sure date.
    """
    named = next((each.value for each in naming.dates if _is_among(each.value, written)), None)
    if not (naming.fields.date and naming.dates) or (named and (own_name or naming.dates[0].confidence < _SURE)):
        return named
    return naming.fields.date if _chance_given(path, naming.dates) >= _SURE else None


def _is_undisputed(date: dt.date, written: Sequence[str], naming: Naming) -> bool:
    """A page cannot confirm itself: where it has a rival, its next one would be filed on a mere guess."""
    rivals = (each for each in naming.dates if each.value != date and each.confidence >= _RIVAL)
    return _is_among(date, written) or not any(rivals)


def _written_dates(stem: str) -> list[str]:
    """As bare figures."""
    return ["".join(part.zfill(2) for part in re.findall(r"\d+", date)) for date in _DATE.findall(stem)]


def _is_among(date: dt.date, written: Sequence[str]) -> bool:
    return any(figures == f"{date:{form}}" for figures in written for form in _DATE_FORMS)


def _other_date(written: Sequence[str], date: dt.date, own_name: bool) -> dt.date | None:
    """The day that the name gives instead, unless it may be that of the scan."""
    for figures, form in () if _is_among(date, written) else product(written, _DATE_FORMS[:2]):
        with suppress(ValueError):
            day = dt.datetime.strptime(figures, form).date()
            if f"{day:{form}}" == figures and YEAR.fullmatch(str(day.year)) and (own_name or day < date):
                return day
    return None


def _chance_given(path: str, dates: Sequence[Candidate[dt.date]]) -> float:
    """Of the first. The user has dated it too where the path has its year, so only that year's dates are rivals."""
    first, *rivals = dates
    if first.confidence < _EVEN or set(YEAR.findall(path)) != {str(first.value.year)}:
        return first.confidence
    left = sum(each.confidence for each in rivals if each.value.year == first.value.year)
    return max(first.confidence, first.confidence / (first.confidence + left))


def _title(stem: str, sender: Mention | None, text: str) -> str | None:
    """What the name says besides date and sender. "scan0042" has neither a sender nor a word of the page."""
    rest = f"{stem[: sender.start]} {stem[sender.end :]}" if sender else stem
    title = " ".join(_DATE.sub(" ", rest.strip()).replace("_", " ").split()).strip(_EDGES).replace(" - - ", " - ")
    words = [word for word in words_of(title) if word.isalpha()]
    if not sender:
        telling = [word for word in words if len(word) >= _SHORTEST_WORD and word != "scan"]
        words = [word for word in telling if any(word in printed for printed in words_of(text))]
    return title if words else None
