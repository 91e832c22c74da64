"""Documents to time, and histories of any size."""

import ctypes
import datetime as dt
import functools
import hashlib
import io
import itertools
import os
import random
import re
import time
from collections import Counter
from email.message import EmailMessage
from pathlib import Path

import pypdfium2
import pypdfium2.raw as raw

EXAMPLES = Path(__file__).parents[1] / "examples" / "inbox"
PASSWORD = "geheim"
_INVOICE = b"""<Invoice xmlns="urn:oasis:names:specification:ubl:schema:xsd:Invoice-2">
<ID>X-1</ID><IssueDate>2026-03-14</IssueDate>
<AccountingSupplierParty><Party><PartyName><Name>Beispiel Werke</Name></PartyName></Party></AccountingSupplierParty>
</Invoice>"""
_SYLLABLES = ["ab", "bau", "ber", "de", "ein", "ge", "haus", "kon", "lie", "mie", "ner", "rech", "steu", "ung", "ver"]


def texts_and_scans(folder):
    """The folder's PDFs: those whose first page has a text layer, and the rest."""
    texts, scans = [], []
    for path in sorted(folder.glob("*.pdf")):
        with pypdfium2.PdfDocument(path) as pdf:
            has_text = len(pdf[0].get_textpage().get_text_bounded().strip()) >= 20
        (texts if has_text else scans).append(path.read_bytes())
    return texts, scans


def page_count(content):
    with pypdfium2.PdfDocument(content) as pdf:
        return len(pdf)


def scan_of(content):
    """Its first page as a grey JPEG at 200 dpi."""
    return stack_of([content], most_pages=1)


def stack_of(contents, most_pages):
    """The first pages of each, as a feeder scans them."""
    pictures, scan = [], io.BytesIO()
    for content in contents:
        with pypdfium2.PdfDocument(content) as pdf:
            pictures += (page.render(200 / 72, grayscale=True).to_pil() for page in itertools.islice(pdf, most_pages))
    pictures[0].save(scan, "PDF", resolution=200, save_all=True, append_images=pictures[1:])
    return scan.getvalue()


def numbered(content, number):
    """With a number at the foot of its first page, so that no two say the same."""
    with pypdfium2.PdfDocument(content) as pdf:
        page, stamp, result = pdf[0], raw.FPDFPageObj_NewTextObj(pdf, b"Helvetica", 6), io.BytesIO()
        raw.FPDFText_SetText(stamp, (ctypes.c_ushort * 7)(*map(ord, f"{number:06}")))
        left, bottom, _right, _top = page.get_bbox()
        raw.FPDFPageObj_Transform(stamp, 1, 0, 0, 1, left + 10, bottom + 10)
        raw.FPDFPage_InsertObject(page, stamp)
        page.gen_content()
        pdf.save(result)
    return result.getvalue()


def protected(content):
    from pypdf import PdfWriter

    writer, stream = PdfWriter(clone_from=io.BytesIO(content)), io.BytesIO()
    writer.encrypt(PASSWORD, algorithm="AES-256")
    writer.write(stream)
    return stream.getvalue()


def words_on_page_one(content):
    with pypdfium2.PdfDocument(content) as pdf:
        return Counter(re.findall(r"\w{3,}", pdf[0].get_textpage().get_text_range().casefold()))


def fill(folder, originals, count):
    """So many PDFs, made distinct by a comment after the last line, and written an hour ago."""
    folder.mkdir(parents=True)
    written = (time.time() - 3600,) * 2
    for index in range(count):
        path = folder / f"scan{index:06}.pdf"
        path.write_bytes(originals[index % len(originals)] + b"\n%%%d\n" % index)
        os.utime(path, written)
    return folder


@functools.cache
def photo():
    """The first example with text as a JPEG, with that example and the PDF that is made of the JPEG."""
    from umbenenner_files.inputs.unpacking import unpack

    letter, jpeg = texts_and_scans(EXAMPLES)[0][0], io.BytesIO()
    with pypdfium2.PdfDocument(letter) as pdf:
        pdf[0].render(130 / 72, grayscale=True).to_pil().save(jpeg, "JPEG", quality=60)
    return jpeg.getvalue(), letter, unpack(jpeg.getvalue(), "en").pdf


