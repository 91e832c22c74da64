"""How much a document may take, and how many workers this computer can bear."""

import os
import sys
from dataclasses import dataclass

MOST_WORKERS = 6
_WORKER_BYTES = 600 * 1024 * 1024  # with OCR loaded


@dataclass(frozen=True, slots=True)
class Limits:
    """`seconds` and `memory_bytes` hold for one document. Without `workers`, cores and free memory decide."""

    seconds: float = 120
    memory_bytes: int = 2048 * 1024 * 1024
    idle_seconds: float = 15
    workers: int | None = None


def workers_for(cores: int, free_bytes: int) -> int:
    return max(1, min(cores, free_bytes // _WORKER_BYTES, MOST_WORKERS))


def cores_here() -> int:
    """Those that this process may use."""
    cores = os.cpu_count() or 1
    if sys.platform == "linux":
        cores = len(os.sched_getaffinity(0))
    return cores


def workers_here() -> int:
    import psutil

    return workers_for(cores_here(), psutil.virtual_memory().available)
