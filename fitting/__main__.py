"""Fit the weights for names and cuts, or score the names, on folders that have a `labels.jsonl`."""

import argparse
from fnmatch import fnmatch
from pathlib import Path

from fitting.judges import fit_judges
from fitting.labels import Label, Nature, labels_in
from fitting.scores import Result, misses, report, result_of
from fitting.sources import write_sources
from fitting.stacks import refit_stacks
from fitting.weight_files import write_judges
from umbenenner_domain.naming.engine import FITTED


def fit(labels: list[Label]) -> list[Result]:
    """Write the weights. The results are of weights that were fitted without the document's family."""
    judges = fit_judges(labels)
    write_judges(judges.on_all)
    write_sources(labels)
    return [result_of(label, judges.without[label.fold]) for label in labels if label.nature is not Nature.GENERATED]


def score(labels: list[Label]) -> list[Result]:
    return [result_of(label, FITTED) for label in labels]


def main() -> None:
    parser = argparse.ArgumentParser("python -m fitting", description=__doc__)
    parser.add_argument("command", choices=["fit", "score"])
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--report", default="*", metavar="PATTERN", help="report only on files with such names")
    parser.add_argument("--misses", action="store_true", help="list each document whose date or sender is wrong")
    parser.add_argument("--names-only", action="store_true", help="leave the weights for cutting stacks as they are")
    arguments = parser.parse_args()
    results = {"fit": fit, "score": score}[arguments.command](labels_in(arguments.folders))
    results = [result for result in results if fnmatch(result.label.path.name, arguments.report)]
    for nature in Nature:
        if some := [result for result in results if result.label.nature is nature]:
            print(
                f"\n{nature.title()}\n",
                *report(some),
                *(misses(some) if arguments.misses else ()),
                sep="\n",
                flush=True,
            )
    if arguments.command == "fit" and not arguments.names_only:
        refit_stacks(arguments.folders)


if __name__ == "__main__":
    main()
