"""Long work that shows its progress, and can be cancelled."""

import threading
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Job:
    """It is among `under_way` for as long as a worker thread runs the work that it is `around`.

    A `total` of 0 is unknown.
    """

    def __init__(self, title: str, total: int, under_way: list["Job"], begun: Callable[[], object]) -> None:
        self.title = title
        self.total = total
        self.done = 0
        self.cancel = threading.Event()
        self._under_way = under_way
        self._begun = begun

    def advance(self, _item: object = None) -> None:
        self.done += 1

    def reach(self, done: int, total: int) -> None:
        self.done, self.total = done, total

    def around(self, work: Callable[[], T]) -> Callable[[], T]:
        def shown() -> T:
            self._under_way.append(self)
            self._begun()
            try:
                return work()
            finally:
                self._under_way.remove(self)

        return shown
