"""Name a document from what was read of it."""

from dataclasses import replace
from typing import NamedTuple

from umbenenner_domain.fields import Fields
from umbenenner_domain.naming.attribution.choice import choose_sender
from umbenenner_domain.naming.dating.choice import choose_date
from umbenenner_domain.naming.decision import THRESHOLD, decided
from umbenenner_domain.naming.einvoice import with_einvoice
from umbenenner_domain.naming.figures.choice import with_figures
from umbenenner_domain.naming.fitted import date, date_calibration, kind, sender, sender_calibration, title
from umbenenner_domain.naming.page.paper import Paper, pages_that_count
from umbenenner_domain.naming.result import Candidate, Naming
from umbenenner_domain.naming.scoring import Judge, Scorer
from umbenenner_domain.naming.titling.kinds import heading_of
from umbenenner_domain.naming.titling.numbers import number_of
from umbenenner_domain.naming.titling.titles import title_of
from umbenenner_domain.reading import Reading
from umbenenner_domain.reasons import N_, Reason
from umbenenner_domain.senders.knowledge import Knowledge
from umbenenner_domain.senders.legal_forms import legal_form_in
from umbenenner_domain.senders.recognition import memory_of

NO_TEXT = Reason("no_text", N_("No text was found. The pages may be blank or a photo."))


class Judges(NamedTuple):
    """All that is fitted. Only fitting and scoring pass others than `FITTED`."""

    kind: Scorer
    title: Scorer
    date: Judge
    sender: Judge


FITTED = Judges(
    kind.SCORER,
    title.SCORER,
    Judge(date.SCORER, date_calibration.SCORER),
    Judge(sender.SCORER, sender_calibration.SCORER),
)


def name_document(reading: Reading, knowledge: Knowledge, judges: Judges = FITTED) -> Naming:
    pages = pages_that_count(reading)
    naming = _by_the_pages(Paper(reading, pages), knowledge, judges) if pages else Naming(Fields(), reasons=(NO_TEXT,))
    return decided(with_einvoice(naming, reading.einvoice, knowledge) if reading.einvoice else naming, knowledge.today)


def _by_the_pages(paper: Paper, knowledge: Knowledge, judges: Judges) -> Naming:
    heading = heading_of(paper, judges.kind)
    sender = choose_sender(paper, heading, knowledge, judges.sender)
    habits = memory_of(knowledge.lessons, knowledge.sightings).date_habits(sender.sender)
    date = choose_date(paper, heading, knowledge.today, habits, judges.date)
    fields = Fields(date.date, sender.sender, heading.kind, None, number_of(paper, heading))
    fields = with_figures(replace(fields, direction=sender.direction), paper)
    believed = fields.sender if fields.sender and _is_no_title(sender.candidates[0]) else None
    return Naming(
        replace(fields, title=title_of(paper, heading, replace(fields, sender=believed), judges.title)),
        reasons=tuple(reason for reason in (date.reason, sender.reason) if reason),
        dates=date.candidates,
        senders=sender.candidates,
        recipient=sender.recipient,
        identifiers=sender.identifiers,
        learned=sender.learned,
        language=paper.language,
    )


def _is_no_title(sender: Candidate[str]) -> bool:
    """A doubtful name without a legal form may really be the heading, and must not keep its words out of the title."""
    return sender.confidence >= THRESHOLD or any(legal_form_in(place.text) for place in sender.evidence[:1])
