"""Show, edit and save the settings."""

from collections.abc import Callable, Mapping, Sequence

from umbenenner_application.errors import UsageError, UserError
from umbenenner_application.language import _
from umbenenner_application.settings.checking import check
from umbenenner_application.settings.keys import SchedulerSettings, Settings, key_named, split_key
from umbenenner_application.settings.ports import Entry, SettingsFilePort
from umbenenner_application.settings.secrets import Secrets
from umbenenner_application.settings.starter import starter_text
from umbenenner_application.settings.value_types import Passwords
from umbenenner_application.shell.draft import Draft, label_of

_FOLDERS = ("source.folder", "target.folder")
_PASSWORDS = "pdf.passwords"


class ConfigurationUseCase:
    """Each method reads the file. `write` is the scheduler's `save_settings`, which minds the configuration lock."""

    def __init__(
        self,
        file: SettingsFilePort,
        write: Callable[[Mapping[str, str | None]], None],
        secrets: Secrets,
        overrides: Sequence[Entry] = (),
    ) -> None:
        self._file = file
        self._write = write
        self._secrets = secrets
        self._overrides = overrides

    def load(self) -> Draft:
        """It raises nothing: what cannot be read is among the draft's faults."""
        path = self._file.path
        try:
            entries = self._file.entries()
        except UserError as error:
            return Draft(path, faults=(str(error),))
        written = {entry.key: entry for entry in reversed(entries) if key_named(entry.key) and entry.value}
        saved = {key: self._secrets.revealed(entry).value for key, entry in written.items()}
        shown = Draft(path, saved).problems()
        problems = check(Settings, entries, path)[1] + check(SchedulerSettings, entries, path)[1]
        return Draft(
            path,
            saved,
            faults=tuple(str(p) for p in problems if not p.unknown_key and shown.get(p.key) != p.message),
            unknown=tuple(problem for problem in problems if problem.unknown_key),
            in_keyring=frozenset(key for key, entry in written.items() if entry.value != saved[key]),
        )

    def is_first_start(self) -> bool:
        """No folder is chosen yet, and nothing needs repair."""
        draft = self.load()
        given = {split_key(key)[1] for key in (*draft.saved, *(entry.key for entry in self._overrides))}
        return given.isdisjoint(_FOLDERS) and not (draft.faults or draft.unknown or draft.problems())

    def add_password(self, password: str, remember: bool) -> None:
        """For the run contexts that are built from now on. The others stay where they are. Raises `UserError`."""
        if not remember:
            self._secrets.keep_in_mind(password)
            return
        known = [entry.value for entry in self._file.entries() if entry.key == _PASSWORDS and entry.value][:1]
        if password not in Passwords().parse(";".join([*known, password]), self._file.path):
            raise UsageError(_("A password with such spaces or semicolons cannot be remembered. Use it once."))
        with self._secrets.hiding({_PASSWORDS: password}, ()) as hidden:
            edits = {_PASSWORDS: ";".join([*known, hidden[_PASSWORDS]])}
            self._store(edits, edits)

    def save(self, draft: Draft) -> Draft:
        """Write the edited keys alone, and return the file as it is then. Raises `UserError`."""
        for key, message in draft.obstacles().items():
            raise UsageError(f"{label_of(key)}: {message}")
        now, before = self.load(), draft.discard()
        for key in draft.edits:
            if now.text(key) not in (before.text(key), draft.text(key)):
                text = _("{0} was changed in the file in the meantime. Discard your changes to see the new value.")
                raise UsageError(text.format(key))
        with self._secrets.hiding(draft.edits, self._file.entries()) as edits:
            self._store(edits, draft.changes(edits))
        return self.load()

    def _store(self, edits: Mapping[str, str], changes: Mapping[str, str | None]) -> None:
        if self._file.exists():
            self._write(changes)
        else:
            self._file.create(starter_text(edits))
