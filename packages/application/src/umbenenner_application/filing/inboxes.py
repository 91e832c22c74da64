"""The configured inboxes, and which of them a folder or a document belongs to."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from umbenenner_application.errors import Unavailable, UsageError
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.history.records import Query
from umbenenner_application.language import _
from umbenenner_application.settings.keys import Settings

MAIN = "main"


class ConfiguredInbox(NamedTuple):
    """The folders are those of its settings, resolved."""

    settings: Settings
    source: Path | None
    target: Path | None


@dataclass(frozen=True)
class Inboxes:
    """A path is resolved each time, since a share may come and go."""

    _settings: Settings
    _folders: FoldersPort

    def all(self) -> list[ConfiguredInbox]:
        inboxes = self._settings.inboxes
        return [ConfiguredInbox(i, self._resolved(i.source_folder), self._resolved(i.target_folder)) for i in inboxes]

    def targets(self) -> list[Path]:
        """Each once, the main one first."""
        return list(dict.fromkeys(inbox.target for inbox in self.all() if inbox.target))

    def settings_for(self, place: Path | None, target: Path | None) -> Settings:
        """For a file that comes from the folder `place`, which is resolved: those of the inbox that this lies in.

        From elsewhere, those of the first inbox with this `target`, or else the main ones. What lies in the target of
        an inbox that is offline stays offline.
        """
        inboxes = self.all()
        around = [inbox for inbox in inboxes if place and inbox.source and place.is_relative_to(inbox.source)]
        nearest = max(around, key=lambda inbox: len(str(inbox.source)), default=None)
        if nearest and nearest.source == place:
            return nearest.settings
        chosen = nearest or next((inbox for inbox in inboxes if target and inbox.target == target), inboxes[0])
        keeping = (inbox.settings for inbox in inboxes if place and inbox.target and place.is_relative_to(inbox.target))
        offline = any(settings.ai_provider != self._settings.ai_provider for settings in keeping)
        return replace(chosen.settings, ai_provider="offline") if offline else chosen.settings

    def _named(self, name: str) -> ConfiguredInbox:
        """The main one is `MAIN`, unless another has that name. Raises `UsageError`."""
        inboxes = {(inbox.settings.inbox_name or MAIN).casefold(): inbox for inbox in self.all()}
        if name.casefold() not in inboxes:
            raise UsageError(_("There is no inbox {0}. These are set up: {1}").format(name, ", ".join(inboxes)))
        return inboxes[name.casefold()]

    def narrowed(self, query: Query, name: str) -> Query:
        """To an inbox's target, with all that was adopted there; or, where that is shared, to what came from it."""
        inbox = self._named(name)
        shared = any(other.source and other.target == inbox.target for other in self.others(inbox.settings))
        return replace(query, inbox=inbox.source) if shared and inbox.source else replace(query, target=inbox.target)

    def others(self, settings: Settings) -> list[ConfiguredInbox]:
        """Besides the one with these settings."""
        return [inbox for inbox in self.all() if inbox.settings.inbox_name != settings.inbox_name]

    def folders_of_others(self, settings: Settings) -> set[Path]:
        return {folder for inbox in self.others(settings) for folder in (inbox.source, inbox.target) if folder}

    def _resolved(self, folder: Path | None) -> Path | None:
        with suppress(Unavailable):  # a share that is away must not fail the other inboxes
            return folder and self._folders.resolve(folder)
        return folder
