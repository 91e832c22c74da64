"""The product with a stopwatch on each kind of work, in all its processes and threads.

python benchmarks/stopwatches.py FOLDER ARGUMENT ...

A stopwatch counts the processor time of its thread, and stands still while another one runs inside it.
Each process keeps its sums in a file of the folder, since a worker is killed without notice.
"""

import functools
import gc
import mmap
import os
import sys
import threading
import time
from importlib import machinery

_FOLDER = "STOPWATCHES"  # in the environment, which the workers inherit
_READING, _OCR = "umbenenner_files.reading.", "umbenenner_files.reading.ocr."
LOADING, LOADING_OCR, COLLECTING = "Loading the program", "Loading OCR", "Collecting garbage"
WORK = {
    LOADING: ["umbenenner_bootstrap.program:Program.open", "typer.main:get_command"],
    LOADING_OCR: [_OCR + "models:Model.__init__"],
    "PDFium: opening and parsing": [
        _READING + "pdf:_unlock",
        _READING + "pdf:_load",
        "pypdfium2._helpers.page:PdfPage.get_textpage",
        "pypdfium2.internal.bases:AutoCloseable.close",
    ],
    "PDFium: drawing": [_READING + "drawing:draw"],
    "Words and their places": [_READING + "pages:PageReader.__init__"],
    "Further pages, for the search": [_READING + "pdf:_Pdf.own_texts"],
    "Finding logos and codes": [_READING + "pages:PageReader.read"],
    "OCR": [
        _OCR + "picture:read_picture",
        _OCR + "closer:read_closer",
        _OCR + "scan:Scan.__init__",
        _OCR + "scan:Scan.head",
        _OCR + "scan:Scan.rest",
        _OCR + "raster:Raster._read",
        _OCR + "models:Model.__call__",
    ],
    "E-invoices": [_READING + "attachments:embedded_invoice"],
    "Naming": ["umbenenner_domain.naming.engine:name_document", "umbenenner_application.reading.examining:examine"],
    "Looking for stacks": [
        "umbenenner_application.stacks.jobs:examine_unless_a_stack",
        "umbenenner_application.stacks.jobs:read_page",
    ],
    "Between the processes": [
        "multiprocessing.connection:_ConnectionBase.send",
        "multiprocessing.connection:_ConnectionBase.recv_bytes",
        _READING + "processes.pool:Pool._feed",
    ],
    "Duplicates and second scans": [
        "umbenenner_application.runs.recognition:Recogniser.recognise",
        "umbenenner_application.runs.naming:Namer.name",
    ],
    "Copying and flushing": ["umbenenner_application.runs.applying:Applier.apply"],
    "Journal and history": ["umbenenner_db.journal:SqlJournal.intend", "umbenenner_db.journal:SqlJournal.complete"],
    "Search index": ["umbenenner_db.search:index_entries"],
    COLLECTING: [],
}
_PLACES = {work: place for place, work in enumerate(WORK)}


def seconds_in(folder):
    """The seconds of each kind of work, over all processes."""
    sums = [memoryview(path.read_bytes()).cast("d") for path in folder.iterdir()]
    return {work: sum(seconds[place] for seconds in sums) for work, place in _PLACES.items()}


class Stopwatches(threading.local):
    def __init__(self, sums):
        self.sums, self.running, self.since = sums, [], 0.0

    def around(self, function, work):
        @functools.wraps(function)
        def watched(*arguments, **options):
            self.start(work)
            try:
                return function(*arguments, **options)
            finally:
                self.stop()

        return watched

    def start(self, work):
        self._lap()
        self.running.append(work)

    def stop(self):
        self._lap()
        self.running.pop()

    def _lap(self):
        before, self.since = self.since, time.thread_time()
        if self.running:
            self.sums[_PLACES[self.running[-1]]] += self.since - before


def watch_modules(watches):
    """Each gets its stopwatches as it is imported, so nothing is loaded that the product would not load."""
    wanted = {}
    for work, functions in WORK.items():
        for module, name in (function.split(":") for function in functions):
            wanted.setdefault(module, []).append((name.split("."), work))

    def add_watches(module):
        for (*classes, name), work in wanted.get(module.__name__, ()):
            owner = functools.reduce(getattr, classes, module)
            setattr(owner, name, watches.around(getattr(owner, name), work))

    def watch_loader(loader):
        execute, create = loader.exec_module, loader.create_module

        def work_of(name):
            is_ocr = name.startswith((_OCR, "numpy", "cv2", "onnxruntime"))
            return LOADING_OCR if is_ocr or watches.running[-1:] == [LOADING_OCR] else LOADING

        def exec_module(self, module):
            watches.around(execute, work_of(module.__name__))(self, module)
            add_watches(module)

        loader.exec_module = exec_module
        loader.create_module = lambda self, spec: watches.around(create, work_of(spec.name))(self, spec)

    for module in wanted.keys() & sys.modules.keys():
        add_watches(sys.modules[module])
    for loader in (machinery.SourceFileLoader, machinery.ExtensionFileLoader):
        watch_loader(loader)


def start():
    with open(os.path.join(os.environ[_FOLDER], str(os.getpid())), "w+b") as file:
        file.truncate(8 * len(WORK))
        sums = memoryview(mmap.mmap(file.fileno(), 0)).cast("d")
    sums[_PLACES[LOADING]] = time.process_time()
    watches = Stopwatches(sums)
    watch_modules(watches)
    gc.callbacks.append(lambda phase, _info: watches.start(COLLECTING) if phase == "start" else watches.stop())


if __name__ == "__mp_main__":  # in a worker
    start()
elif __name__ == "__main__":
    os.environ[_FOLDER] = sys.argv.pop(1)
    start()
    from umbenenner_bootstrap.main import main

    main()
