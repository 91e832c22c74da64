"""Kill, signal and starve commands at random, between what people do to their folders. POSIX only.

uv run benchmarks/faults.py [--rounds 200] [--seed 1] [--small-disk FOLDER]

No document may be lost or doubled, and history, disk and lessons must agree. The seed fixes the plan of each round;
where a fault lands also depends on the machine's timing. One round in 50 starts fresh processes with real workers,
and the others fork this one. A round that fails keeps its folder, with the message in failure.txt.
"""

import argparse
import hashlib
import json
import os
import random
import re
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

from processes import product
from samples import EXAMPLES, fill, pack, texts_and_scans

DOCUMENTS = (12, 12, 12, 70)  # the last is more than one batch
FRESH_EVERY = 50
COMMANDS = ["run", "run", "run", "run", "undo", "undo", "rename", "correct", "merge", "discard", "again", "dry run"]
# Python's own words in a worker whose parent was killed while it started that one. No code of ours has run there yet.
ORPHAN = re.compile(r'Traceback .*\n  File "<string>", line 1, in <module>\n(?: .*\n)*(?:EOFError: .*\n|.*\Z)')
RUNS = {"run": ["run"], "again": ["run", "--again"], "dry run": ["run", "--again", "--dry-run"]}


class Round:
    """`owed` are the hashes that the target must hold once, and `chosen` the names that the user gave, with theirs.

    `aside` are those that may have been discarded. In many rounds, most PDFs come attached to mails, beside a photo
    and XML invoices: `packed` has the hashes of these sources, with those of the files that are made of them.
    """

    def __init__(self, root, chance, originals, small_disk, forks):
        self.root, self.chance, self.small_disk, self.forks = root, chance, small_disk, forks
        self.source, self.target = fill(root / "in", originals, chance.choice(DOCUMENTS)), root / "out"
        self.contents = {digest(path): path.read_bytes() for path in files(self.source)}
        self.owed, self.chosen, self.deleted, self.aside, self.story = set(self.contents), {}, [], set(), []
        self.mode, self.kind = chance.choice(["copy", "move"]), chance.choice(COMMANDS)
        # `--again` brings back what the user has deleted, which nobody does in these rounds.
        packed = pack(self.source) if chance.random() < 1 / 3 or self.kind == "again" else {}
        self.packed = {sha256(source): set(map(sha256, made)) for source, made in packed.items()}
        self.owed.update(self.packed, *self.packed.values())
        self.sources = set(digests(self.source))
        self.template = chance.choice(["{date} - {sender} - {title}", "{year}/{sender}/{title}"])
        self.command = ["run"]
        if forks:
            forks.prepare(root / "data")

    def start(self, command, **options):
        template = "{kind}/{original}" if command == ["rename"] or "--again" in command else self.template
        settings = {"filing_mode": self.mode, "naming_template": template, "target_folder": self.target}
        arguments = product(self.root, *command, ocr_enabled=str(bool(self.packed)).lower(), **settings)
        streams = {"stdout": tempfile.TemporaryFile("w+"), "stderr": tempfile.TemporaryFile("w+")}  # noqa: SIM115
        process = (self.forks.start if self.forks else subprocess.Popen)(arguments, **streams, **options)
        process.streams = streams.values()
        return process

    def do(self, *command):
        """Without a fault. Returns what it printed."""
        process = self.start(list(command))
        ended(process, 0)
        return [json.loads(line) for line in process.printed.splitlines()]

    def at_work(self):
        """Start the command, and return at a random moment after it has begun to change the folders or the history."""

        def state():
            return os.listdir(self.source), files(self.target), (self.root / "data/history.sqlite-wal").exists()

        before, deep = state(), self.chance.random() < 0.7 and self.kind != "dry run"
        process = self.start(self.command)
        while process.poll() is None and state()[: 2 if deep else 3] == before[: 2 if deep else 3]:
            time.sleep(0.001)
        time.sleep(self.chance.random() ** 2 * (0.001 * len(self.contents) if deep else 0.05))
        return process

    def play(self, fault):
        if fault is full_disk and self.small_disk:
            self.target = Path(tempfile.mkdtemp(dir=self.small_disk)) / "out"
        if self.kind != "run" or self.chance.random() < 0.6:
            self.live()
        before = self.kind == "dry run" and fault is not two_processes and self.snapshot()
        code = fault(self)
        check(not before or before == self.snapshot(), "a dry run has changed a folder")
        everywhere = {*digests(self.source), *digests(self.target), *self.thrown_away()}
        everywhere.update(*(made for source, made in self.packed.items() if source in everywhere))
        check(self.owed <= everywhere, "a document has no whole copy after the fault")
        self.do("run")
        self.verify()
        if self.small_disk in self.target.parents:
            shutil.rmtree(self.target.parent)
        return code

    def live(self):
        """File some, let the user work on them, and choose the command that the fault will strike."""
        later = fill(self.root / "later", [], 0)
        for path in sorted(files(self.source))[6:] if self.kind in RUNS else ():
            path.rename(later / path.name)
        self.do("run")
        moves = [rename_by_hand, move_by_hand, move_target]
        moves += [] if self.packed else [edit, delete, restore, truncate_and_drop_again]
        for move in self.chance.choices([*moves, correct, merge], k=self.chance.randint(0, 4)):
            self.story.append(move.__name__)
            move(self)
        for path in files(later):
            path.rename(self.source / path.name)
        commands = {"correct": correction, "merge": merging, "discard": discarding, "undo": undoing}
        self.command = commands[self.kind](self) if self.kind in commands else RUNS.get(self.kind, [self.kind])

    def snapshot(self):
        return {path: digest(path) for path in files(self.source) | files(self.target)}

    def document(self):
        """As `untouched`, or one that was made of a photo or has an XML."""
        made = [
            path for path in sorted(files(self.target)) if path.suffix == ".pdf" and digest(path) not in self.contents
        ]
        made = [path for path in made if path.parent.name != "_Discarded"]
        return self.chance.choice(made) if self.packed and made and self.chance.random() < 0.5 else self.untouched()

    def untouched(self):
        """One of the PDFs that we filed, and that the user has done nothing to."""
        paths = [path for path in sorted(files(self.target)) if digest(path) in self.owed & set(self.contents)]
        return self.chance.choice([p for p in paths if str(p.relative_to(self.target)) not in self.chosen])

    def bin(self):
        return Path(os.environ["XDG_DATA_HOME"], "Trash")

    def thrown_away(self):
        """Another file system has a recycle bin of its own."""
        bins = [self.bin(), *(self.small_disk.glob(".Trash*") if self.small_disk else ())]
        return {sha for folder in bins for sha in digests(folder)}

    def verify(self):
        found = {path: digest(path) for path in files(self.target)}
        filed = {path: sha for path, sha in found.items() if path.parent.name != "_Discarded"}
        counts, thrown = Counter(filed.values()), {*found.values(), *self.thrown_away()}
        gone = {sha for sha in self.aside if sha not in counts and sha in thrown}
        check(counts == Counter(self.owed - gone), "the target does not hold each document exactly once")
        check(all(found.get(self.target / name) == sha for name, sha in self.chosen.items()), "a chosen name is lost")
        check(all(path.with_suffix(".pdf") in found for path in found if path.suffix == ".xml"), "an XML is alone")
        check(not any(path.suffix == ".tmp" for path in files(self.source)), "a temporary file is left in the source")
        left = set(digests(self.source))
        check(left == self.sources if self.mode == "copy" else not left, "the source is not as it should be")
        listed = self.do("history", "--status", "filed", "--status", "review")
        ours = {str(path) for path, sha in filed.items() if sha in self.contents}
        check(ours <= {entry["target"] for entry in listed}, "the history disagrees with the disk")
        with closing(sqlite3.connect(self.root / "data/history.sqlite")) as database:
            check(not database.execute("SELECT 1 FROM change WHERE state = 'pending'").fetchall(), "a step is open")
            taught = database.execute("SELECT id FROM run WHERE kind IN ('correct', 'senders')").fetchall()
        if taught:
            standing = [run["run"] for run in self.do("undo", "--list") if (run["run"],) in taught]
            for run in self.chance.sample(standing, len(standing)):
                self.do("undo", run)
            check(not any(sender["learned"] for sender in self.do("senders")), "what was taken back is still taught")