@functools.cache
def invoice(number):
    """An XML invoice, and the PDF that is made of it."""
    from umbenenner_files.inputs.unpacking import unpack

    xml = _INVOICE.replace(b"X-1", b"X-%d" % number)
    return xml, unpack(xml, "en").pdf


def pack(folder):
    """Turns nine of the folder's PDFs into three mails, and adds a photo, an XML invoice, and a PDF with its XML.

    Returns, for the bytes of each of these sources, those of the files that are made of it.
    """
    pdfs, packed = sorted(folder.glob("*.pdf"))[:9], {}
    for number in range(3):
        mail, attached = EmailMessage(), [path.read_bytes() for path in pdfs[number::3]]
        mail["From"], mail["Subject"] = "post@beispiel.example", f"Post {number}"
        for content in attached:
            mail.add_attachment(content, "application", "pdf")
        packed[f"scan{number * 4:06}.eml"] = mail.as_bytes(), attached
    packed["scan000002.xml"] = invoice(1)[0], [invoice(1)[1]]
    packed["scan000003.jpg"] = photo()[0], [photo()[2]]
    packed["two.xml"], packed["two.pdf"] = (invoice(2)[0], []), (invoice(2)[1] + b"\n% as it was sent\n", [])
    for path in pdfs:
        path.unlink()
    for name, (content, _made) in packed.items():
        (folder / name).write_bytes(content)
        os.utime(folder / name, (time.time() - 3600,) * 2)
    return dict(packed.values())


def seed_history(data, source, target, count, on_disk=True):
    """So many filed documents of three pages with 200 words each. The sources are tiny, and not PDFs."""
    from umbenenner_application.filing.changes import Action, Change
    from umbenenner_application.history.records import (
        Details,
        Document,
        FiledFile,
        RunKind,
        Source,
        SourceStatus,
        Status,
        Target,
    )
    from umbenenner_bootstrap.wiring import open_database
    from umbenenner_db.journal import SqlJournal
    from umbenenner_db.places import SqlPlaces
    from umbenenner_domain.fields import Engine, Fields, Kind
    from umbenenner_domain.naming.result import Naming
    from umbenenner_domain.search.transcript import Transcript

    for folder in (data, source, target):
        folder.mkdir(parents=True, exist_ok=True)
    chance, now = random.Random(1), dt.datetime.now(dt.UTC)
    vocabulary = ["".join(chance.choices(_SYLLABLES, k=chance.randint(1, 4))) for _word in range(20_000)]

    often = list(itertools.accumulate(1 / place for place in range(1, len(vocabulary) + 1)))  # as in any language

    def page(day):
        words = chance.choices(vocabulary, cum_weights=often, k=200)
        lines = [" ".join(words[start : start + 10]) for start in range(0, 200, 10)]
        amounts = [f"{chance.randrange(500)},{chance.randrange(100):02} EUR" for _row in range(5)]
        numbers = [f"{day:%d.%m.%Y}", f"Kundennummer {chance.randrange(10**8)}", "IBAN DE89 3704 0044 0532 0130 00"]
        return "\n".join(lines + amounts + numbers)

    def change(index):
        file, content = source / f"scan{index:06}.pdf", b"%d" % index
        if on_disk:
            file.write_bytes(content)
        day = dt.date(2020, 1, 1) + dt.timedelta(index % 2000)
        fields = Fields(day, f"Beispiel {vocabulary[index % 500]}", Kind.INVOICE, f"Rechnung {index}", str(index))
        size, digest = len(content), hashlib.sha256(content).hexdigest()
        written = file.stat().st_mtime_ns if on_disk else 0
        taken = Source(index + 1, target, source, file, size, written, now, now, digest, SourceStatus.TAKEN)
        filed = FiledFile(f"{day} - {fields.sender} - {fields.title}.pdf", digest, size)
        document = Document(taken.id, taken, Status.FILED, now, filed, fields, Engine.OFFLINE)
        pages = {number: page(day) for number in (1, 2, 3)}
        details = Details(Naming(fields), pages[1], 3, Transcript(pages))
        return Change(Action.FILE, (), (taken,), (document,), details={document.id: details}, run_id=run)

    database = open_database(data)
    journal = SqlJournal(database)
    SqlPlaces(database).save_target(Target(target, Path(target.anchor)))
    run = journal.begin_run(RunKind.RUN, now)
    for start in range(0, count, 2000):
        journal.complete(journal.intend([change(index) for index in range(start, min(start + 2000, count))]))
    database.close()
