"""The product as a whole process, in a folder of its own."""

import json
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress

import psutil

PRODUCT = [sys.executable, "-m", "umbenenner_bootstrap"]


def product(root, *arguments, **settings):
    """The command line. `ocr_enabled="false"` stands for `ocr.enabled=false`."""
    config = root / "settings.properties"
    values = {"source_folder": "in", "target_folder": "out", "data_folder": "data", "ui_language": "en"} | settings
    new = config.with_suffix(".new")  # another process may be reading the file
    new.write_text("".join(f"{key.replace('_', '.')}={value}\n" for key, value in values.items()), "utf-8")
    new.replace(config)
    return [*PRODUCT, *map(str, arguments), "--config", str(config), "--json"]


def timed(command):
    """The seconds from start to exit, and the last line of the output."""
    start = time.perf_counter()
    result = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
    seconds = time.perf_counter() - start
    if result.returncode:
        sys.exit(f"{command} ended with {result.returncode}: {result.stderr}")
    return seconds, result.stdout.strip().rpartition("\n")[2]


def processor_seconds():
    """Of the child processes that have ended, and of theirs. Windows counts none."""
    return sum(os.times()[2:4])


def expect_named(last_line, count):
    summary = json.loads(last_line)["summary"]
    if summary["filed"] + summary["review"] != count:
        sys.exit(f"Expected {count} named documents: {summary}")


def peak_memory(command):
    """The most megabytes resident in all of its processes together, and in one."""
    total = single = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as child:
        process, pause = psutil.Process(child.pid), threading.Event()
        while child.poll() is None:
            with suppress(psutil.Error):
                sizes = [each.memory_info().rss / 2**20 for each in (process, *process.children(recursive=True))]
                total, single = max(total, sum(sizes)), max(single, *sizes)
            pause.wait(0.05)
    return total, single
