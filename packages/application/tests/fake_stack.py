"""PDFs of several pages that list what stands on each, and a reader that runs the workers' jobs on them."""

import json
import pickle
from concurrent.futures import Future
from dataclasses import replace

from umbenenner_application.errors import DocumentFault
from umbenenner_application.stacks import jobs
from umbenenner_application.stacks.ports import UNCOPYABLE
from umbenenner_domain.reading import Origin, Page, Part, Reading, Span
from umbenenner_domain.reasons import Reason
from umbenenner_domain.stacks.look import Look, Marks, look_of_print

BLANK, SEPARATOR, DAMAGED = "blank", "separator", "damaged"
_PROSE = "wir haben Ihre Unterlagen erhalten und werden sie in den nächsten Tagen für Sie bearbeiten."


def letter(sender, date="14.03.2026", subject="Kündigungsbestätigung"):
    """Lines of x, y, size and text."""
    return [
        (70, 50, 18, sender),
        (70, 135, 7, f"{sender} · Werkstraße 1 · 12345 Musterstadt"),
        *((70, 155 + 12 * at, 10, text) for at, text in enumerate(["Erika Mustermann", "Heideweg 17", "51147 Köln"])),
        *([(400, 200, 10, f"Datum: {date}")] if date else []),
        (70, 280, 14, subject),
        (70, 320, 10, "Sehr geehrte Frau Mustermann,"),
        (70, 345, 10, _PROSE),
        (70, 800, 7, f"{sender} · Werkstraße 1 · 12345 Musterstadt"),
    ]


def further(last_line="Mit freundlichen Grüßen"):
    return [(70, 80, 10, _PROSE), (70, 92, 10, _PROSE), (70, 130, 10, last_line), (480, 820, 8, "Seite 2")]


def stack(*sheets, **facts):
    """`facts` takes digital, layered, signed and uncopyable."""
    return b"%PDF-1.7\n" + json.dumps({"sheets": sheets, **facts}).encode() + b"\n%%EOF\n"


def is_a_stack(content):
    return content.startswith(b'%PDF-1.7\n{"sheets"')


def sheets_in(content):
    return _facts(content)["sheets"]


def _facts(content):
    return json.loads(content.splitlines()[1])


class OpenStack:
    """A scan's head is its upper half. `requests` gets each part that is read."""

    def __init__(self, content, requests):
        self._facts, self._requests, self._pages = _facts(content), requests, {}
        self._sheets = self._facts["sheets"]

    def reading(self):
        return Reading(tuple(self._pages[number] for number in sorted(self._pages)), len(self._sheets))

    def read(self, more):
        if more.page not in self._pages or (more.part is Part.REST and self._pages[more.page].partial):
            self._requests.append(more)
            self._pages[more.page] = self._page(more.page, self.is_scanned(1) and more.part is not Part.REST)

    def glance(self, page):
        if self._sheets[page - 1] == SEPARATOR and not self.is_scanned(page):
            return Page(page, 595, 842, (Span("PATCHT", 70, 70, 130, 90, 20),))
        if self._facts.get("layered"):
            own = self._page(page)
            return replace(own, spans=tuple(span._replace(origin=Origin.LAYER) for span in own.spans))
        return Page(page, 595, 842, ()) if self.is_scanned(page) else self._page(page)

    def bookmark(self, page):
        return pickle.dumps(self._pages.get(page))

    def resume(self, page, bookmark):
        if read := pickle.loads(bookmark):
            self._pages[page] = read

    def is_signed(self):
        return self._facts.get("signed", False)

    def is_scanned(self, page):
        return not self._facts.get("digital")

    def own_texts(self, numbers):
        texts = {
            page: "\n".join(s.text for s in self._page(page).spans) for page in numbers if not self.is_scanned(page)
        }
        return {page: "PATCHT" if self._sheets[page - 1] == SEPARATOR else text for page, text in texts.items()}

    def look(self, page):
        sheet = self._sheets[page - 1]
        if sheet == DAMAGED:
            raise DocumentFault(Reason("damaged", "Damaged."))
        if sheet in (BLANK, SEPARATOR):
            return Look(Marks.NONE) if sheet == BLANK else Look(Marks.CLEAR, separator=True)
        return look_of_print(self._page(page))

    def copy(self, pages):
        if self._facts.get("uncopyable"):
            raise DocumentFault(Reason(UNCOPYABLE, "Uncopyable."))
        return stack(*(self._sheets[page - 1] for page in pages), **{"digital": True} if not self.is_scanned(1) else {})

    def _page(self, number, head_only=False):
        sheet, origin = self._sheets[number - 1], Origin.SCAN if self.is_scanned(number) else Origin.PRINT
        lines = [] if isinstance(sheet, str) else [line for line in sheet if line[1] < 420 or not head_only]
        spans = (Span(text, x, y - size, x + len(text) * size / 2, y, size, origin) for x, y, size, text in lines)
        return Page(number, 595, 842, tuple(spans), partial=head_only and bool(lines))


class StackReader:
    """While it is `holding`, jobs wait in `held` until the test calls them."""

    def __init__(self):
        self.requests, self.held, self.holding = [], [], False

    def examine(self, content, order):
        return self._job(jobs.examine_unless_a_stack, content, order)

    def warm_up(self, documents):
        pass

    def read_page(self, content, order, page, head):
        return self._job(jobs.read_page, content, order, page, head)

    def take_part(self, content, order, part):
        return self._job(jobs.take_part, content, order, part)

    def bind(self, extracts, passwords):
        future = Future()
        future.set_result(stack(*(sheets_in(content)[page - 1] for content, pages in extracts for page in pages)))
        return future

    def _job(self, job, content, *arguments):
        future = Future()

        def work():
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(job(OpenStack(content, self.requests), *arguments))
                except DocumentFault as fault:
                    future.set_exception(fault)

        self.held.append(work) if self.holding else work()
        return future
