"""Fit all scorers. A calibration is fitted on what the rankings make of families that they never saw."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from fitting import kinds, titles
from fitting.examples import DATE_RECIPE, SENDER_RECIPE, TODAY, date_choices, sender_choices, weight_of
from fitting.labels import FOLDS, Label, Nature
from fitting.learner import Choice, Recipe, fit
from fitting.readings import remembered
from umbenenner_domain.naming.engine import Judges, name_document
from umbenenner_domain.naming.reading_plan import next_to_read
from umbenenner_domain.naming.scoring import Features, Judge, Scorer
from umbenenner_domain.reading import More, Part
from umbenenner_domain.senders.knowledge import Knowledge

_FLAWS = """
    illegible unknown odd_sign odd_case slip_of_a_word on_partial pictures_unread other_domain department incomplete
    lacks_the_brand one_figure_from_another
"""
# Only generated documents get leeway here, as they are too easy. Specimens stand for the mail that nobody studied.
_CALIBRATION = Recipe(shrink=8.0, trees=0, leeway=1.0, signs=dict.fromkeys(_FLAWS.split(), -1))


class Fit(NamedTuple):
    """`without` has, for each fold, judges that were fitted on the other folds."""

    on_all: Judges
    without: list[Judges]


class _Witness(Scorer):
    """In place of a calibration: notes what it is asked, and doubts a little, so that reading goes on."""

    asked: Features | None = None

    def scores(self, rivals: Sequence[Features]) -> list[float]:
        [self.asked] = rivals
        return [self.asked["log_odds"] - 1]


def fit_judges(labels: Sequence[Label]) -> Fit:
    by_kind = _fit_each_fold([(label, choice) for label in labels for choice in kinds.choices(label)], kinds.RECIPE)
    by_title, by_date, by_sender = (
        _fit_each_fold([(label, choice) for label in labels for choice in choices(label, by_kind[label.fold])], recipe)
        for choices, recipe in (
            (titles.choices, titles.RECIPE),
            (date_choices, DATE_RECIPE),
            (sender_choices, SENDER_RECIPE),
        )
    )
    trials: tuple[list, list] = [], []
    for label in labels:
        for field, choice in _trials(label, *(each[label.fold] for each in (by_kind, by_title, by_date, by_sender))):
            trials[field].append((label, choice))
    of_date, of_sender = (_fit_each_fold(some, _CALIBRATION) for some in trials)
    judges = list(map(Judges, by_kind, by_title, map(Judge, by_date, of_date), map(Judge, by_sender, of_sender)))
    return Fit(judges[FOLDS], judges[:FOLDS])


def _fit_each_fold(choices: Iterable[tuple[Label, Choice]], recipe: Recipe) -> list[Scorer]:
    """Without each fold in turn and, last, on all."""
    return [fit([choice for label, choice in choices if label.fold != fold], recipe) for fold in range(FOLDS + 1)]


def _trials(label: Label, kind: Scorer, title: Scorer, dates: Scorer, senders: Scorer) -> Iterator[tuple[int, Choice]]:
    """Each answer that naming gives while it reads on, for the date (0) and the sender (1), and whether it is right."""
    answers: tuple[list, list] = [], []
    with remembered(label.path) as pdf:
        done: list[More] = []
        more: More | None = More(1, Part.TEXT)
        while more:
            pdf.read(more)
            done.append(more)
            witnesses = _Witness({}), _Witness({})
            judges = Judges(kind, title, Judge(dates, witnesses[0]), Judge(senders, witnesses[1]))
            naming = name_document(pdf.reading(), Knowledge(TODAY), judges)
            sender = next((candidate.value for candidate in naming.senders), None)
            rights = naming.fields.date == label.date, label.accepts_sender(sender)
            for given, witness, right in zip(answers, witnesses, rights, strict=True):
                if witness.asked and not pdf.reading().einvoice and (witness.asked, right) not in given:
                    given.append((witness.asked, right))
            more = next_to_read(pdf.reading(), naming, done)
    for field, given in enumerate(answers):
        for features, right in given:
            generated = label.nature is Nature.GENERATED
            yield field, Choice([features], [float(right)], weight_of(label) / len(given), generated)
