"""Time the product, as a whole process, beside each baseline.

uv run benchmarks/speed.py [--folder PDFS] [--repeat N] [JOB ...]
"""

import argparse
import compileall
import hashlib
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

import stopwatches
from processes import PRODUCT, expect_named, peak_memory, processor_seconds, product, timed
from samples import (
    EXAMPLES,
    fill,
    numbered,
    page_count,
    scan_of,
    seed_history,
    stack_of,
    texts_and_scans,
    words_on_page_one,
)
from slow_model import DELAY, slow_model

PYPDF = """
import logging, pathlib, sys, pypdf
logging.disable()
for path in sorted(pathlib.Path(sys.argv[1]).glob("*.pdf")):
    for page in pypdf.PdfReader(path).pages[:3]:
        page.extract_text()
"""
WATCHER_AT_REST = 3  # seconds after its start
OCRMYPDF = ["ocrmypdf", "-j2", "-l", "deu+eng", "--skip-text", "--output-type", "pdf", "--optimize", "0"]


class Bench:
    def __init__(self, root, folder, repeat):
        self.root, self.repeat = root, repeat
        self.texts, self.scans = texts_and_scans(folder)

    def median(self, measure):
        return statistics.median(measure() for _round in range(self.repeat))

    def fresh(self, *options, **settings):
        """A run with no history and no target yet."""
        for name in ("out", "data"):
            shutil.rmtree(self.root / name, ignore_errors=True)
        return product(self.root, "run", *options, **settings)

    def first_run(self, count, **settings):
        def measure():
            seconds, last_line = timed(self.fresh(**settings))
            expect_named(last_line, count)
            return seconds

        return self.median(measure)


def report(job, ours, baseline, target):
    """`target` is how many times faster the product has to be."""
    verdict = "" if target is None else f"target {target:.2f}×: " + ("met" if baseline / ours >= target else "MISSED")
    print(f"{job:<44}{ours:8.2f} s   baseline {baseline:7.2f} s   {baseline / ours:6.2f}×   {verdict}", flush=True)


def text(bench):
    """Each of the folder's text PDFs once."""
    against_pypdf(bench, bench.texts, "each once", 2.1)


def copies(bench):
    """As often as makes 700. Their pages are the same, so nine in ten are held as second scans."""
    against_pypdf(bench, list(islice(cycle(bench.texts), 700)), "copies", 4.2)


def recurring(bench):
    """The same 700, but no two say the same, as with mail."""
    pdfs = [numbered(pdf, number) for number, pdf in enumerate(islice(cycle(bench.texts), 700))]
    against_pypdf(bench, pdfs, "each with its own number", None)


def seconds_by_work(command):
    """Where the processor time of one of the product's commands goes."""
    with tempfile.TemporaryDirectory() as folder:
        before = processor_seconds()
        timed([sys.executable, stopwatches.__file__, folder, *command[len(PRODUCT) :]])
        seconds = stopwatches.seconds_in(Path(folder))
    whole = max(processor_seconds() - before, watched := sum(seconds.values()))
    return seconds | {"All else": whole - watched, "In all": whole}


def against_pypdf(bench, pdfs, job, target):
    inbox = fill(bench.root / "in", pdfs, len(pdfs))
    start = processor_seconds()
    baseline, between = bench.median(lambda: timed([sys.executable, "-c", PYPDF, inbox])[0]), processor_seconds()
    report(f"{len(pdfs)} text PDFs, {job}", bench.first_run(len(pdfs)), baseline, target)
    ours, theirs = (processor_seconds() - between) / bench.repeat, (between - start) / bench.repeat
    print(f"  processor time: {ours:.1f} s, baseline {theirs:.1f} s")
    print(f"  memory in all: {peak_memory(bench.fresh())[0]:.0f} MB")
    rounds = [seconds_by_work(bench.fresh()) for _round in range(bench.repeat)]
    for work in rounds[0]:
        print(f"  {work:<32}{statistics.median(seconds[work] for seconds in rounds):6.2f} s", flush=True)


def scans(bench):
    inbox = fill(bench.root / "in", bench.scans, 21)
    ours = bench.first_run(21)
    if shutil.which("ocrmypdf"):
        baseline = sum(timed([*OCRMYPDF, path, bench.root / "ocr.pdf"])[0] for path in sorted(inbox.iterdir()))
        report("21 scans", ours, baseline, 5)
    else:
        print(f"21 scans: {ours:.2f} s. Install ocrmypdf for the baseline.")
    print(f"  memory of the largest worker: {peak_memory(bench.fresh())[1]:.0f} MB")


def stacks(bench):
    """Four stacks of six text PDFs that are drawn as scans, each in a run of its own."""

    def cut():
        seconds, last_line = timed(bench.fresh())
        summary = json.loads(last_line)["summary"]
        print(f"  {summary['filed']} parts filed and {summary['review']} held, of 6", flush=True)
        if summary["filed"] + summary["review"] < 2:
            sys.exit("The stack was not cut.")
        return seconds

    ours = baseline = pages = 0
    letters = cycle(bench.texts)
    for scan in (stack_of(islice(letters, 6), most_pages=5) for _stack in range(4)):
        shutil.rmtree(bench.root / "in", ignore_errors=True)
        (path,) = fill(bench.root / "in", [scan], 1).iterdir()
        ours, pages = ours + bench.median(cut), pages + page_count(scan)
        baseline += timed([*OCRMYPDF, path, bench.root / "ocr.pdf"])[0] if shutil.which("ocrmypdf") else 0
    if baseline:
        report(f"Stacks, {pages} pages in all", ours, baseline, 2)
    else:
        print(f"Stacks, {pages} pages in all: {ours:.2f} s. Install ocrmypdf for the baseline.")


