"""How long the desktop app takes for each step, and how long its event loop ever stalls meanwhile.

    uv run benchmarks/gui_latency.py [--pdfs 1000] [--history 100000] [--keep FOLDER]

A timer asks for every 5 ms. A stall is the longest gap between two of its beats. `busy` is the most CPU time that the
GUI thread spent in one gap, and `all threads` that of the process: a stall far above both comes from other programs on
the machine. The exit code is 1 where a stall reaches 100 ms, or the page takes more than 150 ms to follow the
selection. A step's time is the median of its parts.
`--keep` holds the seeded history for the next time. Without a display, set QT_QPA_PLATFORM=offscreen.
"""

import argparse
import multiprocessing
import os
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

LIMIT_MS = 100
PREVIEW_LIMIT_MS = 150
PATIENCE_MS = 300_000


class Stopwatch:
    """Runs a generator that yields a step's name, and then the conditions that end its parts."""

    def __init__(self, window, steps, preview):
        from PySide6.QtCore import Qt, QTimer

        self.missed, self._window, self._steps, self._until = False, window, steps, None
        self._preview = preview
        self._name, self._parts, self._gaps = None, [], [0, 0, 0]
        self._beat = self._clocks()
        self._timer = QTimer(window, interval=5, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._step)
        self._timer.start()

    def _clocks(self):
        return [1000 * clock() for clock in (time.perf_counter, time.thread_time, time.process_time)]

    def _step(self):
        before, self._beat = self._beat, self._clocks()
        self._gaps = [max(gap, now - then) for gap, now, then in zip(self._gaps, self._beat, before, strict=True)]
        try:
            if self._until is None or self._until():
                self._advance()
            elif self._beat[0] - self._began > PATIENCE_MS:
                raise TimeoutError(self._name)
        except BaseException:
            self.missed = True
            self._end()
            raise

    def _advance(self):
        if self._until:
            self._parts.append(self._beat[0] - self._began)
        self._began = self._beat[0]
        step = next(self._steps, None)
        self._until = step if callable(step) else None
        if not callable(step):
            self._report()
            self._name = step
        if step is None:
            self._end()

    def _end(self):
        self._timer.stop()
        self._window.leave()

    def _report(self):
        if self._name:
            median, (stall, busy, in_all) = statistics.median(self._parts), self._gaps
            gaps = f"stall {stall:4.0f}   busy {busy:4.0f}   all threads {in_all:4.0f}"
            print(f"{self._name:<46}{median:8.0f} ms   {gaps}", flush=True)
            self.missed |= stall >= LIMIT_MS or (self._name == self._preview and median > PREVIEW_LIMIT_MS)
        self._parts, self._gaps = [], [0, 0, 0]


def prepare(root, seeded, arguments):
    from samples import EXAMPLES, fill, protected, seed_history, texts_and_scans

    from umbenenner_bootstrap.wiring import open_database

    texts, _scans = texts_and_scans(EXAMPLES)
    fill(root / "in", texts, arguments.pdfs)
    fill(root / "locked", [protected(texts[0])], 1)
    if not (seeded / "data").exists():
        seed_history(seeded / "data", seeded / "in", seeded / "out", arguments.history, on_disk=False)
    open_database(seeded / "data").close()  # one that was kept is migrated once, and not in each measurement
    shutil.copytree(seeded / "data", root / "data")
    (root / "settings.properties").write_text(
        "source.folder=in\ntarget.folder=out\ndata.folder=data\nocr.enabled=false"
    )


def measure(root, arguments):
    began = time.perf_counter()
    from PySide6.QtWidgets import QApplication

    from umbenenner_application.shutdown import ShutdownManager
    from umbenenner_bootstrap.desktop import wire_shell
    from umbenenner_bootstrap.launcher import Launcher
    from umbenenner_cli.options import StartOptions
    from umbenenner_gui.application import open_window, prepare

    application, shutdown = QApplication(["latency"]), ShutdownManager(os._exit)
    shell = wire_shell(Launcher(shutdown), StartOptions(root / "settings.properties"))
    window = open_window(shell, prepare(application, "light"))
    window.ended.connect(lambda: application.exit())
    window.resize(1366, 740)
    window.show()
    application.processEvents()
    print(f"{'start, until the window is drawn':<46}{1000 * (time.perf_counter() - began):8.0f} ms")
    from gui_steps import PREVIEW, steps

    stopwatch = Stopwatch(window, steps(window, root, arguments), PREVIEW)
    application.exec()
    return shutdown.finish(int(stopwatch.missed))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--pdfs", type=int, default=1000)
    parser.add_argument("--history", type=int, default=100_000)
    parser.add_argument("--keep", type=Path)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder).resolve()
        os.environ["XDG_DATA_HOME"] = str(root)  # on Linux, the recycle bin is in there
        # In a process of its own, so that the app starts with nothing imported.
        preparing = multiprocessing.Process(target=prepare, args=(root, arguments.keep or root / "seeded", arguments))
        preparing.start()
        preparing.join()
        return preparing.exitcode or measure(root, arguments)


if __name__ == "__main__":
    sys.exit(main())
