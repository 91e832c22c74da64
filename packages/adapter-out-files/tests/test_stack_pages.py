import datetime as dt
from io import BytesIO

import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject
from stack_samples import Paper, as_pdf, our_separator, signature

from umbenenner_application.errors import DocumentFault
from umbenenner_application.reading.ports import ReadingOrder
from umbenenner_application.stacks.ports import Extract
from umbenenner_domain.senders.knowledge import Knowledge
from umbenenner_domain.stacks.look import Marks
from umbenenner_domain.stacks.stack import Stack
from umbenenner_files.reading.pdf import bind_pages, open_pdf
from umbenenner_files.reading.stacks.copying import Unlocked, copy_pages
from umbenenner_files.reading.tasks import read_page

WITHOUT_OCR = ReadingOrder(Knowledge(dt.date(2026, 10, 1)), ocr=False)


def is_separator(image):
    with open_pdf(as_pdf(image)) as pdf:
        return pdf.look(1).separator


def kept(*images):
    content = as_pdf(*images)
    return Stack(read_page(content, WITHOUT_OCR, page, None).head for page in range(1, len(images) + 1)).kept


SEPARATORS = {
    "ours": our_separator,
    "patch T": lambda dpi: Paper(dpi).patch(),
    "Code 39": lambda dpi: Paper(dpi).code(40, 120, "PATCHT", "Code39", (120, 30)),
    "Code 128": lambda dpi: Paper(dpi).code(60, 120, "PATCHT", "Code128", (70, 20)),
    "QR code": lambda dpi: Paper(dpi).code(80, 120, "PATCHT", "QRCode", (35, 35)),
}


@pytest.mark.parametrize("sheet", SEPARATORS)
@pytest.mark.parametrize("scan", [{}, {"skew": 5}, {"skew": 183}, {"skew": 90}, {"faded": 0.25}], ids=str)
def test_a_separator_is_found_askew_upside_down_or_faint(sheet, scan):
    paper = Paper().patch(y=130) if sheet == "patch T" else SEPARATORS[sheet](150)
    assert is_separator(paper.scanned(**scan))


@pytest.mark.parametrize("sheet", ["patch T", "Code 39"])
def test_a_separator_is_found_at_600_dpi(sheet):
    assert is_separator(SEPARATORS[sheet](600).scanned(grain=0))


def test_each_code_of_our_sheet_is_enough():
    assert is_separator(our_separator().box(0, 100, 210, 297, shade=255).scanned())
    assert is_separator(our_separator().box(0, 0, 210, 60, shade=255).box(0, 220, 210, 297, shade=255).scanned())


@pytest.mark.parametrize(
    "paper",
    [
        lambda: Paper().prose().code(150, 10, "BCD\n002\n1\nSCT\n\nMuster", "QRCode", (25, 25)),
        lambda: Paper().prose().code(120, 10, "A-2026-00417", "Code39", (70, 20)),
        lambda: Paper().code(10, 100, "DISPATCHTO", "Code39", (190, 60)),
        lambda: Paper().patch((2, 2, 2, 2)),
        lambda: Paper().patch((5, 5, 5, 5)),
        lambda: Paper().patch((2, 5, 2, 5, 2, 5, 2)),
    ],
)
def test_other_codes_and_stripes_are_no_separator(paper):
    assert not is_separator(paper().scanned())


BLANK = {
    "plain": lambda: Paper().scanned(),
    "punch holes": lambda: Paper().holes().scanned(),
    "folds": lambda: Paper().box(0, 99, 210, 99.4, shade=150).box(0, 198, 210, 198.6, shade=190).scanned(),
    "crossing folds": lambda: Paper().box(0, 148, 210, 148.4, shade=150).box(105, 0, 105.3, 297, shade=170).scanned(),
    "grain": lambda: Paper(shade=225).scanned(grain=12),
    "dark edges": lambda: Paper().box(0, 0, 4, 297).box(0, 292, 210, 297).scanned(),
    "showing through askew": lambda: Paper().showing(Paper().prose(), 0.35).scanned(skew=-1.5),
    "a little showing through": lambda: Paper().showing(Paper().prose(), 0.12).scanned(),
    "much showing through": lambda: Paper().holes().showing(Paper().prose(), 0.35).scanned(),
}
WRITTEN = {
    "a signature": lambda: signature().scanned(),
    "one line": lambda: Paper().write(25, 30, "Erika Muster", 9).scanned(),
    "one word in the margin": lambda: Paper().write(185, 285, "Ende", 8).scanned(),
    "a pale stamp": lambda: Paper().write(80, 100, "BEZAHLT", 24, shade=205).scanned(),
    "a grey picture": lambda: Paper().box(60, 60, 150, 130, shade=170).scanned(),
    "a pale copy of a page like the front": lambda: Paper().prose().scanned(faded=0.25),
    "a pale stamp where the front shows through": lambda: (
        Paper().showing(Paper().prose(), 0.35).write(80, 240, "BEZAHLT", 24, shade=205).scanned()
    ),
    "a note in pencil where the front shows through": lambda: (
        Paper().showing(Paper().prose(), 0.35).write(30, 250, "am 3.4. bezahlt", 14, shade=180).scanned()
    ),
    "a dark page": lambda: Paper(shade=40).scanned(skew=0),
    "a note where the front shows through": lambda: (
        Paper().showing(Paper().prose(), 0.35).write(90, 90, "erl.").scanned()
    ),
}


