"""Kill, signal and starve real runs at random, and check that no document is lost or doubled. POSIX only.

uv run benchmarks/faults.py [--rounds 200] [--seed 1] [--small-disk FOLDER]

The seed fixes the plan of each round; where a fault lands also depends on the machine's timing.
"""

import argparse
import hashlib
import os
import random
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

from processes import product
from samples import EXAMPLES, fill, texts_and_scans

DOCUMENTS = 100  # more than one batch


class Round:
    def __init__(self, root, chance, originals, small_disk):
        self.root, self.chance, self.small_disk = root, chance, small_disk
        self.source, self.target = fill(root / "in", originals, DOCUMENTS), root / "out"
        self.documents = digests(self.source)
        self.mode = chance.choice(["copy", "move"])
        self.command = chance.choice(["run", "run", "run", "undo", "rename"])
        self.template = chance.choice(["{date} - {sender} - {title}", "{year}/{sender}/{title}"])

    def start(self, command, **options):
        template = "{kind}/{original}" if command == "rename" else self.template
        settings = {"filing_mode": self.mode, "naming_template": template, "target_folder": self.target}
        arguments = product(self.root, command, ocr_enabled="false", **settings)
        return subprocess.Popen(arguments, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, **options)

    def at_work(self):
        """Start the command, and return at a random moment after it has begun to change the folders."""
        before = files(self.source) | files(self.target)
        process = self.start(self.command)
        while process.poll() is None and files(self.source) | files(self.target) == before:
            time.sleep(0.002)
        time.sleep(self.chance.random() ** 2 * 0.15)
        return process

    def play(self, fault):
        if fault is full_disk and self.small_disk:
            self.target = Path(tempfile.mkdtemp(dir=self.small_disk))
        if self.command != "run":
            ended(self.start("run"), 0)
        code = fault(self)
        everywhere = digests(self.source) + digests(self.target)
        check(not self.documents - everywhere, "a document has no whole copy after the fault")
        ended(self.start("run"), 0)
        self.verify()
        if self.target.parent == self.small_disk:
            shutil.rmtree(self.target)
        return code

    def verify(self):
        check(digests(self.target, "*") == self.documents, "the target does not hold each document exactly once")
        kept = self.documents if self.mode == "copy" else Counter()
        check(digests(self.source, "*") == kept, "the source is not as it should be")
        with closing(sqlite3.connect(self.root / "data/history.sqlite")) as database:
            recorded = database.execute("SELECT target, sha256 FROM document WHERE status IN ('filed', 'review')")
            on_disk = [(str(path), digest(path)) for path in files(self.target)]
            check(sorted(recorded) == sorted(on_disk), "the history disagrees with the disk")
            check(not database.execute("SELECT 1 FROM change WHERE state = 'pending'").fetchall(), "a step is open")


def kill(game):
    process = game.at_work()
    process.kill()
    return ended(process, 0, -signal.SIGKILL)


def signals(game):
    process, number = game.at_work(), game.chance.choice([signal.SIGINT, signal.SIGTERM])
    for _signal in range(game.chance.randint(1, 2)):
        process.send_signal(number)
        time.sleep(0.005)
    return ended(process, 0, 128 + number, -number)  # the last, where Python itself was already shutting down


def full_disk(game):
    """A small disk is filled up. Without one, a limit on the size of files stops the database instead."""
    if game.small_disk:
        ballast = game.small_disk / "ballast"
        ballast.write_bytes(bytes(max(shutil.disk_usage(game.small_disk).free - game.chance.randrange(200_000), 0)))
        code = ended(game.start(game.command), 0, 3)
        ballast.unlink()
        return code
    return full_data_disk(game)


def full_data_disk(game):
    limit = (game.chance.randrange(100_000, 900_000),) * 2
    return ended(game.start(game.command, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limit)), 0, 3)


def vanishing_share(game):
    process, share = game.at_work(), game.chance.choice([game.source, game.target])
    share.rename(game.root / "away")
    code = ended(process, 0, 3)
    check(not share.exists(), "the vanished share was made again")
    (game.root / "away").rename(share)
    return code


def locked_database(game):
    process = game.at_work()
    with closing(sqlite3.connect(game.root / "data/history.sqlite", timeout=30)) as database:
        database.execute("BEGIN IMMEDIATE")
        with suppress(subprocess.TimeoutExpired):
            process.wait(timeout=game.chance.choice([0.3] * 5 + [12]))  # the product waits for ten seconds
    return ended(process, 0, 3)


def two_processes(game):
    first, second = game.start(game.command), game.start("run")
    return max(ended(first, 0, 4), ended(second, 0, 4))


def ended(process, *allowed):
    error = process.communicate(timeout=120)[1]
    check(process.returncode in allowed and "Traceback" not in error, f"exit code {process.returncode}: {error}")
    return process.returncode


def files(folder):
    return {Path(parent, name) for parent, _folders, names in os.walk(folder) for name in names}


def digest(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


def digests(folder, pattern="*.pdf"):
    return Counter(digest(path) for path in files(folder) if path.match(pattern))


def check(condition, message):
    if not condition:
        raise AssertionError(message)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1, help="of the first round; each further round adds one")
    parser.add_argument("--small-disk", type=Path, help="an empty file system of about 8 MB, which may be filled")
    arguments = parser.parse_args()
    originals, outcomes, failures = texts_and_scans(EXAMPLES)[0], Counter(), 0
    faults = [kill, kill, kill, signals, full_disk, full_data_disk, vanishing_share, locked_database, two_processes]
    for seed in range(arguments.seed, arguments.seed + arguments.rounds):
        chance, root = random.Random(seed), Path(tempfile.mkdtemp(prefix="faults-")).resolve()
        game, fault = Round(root, chance, originals, arguments.small_disk), chance.choice(faults)
        try:
            outcomes[fault.__name__, game.play(fault)] += 1
            shutil.rmtree(root)
        except AssertionError as error:
            failures += 1
            print(f"seed {seed}, {fault.__name__} in {game.command}, {game.mode}: {error} (see {root})", flush=True)
    for (name, code), count in sorted(outcomes.items()):
        print(f"{name:<18} exit code {code:>4}: {count}")
    print(f"{arguments.rounds - failures} passed, {failures} failed")
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
