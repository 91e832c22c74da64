"""Kill, signal and starve the commands that cut a stack, with real workers. POSIX only.

uv run benchmarks/stack_faults.py [--rounds 40] [--seed 1]

The scan's bytes must exist at every moment. After the next run each of its pages is in exactly one filed PDF, and
history and disk agree. The faults are those of faults.py.
"""

import argparse
import io
import os
import random
import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path

import faults
from faults import Round, check, digest, digests, files
from pypdf import PdfReader, PdfWriter
from reportlab.pdfgen.canvas import Canvas
from samples import EXAMPLES, fill, texts_and_scans

from umbenenner_domain.stacks.separator_sheet import SIZE, WORD, bars

FAULTS = [faults.kill] * 4 + [faults.signals, faults.full_data_disk, faults.two_processes]
COMMANDS = ["run", "split", "join", "join all", "undo run", "undo split", "undo join"]
COMMANDS += ["rename", "correct", "discard", "again", "dry run", "drop"]


class StackRound(Round):
    def __init__(self, root, chance, stack):
        super().__init__(root, chance, [stack], None, None)
        self.stack, self.packed = stack, {}
        shutil.rmtree(self.source)
        (scan,) = files(fill(self.source, [stack], 1))
        self.sha256, self.pages, self.kind = digest(scan), texts_of(scan), chance.choice(COMMANDS)

    def play(self, fault):
        if self.kind != "run":
            self.prepare()
        code = fault(self)
        check(self.sha256 in digests(self.source) + digests(self.target), "the scan has no whole copy after the fault")
        self.do("run")
        self.verify()
        return code

    def prepare(self):
        parts = [entry for entry in self.do("run") if "source" in entry]
        longest, paths = max(parts, key=lambda part: len(part["pages"])), [part["target"] for part in parts]
        self.command = {
            "split": ["split", longest["target"], "--at", "2"],
            "join": ["join", *paths[:2]],
            "join all": ["join", *paths],
            "rename": ["rename"],
            "correct": ["correct", paths[1], "--sender", "Firma"],
            "discard": ["discard", paths[1]],
            "again": ["run", "--again"],
            "dry run": ["run", "--again", "--dry-run"],
        }.get(self.kind.removeprefix("undo "), ["run"])
        if self.kind == "drop":
            (second,) = files(fill(self.root / "second", [self.stack], 1))
            second.rename(self.source / "second.pdf")
        if self.kind in ("again", "dry run"):
            self.template = "{kind}/{title}"  # so that there is something to change
        if self.kind in ("undo split", "undo join"):
            self.do(*self.command)
        if self.kind.startswith("undo"):
            self.command = ["undo"]

    def verify(self):
        listed = self.do("history", "--status", "filed", "--status", "review")
        known = {entry[key] for entry in listed for key in ("target", "original") if entry[key]}
        there = {str(path) for path in files(self.target) if path.parent.name != "_Discarded"}
        check(known == there, "the history disagrees with the disk")
        check(digests(self.target).count(self.sha256) == 1, "the target does not hold the scan exactly once")
        for entry in listed:
            check(texts_of(entry["target"]) == [self.pages[page - 1] for page in entry["pages"]], "a part is wrong")
        listed += self.do("history", "--status", "discarded")
        numbers = sorted(page for entry in listed for page in entry["pages"] + entry["left_out"])
        check(numbers == list(range(1, len(self.pages) + 1)), "a page is lost or doubled")


def texts_of(path):
    return [page.extract_text() for page in PdfReader(path).pages]


def make_stack():
    """The examples that have text, the first of them twice, with separator sheets between them."""
    sheet, stack, writer = io.BytesIO(), io.BytesIO(), PdfWriter()
    canvas = Canvas(sheet, SIZE)
    canvas.drawString(100, 600, WORD)
    for left, top, right, bottom in bars():
        canvas.rect(left, top, right - left, bottom - top, stroke=0, fill=1)
    canvas.save()
    first, *others = texts_and_scans(EXAMPLES)[0]
    for content in (first, first, *(each for other in others[:2] for each in (sheet.getvalue(), other))):
        writer.append(io.BytesIO(content))
    writer.write(stack)
    return stack.getvalue()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1, help="of the first round; each further round adds one")
    arguments = parser.parse_args()
    stack, outcomes, failures = make_stack(), Counter(), 0
    for seed in range(arguments.seed, arguments.seed + arguments.rounds):
        chance, root = random.Random(seed), Path(tempfile.mkdtemp(prefix="faults-")).resolve()
        os.environ["XDG_DATA_HOME"] = str(root)  # so that the recycle bin is not the user's
        game, fault = StackRound(root, chance, stack), chance.choice(FAULTS)
        try:
            outcomes[game.kind, fault.__name__, game.play(fault)] += 1
            shutil.rmtree(root)
        except AssertionError as error:
            failures += 1
            print(f"seed {seed}, {fault.__name__} in {game.kind}, {game.mode}: {error} (see {root})", flush=True)
    for (kind, name, code), count in sorted(outcomes.items()):
        print(f"{kind:<11}{name:<15} exit code {code:>4}: {count}")
    print(f"{arguments.rounds - failures} passed, {failures} failed")
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
