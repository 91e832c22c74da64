"""The fictional mail of the domain's tests as real PDFs: with a text layer, and scanned."""

import io

import naming_foreign_mail
import naming_german_mail
import naming_office_papers
import pypdfium2 as pdfium
import pytest
from naming_sketch import knowing, placed
from reportlab.pdfgen.canvas import Canvas

from umbenenner_application.reading.examining import examine
from umbenenner_files.reading.pdf import open_pdf

MAIL = naming_german_mail.MAIL | naming_foreign_mail.MAIL | naming_office_papers.MAIL
DOTS_PER_INCH = 150


def printed(sketches):
    buffer = io.BytesIO()
    canvas = Canvas(buffer, (595, 842))
    draw = {">": canvas.drawRightString, "^": canvas.drawCentredString}
    for sketch in sketches:
        for text, anchor, x, y, size in placed(sketch):
            canvas.setFont("Helvetica", size)
            draw.get(anchor, canvas.drawString)(x, 842 - y, text)
        canvas.showPage()
    canvas.save()
    return buffer.getvalue()


def scanned(content):
    """In grey, a little askew, and compressed as an office scanner does."""
    with pdfium.PdfDocument(content) as document:
        pictures = [page.render(DOTS_PER_INCH / 72).to_pil().convert("L") for page in document]
    first, *others = (picture.rotate(0.7, resample=3, fillcolor=255) for picture in pictures)
    buffer = io.BytesIO()
    first.save(buffer, "PDF", save_all=True, append_images=others, resolution=DOTS_PER_INCH, quality=60)
    return buffer.getvalue()


def name_of(content, ocr):
    with open_pdf(content, ocr=ocr) as pdf:
        naming = examine(pdf, knowing()).naming
    return f"{naming.fields.date} - {naming.fields.sender} - {naming.fields.title}", naming


@pytest.mark.parametrize("paper", MAIL)
def test_a_pdf_with_text_gets_its_name(paper):
    expected, kind, *sketches = MAIL[paper]
    name, naming = name_of(printed(sketches), ocr=False)
    assert naming.fields.kind == kind
    assert name == expected or (paper in naming_office_papers.AMBIGUOUS and naming.reasons)


@pytest.mark.parametrize(
    "paper",
    [
        "electricity bill",
        "mobile bill",
        "savings bank statement",
        "car insurance premium",
        "health fund notice",
        "payslip from a payroll service",
        "service charges",
        "income tax assessment",
        "supermarket receipt",
    ],
)
def test_a_scan_gets_the_same_name_as_its_original_and_nearly_as_surely(paper):
    expected, kind, *sketches = MAIL[paper]
    name, naming = name_of(scanned(printed(sketches)), ocr=True)
    assert (name, naming.fields.kind) == (expected, kind)
    assert naming.confidence > 0.9
