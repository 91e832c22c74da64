"""What is known before a document is read."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from umbenenner_domain.concerns import Client

ORDINAL = " #"  # after a label that several dates of a document have, as in "datum #1/2"


class IdentifierKind(StrEnum):
    VAT_ID = "vat_id"
    CREDITOR_ID = "creditor_id"
    IBAN = "iban"
    DOMAIN = "domain"
    LETTERHEAD = "letterhead"
    CUSTOMER_NUMBER = "customer_number"  # the user's, with that sender
    NAME = "name"  # the value is the `sender_key` of another spelling
    # The `sender_key` of a name that the page printed and the user overruled. It identifies nobody.
    OVERRULED = "overruled"


class Identifier(NamedTuple):
    """Something on a document that recurs on the next one from that sender. `value` is normalised."""

    kind: IdentifierKind
    value: str


class GivenTitle(NamedTuple):
    """The title of a document of this `form`, in each of the `patterns` that would give it."""

    form: str
    patterns: tuple[str, ...]


class DateHabit(NamedTuple):
    """The `Candidate.label` of a sender's date, and those of the dates that stood `beside` it.

    Where the user overruled the page, `beside` is None: the label then outranks any other.
    """

    label: str
    beside: frozenset[str] | None = None

    def outranks(self, rivals: Iterable[str | None]) -> bool:
        """One that was only confirmed says nothing against a label that is new."""
        return self.beside is None or set(map(_words, rivals)) <= set(map(_words, self.beside))


def _words(label: str | None) -> str | None:
    return label and label.partition(ORDINAL)[0]


@dataclass(frozen=True, slots=True)
class Lesson:
    """What a correction or an archive taught.

    `folder` takes the place of the template's folders; an empty one says that those hold again.
    """

    sender: str
    identifiers: frozenset[Identifier]
    dates: tuple[DateHabit, ...] = ()
    folder: str | None = None
    titles: tuple[GivenTitle, ...] = ()


class Sighting(NamedTuple):
    """An identifier was on a document that is filed under this sender."""

    identifier: Identifier
    sender: str


@dataclass(frozen=True)
class Knowledge:
    """The owner and what history has taught. It stays the same for a whole run.

    `today` only serves to doubt dates in the future. `lessons` are oldest first. `sightings` cover the
    identifiers that occur in lessons. `probable_owners` are recipients that recur. `clients` are given where a
    name needs one of them, so that a scan is read until it shows one.
    """

    today: dt.date
    owner_names: tuple[str, ...] = ()
    owner_ids: tuple[str, ...] = ()
    lessons: tuple[Lesson, ...] = ()
    sightings: frozenset[Sighting] = frozenset()
    probable_owners: tuple[str, ...] = ()
    clients: tuple[Client, ...] = ()
