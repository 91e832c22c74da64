"""Fail unless the own tests of `domain` and of `application` each kill 80 % of mutmut's mutants.

All mutants take too long for CI, so by default each package is judged on a sample: the mutants whose names have
the lowest SHA-256. Every mutant has the same chance, and the same code always gives the same sample.
`--all` runs every mutant. A mutant that makes the tests hang counts as killed; one that no test reaches does not.
"""

import argparse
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

PACKAGES = Path(__file__).resolve().parent.parent / "packages"
GATED = ("domain", "application")
LEAST_PERCENT = 80
SAMPLE = 800
KILLED = ("killed", "timeout")
UNSTABLE_IDS = (
    "mutmut collects the tests several times in one process, and a test's id must stay the same. "
    "It does not where `ids=` is given and an id has an umlaut, a line break or a backslash."
)


def sample(names: Iterable[str], size: int | None) -> list[str]:
    return sorted(names, key=lambda name: hashlib.sha256(name.encode()).digest())[:size]


def judge(package: str, verdicts: Mapping[str, str], total: int) -> bool:
    """Print the killed share of the mutants that were run, out of `total`, and say whether it is enough."""
    counts, size = Counter(verdicts.values()), len(verdicts)
    killed = sum(counts[status] for status in KILLED)
    passed = size > 0 and 100 * killed >= LEAST_PERCENT * size
    share = killed / max(size, 1)
    if size < total:
        margin = 1.96 * math.sqrt(share * (1 - share) / size * (total - size) / (total - 1))
        basis = f"a sample of {size} of {total} mutants (±{100 * margin:.1f} points at 95 % confidence)"
    else:
        basis = f"all {total} mutants"
    print(f"{package}: {100 * share:.1f} % killed, in {basis}: {'passed' if passed else 'FAILED'}")
    print("  " + ", ".join(f"{count} {status}" for status, count in counts.most_common()), flush=True)
    return passed


class Mutmut:
    """Works on a fresh copy of the package, so that no earlier verdict is reused."""

    def __init__(self, package: Path, copy: Path, children: int) -> None:
        shutil.copytree(package, copy, ignore=shutil.ignore_patterns("mutants", "__pycache__", ".*"))
        self._copy = copy
        self._run = ("run", "--max-children", str(children))

    def generate(self) -> list[str]:
        # No command only generates. A run does that and tries the tests before it objects to an unknown name.
        self._call(*self._run, "no-mutant", expected="nothing matches")
        return list(self._verdicts())

    def test(self, names: list[str] | None) -> dict[str, str]:
        self._call(*self._run, *names or ())
        verdicts = self._verdicts()
        return {name: verdicts[name] for name in names} if names else verdicts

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


def gate(package: str, folder: Path, options: argparse.Namespace) -> bool:
    start = time.monotonic()
    mutmut = Mutmut(PACKAGES / package, folder / package, options.children)
    every = mutmut.generate()
    names = [name for name in every if any(fnmatchcase(name, pattern) for pattern in options.only)]
    chosen = sample(names, None if options.all else options.sample)
    verdicts = mutmut.test(chosen if len(chosen) < len(every) else None) if chosen else {}
    passed = judge(package, verdicts, len(names))
    left = Counter(name.rpartition(".")[0] for name, status in verdicts.items() if status not in KILLED)
    for module, count in left.most_common(5):
        print(f"  {count} not killed in {module}")
    print(f"  {time.monotonic() - start:.0f} s", flush=True)
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--package", choices=GATED, help="judge only this package")
    parser.add_argument("--all", action="store_true", help="run every mutant")
    parser.add_argument("--sample", type=int, default=SAMPLE, metavar="N", help="mutants for each package")
    parser.add_argument("--only", nargs="+", default=["*"], metavar="GLOB", help="mutants such as '*.filing.*'")
    parser.add_argument("--children", type=int, default=os.cpu_count() or 1, metavar="N", help="parallel processes")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="work in this new folder, for `mutmut browse`")
    options = parser.parse_args()
    if options.sample < 1:
        parser.error("--sample needs at least one mutant")
    with tempfile.TemporaryDirectory() as temporary:
        packages = [options.package] if options.package else GATED
        results = [gate(package, options.keep or Path(temporary), options) for package in packages]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
