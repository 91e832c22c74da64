"""Random lifetimes of an office: runs, corrections, undos and crashes, mixed with what people do to their folders."""

import hashlib
import random
from contextlib import suppress

import pytest
from fake_mishaps import Crash
from fake_office import INBOX, TARGET, Office
from fake_reader import appended, mail, pdf, xml

from umbenenner_application.errors import Unavailable, UserError
from umbenenner_application.history.records import IN_TARGET, Query, RunKind, Status

TEMPLATES = ["{title}", "{sender}/{title}", "{title} {original}"]
TITLES = ["Rechnung", "RECHNUNG", "Brief"]
SENDERS = ["Muster", "Beispiel", "Probe"]
FILES = ["a.pdf", "b.pdf", "c.pdf"]
OTHER_FILES = ["m.eml", "n.eml", "e.xml"]


def digest(content):
    return hashlib.sha256(content).hexdigest()


def holds(file, content):
    """A PDF holds its earlier versions, an XML invoice the PDF that is made of it, and a mail both and its text."""
    if file.startswith(b"%PDF") or not content.startswith(b"%PDF"):
        return file.startswith(content) or content.hex().encode() in file
    facts, subject = content.partition(b"\n")[2], content.partition(b'"of": ')[2].partition(b"}")[0]
    return facts in file or facts.hex().encode() in file or (bool(subject) and subject in file)


