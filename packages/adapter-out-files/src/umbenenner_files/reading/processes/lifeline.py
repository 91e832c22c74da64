"""Have the system end a worker with its parent, even one that is stuck where no Python code can run."""

import ctypes
import signal
import sys
from functools import cache

_PR_SET_PDEATHSIG = 1
_JOB_EXTENDED_LIMITS, _KILL_ON_JOB_CLOSE = 9, 0x2000


def die_with_parent() -> None:
    """Called in the worker. Linux ties it to the thread that started it, so that thread must outlive it."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))


def take_along(process_handle: int) -> None:
    """Called in the parent. Windows ends a job's processes when the last handle to the job closes."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.AssignProcessToJobObject(ctypes.c_void_p(_job()), ctypes.c_void_p(process_handle))


if sys.platform == "win32":

    @cache
    def _job() -> int:
        kernel32 = ctypes.WinDLL("kernel32")
        kernel32.CreateJobObjectW.restype = ctypes.c_void_p
        job: int = kernel32.CreateJobObjectW(None, None)
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION on 64 bits: 144 bytes, with the flags after two 64-bit times.
        limits = (ctypes.c_uint32 * 36)()
        limits[4] = _KILL_ON_JOB_CLOSE
        kernel32.SetInformationJobObject(ctypes.c_void_p(job), _JOB_EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
        return job
