"""Why a document is held for review, waits or failed."""

from collections.abc import Callable
from dataclasses import dataclass


def N_(text: str) -> str:
    """Mark English text for the catalogue. It is translated where it is shown."""
    return text


@dataclass(frozen=True, slots=True)
class Reason:
    """`code` is stable, for programs. `template` is marked with `N_`; `values` fill its `{0}`, `{1}`."""

    code: str
    template: str
    values: tuple[str, ...] = ()

    def text(self, translate: Callable[[str], str] = N_) -> str:
        return translate(self.template).format(*self.values)