@pytest.mark.parametrize("back", BLANK)
def test_a_blank_back_is_left_out(back):
    assert kept(Paper().prose().scanned(), BLANK[back]()) == [1]


@pytest.mark.parametrize("back", WRITTEN)
def test_a_page_with_next_to_nothing_is_kept(back):
    assert kept(Paper().prose().scanned(), WRITTEN[back]()) == [1, 2]


@pytest.fixture(scope="module")
def three_pages():
    return as_pdf(*(Paper(40).write(25, 30, word, 40).scanned() for word in ("one", "two", "three")))


def pictures_in(content, password=None):
    pages = PdfReader(BytesIO(content), password=password).pages
    return [[it.get_object()._data for it in page["/Resources"]["/XObject"].values()] for page in pages]


def test_pages_are_copied_as_they_are_stored_and_the_same_each_time(three_pages):
    first, _, third = pictures_in(three_pages)
    part = bind_pages([Extract(three_pages, (1, 3))], ())
    assert pictures_in(part) == [first, third]
    assert part == bind_pages([Extract(three_pages, (1, 3))], ())


def test_a_part_carries_no_picture_of_another_page(three_pages):
    writer, shared, content = PdfWriter(clone_from=BytesIO(three_pages)), DictionaryObject(), BytesIO()
    for number, page in enumerate(writer.pages):
        shared[NameObject(f"/Im{number}")] = page["/Resources"]["/XObject"].raw_get("/image")
        drawing = page.get_contents()
        drawing.set_data(drawing.get_data().replace(b"/image", b"/Im%d" % number))
        page.replace_contents(drawing)
        page["/Resources"][NameObject("/XObject")] = shared
    writer.write(content)
    first, second, _ = pictures_in(three_pages)
    part = bind_pages([Extract(content.getvalue(), (2,))], ())
    assert pictures_in(part) == [second]
    assert first[0] not in part


def test_a_layer_that_is_hidden_stays_hidden_in_a_part(three_pages):
    def entries(**values):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in values.items()})

    writer, content = PdfWriter(clone_from=BytesIO(three_pages)), BytesIO()
    layer = writer._add_object(entries(Type=NameObject("/OCG")))
    writer.pages[1]["/Resources"]["/XObject"]["/image"].update(entries(OC=layer))
    layers = entries(OCGs=ArrayObject([layer]), D=entries(OFF=ArrayObject([layer])))
    writer.root_object.update(entries(OCProperties=layers))
    writer.write(content)
    with open_pdf(bind_pages([Extract(content.getvalue(), (2, 3))], ())) as part:
        assert (part.look(1).marks, part.look(2).marks) == (Marks.NONE, Marks.CLEAR)


def test_a_part_of_a_protected_pdf_is_protected(three_pages):
    writer, content = PdfWriter(clone_from=BytesIO(three_pages)), BytesIO()
    writer.encrypt("geheim", algorithm="AES-256")
    writer.write(content)
    with open_pdf(content.getvalue(), ["falsch", "geheim"]) as pdf:
        part = pdf.copy((2, 3))
    with pytest.raises(DocumentFault, match="needs_password"), open_pdf(part):
        pass
    assert pictures_in(part, "geheim") == pictures_in(three_pages)[1:]


def test_pages_are_not_copied_where_the_libraries_count_differently(three_pages):
    with pytest.raises(DocumentFault, match="uncopyable"):
        copy_pages([Unlocked(Extract(three_pages, (1,)), 4, None)])
