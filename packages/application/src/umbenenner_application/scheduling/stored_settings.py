"""Where the scheduler's settings come from."""

from collections.abc import Mapping

from umbenenner_application.errors import UserError
from umbenenner_application.scheduling.ports import StoredSettings
from umbenenner_application.settings.checking import check
from umbenenner_application.settings.keys import SchedulerSettings, keys_of
from umbenenner_application.settings.ports import SettingsFilePort

ENABLED = keys_of(SchedulerSettings)["enabled"].name
INTERVAL = keys_of(SchedulerSettings)["interval_seconds"].name


class SettingsInFile:
    """The desktop app's: the two `scheduler.*` keys of the settings file."""

    def __init__(self, file: SettingsFilePort) -> None:
        self._file = file

    def load(self) -> StoredSettings:
        try:
            entries = self._file.entries()
        except UserError as error:
            return StoredSettings(SchedulerSettings(), str(error))
        values, problems = check(SchedulerSettings, entries, self._file.path)
        return StoredSettings(
            values,
            error="\n".join(map(str, problems)) or None,
            wants_autostart=values.enabled or any(problem.key == ENABLED for problem in problems),
            others=frozenset((e.key, e.value) for e in entries if e.value and not e.key.startswith("scheduler.")),
        )

    def save(self, changes: Mapping[str, str]) -> None:
        self._file.save(changes)


class FixedSettings:
    """Those of `watch`, which neither reads nor writes the two keys."""

    def __init__(self, interval_seconds: int) -> None:
        self._stored = StoredSettings(SchedulerSettings(enabled=True, interval_seconds=interval_seconds))

    def load(self) -> StoredSettings:
        return self._stored

    def save(self, changes: Mapping[str, str]) -> None:
        """They last as long as the process."""
