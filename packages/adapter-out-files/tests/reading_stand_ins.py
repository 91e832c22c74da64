"""A task for the workers that behaves as each "document" tells it to."""

import os
import re
import sys
import time
from pathlib import Path

from umbenenner_files.reading.processes import findings


def obey(content, order, *pages):
    command, _, path = content.decode().rstrip().partition(" ")
    if path:
        Path(path).write_text(str(os.getpid()))
    if command == "hang":
        re.fullmatch("(a+)+", "a" * 99 + "b")  # native code that never lets another thread run
    if command == "crash":
        os._exit(139)
    if command == "hoard":
        hoard = b"x" * (300 << 20)
        time.sleep(len(hoard))
    if command == "raise":
        raise ValueError("words from the document")
    if command == "import":
        raise ImportError("DLL load failed")
    if command == "modules":
        return sorted(sys.modules)
    if command == "find":
        if findings.recall("finder") is None:
            findings.tell("finder", os.getpid())
        return os.getpid(), findings.recall("finder")
    if command == "shout":
        print("noise", flush=True)
        os.write(sys.stderr.fileno(), b"noise")
    while command == "wait" and Path(path).exists():
        time.sleep(0.01)
    order.append(command)  # stays in the worker's copy for as long as the order is not sent again
    return os.getpid(), [*order, *pages]
