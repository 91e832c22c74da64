"""Checks folders, database, provider, and history against the disk. It changes nothing."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, partial
from pathlib import Path

from umbenenner_application.errors import Unavailable, UserError
from umbenenner_application.filing.locator import Condition, Locator
from umbenenner_application.filing.ports import FoldersPort, JournalPort
from umbenenner_application.filing.targets import Targets
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.queries import every_document
from umbenenner_application.history.records import IN_TARGET, Document, Query, Status
from umbenenner_application.history.senders import Senders
from umbenenner_application.language import _, ngettext
from umbenenner_application.locked import count_locked
from umbenenner_application.runs.contract import RunRequest
from umbenenner_application.runs.route import Routes
from umbenenner_application.settings.keys import Settings
from umbenenner_application.wording import unlocking_text
from umbenenner_domain.reasons import N_
from umbenenner_domain.senders.owner import is_owner

_LISTED = 10
_AWAY = N_("Target folders that could not be checked")
_MISSING = N_("No longer where they were filed")
_CHANGED = N_("Changed since they were filed")
_UNREADABLE = N_("Filed PDFs that cannot be read")


class Level(StrEnum):
    OK = "ok"
    HINT = "hint"
    PROBLEM = "problem"


@dataclass(frozen=True, slots=True)
class Finding:
    """`check` is a stable name. A problem has the `error` that a run would meet."""

    check: str
    level: Level
    message: str
    error: UserError | None = None


Probe = Callable[[], str]
"""Says that all is well, or raises `UserError`."""


@dataclass(frozen=True)
class DoctorUseCase:
    _settings: Settings
    _folders: FoldersPort
    _history: HistoryPort
    _journal: JournalPort
    _senders: Senders
    _targets: Targets
    _routes: Callable[[Settings], Routes]
    _probes: Sequence[tuple[str, Probe]]

    def execute(self, request: RunRequest | None = None, verify: bool = False) -> Iterator[Finding]:
        """With `verify`, each filed PDF is read and compared with its hash; otherwise with its size."""
        request, settings = request or RunRequest(), self._settings
        if request.target:
            source, target = (folder and self._folders.resolve(folder) for folder in (request.source, request.target))
            yield _probe("folders", partial(self._usable, self._targets.inboxes.settings_for(source, target), request))
        elif settings.source_folder or settings.target_folder or settings.further_inboxes:
            yield from (_probe("folders", partial(self._usable, inbox, request)) for inbox in settings.inboxes)
        else:
            yield Finding(
                "folders", Level.HINT, _("The folders are not chosen yet. Set source.folder and target.folder.")
            )
        for check, probe in self._probes:
            yield _probe(check, probe)
        yield from self._audit(verify)
        yield from self._hints()

    def _usable(self, inbox: Settings, request: RunRequest) -> str:
        folders, route = self._folders, self._routes(inbox).plan(request)
        written = [route.target if folders.is_folder(route.target) else route.target.parent]
        if route.inbox:
            folders.names_in(route.inbox)
            written += [route.inbox] if route.move else []
        for folder in written:
            if not folders.is_writable(folder):
                raise Unavailable(
                    _("The folder {0} is read-only. Allow writing, or choose another folder.").format(folder)
                )
        return _("The folders are usable: {0} → {1}").format(route.inbox, route.target)

    def _audit(self, verify: bool) -> Iterator[Finding]:
        is_reachable, locator = cache(self._folders.is_folder), self._targets.locator()
        by_flaw: dict[str | None, list[Path]] = {flaw: [] for flaw in (None, _AWAY, _MISSING, _CHANGED, _UNREADABLE)}
        seen: set[Path] = set()
        for document in every_document(self._history, Query(statuses=IN_TARGET)):
            path, target = document.path, document.source.target
            if path and is_reachable(target):
                by_flaw[self._flaw(document, path, locator, verify)].append(path)
                for its_flaw, other in self._other_flaws(document, locator, verify, seen):
                    by_flaw[its_flaw].append(other)
            elif target not in by_flaw[_AWAY]:
                by_flaw[_AWAY].append(target)
        for flaw, paths in by_flaw.items():
            if flaw and paths:
                lines = [f"{_(flaw)} ({len(paths)}):", *map(str, paths[:_LISTED]), *["…"] * (len(paths) > _LISTED)]
                yield Finding("history", Level.HINT, "\n".join(lines))
        if not any(by_flaw[flaw] for flaw in (_MISSING, _CHANGED, _UNREADABLE)):
            count = len(by_flaw[None])
            text = ngettext("{0} filed PDF agrees with the history.", "{0} filed PDFs agree with the history.", count)
            yield Finding("history", Level.OK, text.format(count))

    def _flaw(self, document: Document, path: Path, locator: Locator, verify: bool) -> str | None:
        try:
            file = None if verify else self._folders.stamp(path)
            if file and document.file and file.size == document.file.size:
                return None
            return {Condition.MISSING: _MISSING, Condition.EDITED: _CHANGED}.get(locator.locate(document).condition)
        except Unavailable:
            return _UNREADABLE

    def _other_flaws(
        self, document: Document, locator: Locator, verify: bool, seen: set[Path]
    ) -> Iterator[tuple[str, Path]]:
        """Of its companion and its source's original, unless they were `seen` with another document."""
        for file in filter(None, (document.companion, document.source.original)):
            path = document.source.target / file.path
            if path in seen:
                continue
            seen.add(path)
            try:
                stamp = self._folders.stamp(path)
                if (verify or stamp is None or stamp.size != file.size) and not locator.has(document, file):
                    yield _CHANGED if stamp else _MISSING, path
            except Unavailable:
                yield _UNREADABLE, path

    def _hints(self) -> Iterator[Finding]:
        if self._journal.pending():
            yield Finding("journal", Level.HINT, _("A run was interrupted. The next run finishes its work."))
        if count := self._history.count(Status.REVIEW):
            text = ngettext("{0} document waits for review.", "{0} documents wait for review.", count)
            yield Finding("review", Level.HINT, text.format(count))
        if count := self._history.count(Status.FAILED):
            yield Finding("failed", Level.HINT, "\n".join(_not_filed(count, count_locked(self._history))))
        knowledge = self._senders.knowledge()
        named = replace(knowledge, owner_names=tuple(n for inbox in self._settings.inboxes for n in inbox.owner_names))
        if owners := [name for name in knowledge.probable_owners if not is_owner(name, named)]:
            text = _("Many documents are addressed to {0}. If that is you, add it to owner.names.")
            yield Finding("owner", Level.HINT, text.format("; ".join(owners)))


def _not_filed(count: int, locked: int) -> Iterator[str]:
    if failed := count - locked:
        yield ngettext("{0} document has failed.", "{0} documents have failed.", failed).format(failed)
    if locked:
        yield unlocking_text(locked)


def _probe(check: str, probe: Probe) -> Finding:
    try:
        return Finding(check, Level.OK, probe())
    except UserError as error:
        return Finding(check, Level.PROBLEM, str(error), error)
