"""Time each command at two sizes, per document, and search in a large history.

uv run benchmarks/scale.py [--sizes 3000 30000] [--history 100000]

The inputs are copies of a few letters, so thousands of them get the same name.
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from processes import expect_named, processor_seconds, product, timed
from samples import EXAMPLES, fill, seed_history, texts_and_scans

from umbenenner_application.assembly import Assembly
from umbenenner_application.history.records import Query, Status
from umbenenner_application.settings.keys import Settings
from umbenenner_bootstrap.clock import SystemClock
from umbenenner_bootstrap.wiring import build_adapters, open_database
from umbenenner_domain.period import Period
from umbenenner_files.reading.transcribers import Transcribers
from umbenenner_files.reading.workers import PdfWorkers

# `beispiel`, `rechnung` and the IBAN are in every document, and so are the syllables `haus`, `ung` and `steu`.
WORDS = ("", "r", "rech", "rechnung 4711", "beispiel steu 2023", "nothing", "a b d e", "haus", "ung", "haus ver lie")
FIGURES = ("Juli 2023", "490,28", "DE89370400440532013000", "0532 0130", "steu 490,28", "hausbau nothing")
QUERIES = [
    *(Query(words, limit=50) for words in WORDS + FIGURES),
    Query("rechnung", (Status.REVIEW,), limit=50),
    Query(statuses=(Status.FILED,), period=Period.of_year(1999), limit=50),
]


def commands(root, count):
    fill(root / "in", texts_and_scans(EXAMPLES)[0], count)
    settings = {"ocr_enabled": "false"}
    seconds, last_line = timed(product(root, "run", **settings))
    expect_named(last_line, count)
    yield "run", seconds
    yield "run, idle", timed(product(root, "run", **settings))[0]
    yield "history", timed(product(root, "history"))[0]
    yield "export .xlsx", timed(product(root, "export", root / "all.xlsx"))[0]
    yield "doctor", timed(product(root, "doctor"))[0]
    yield "rename", timed(product(root, "rename", naming_template="{year}/{title}"))[0]
    yield "undo of the run", timed(product(root, "undo", 1))[0]
    yield "adopt", timed(product(root, "adopt", root / "in", source_folder="", data_folder="adopted", **settings))[0]


def search(root, count):
    seed_history(root / "data", root / "in", root / "out", count, on_disk=False)
    database = open_database(root / "data")
    use_case = Assembly(Settings(), build_adapters(database, PdfWorkers(), Transcribers(), SystemClock())).search
    print(f"the history takes {database.file.stat().st_size / 1e6:.0f} MB")

    def once(query):
        """As the history tab asks: ranked hits with their snippets, and the count of what is unread."""
        start = time.process_time()
        use_case.hits(query)
        use_case.unread()
        return time.process_time() - start

    for query in QUERIES:
        milliseconds = 1000 * statistics.median(once(query) for _round in range(3))
        print(
            f"search in {count}: {query.words!r} {' '.join(query.statuses)} {query.period or ''}: {milliseconds:.0f} ms"
        )
    database.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sizes", type=int, nargs="*", default=[3000, 30000])
    parser.add_argument("--history", type=int, default=100_000)
    arguments = parser.parse_args()
    spent = processor_seconds()
    for count in arguments.sizes:
        with tempfile.TemporaryDirectory() as root:
            for name, seconds in commands(Path(root).resolve(), count):
                before, spent = spent, processor_seconds()
                each = f"{1000 * seconds / count:7.2f} ms each, {1000 * (spent - before) / count:5.2f} of the processor"
                print(f"{count:>6} {name:<16}{seconds:8.2f} s {each}", flush=True)
    if arguments.history:
        with tempfile.TemporaryDirectory() as root:
            search(Path(root).resolve(), arguments.history)


if __name__ == "__main__":
    main()