def searchable(bench):
    """Reading on, with the layer. Filing comes before, and is timed by `scans`."""

    def ours(name, pdfs):
        root = bench.root / name
        fill(root / "in", pdfs, len(pdfs))
        timed(product(root, "run", stacks_mode="off"))
        seconds = timed(product(root, "index", scans_searchable="true"))[0]
        filed = [path.read_bytes() for path in (root / "out").rglob("*.pdf")]
        sources = (path.read_bytes() for path in sorted((root / "in").iterdir()))
        return seconds, [next(pdf for pdf in filed if pdf.startswith(source)) for source in sources]

    def theirs(name):
        result, seconds, pdfs = bench.root / "ocr.pdf", 0, []
        for path in sorted((bench.root / name / "in").iterdir()):
            seconds += timed([*OCRMYPDF, path, result])[0]
            pdfs.append(result.read_bytes())
        return seconds, pdfs

    def found(pdfs):
        printed = [words_on_page_one(pdf) for pdf in texts]
        common = sum((words & words_on_page_one(pdf)).total() for words, pdf in zip(printed, pdfs, strict=True))
        return f"{common / sum(words.total() for words in printed):.1%}"

    texts = bench.texts[:: len(bench.texts) // 10 + 1]
    seconds, share = ours("scans", bench.scans)[0], found(ours("drawn", list(map(scan_of, texts)))[1])
    if shutil.which("ocrmypdf"):
        report(f"{len(bench.scans)} scans, every page and the layer", seconds, theirs("scans")[0], 2)
        print(f"  words found on {len(texts)} drawn pages: {share}, baseline {found(theirs('drawn')[1])}")
    else:
        print(f"Every page and the layer: {seconds:.2f} s, {share} of the words. Install ocrmypdf for the baseline.")


def model(bench):
    fill(bench.root / "in", bench.texts, 70)
    for provider, path in (("openai", "/v1"), ("anthropic", "")):
        with slow_model() as (address, requests):
            settings = {
                "ai_provider": provider,
                "ai_base_url": address + path,
                "ai_model": "slow",
                "ai_api_key": "none",
            }
            ours = bench.first_run(70, **settings)
        report(f"70 text PDFs, {provider}, 1 s an answer", ours, 70 * DELAY, 12)
        print(f"  requests in each run: {len(requests) / bench.repeat:.0f}")


def watch(bench):
    """From the drop until it is in the target. Each has a new watcher, so no worker is there yet."""

    def measure(content):
        for name in ("in", "out", "data"):
            shutil.rmtree(bench.root / name, ignore_errors=True)
        (bench.root / "in").mkdir()
        with subprocess.Popen(product(bench.root, "watch"), stdout=subprocess.DEVNULL) as watcher:
            try:
                time.sleep(WATCHER_AT_REST)
                dropped = time.perf_counter()
                (bench.root / "in/scan.pdf").write_bytes(content)
                while not any((bench.root / "out").rglob("*.pdf")):
                    if watcher.poll() is not None:
                        sys.exit(f"The watcher ended with {watcher.returncode}")
                    time.sleep(0.01)
                return time.perf_counter() - dropped
            finally:
                watcher.terminate()

    letter = bench.texts[0]
    for job, content, most in (("a text PDF", letter, 1.5), ("a one-page scan", scan_of(letter), 3)):
        report(f"Under watch, {job}", bench.median(lambda content=content: measure(content)), most, 1)


def idle(bench):
    def scan():
        start = time.perf_counter()
        for entry in os.scandir(bench.root / "in"):
            entry.stat()
        return time.perf_counter() - start

    def run(root):
        return statistics.median(timed(product(root, "--headless"))[0] for _round in range(3 * bench.repeat))

    def database_digest():
        with (bench.root / "data/history.sqlite").open("rb") as file:
            return hashlib.file_digest(file, "sha256").digest()

    small = bench.root / "small"
    for root, count in ((bench.root, 50_000), (small, 1)):
        seed_history(root / "data", root / "in", root / "out", count)
    timed(product(bench.root, "--headless"))  # the first run notes the target that it finds
    before = database_digest()
    report("Idle over 50,000, beyond start-up", run(bench.root) - run(small), bench.median(scan), 1 / 3)
    print(f"  database unchanged: {database_digest() == before}")


def start(bench):
    fill(bench.root / "in", bench.texts, 1)
    bench.repeat *= 3
    baseline = bench.median(lambda: timed([sys.executable, "-c", "import anthropic, openai"])[0])
    report("--help", bench.median(lambda: timed([*PRODUCT, "--help"])[0]), baseline, 4)
    report("One text PDF, with a new history", bench.first_run(1), baseline, 1)


def main():
    every = text, copies, recurring, scans, searchable, stacks, model, watch, idle, start
    jobs = {job.__name__: job for job in every}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=", ".join(jobs))
    parser.add_argument("--folder", type=Path, default=EXAMPLES, help="PDFs to make the inputs from")
    parser.add_argument("--repeat", type=int, default=3, help="the median of so many runs counts")
    arguments = parser.parse_args()
    compileall.compile_dir(EXAMPLES.parents[1] / "packages", quiet=1)  # as an installation does
    for name in arguments.jobs or jobs:
        with tempfile.TemporaryDirectory() as root:
            jobs[name](Bench(Path(root).resolve(), arguments.folder, arguments.repeat))


if __name__ == "__main__":
    main()
