"""Crashes, faults and other programs' doings, at a chosen step of the fake disk or the fake history."""

import threading
from functools import wraps

from umbenenner_application.errors import Unavailable


class Crash(BaseException):
    """The process is killed. From then on, no step succeeds."""


class Mishaps:
    """`steps` has the name of each step that was begun, and whether it writes."""

    def __init__(self):
        self.steps = []
        self.turn = threading.RLock()  # the filer writes from several threads
        self.clear()

    def clear(self):
        self.steps.clear()
        self._plan = (None, None)
        self._dead = False
        self._hooks = []

    def strike(self, number, kind):
        """Raise `Crash` or `Unavailable` instead of the step with this index, counted from now."""
        self.steps.clear()
        self._plan = (number, kind)

    def before(self, name, action, path=None, times=1):
        """Call `action` before the next steps of this name; with `path`, only before those at or below it."""
        self._hooks.append([name, path, action, times])

    def refuse(self, name, path=None, times=-1, kind=Unavailable):
        def fail():
            self._dead = kind is Crash
            raise kind(f"{name} refused")

        self.before(name, fail, path, times)

    def step(self, name, path=None, writes=True):
        self.steps.append((name, writes))
        number, kind = self._plan
        if self._dead or len(self.steps) - 1 == number:
            self._dead = self._dead or kind is Crash
            raise Crash if self._dead else Unavailable(f"{name} refused")
        for hook in self._hooks:
            if hook[0] == name and hook[3] and (hook[1] is None or path.is_relative_to(hook[1])):
                hook[3] -= 1
                hook[2]()


def _as_step(writes):
    def decorate(method):
        @wraps(method)
        def stepped(self, *arguments):
            with self.mishaps.turn:
                self.mishaps.step(method.__name__, arguments[0] if arguments else None, writes)
                return method(self, *arguments)

        return stepped

    return decorate


reads, writes = _as_step(False), _as_step(True)