# What the user does.


def edit(game):
    path = game.untouched()
    game.owed.remove(digest(path))
    path.write_bytes(path.read_bytes() + b"% a note\n")
    game.chosen[str(path.relative_to(game.target))] = digest(path)
    game.owed.add(digest(path))


def rename_by_hand(game, folder=None):
    path = game.untouched()
    new = (folder or path.parent) / f"Meins {len(game.story)}.pdf"
    if new.parent.name != "_Review":  # a review that is confirmed leaves its folder
        game.chosen[str(new.relative_to(game.target))] = digest(path)
    path.rename(new)


def move_by_hand(game):
    (folder := game.target / "Steuer").mkdir(exist_ok=True)
    rename_by_hand(game, folder)


def delete(game):
    path = game.untouched()
    game.deleted.append((path.relative_to(game.target), digest(path)))
    game.owed.remove(digest(path))
    path.unlink()


def restore(game):
    if not game.deleted:
        delete(game)
        game.do("history")
    name, sha = game.deleted.pop()
    if not (path := game.target / name).exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(game.contents[sha])
        game.owed.add(sha)


def truncate_and_drop_again(game):
    path = game.untouched()
    content = path.read_bytes()
    path.write_bytes(content[: 100 + len(game.story)])
    game.owed.add(digest(path))
    (dropped := game.source / f"again {len(game.story)}.pdf").write_bytes(content)
    os.utime(dropped, (time.time() - 3600,) * 2)
    game.do("run")


