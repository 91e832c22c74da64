"""The product in a fork of this process, which has loaded it already. POSIX only.

A command then costs a tenth of a fresh process. All is real except the reading: each original is read once, here,
and the photo is read as the letter that it shows.
"""

import os
import shutil
import sys
import traceback
from concurrent.futures import Future

from processes import PRODUCT
from samples import invoice, photo

from umbenenner_application.reading.ports import ReadingOrder
from umbenenner_bootstrap import main, wiring
from umbenenner_bootstrap.clock import SystemClock
from umbenenner_domain.senders.knowledge import Knowledge
from umbenenner_files.inputs.unpacking import unpack
from umbenenner_files.reading import workers
from umbenenner_files.reading.tasks import examine_pdf


class Forks:
    def __init__(self, originals, folder):
        import send2trash  # noqa: F401 (it reads its place from the environment now, and each fork would load it)

        import umbenenner_application.reading.unpacking  # noqa: F401
        import umbenenner_bootstrap.launcher
        import umbenenner_bootstrap.logs  # noqa: F401
        import umbenenner_cli.app  # noqa: F401
        import umbenenner_files.inputs.mails.unwrapping  # noqa: F401

        order = ReadingOrder(Knowledge(SystemClock().now().date()), ocr=False)
        readings = {original: examine_pdf(original, order) for original in originals}
        _jpeg, letter, made = photo()
        readings[made] = readings[letter]
        readings |= {pdf: examine_pdf(pdf, order) for _xml, pdf in map(invoice, (1, 2))}

        class Reader(workers.PdfWorkers):
            def examine(self, content, order):
                future = Future()
                known = next((read for start, read in readings.items() if content.startswith(start)), None)
                future.set_result(known or examine_pdf(content, order))
                return future

            def unpack(self, content, language):
                future = Future()
                future.set_result(unpack(content, language))
                return future

            def warm_up(self, *_expected, **_more):
                pass

        self._reader = Reader
        database = wiring.open_database(folder)
        database.close()
        self._empty = database.file

    def prepare(self, data):
        """An empty history, since creating one takes longer than a round."""
        data.mkdir(mode=0o700)
        shutil.copy(self._empty, data)

    def start(self, command, stdout, stderr, preexec_fn=None):
        sys.stdout.flush()
        if child := os.fork():
            return Fork(child)
        code = 70
        try:
            os.dup2(stdout.fileno(), 1)
            os.dup2(stderr.fileno(), 2)
            if preexec_fn:
                preexec_fn()
            workers.PdfWorkers, sys.argv[1:] = self._reader, command[len(PRODUCT) :]
            main.main()
        except SystemExit as end:
            code = end.code
            sys.stdout.flush()
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(code)


class Fork:
    """As much of `subprocess.Popen` as the rounds need."""

    def __init__(self, pid):
        self._pid, self.returncode = pid, None

    def poll(self):
        if self.returncode is None and (ended := os.waitpid(self._pid, os.WNOHANG))[0]:
            self.returncode = os.waitstatus_to_exitcode(ended[1])
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self._pid, number)
