"""How many requests may be under way, and when to give up. Times are seconds on the caller's clock."""

from typing import NamedTuple

from umbenenner_application.models.ports import ProviderFault, Trouble

_OPENING = 6  # requests that go first, so that a wrong key or an outage is met by a few only
_OPENING_SECONDS = 0.5  # a rejection comes sooner than this
_PATIENCE = 20.0  # seconds of waiting without an answer, after which the run ends
_QUICK, _SWIFT = 1 / 3, 1 / 12  # of the timeout
AT_FIRST = 16  # requests at once. From there, each swift answer adds one until something fails
# The waits after each round of failures. A trouble without any ends the run at once.
_WAITS = {
    Trouble.BUSY: (1.0, 2.0, 4.0),
    Trouble.TIMEOUT: (1.0, 2.0, 4.0),
    Trouble.UNREACHABLE: (0.5, 1.0),
    Trouble.OUTAGE: (0.5, 1.0),
    Trouble.NOT_AN_API: (0.5, 1.0),
}


class Ticket(NamedTuple):
    """How things stood when a request started."""

    started: float
    round: int
    answers: int


class Pace:
    """Serves one run, on one thread. After a failure all wait, and then one request goes alone.

    `strikes` counts the rounds of failures since the last answer.
    """

    def __init__(self, most: int, limit: float, timeout: float) -> None:
        self.limit = limit
        self.in_flight = 0
        self.answers = 0
        self._most = most
        self._timeout = timeout
        self._round = 0
        self.strikes = 0
        self._waited = 0.0
        self._held_until = 0.0
        self._opens_at: float | None = None

    def delay(self, now: float) -> float | None:
        """Until the next request may start. None says that one in flight has to end first."""
        if self.in_flight >= (1 if self.strikes else int(self.limit)):
            return None
        opening = self.in_flight >= _OPENING and not self.answers
        return max(self._held_until - now, (self._opens_at or 0) - now if opening else 0, 0)

    def start(self, now: float) -> Ticket:
        self.in_flight += 1
        self._opens_at = self._opens_at or now + _OPENING_SECONDS
        return Ticket(now, self._round, self.answers)

    def answered(self, ticket: Ticket, now: float) -> None:
        self.in_flight -= 1
        self.answers += 1
        self.strikes, self._waited = 0, 0.0
        if now - ticket.started < _QUICK * self._timeout:
            swift = now - ticket.started < _SWIFT * self._timeout and self.limit >= AT_FIRST and not self._round
            self.limit = min(self.limit + (1 if swift else 1 / self.limit), self._most)

    def refused(self) -> None:
        """That says nothing about the pace."""
        self.in_flight -= 1

    def failed(self, ticket: Ticket, fault: ProviderFault, now: float) -> bool:
        """Whether to go on. Requests that were under way together count as one failure."""
        self.in_flight -= 1
        waits = _WAITS.get(fault.trouble, ())
        wait = fault.retry_after or 0
        if not waits or self._waited + wait > _PATIENCE:
            return False
        if ticket.round == self._round:
            if self.strikes >= len(waits):
                return False
            wait = wait or waits[self.strikes]
            self._round, self.strikes, self._waited = self._round + 1, self.strikes + 1, self._waited + wait
            self._slow_down(ticket, fault.trouble)
        self._held_until = max(self._held_until, now + wait)
        return True

    def _slow_down(self, ticket: Ticket, trouble: Trouble) -> None:
        if trouble is Trouble.BUSY:
            self.limit = max(self.limit / 2, 1)
        elif trouble is Trouble.TIMEOUT:  # the answers since it started show what the server can do within a timeout
            self.limit = max(min(self.limit, (self.answers - ticket.answers) / 2), 1)
