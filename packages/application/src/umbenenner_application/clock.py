"""Time, as a port."""

import datetime as dt
from typing import Protocol


class Clock(Protocol):
    def now(self) -> dt.datetime:
        """With the local time zone."""

    def sleep(self, seconds: float) -> None: ...
