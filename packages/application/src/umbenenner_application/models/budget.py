"""Keeps the month's requests within the budget, counting each one in flight at the most that it can cost."""

from decimal import Decimal

from umbenenner_application.clock import Clock
from umbenenner_application.errors import Unavailable
from umbenenner_application.language import _
from umbenenner_application.models.ports import ModelStorePort
from umbenenner_application.models.records import month_of
from umbenenner_application.models.tariff import euros


def too_small(limit: Decimal) -> Unavailable:
    """Whatever is spent, and in any month."""
    text = _("The monthly budget of {0} allows no request that costs money. Raise ai.budget.monthly.")
    return Unavailable(text.format(euros(limit)))


class Budget:
    """Serves one run, on one thread."""

    def __init__(self, limit: Decimal, store: ModelStorePort, clock: Clock) -> None:
        self._limit = limit
        self._store = store
        self._clock = clock
        self._spent: dict[str, Decimal] = {}
        self._reserved = Decimal()
        self._dearest = Decimal()

    def left(self) -> Decimal:
        return max(self._limit - self._spent_this_month(), Decimal())

    def reserve(self, most: Decimal | None) -> Decimal | None:
        """What was set aside, or None where it does not fit. A request that is free or has no price always fits."""
        if not most:
            return Decimal()
        amount = max(most, self._dearest)  # a gateway may count more than was sent
        if self._reserved + amount > self.left():
            return None
        self._reserved += amount
        return amount

    def settle(self, reserved: Decimal, cost: Decimal | None) -> None:
        self._reserved -= reserved
        if cost:
            self._dearest = max(self._dearest, cost)
            self._spent = {month: spent + cost for month, spent in self._spent.items()}

    def used_up(self) -> Unavailable:
        if not self._limit:
            return too_small(self._limit)
        text = _(
            "The monthly budget of {0} allows no further request: {1} is spent. "
            "Raise ai.budget.monthly, or the documents wait until next month."
        )
        return Unavailable(text.format(euros(self._limit), euros(self._spent_this_month())))

    def _spent_this_month(self) -> Decimal:
        month = month_of(self._clock.now())
        if month not in self._spent:
            self._spent = {month: self._store.spent(month)}
        return self._spent[month]
