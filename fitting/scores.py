"""How often names are right, and how well their confidence matches that."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from fitting.examples import TODAY
from fitting.labels import Label
from fitting.readings import remembered
from umbenenner_application.reading.examining import examine
from umbenenner_domain.naming.engine import Judges
from umbenenner_domain.naming.result import Naming
from umbenenner_domain.senders.knowledge import Knowledge

_BANDS = (0, 0.5, 0.7, 0.8, 0.9, 0.93, 0.96, 1.001)


class Result(NamedTuple):
    label: Label
    naming: Naming

    @property
    def date_is_right(self) -> bool:
        return self.naming.fields.date == self.label.date

    @property
    def sender_is_right(self) -> bool:
        return self.label.accepts_sender(self.naming.fields.sender)

    @property
    def is_right(self) -> bool:
        return self.date_is_right and self.sender_is_right


def result_of(label: Label, judges: Judges) -> Result:
    with remembered(label.path) as pdf:
        return Result(label, examine(pdf, Knowledge(TODAY), judges=judges).naming)


def report(results: Sequence[Result]) -> Iterator[str]:
    groups: dict[str, Callable[[Label], bool]] = {
        "All": lambda label: True,
        "German": lambda label: label.language == "de",
        "With text": lambda label: label.has_text,
        "Scans": lambda label: not label.has_text,
    }
    yield "| Documents | Date | Sender | Kind | Title | Filed without review | Wrong among those |\n" + "|---" * 7 + "|"
    for name, belongs in groups.items():
        if group := [result for result in results if belongs(result.label)]:
            yield _row(name, group)
    yield "\n| Confidence | Documents | Mean confidence | Right |\n" + "|---" * 4 + "|"
    for low, high in pairwise(_BANDS):
        if band := [r for r in results if r.naming.confidence and low <= r.naming.confidence < high]:
            mean, right = [r.naming.confidence or 0 for r in band], [r.is_right for r in band]
            yield f"| {low} to {min(high, 1)} | {len(band)} | {_share(mean)} | {_share(right)} |"


def misses(results: Sequence[Result]) -> Iterator[str]:
    for result in results:
        if not result.is_right:
            (label, naming), state = result, "held " if result.naming.reasons else "FILED"
            got, wanted = f"{naming.fields.date} {naming.fields.sender}", f"{label.date} {label.senders[:1]}"
            yield f"{label.path.name} {state} {naming.confidence:.2f}: {got} instead of {wanted}"


def _row(name: str, results: Sequence[Result]) -> str:
    filed = [result for result in results if not result.naming.reasons]
    shares = (
        [result.date_is_right for result in results],
        [result.sender_is_right for result in results],
        [naming.fields.kind == label.kind for label, naming in results],
        [label.accepts_title(naming.fields.title) for label, naming in results if label.title_words],
        [not result.naming.reasons for result in results],
    )
    wrong = sum(not result.is_right for result in filed)
    return f"| {name} ({len(results)}) | {' | '.join(map(_share, shares))} | {wrong} of {len(filed)} |"


def _share(values: Sequence[float]) -> str:
    return f"{100 * sum(values) / len(values):.0f} %" if values else ""
