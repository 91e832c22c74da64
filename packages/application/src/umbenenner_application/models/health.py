"""What one run leaves to the next about the provider."""

import datetime as dt
import hashlib
from dataclasses import fields

from umbenenner_application.errors import Unavailable
from umbenenner_application.language import _
from umbenenner_application.models.endpoint import Endpoint
from umbenenner_application.models.pace import AT_FIRST
from umbenenner_application.models.ports import Pause, PauseStorePort
from umbenenner_application.settings.keys import Settings

_FIRST_PAUSE = 5.0  # seconds; it doubles with each run that fails
_LONGEST_PAUSE = 15 * 60.0
_LONGEST_ASKED = 60 * 60.0  # some providers ask for days


class ProviderHealth:
    """`limit` is how many requests at once the server has lately borne.

    A pause outlasts the process, but not a change to the model's settings, which may have removed its cause.
    """

    def __init__(self, settings: Settings, endpoint: Endpoint, store: PauseStorePort) -> None:
        self.limit: float = min(settings.ai_concurrency, AT_FIRST)
        self._store = store
        chosen = [getattr(settings, key.name) for key in fields(settings) if key.name.startswith("ai_")]
        self._settings = hashlib.sha256(ascii((chosen, endpoint.key, endpoint.workspace)).encode()).hexdigest()[:8]

    def fail(self, cause: Unavailable, now: dt.datetime, asked: float | None = None) -> None:
        last = self._last()
        backoff = min(2 * last.backoff, _LONGEST_PAUSE) if last else _FIRST_PAUSE
        until = now + dt.timedelta(seconds=max(backoff, min(asked or 0, _LONGEST_ASKED)))
        self._store.save(Pause(self._settings, str(cause), until, backoff))

    def recover(self) -> None:
        self._store.clear()

    def pause(self, now: dt.datetime) -> Unavailable | None:
        """Why an unattended run should send nothing now."""
        last = self._last()
        if last is None or not 0 < (last.until - now).total_seconds() <= _LONGEST_ASKED:  # or the clock was set back
            return None
        return Unavailable(_("{0} Requests pause until {1}.").format(last.cause, f"{last.until:%H:%M}"))

    def _last(self) -> Pause | None:
        pause = self._store.load()
        return pause if pause and pause.settings == self._settings else None
