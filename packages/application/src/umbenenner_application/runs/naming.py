"""Name: the last word on a document, from what only history knows: spellings, clients and earlier scans."""

import hashlib
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from umbenenner_application.clock import Clock
from umbenenner_application.filing.clients import client_of
from umbenenner_application.filing.locator import CopyUnreadable, Locator
from umbenenner_application.filing.placement import wanted_path
from umbenenner_application.history.e_invoices import SAME_INVOICE, Xml, xml_of
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.queries import PROBABLE_DUPLICATE
from umbenenner_application.history.records import IN_TARGET, Details, Document, FiledFile, Source, Status
from umbenenner_application.history.senders import Senders
from umbenenner_application.reading.pieces import Piece, Pieces
from umbenenner_application.reading.ports import Examination
from umbenenner_application.runs.matching import Match, Matcher
from umbenenner_application.runs.namesakes import Namesakes
from umbenenner_application.runs.outcomes import Again, New, ToRead
from umbenenner_application.settings.keys import Settings
from umbenenner_domain.fields import Engine
from umbenenner_domain.habits.usage import UsualTitles
from umbenenner_domain.naming.result import Naming
from umbenenner_domain.reasons import N_, Reason
from umbenenner_domain.second_scan import Scan, is_second_scan
from umbenenner_domain.senders.spelling import sender_key

_STORED_TEXT = 20_000  # characters
_RECENT = 500  # documents of this run that a second scan is sought among; history has them only after their batch
_COMPARED = 5
_SECOND_SCAN = N_("This looks like a second scan of {0}. Compare the two, then confirm or discard this one.")


@dataclass(frozen=True, slots=True)
class NamedPiece:
    """The document's files have no path yet."""

    match: Match
    document: Document
    details: Details


@dataclass(frozen=True, slots=True)
class Named:
    """The first document has its source's number. `original` is where the target has the source's bytes already."""

    outcome: ToRead
    pieces: tuple[NamedPiece, ...]
    original: FiledFile | None = None


@dataclass(frozen=True)
class Namer:
    """Serves one run. `ids` numbers a source's further documents."""

    _pieces: "PieceNamer"
    _matcher: Matcher
    _namesakes: Namesakes
    _ids: Iterator[int]

    def name(self, outcome: ToRead, pieces: Pieces) -> Named:
        numbers, matches = chain([outcome.source.id], self._ids), self._matcher.match(outcome, pieces)
        named = tuple(self._pieces.name(match, outcome.source, next(numbers)) for match in matches)
        if isinstance(outcome, Again):
            named = tuple(map(_with_what_was_read_on, named))
        if pieces[0].content or not named or named[0].match.copy:
            return Named(outcome, named, self._matcher.original(outcome))
        return self._beside_namesakes(outcome, named[0]) if isinstance(outcome, New) else Named(outcome, named)

    def _beside_namesakes(self, outcome: New, named: NamedPiece) -> Named:
        document, wanted = named.document, self._namesakes.wanted_for(named.document)
        if there := self._namesakes.holding(outcome, wanted):
            return Named(there, (named,))
        if not outcome.formers and (other := self._namesakes.saying_the_same(named.match.piece, document, wanted)):
            doubt = Reason(PROBABLE_DUPLICATE, _SECOND_SCAN, (other.name,))
            reasons = (*(r for r in document.reasons if r.code != PROBABLE_DUPLICATE), doubt)
            named = replace(named, document=replace(document, status=Status.REVIEW, reasons=reasons))
        return Named(outcome, (named,))


