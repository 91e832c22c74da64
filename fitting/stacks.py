"""Fit the chance that a page starts a document, and measure it on families that the fit never saw.

python -m fitting.stacks FOLDER...    writes the weights, and prints the cross-validated figures
"""

import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from fitting.labels import FOLDS, Label, Nature, labels_in
from fitting.learner import Choice, Recipe, fit
from fitting.stack_examples import Example, fictional_examples, real_examples
from fitting.weight_files import write_scorer
from umbenenner_domain.naming.scoring import Judge, Scorer
from umbenenner_domain.stacks.cutting import portions_of, worth_a_closer_look
from umbenenner_domain.stacks.modes import Mode
from umbenenner_domain.stacks.stack import Stack, among_the_others

_FOR_A_CUT = """
    is_a_front greeting window recipient title_of_address return_line addresses contacts sender_in_head dated
    addressed_and_dated numbered till kind_word large_kind_word headed_and_dated large_type after_a_blank
    before:closed before:totalled before:last_page worded_first_page bare_first_page counts_anew first_page_of_a_front
    next_is_second other_sender other_date other_number other_footer other_margins other_type_size other_language
    other_paper new_date next_of_a_series greeting_again till_again window_again headed_and_dated_again
    front_after_an_end ends_again form_again first_after_the_last months_apart first_date first_number next_number
    own_date_and_number other_sender_after_an_end surely_other_sender other_total greeting_after_an_end
    sure_sender priced
"""
_AGAINST = """
    is_a_back prose_on_top mid_sentence later_section prices_on_top total_on_top closing_on_top carried_in
    enclosure appendage announced_enclosure before:unclosed before:mid_sentence before:carried_out before:more_pages
    before:filled worded_later_page bare_later_page counts_on next_is_later same_sender same_date cites_date same_number
    same_codes same_words same_letterhead same_footer head_alike foot_alike few_lines little_ink
    after_a_prefix undated small_print after_nobodys_prefix
"""
_SIGNS = {
    f"{form}{name}": sign
    for names, sign in ((_FOR_A_CUT, 1), (_AGAINST, -1))
    for name in names.split()
    for form in ("", "front:", "plain:")
}
_RANKING = Recipe(shrink=0.7, trees=60, leaves=5, rate=0.1, tree_shrink=3.0, signs=_SIGNS)
_CALIBRATION = Recipe(shrink=0.1, trees=0, signs={"another_cut": 1})
_AS_IT_IS = Scorer({"log_odds": 1.0})
_FICTIONAL_SEED, _FICTIONAL_ROUNDS = 1, 220


def refit_stacks(folders: Iterable[Path]) -> None:
    """In a process of its own: cuts rest on names, whose weights the caller may have written since it loaded them."""
    subprocess.run([sys.executable, "-m", "fitting.stacks", *map(str, folders)], check=True)


def fit_stacks(labels: Sequence[Label]) -> str:
    """Writes the weights, and gives the cross-validated figures as a table."""
    real = real_examples([label for label in labels if label.nature is Nature.PUBLIC])
    examples = [*real, *fictional_examples(_FICTIONAL_SEED, _FICTIONAL_ROUNDS)]
    judges = fit_judges(examples)
    write_scorer("cut", judges[FOLDS].ranking)
    write_scorer("cut_calibration", judges[FOLDS].calibration)
    return report(examples, judges)


def fit_judges(examples: Sequence[Example]) -> list[Judge]:
    """Without each fold in turn and, last, on all. Only real stacks calibrate, since generated ones are easier."""
    rankings = _fit_each_fold([(one.fold, choice) for one in examples for choice in _choices(one)], _RANKING)
    real = (one for one in examples if not one.case.startswith("fictional"))
    trials = [(one.fold, choice) for one in real for choice in _trials(one, rankings[one.fold])]
    return list(map(Judge, rankings, _fit_each_fold(trials, _CALIBRATION)))


def as_read(example: Example, judge: Judge) -> Stack:
    """As the product reads it: the heads, and then whole pages where a cut is open."""
    heads = Stack(example.heads)
    closer = worth_a_closer_look(heads, heads.chances(judge))
    return Stack(whole if whole.number in closer else head for head, whole in zip(*example[:2], strict=True))


def report(examples: Iterable[Example], judges: Sequence[Judge]) -> str:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for example in examples:
        counts[example.case].update(_outcomes(example, judges[example.fold]))
    columns = ("exact", "unasked", "filed wrong")
    rows = [f"{'':28}documents" + "".join(f"{column:>13}" for column in columns)]
    for case, count in sorted(counts.items()):
        shares = "".join(f"{count[column] / count['documents']:13.1%}" for column in columns)
        rows.append(f"{case:28}{count['documents']:9}{shares}")
    return "\n".join(rows)


def _fit_each_fold(choices: Sequence[tuple[int, Choice]], recipe: Recipe) -> list[Scorer]:
    return [fit([choice for own, choice in choices if own != fold], recipe) for fold in range(FOLDS + 1)]


def _choices(example: Example) -> Iterator[Choice]:
    for sides in (example.heads, example.wholes):
        stack = Stack(sides)
        for number, features in stack.features():
            yield Choice([features], [_starts(example, stack, number)], example.weight / 2)


def _trials(example: Example, ranking: Scorer) -> Iterator[Choice]:
    stack = as_read(example, Judge(ranking, _AS_IT_IS))
    scores = {number: ranking.scores([features])[0] for number, features in stack.features()}
    for number, features in among_the_others(scores).items():
        yield Choice([features], [_starts(example, stack, number)], example.weight)


def _starts(example: Example, stack: Stack, page: int) -> float:
    return float(not any(page in pages and stack.written_before(page) in pages for pages in example.documents))


def _outcomes(example: Example, judge: Judge) -> Iterator[str]:
    """A part that is not held counts as filed, although doubt about its name may still hold it."""
    stack = as_read(example, judge)
    wanted = [[page for page in pages if page in stack.kept] for pages in example.documents]
    yield from ["documents"] * len(wanted)
    for portion in portions_of(stack, stack.chances(judge), len(stack.sides), Mode.SPLIT, sealed=False):
        for start, end in pairwise([0, *portion.cuts, len(stack.sides) + 1]):
            if [page for page in portion.pages if start <= page < end and page in stack.kept] in wanted:
                yield from ["exact"] if portion.cuts else ["exact", "unasked"]
            elif not portion.cuts:
                yield "filed wrong"


if __name__ == "__main__":
    print(fit_stacks(labels_in(map(Path, sys.argv[1:]))))
