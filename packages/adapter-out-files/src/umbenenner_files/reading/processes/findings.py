"""What one worker has worked out, so that the others need not, nor those that come after it."""

from collections.abc import Hashable
from itertools import islice
from typing import Any

MOST_FINDINGS = 2000

Findings = dict[Hashable, Any]

_known: Findings = {}
_untold: Findings = {}


def merge(findings: Findings, news: Findings) -> None:
    """The oldest make room."""
    findings.update(news)
    for key in list(islice(findings, max(len(findings) - MOST_FINDINGS, 0))):
        del findings[key]


def recall(key: Hashable) -> Any:
    """None for what no worker has told."""
    return _known.get(key)


def tell(key: Hashable, finding: object) -> None:
    """It reaches the pool with the answer for the present document."""
    for findings in (_known, _untold):
        merge(findings, {key: finding})


def hear(news: Findings) -> None:
    merge(_known, news)


def take_untold() -> Findings:
    news = _untold.copy()
    _untold.clear()
    return news
