"""Fail unless the own tests of `domain` and `application` kill enough of mutmut's mutants in each area.

Trivial mutants and generated data are left out; each package's pyproject.toml says which. All others would take too
long for CI, so by default each area is judged on a sample: the mutants whose names have the lowest SHA-256. Every
mutant has the same chance, and the same code always gives the same sample. Tests written against a sample's survivors
flatter it, so measure with a `--seed` that you have not used before. `--all` runs every mutant. A mutant that makes
the tests hang counts as killed; one that no test reaches does not.
"""

import argparse
import ast
import hashlib
import math
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

PACKAGES = Path(__file__).resolve().parent.parent / "packages"
GATED = ("domain", "application")
SAMPLE = 100
KILLED = ("killed", "timeout")
UNSTABLE_IDS = (
    "mutmut collects the tests several times in one process, and a test's id must stay the same. "
    "It does not where `ids=` is given and an id has an umlaut, a line break or a backslash."
)


class Area(NamedTuple):
    """`modules` are those below `umbenenner_`, with all that they hold. `floor` is in percent."""

    floor: int
    modules: tuple[str, ...]


# A mutant belongs to the first area that has its module. A floor is what is reached, less so much that
# about one sample in a hundred, or fewer, falls under it by chance.
AREAS = {
    "learning": Area(
        88,
        (
            "domain.senders",
            "domain.learning",
            "domain.habits",
            "application.history.senders",
            "application.filing.teaching",
        ),
    ),
    "naming": Area(83, ("domain.naming", "domain.model")),
    "filing": Area(
        77, ("domain.file_names", "domain.completeness", "domain.second_scan", "application.filing", "application.runs")
    ),
    "other": Area(70, GATED),
}


def area_of(mutant: str) -> str:
    module = mutant.removeprefix("umbenenner_")
    return next(name for name, area in AREAS.items() if module.startswith(tuple(f"{m}." for m in area.modules)))


def sample(names: Iterable[str], size: int | None, seed: str) -> list[str]:
    return sorted(names, key=lambda name: hashlib.sha256((seed + name).encode()).digest())[:size]


def judge(area: str, verdicts: Mapping[str, str], total: int) -> bool:
    """Print the killed share of the mutants that were run, out of `total`, and say whether it is enough."""
    counts, size = Counter(verdicts.values()), len(verdicts)
    killed = sum(counts[status] for status in KILLED)
    passed = size > 0 and 100 * killed >= AREAS[area].floor * size
    share = killed / max(size, 1)
    if size < total:
        margin = 1.96 * math.sqrt(share * (1 - share) / size * (total - size) / (total - 1))
        basis = f"a sample of {size} of {total} mutants (±{100 * margin:.1f} points at 95 % confidence)"
    else:
        basis = f"all {total} mutants"
    verdict = "passed" if passed else "FAILED"
    print(f"{area}: {100 * share:.1f} % killed, in {basis}; the floor is {AREAS[area].floor} %: {verdict}")
    print("  " + ", ".join(f"{count} {status}" for status, count in counts.most_common()))
    left = Counter(name.rpartition(".")[0] for name, status in verdicts.items() if status not in KILLED)
    for module, count in left.most_common(5):
        print(f"  {count} not killed in {module}")
    return passed


def with_caches_undecorated(source: str) -> str:
    """mutmut passes over a decorated function, so `@cache` above `f` becomes `f = cache(f)` below it."""
    lines = source.split("\n")
    for node in reversed(ast.parse(source).body):
        match node:
            case ast.FunctionDef(name=name, decorator_list=[decorator]) if "cache" in ast.unparse(decorator):
                lines.insert(node.end_lineno, f"{name} = {ast.unparse(decorator)}({name})")
                del lines[decorator.lineno - 1 : decorator.end_lineno]
    return "\n".join(lines)


class Mutmut:
    """Works on a fresh copy of the package, so that no earlier verdict is reused."""

    def __init__(self, package: Path, copy: Path, children: int) -> None:
        shutil.copytree(package, copy, ignore=shutil.ignore_patterns("mutants", "__pycache__", ".*"))
        for module in copy.glob("src/**/*.py"):
            module.write_text(with_caches_undecorated(module.read_text("utf-8")), "utf-8")
        self._copy = copy
        self._run = ("run", "--max-children", str(children))
        # No command only generates. A run does that and tries the tests before it objects to an unknown name.
        self._call(*self._run, "no-mutant", expected="nothing matches")
        self.mutants = set(self._verdicts())

    def test(self, names: set[str]) -> dict[str, str]:
        """Those of the names that are this package's."""
        if own := names & self.mutants:
            self._call(*self._run, *(() if own == self.mutants else sorted(own)))
        return self._verdicts()

    def _verdicts(self) -> dict[str, str]:
        lines = self._call("results", "--all", "true").splitlines()
        return dict(line.strip().split(": ") for line in lines)

    def _call(self, *arguments: str, expected: str | None = None) -> str:
        command = [shutil.which("mutmut", path=Path(sys.executable).parent) or "mutmut", *arguments]
        environment = os.environ | {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}
        done = subprocess.run(command, cwd=self._copy, env=environment, capture_output=True, encoding="utf-8")
        if done.returncode and not (expected and expected in done.stderr):
            hint = UNSTABLE_IDS if "BadTestExecutionCommands" in done.stderr else ""
            sys.exit(f"mutmut failed in {self._copy.name}:\n{done.stdout[-1500:]}\n{done.stderr[-1500:]}\n{hint}")
        return done.stdout


def gate(folder: Path, options: argparse.Namespace) -> bool:
    needed = {module.partition(".")[0] for area in options.area or AREAS for module in AREAS[area].modules}
    packages = [Mutmut(PACKAGES / name, folder / name, options.children) for name in GATED if name in needed]
    every: dict[str, list[str]] = {area: [] for area in AREAS}
    for name in (name for package in packages for name in package.mutants):
        if any(fnmatchcase(name, pattern) for pattern in options.only):
            every[area_of(name)].append(name)
    areas = options.area or [area for area in AREAS if every[area] or options.only == ["*"]]
    chosen = {area: sample(every[area], None if options.all else options.sample, options.seed) for area in areas}
    verdicts: dict[str, str] = {}
    for package in packages:
        verdicts |= package.test(set().union(*chosen.values()))
    results = [judge(area, {name: verdicts[name] for name in chosen[area]}, len(every[area])) for area in areas]
    return bool(results) and all(results)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--area", nargs="+", choices=AREAS, help="judge only these areas")
    parser.add_argument("--all", action="store_true", help="run every mutant")
    parser.add_argument("--sample", type=int, default=SAMPLE, metavar="N", help="mutants for each area")
    parser.add_argument("--seed", default="", metavar="TEXT", help="draw another sample")
    parser.add_argument("--only", nargs="+", default=["*"], metavar="GLOB", help="mutants such as '*.filing.*'")
    parser.add_argument("--children", type=int, default=os.cpu_count() or 1, metavar="N", help="parallel processes")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="work in this new folder, for `mutmut browse`")
    options = parser.parse_args()
    if options.sample < 1:
        parser.error("--sample needs at least one mutant")
    start = time.monotonic()
    with tempfile.TemporaryDirectory() as temporary:
        passed = gate(options.keep or Path(temporary), options)
    print(f"{time.monotonic() - start:.0f} s")
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
