"""The real `Clock`."""

import datetime as dt
import time


class SystemClock:
    def now(self) -> dt.datetime:
        return dt.datetime.now(dt.UTC).astimezone()

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)