def move_target(game):
    game.target = game.target.rename(game.target.with_name(f"moved {len(game.story)}"))


def correction(game):
    return ["correct", game.document(), "--sender", f"Firma {len(game.story)}"]


def merging(game):
    senders = [sender["sender"] for sender in game.do("senders")]
    return ["senders", "rename", game.chance.choice(senders), f"Verein {len(game.story)}", "--rename-filed"]


def discarding(game):
    path = game.document()
    game.aside.update(digest(each) for each in (path, path.with_suffix(".xml")) if each.exists())
    return ["discard", path]


def undoing(game):
    if game.chance.random() < 0.3:
        game.do(*discarding(game))
    return ["undo", game.chance.choice(game.do("undo", "--list"))["run"]]


def correct(game):
    game.do(*correction(game))


def merge(game):
    game.do(*merging(game))


# What strikes the command.


def kill(game):
    process = game.at_work()
    process.send_signal(signal.SIGKILL)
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
        ballast.write_bytes(bytes(max(shutil.disk_usage(game.small_disk).free - game.chance.randrange(40_000), 0)))
        code = ended(game.start(game.command), 0, 3)
        ballast.unlink()
        return code
    return full_data_disk(game)


def full_data_disk(game):
    limit = (game.chance.randrange(33_000, 300_000),) * 2
    return ended(game.start(game.command, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limit)), 0, 3)


def vanishing_share(game):
    """Where it takes the PDF that the command names with it, that is wrong usage."""
    process, share = game.at_work(), game.chance.choice([game.source, game.target])
    while not share.exists() and process.poll() is None:
        time.sleep(0.001)
    share.rename(game.root / "away")
    code = ended(process, 0, 3, *[2] * (game.kind in ("correct", "discard")))
    check(not share.exists(), "the vanished share was made again")
    (game.root / "away").rename(share)
    return code


def locked_database(game):
    process = game.at_work()
    with closing(sqlite3.connect(game.root / "data/history.sqlite", timeout=30)) as database:
        database.execute("BEGIN IMMEDIATE")
        waited(process, game.chance.choice([0.1] * 19 + [12]))  # the product waits for ten seconds
    return ended(process, 0, 3)


def two_processes(game):
    first, second = game.start(game.command), game.start(["run"])
    return max(ended(first, 0, 4), ended(second, 0, 4))


def waited(process, seconds):
    """Whether it has ended."""
    deadline = time.monotonic() + seconds
    while process.poll() is None and time.monotonic() < deadline:
        time.sleep(0.01)
    return process.poll() is not None


def ended(process, *allowed):
    if not waited(process, 120):
        process.send_signal(signal.SIGKILL)
    process.printed, error = (text_of(stream) for stream in process.streams)
    check(
        process.returncode in allowed and "Traceback" not in ORPHAN.sub("", error),
        f"exit code {process.returncode}: {error}",
    )
    return process.returncode


def text_of(stream):
    with stream:
        stream.seek(0)
        return stream.read()


def files(folder):
    return {Path(parent, name) for parent, _folders, names in os.walk(folder) for name in names}


def digest(path):
    return sha256(path.read_bytes())


def sha256(content):
    return hashlib.sha256(content).hexdigest()


def digests(folder):
    return [digest(path) for path in files(folder) if path.suffix in (".pdf", ".eml", ".xml", ".jpg")]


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
    with tempfile.TemporaryDirectory(prefix="faults-home-") as home:
        os.environ["HOME"] = os.environ["XDG_DATA_HOME"] = home  # so that the recycle bin is not the user's
        from forked import Forks

        forks = Forks(originals, Path(home))
        for seed in range(arguments.seed, arguments.seed + arguments.rounds):
            chance, root = random.Random(seed), Path(tempfile.mkdtemp(prefix="faults-")).resolve()
            game = Round(root, chance, originals, arguments.small_disk, forks if seed % FRESH_EVERY else None)
            fault = chance.choice(faults)
            try:
                outcomes[fault.__name__, game.play(fault)] += 1
                shutil.rmtree(root)
            except Exception as error:
                failures += 1
                story = f"{fault.__name__} in {game.kind}, {game.mode}, after {game.story}"
                (root / "failure.txt").write_text(f"seed {seed}, {story}\n{traceback.format_exc()}", "utf-8")
                print(f"seed {seed}, {story}: {error!r} (see {root})", flush=True)
            with suppress(FileNotFoundError):
                shutil.rmtree(game.bin())
    for (name, code), count in sorted(outcomes.items()):
        print(f"{name:<18} exit code {code:>4}: {count}")
    print(f"{arguments.rounds - failures} passed, {failures} failed")
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
