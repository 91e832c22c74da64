"""List, rename, merge and forget senders, and give them a folder.

Each of these changes is a run that undo can take back.
"""

from dataclasses import dataclass, replace

from umbenenner_application.errors import UsageError
from umbenenner_application.filing.changes import Action, Change
from umbenenner_application.filing.filer import Filer
from umbenenner_application.filing.guard import RunGuard
from umbenenner_application.filing.open_run import OpenRun
from umbenenner_application.filing.placement import checked_folder
from umbenenner_application.history.records import RunKind, SenderEntry
from umbenenner_application.history.senders import Senders
from umbenenner_application.language import _
from umbenenner_application.settings.keys import Settings
from umbenenner_domain.file_names.windows import plain
from umbenenner_domain.learning.teachings import Forgotten, Merged, Shelved, Teaching, lessons_of
from umbenenner_domain.senders.spelling import name_words, sender_key


@dataclass(frozen=True)
class SendersUseCase:
    """What is filed keeps its name; `RenameUseCase` takes the old and the new sender to change that."""

    _settings: Settings
    _senders: Senders
    _guard: RunGuard
    _filer: Filer

    def all(self) -> list[SenderEntry]:
        return self._senders.all()

    def find(self, name: str) -> SenderEntry:
        """In any spelling. Raises `UsageError`."""
        for entry in self.all():
            if sender_key(entry.name) == sender_key(plain(name)):
                return entry
        raise UsageError(_("There is no sender {0}. The command senders lists them.").format(name))

    def meant_by(self, text: str) -> list[str]:
        """The sender of this name or, where there is none, all in whose names each of its words starts a word."""
        names, wanted = [entry.name for entry in self.all()], name_words(plain(text))
        exact = [name for name in names if name_words(name) == wanted]
        partly = (name for name in names if all(f" {word}" in " ".join(("", *name_words(name))) for word in wanted))
        return exact or (list(partly) if wanted else []) or [text]

    def add(self, name: str) -> str:
        """Ahead of its first document, so that it can be given its spelling and a folder."""
        if not sender_key(name := plain(name)):
            raise UsageError(_("The new name is empty. Enter one."))
        if all(sender_key(entry.name) != sender_key(name) for entry in self.all()):
            self._teach(Shelved(name, ""))
        return name

    def rename(self, old: str, new: str) -> tuple[SenderEntry, str]:
        """Future documents of `old` are named `new`. Where `new` exists, that merges the two."""
        entry, new = self.find(old), plain(new)
        if not sender_key(new):
            raise UsageError(_("The new name is empty. Enter one."))
        if run_of_merge(self._senders, entry.name, new) is None:
            self._teach(Merged(sender_key(entry.name), new))
        return entry, new

    def merge(self, old: str, into: str) -> tuple[SenderEntry, str]:
        return self.rename(old, self.find(into).name)

    def set_folder(self, name: str, folder: str) -> SenderEntry:
        """Relative to the target, and with fields as in a template. An empty one gives the template's folders back."""
        entry, folder = self.find(name), checked_folder(self._settings, folder)
        self._teach(Shelved(entry.name, folder))
        return replace(entry, folder=folder or None)

    def forget(self, name: str) -> SenderEntry:
        """Drop what was learned about this sender, and its folder."""
        entry = self.find(name)
        self._teach(Forgotten(sender_key(entry.name)))
        return entry

    def _teach(self, teaching: Teaching) -> None:
        with self._guard.hold(alone=False):
            self._filer.catch_up()
            OpenRun(self._filer, RunKind.SENDERS).apply([Change(Action.TEACH, teaching=teaching)])


def run_of_merge(senders: Senders, old: str, new: str) -> int | None:
    """The run that gave `old` the name `new`, unless something taught since has overruled that."""
    merge, taught = Merged(sender_key(old), new), senders.taught()
    teachings = [each.teaching for each in taught]
    if merge not in teachings or set(lessons_of(teachings)) != set(lessons_of([*teachings, merge])):
        return None
    return next(each.run_id for each in reversed(taught) if each.teaching == merge)