class PieceNamer:
    """Serves one piece of work. Nothing is taken for a second scan of the documents that are `going`."""

    def __init__(
        self,
        settings: Settings,
        clock: Clock,
        history: HistoryPort,
        senders: Senders,
        locator: Locator,
        going: Iterable[Document] = (),
    ) -> None:
        self._settings = settings
        self._clock = clock
        self._history = history
        self._senders = senders
        self._locator = locator
        self._going = {document.id for document in going}
        self._spellings: dict[str, str] = {}
        self._taught_spellings: dict[str, str] | None = None
        self._recent: deque[tuple[tuple[object, ...], Document, Scan, Xml]] = deque(maxlen=_RECENT)

    def name(self, match: Match, source: Source, number: int) -> NamedPiece:
        settings, piece, earlier = self._settings, match.piece, match.earlier
        naming, reading = piece.examination.naming, piece.examination.reading
        client, doubts = client_of(settings, piece.examination.text, naming.recipient, not piece.examination.unseen)
        reasons = piece.doubts + naming.reasons + piece.contradictions + doubts
        fields, engine, text = replace(naming.fields, concerns=client), naming.engine, reading.text[:_STORED_TEXT]
        if earlier and earlier.engine is Engine.USER:
            fields, engine, reasons = earlier.fields, Engine.USER, ()
        elif earlier and earlier.companion and not piece.companion:  # its XML, which is not at hand, has named it
            fields, engine, reasons = earlier.fields, earlier.engine or engine, earlier.reasons
        else:
            fields = replace(fields, sender=self._spelled(naming))
            fields = replace(fields, title=self._titles.title_for(fields))
        document = Document(number, source, Status.FILED, self._clock.now(), None, fields, engine)
        document = replace(document, companion=_companion(piece)) if piece.companion else document
        details = details_of(piece.examination)
        is_settled = engine is Engine.USER or match.copy or (earlier and earlier.status is Status.FILED)
        if not is_settled and all(reason.code != PROBABLE_DUPLICATE for reason in reasons):
            scan = Scan(fields, text, reading.page_count)
            reasons += self._second_scan(document, scan, xml_of(document, details), earlier)
        status = Status.REVIEW if reasons else Status.FILED
        document = replace(
            document,
            status=status,
            reasons=reasons,
            confidence=naming.confidence,
            file=match.file,
            member=piece.member,
            pages=piece.page_numbers or None,
            cuts=() if engine is Engine.USER else piece.cuts,
            left_out=piece.left_out,
        )
        return NamedPiece(match, document, details)

    @cached_property
    def _titles(self) -> UsualTitles:
        return UsualTitles(self._senders.lessons())

    def _spelled(self, naming: Naming) -> str | None:
        """As the user taught it or, failing that, as on the sender's first document."""
        sender = naming.fields.sender
        if sender is None or naming.learned:
            return sender
        if self._taught_spellings is None:
            self._taught_spellings = {sender_key(lesson.sender): lesson.sender for lesson in self._senders.lessons()}
        key = sender_key(sender)
        if key not in self._spellings:
            self._spellings[key] = self._taught_spellings.get(key) or self._senders.first_spelling(sender) or sender
        return self._spellings[key]

    def _second_scan(self, document: Document, scan: Scan, xml: Xml, itself: Document | None) -> tuple[Reason, ...]:
        fields = document.fields
        if not (fields.sender and fields.date):
            return ()
        key = (sender_key(fields.sender), fields.date, fields.number)
        for other, other_scan, other_xml in self._alike(document, key):
            is_same = is_second_scan(scan, other_scan) or _is_other_form(document, other)
            if is_same and (itself is None or other.id < itself.id):
                found = None
                with suppress(CopyUnreadable):
                    found = self._locator.locate(other) if other.file else None
                if found is None or found.intact:  # otherwise this is the only good scan
                    path = (found and found.document.path) or wanted_path(self._settings, other)
                    wording = SAME_INVOICE if xml > other_xml else _SECOND_SCAN
                    return (Reason(PROBABLE_DUPLICATE, wording, (path.name,)),)
        self._recent.append((key, document, scan, xml))
        return ()

    def _alike(self, document: Document, key: tuple[object, ...]) -> Iterator[tuple[Document, Scan, Xml]]:
        """One of this run that has reached history comes only once, unless it has changed since."""
        recent = [recent[1:] for recent in self._recent if recent[0] == key][-_COMPARED:]
        yield from recent
        compared = {(other.id, other.fields, other.companion) for other, _scan, _xml in recent}
        for other in self._history.alike(document, IN_TARGET, _COMPARED):
            if other.id in self._going or (other.id, other.fields, other.companion) in compared:
                continue
            if details := self._history.details(other.id):
                yield other, Scan(other.fields, details.text, details.page_count), xml_of(other, details)


def details_of(examination: Examination) -> Details:
    naming, reading = examination.naming, examination.reading
    if reading.protected:
        return Details(_without_quotes(naming), "", reading.page_count, examination.transcript)
    return Details(naming, reading.text[:_STORED_TEXT], reading.page_count, examination.transcript)


def _is_other_form(document: Document, other: Document) -> bool:
    """Of two with one sender, date and number: one invoice has come as XML, and once more in any form."""
    one, two = document.fields, other.fields
    same = one.number and one.kind is two.kind and (one.amount == two.amount or None in (one.amount, two.amount))
    return bool(same and (document.companion or other.companion))


def _with_what_was_read_on(piece: NamedPiece) -> NamedPiece:
    """Its stored text stays, and so do the figures that naming does not read far enough for."""
    document, earlier = piece.document, piece.match.earlier
    fields = document.fields.filled_from(earlier.fields) if earlier else document.fields
    return NamedPiece(piece.match, replace(document, fields=fields), replace(piece.details, transcript=None))


def _companion(piece: Piece) -> FiledFile | None:
    xml = piece.companion
    return FiledFile("", hashlib.sha256(xml).hexdigest(), len(xml)) if xml else None


def _without_quotes(naming: Naming) -> Naming:
    """Evidence keeps its place on the page, but not its words."""
    return replace(
        naming,
        dates=tuple(replace(c, evidence=tuple(replace(e, text="") for e in c.evidence)) for c in naming.dates),
        senders=tuple(replace(c, evidence=tuple(replace(e, text="") for e in c.evidence)) for c in naming.senders),
    )
