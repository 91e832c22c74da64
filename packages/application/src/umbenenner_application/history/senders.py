"""List, rename, merge and forget senders."""

from umbenenner_application.errors import UsageError
from umbenenner_application.history.records import SenderEntry
from umbenenner_application.language import _
from umbenenner_application.workbench import Workbench
from umbenenner_domain.file_names.windows import plain
from umbenenner_domain.senders.learning import same_sender_lesson
from umbenenner_domain.senders.spelling import sender_key


class SendersUseCase:
    """What is filed keeps its name; `RenameUseCase` takes the old and the new sender to change that."""

    def __init__(self, bench: Workbench) -> None:
        self._senders = bench.senders

    def all(self) -> list[SenderEntry]:
        return self._senders.all()

    def find(self, name: str) -> SenderEntry:
        """In any spelling. Raises `UsageError`."""
        for entry in self.all():
            if sender_key(entry.name) == sender_key(plain(name)):
                return entry
        raise UsageError(_("There is no sender {0}. The command senders lists them.").format(name))

    def rename(self, old: str, new: str) -> tuple[SenderEntry, str]:
        """Future documents of `old` are named `new`. Where `new` exists, that merges the two."""
        entry, new = self.find(old), plain(new)
        if not sender_key(new):
            raise UsageError(_("The new name is empty."))
        self._senders.rename(entry.name, same_sender_lesson(entry.name, new))
        return entry, new

    def merge(self, old: str, into: str) -> tuple[SenderEntry, str]:
        return self.rename(old, self.find(into).name)

    def forget(self, name: str) -> SenderEntry:
        """Drop what corrections taught about this sender."""
        entry = self.find(name)
        self._senders.forget(entry.name)
        return entry