class Lifetime:
    """`owed` are the bytes that arrived or that the user made, and that the user has not removed.

    `chosen` are the files that the user has named, and `taught` the standing corrections and merges, by run.
    `retimed` are those that were put back with a new time, which no run has seen yet.
    """

    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        source, mode = chance.choice([(INBOX, "copy"), (INBOX, "move"), (TARGET, "move"), (TARGET / "in", "move")])
        disk = chance.random() < 0.5, chance.random() < 0.5
        self.office = Office(*disk, source_folder=source, filing_mode=mode, template=chance.choice(TEMPLATES))
        self.office.disk.mkdir(source)
        self.office.bin.exists = chance.random() < 0.5
        self.office.run()
        self.disk, self.mishaps = self.office.disk, chance.choice([0, 0.5])
        self.made, self.owed, self.deleted, self.chosen, self.taught = [], set(), [], {}, {}
        self.retimed = set()
        self.received = {".eml": [], ".xml": []}
        self.story = [(seed, str(source), mode, disk)]

    def live(self, events):
        office, chance = self.office, self.chance
        commands = [self.tick, self.run, self.run, self.undo, self.correct, self.rename, self.merge, self.discard]
        by_hand = [self.scan, self.scan, self.append, self.refill, self.download, self.clear_inbox, self.edit]
        by_hand += [self.move_by_hand, self.delete, self.restore, self.move_target, self.receive, self.receive]
        for _event in range(events):
            office.clock.advance(chance.choice([2, 100]))
            if chance.random() < 0.45:
                self.tell(chance.choice(by_hand))
            else:
                self.command(chance.choice([*commands, self.browse]))
            paths = [document.path for document in self.filed()]
            assert len(set(paths)) == len(paths), self.story
            files = self.disk.tree().values()
            assert all(any(holds(file, content) for file in files) for content in self.owed), self.story

    def tell(self, event):
        self.story.append(event.__name__)
        event()

    def command(self, event):
        office, chance = self.office, self.chance
        if chance.random() < self.mishaps:
            self.story.append(mishap := (chance.randrange(60), chance.choice([Crash, Unavailable])))
            office.mishaps.strike(*mishap)
        with suppress(Crash, UserError):
            self.tell(event)
        office.restart(**{"template": chance.choice(TEMPLATES)} if chance.random() < 0.2 else {})
        if not self.mishaps:
            self.check_names_and_lessons()

    # What the scanner and the user do to the folders.

    def new_letter(self):
        chance = self.chance
        self.made.append(
            pdf(chance.choice(TITLES), chance.choice(SENDERS), doubt=chance.random() < 0.3, n=len(self.made))
        )
        return self.made[-1]

    def put(self, path, content):
        self.forgo(path, content)
        self.disk.put(path, content, age=self.chance.choice([0, 1000]))
        self.owed.add(content)

    def forgo(self, path, successor=b""):
        """The user gives up the file's bytes, which then are owed only if another whole copy is left."""
        self.chosen.pop(path, None)
        if node := self.disk.node(path):
            self.disk.delete(path)
            files = [successor, *self.disk.tree().values()]
            self.owed -= {c for c in self.owed if holds(node.content, c) and not any(holds(f, c) for f in files)}

    def inbox_file(self):
        path = self.office.settings.source_folder / self.chance.choice(FILES)
        return path, self.disk.node(path)

    def filed_file(self):
        settings = self.office.settings
        paths = [settings.target_folder / name for name in sorted(self.disk.tree(settings.target_folder))]
        sources = [settings.source_folder / name for name in FILES]
        sources += [entry.source.path for entry in self.office.store.entries((Status.UNDONE,))]
        paths = [
            p for p in paths if p.suffix == ".pdf" and p.parent.name not in ("in", "_Discarded") and p not in sources
        ]
        return self.chance.choice(paths) if paths else None

    def scan(self):
        path, node = self.inbox_file()
        if node is None:
            self.put(path, self.new_letter())

    def receive(self):
        """A mail or an XML invoice, which may have come before, as may a mail's attachments."""
        chance, path = self.chance, self.office.settings.source_folder / self.chance.choice(OTHER_FILES)
        earlier, number = self.received[path.suffix], str(len(self.story))
        if self.disk.node(path):
            return
        if earlier and chance.random() < 0.3:
            earlier.append(chance.choice(earlier))
        elif path.suffix == ".xml":
            earlier.append(xml(number))
        else:
            members = [self.new_letter(), chance.choice(self.made), xml(number)]
            earlier.append(mail(*dict.fromkeys(chance.sample(members, chance.randrange(4))), subject=f"Post {number}"))
        self.put(path, earlier[-1])

    def download(self):
        path, node = self.inbox_file()
        if node is None and self.made:
            self.put(path, self.chance.choice(self.made))

    def append(self, **facts):
        path, node = self.inbox_file()
        if node and node.content:
            self.put(path, node.content + appended(title=self.chance.choice(TITLES), doubt=False, **facts))

    def refill(self):
        self.append(changes_pages=True)

    def clear_inbox(self):
        self.forgo(self.inbox_file()[0])

    def edit(self):
        if path := self.filed_file():
            self.put(path, pdf("Notiz", edited=len(self.story)))

    def move_by_hand(self):
        if path := self.filed_file():
            settings, content = self.office.settings, self.disk.node(path).content
            known = self.mishaps == 0 and any(d.file.sha256 == digest(content) for d in self.filed())
            to = settings.target_folder / self.chance.choice(["", "Steuer"]) / f"Meins {len(self.story)}.pdf"
            # Where sources arrive, a file with an unknown time is a new download.
            known = known and not (to.parent == settings.source_folder and self.disk.node(path) in self.retimed)
            self.disk.move(path, to)
            self.chosen.pop(path, None)
            if known and list(self.disk.tree(settings.target_folder).values()).count(content) == 1:
                self.chosen[to] = content

    def delete(self):
        if path := self.filed_file():
            self.deleted.append((path.relative_to(self.office.settings.target_folder), self.disk.node(path).content))
            self.forgo(path)

    def restore(self):
        if self.deleted:
            name, content = self.deleted.pop()
            path = self.office.settings.target_folder / name
            if not self.disk.node(path) and content not in self.disk.tree(self.office.settings.target_folder).values():
                self.put(path, content)
                self.retimed.add(self.disk.node(path))

    def move_target(self):
        settings = self.office.settings
        old, new = settings.target_folder, TARGET.with_name(f"moved {len(self.story)}")
        intact = [d for d in self.filed() if (n := self.disk.node(d.path)) and digest(n.content) == d.file.sha256]
        if len(intact) * 2 > len(self.filed()):
            self.disk.move_folder(old, new)
            self.chosen = {new / path.relative_to(old): content for path, content in self.chosen.items()}
            source = settings.source_folder
            source = new / source.relative_to(old) if source.is_relative_to(old) else source
            self.disk.mkdir(source)
            self.office.restart(target_folder=new, source_folder=source)
            self.browse()

    # The commands.

    def filed(self):
        return self.office.store.entries(IN_TARGET)

    def tick(self):
        self.note_times()
        self.office.tick(0)

    def run(self):
        self.note_times()
        self.office.run(again=self.chance.random() < 0.3)

    def note_times(self):
        folder = self.office.settings.source_folder
        self.retimed -= {self.disk.node(folder / name) for name in self.disk.tree(folder) if "/" not in name}

    def browse(self):
        list(self.office.app.history.every(Query()))

    def rename(self):
        self.office.rename.execute()

    def undo(self):
        if runs := self.office.undo.runs():
            run_id = self.office.undo.execute(self.chance.choice([None, self.chance.choice(runs).id])).run_id
            self.taught.pop(run_id, None)

    def correct(self):
        if filed := self.filed():
            document, sender = self.chance.choice(filed), f"Firma {len(self.story)}"
            result = self.office.correct(document, title=self.chance.choice(TITLES), sender=sender)
            intact = digest(self.disk.node(result.items[0].after.path).content) == document.file.sha256
            self.taught[result.run_id] = ("corrected", document.id, sender if intact else None)

    def merge(self):
        if senders := self.office.app.senders.all():
            old, new = self.chance.choice(senders).name, f"Verein {len(self.story)}"
            self.office.app.senders.rename(old, new)
            self.taught[self.office.undo.runs()[0].id] = ("merged", old, new)
            if self.chance.random() < 0.5:
                self.office.rename.execute(sender=(old, new))

    def discard(self):
        if filed := self.filed():
            result, _kept = self.office.app.discard.execute(self.chance.choice(filed).id)
            self.chosen.pop(result.items[0].before.path, None)

    # What must hold.

    def check_names_and_lessons(self):
        for path, content in self.chosen.items():
            assert getattr(self.disk.node(path), "content", b"").startswith(content), (path, self.story)
        expected = {}
        for run_id, (kind, about, sender) in self.taught.items():
            if kind == "merged":
                expected = {key: sender if name == about else name for key, name in expected.items()}
            expected[about if kind == "corrected" else -run_id] = sender
        assert sorted(lesson.sender for lesson in self.office.lessons()) == sorted(filter(None, expected.values())), (
            self.story
        )

    def settle_and_check(self):
        """One good run, a quiet minute and a look at the history put everything in order."""
        office, story = self.office, self.story
        for _run in range(2):
            office.clock.advance(600)  # the longest pause between two tries
            assert office.run().problem is None, story
        self.browse()
        office.disk.opened.clear()
        assert (office.tick().counts, office.disk.opened) == ({}, []), story
        assert not office.store.pending() + office.store.entries((Status.WAITING, Status.FAILED)), story

        target = office.settings.target_folder
        on_disk = {target / path: digest(content) for path, content in self.disk.tree(target).items()}
        assert not any(path.suffix == ".tmp" for path in on_disk), story
        thrown = {digest(c) for path, c in self.disk.tree().items() if path.startswith("bin/") or "_Discarded" in path}
        filed = self.filed()
        intact = [document for document in filed if on_disk.get(document.path) == document.file.sha256]
        # A PDF that comes with an XML which the first lacks may be filed once more, together with that.
        assert len({(d.file.sha256, d.companion and d.companion.sha256) for d in intact}) == len(intact), story
        for document in intact:
            assert document.companion is None or on_disk[document.companion_path] == document.companion.sha256, story
            kept = document.is_whole or on_disk.get(document.original) == document.source.sha256
            # A PDF that the user restores by itself leaves the XML that it was made of among the discarded.
            kept = kept or (document.source.path.suffix == ".xml" and document.source.sha256 in thrown)
            assert kept or document.source.presence != "moved", story
        sources = {entry.source.path for entry in office.store.entries()}
        ours = {sha for path, sha in on_disk.items() if path not in sources and "_Discarded" not in path.parts}
        lost = {document.file.sha256 for document in filed} - {document.file.sha256 for document in intact}
        assert ours.isdisjoint(lost), story
        if not self.mishaps:
            assert ours & set(map(digest, self.made)) <= {document.file.sha256 for document in intact}, story

    def undo_all_teaching(self):
        office = self.office
        runs = [run for run in office.undo.runs() if run.kind in (RunKind.CORRECT, RunKind.SENDERS)]
        for run in self.chance.sample(runs, len(runs)):
            office.undo.execute(run.id)
        assert office.lessons() == [], self.story


def live(seed):
    lifetime = Lifetime(seed)
    lifetime.live(45)
    lifetime.settle_and_check()
    lifetime.undo_all_teaching()


@pytest.mark.parametrize("seed", [*range(40), 587, 881, 1094, 1189, 1920, 2500, 3536, 3624, 3947])
def test_no_bytes_are_lost_and_history_disk_and_lessons_agree(seed):
    live(seed)
