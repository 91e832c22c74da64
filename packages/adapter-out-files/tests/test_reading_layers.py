"""A scanner's text layer, and the closer look that checks it."""

import pytest
from PIL import Image
from reading_documents import A4, HEAD, SENDER, letter, pdf, photograph, place, read, scan, texts, tilted, write
from reportlab.lib.utils import ImageReader

from umbenenner_domain.reading import More, Origin, Part, Span
from umbenenner_files.reading import pages
from umbenenner_files.reading.ocr.models import Model
from umbenenner_files.reading.pdf import open_pdf
from umbenenner_files.reading.scanner_layer import is_spoilt
from umbenenner_files.reading.second_reading import reconciled

MISREAD = "Miller & Séhne GrnbH"
FILLER = ["Zeile"] * 12


def layer(sender=MISREAD, mode=3):
    def draw(canvas):
        canvas.saveState()
        write(canvas, sender, y=70, size=18, mode=mode)
        write(canvas, "Erika Mustermann", y=160, mode=mode)
        write(canvas, "4.03.2026", x=447, y=230, mode=mode)
        for index, text in enumerate(FILLER):
            write(canvas, text, y=600 + 14 * index, mode=mode)
        canvas.restoreState()

    return draw


def whole(canvas):
    place(canvas, photograph(letter), 0, 0, *A4)


def in_strips(canvas):
    image = photograph(letter)
    for index in range(8):
        strip = image.crop((0, index * image.height // 8, image.width, (index + 1) * image.height // 8))
        place(canvas, strip, 0, A4[1] * (7 - index) / 8, A4[0], A4[1] / 8)


def ink_alone(canvas, image=None):
    image = image or photograph(letter)
    ink = Image.new("RGBA", image.size)
    ink.putalpha(image.point(lambda grey: 255 - grey))
    canvas.drawImage(ImageReader(ink), 0, 0, *A4, mask="auto")


def transparent(canvas):
    canvas.setFillAlpha(0)


def stamp(canvas):
    write(canvas, "Gebucht", x=400, y=400)


def page_of(*steps):
    return pdf(lambda canvas: [step(canvas) for step in steps])


def closer(content, *boxes, then=Part.TEXT, **options):
    with open_pdf(content, **options) as opened:
        for box in boxes:
            opened.read(More(1, Part.CLOSER, box))
        opened.read(More(1, then))
        return opened.reading().pages[0].spans


@pytest.mark.parametrize(
    "steps",
    [
        (whole, layer()),
        (in_strips, layer()),
        (ink_alone, layer()),
        (whole, transparent, layer(mode=0)),
        (layer(mode=0), whole),
        (layer(mode=0), in_strips, stamp),
    ],
    ids=["invisible", "strips", "mask", "transparent", "under the picture", "under strips and a stamp"],
)
def test_a_layer_is_known_in_every_form_and_costs_no_ocr(steps, monkeypatch):
    monkeypatch.delattr(Model, "__call__")
    assert read(page_of(*steps)).pages[0].spans[0][6:8] == (Origin.LAYER, 0)


def test_print_is_no_layer_on_stationery_or_under_it():
    def frame(canvas):
        ink_alone(canvas, Image.new("L", (20, 20), 250))

    for steps in ((whole, layer(mode=0)), (layer(mode=0), frame)):
        assert {span.origin for span in read(page_of(*steps)).pages[0].spans} == {Origin.PRINT}


def test_a_layer_is_used_until_pictures_are_asked_for():
    content = page_of(whole, layer())
    assert texts(content) == [MISREAD, "Erika Mustermann", "4.03.2026", *FILLER]
    assert texts(content, Part.PICTURES) == [*HEAD, *FILLER]


def test_the_layer_of_a_skewed_scan_is_checked_line_by_line():
    def askew(canvas):
        canvas.translate(A4[0] / 2, A4[1] / 2)
        canvas.rotate(3)
        canvas.translate(-A4[0] / 2, -A4[1] / 2)

    content = page_of(askew, whole, layer())
    spans = read(content, Part.PICTURES).pages[0].spans
    assert sorted(span.text for span in spans) == sorted([*HEAD, *FILLER])
    date = next(span for span in read(content).pages[0].spans if span.text == "4.03.2026")
    assert "14.03.2026" in [span.text for span in closer(content, date.box)]


def test_a_spoilt_layer_is_replaced_at_once():
    content = page_of(whole, layer("M¡ller & S®hne"))
    assert [(span.text, span.origin) for span in read(content).pages[0].spans] == [(t, Origin.SCAN) for t in HEAD]
    assert texts(content, ocr=False)[0] == "M¡ller & S®hne"


@pytest.mark.parametrize(
    ("text", "spoilt"),
    [
        ("Probe Markt T٧-Hifi Elektro", True),
        ("Probe Маrkt Elektro", True),
        ("Pro!be Markt Elektro", True),
        ("三 里 己 心 田 匡 也", True),
        ("Größe 20 m² für 5 € je ½ Tag! Łódź, 1º piso", False),
        ("Beglaubigte Übersetzung: Свидетельство", False),
        ("Счёт на оплату и акт от ООО Пример, IBAN", False),
    ],
)
def test_impossible_words_spoil_a_layer_and_foreign_ones_do_not(text, spoilt):
    assert is_spoilt([Span(text, 0, 0, 100, 10, 10)]) is spoilt


def test_a_closer_look_mends_what_the_scanner_misread_and_confirms_the_rest():
    content = page_of(whole, layer())
    before = read(content).pages[0].spans
    after = closer(content, *(span.box for span in before[:3]))
    assert [(span.text, span.origin) for span in after[:3]] == [
        *((SENDER, Origin.SCAN), ("Erika Mustermann", Origin.LAYER), ("14.03.2026", Origin.SCAN))
    ]
    assert min(span.confidence for span in after[:3]) > 0.9
    assert after[3:] == before[3:]


@pytest.mark.parametrize("degrees", [3, 90, 183])
def test_a_closer_look_finds_its_place_on_a_turned_and_skewed_scan(degrees, monkeypatch):
    content = scan(tilted(photograph(letter), degrees))
    with open_pdf(content) as opened:
        opened.read(More(1, Part.TEXT))
        date = opened.reading().pages[0].spans[4]
        assert date.text == "14.03.2026"
        monkeypatch.setattr(pages, "reconciled", lambda spans, fresh: fresh)
        opened.read(More(1, Part.CLOSER, date.box))
        assert [span.text for span in opened.reading().pages[0].spans] == ["14.03.2026"]


def test_a_line_that_was_looked_at_before_its_turn_is_there_once():
    content, foot = scan(photograph(letter)), (60, 780, 140, 795)
    assert closer(content, foot)[-1].text == "Seite 1 von 1"
    assert [span.text for span in closer(content, foot, then=Part.REST)] == [*HEAD, "Seite 1 von 1"]


def test_a_closer_look_leaves_print_alone_and_needs_ocr_and_a_place_on_the_page(monkeypatch):
    monkeypatch.delattr(Model, "__call__")
    layered, name = page_of(whole, layer()), (70, 55, 270, 75)
    assert closer(pdf(letter), name) == closer(pdf(letter))
    assert closer(layered, name, ocr=False) == closer(layered, (900, 900, 990, 950), None) == closer(layered)


@pytest.mark.parametrize(
    ("origin", "confidence", "again", "kept"),
    [
        (Origin.SCAN, 0.4, "Probe Bau", False),
        (Origin.SCAN, 0.9, "Probe Bau", True),
        (Origin.SCAN, 0.4, "Pro", True),
        (Origin.LAYER, 0, "Probe Bau", False),
        (Origin.LAYER, 0, "Pro", True),
        (Origin.LAYER, 0.99, "Probe Bau", True),
        (Origin.PRINT, 1, "Probe Bau", True),
    ],
)
def test_a_second_reading_wins_only_if_it_is_surer_and_no_fragment(origin, confidence, again, kept):
    first, second = (
        Span("Prohe Bau", 0, 0, 50, 10, 10, origin, confidence),
        Span(again, 1, 1, 50, 11, 10, Origin.SCAN, 0.7),
    )
    assert reconciled([first], [second]) == [first if kept else second]


@pytest.mark.parametrize("size", [13, 6])
def test_a_name_that_is_printed_wider_than_its_layer_is_never_cut_short(size):
    def narrow(canvas):
        layer(sender="")(canvas)
        write(canvas, SENDER, y=66, size=size, mode=3)

    content = page_of(whole, narrow)
    assert closer(content, closer(content)[0].box)[0].text == SENDER


def test_for_a_date_only_the_lines_with_figures_are_checked():
    with open_pdf(page_of(whole, layer())) as opened:
        opened.read(More(1, Part.DATES))
        (page,) = opened.reading().pages
        assert {MISREAD, "14.03.2026"} <= {span.text for span in page.spans}
        assert page.pictures_unread
        opened.read(More(1, Part.PICTURES))
        assert not opened.reading().pages[0].pictures_unread


@pytest.mark.parametrize("angle", [0, 180])
def test_another_worker_goes_on_from_a_bookmark_without_reading_a_line_again(angle):
    content = scan(photograph(letter).rotate(angle))
    with open_pdf(content) as first, open_pdf(content) as second:
        first.read(More(1, Part.TEXT))
        second.resume(1, first.bookmark(1))
        with pytest.MonkeyPatch.context() as without_ocr:
            without_ocr.delattr(Model, "__call__")
            second.read(More(1, Part.TEXT))
        assert second.reading() == first.reading()
        second.read(More(1, Part.REST))
        assert [span.text for span in second.reading().pages[0].spans] == [*HEAD, "Seite 1 von 1"]


def test_read_afresh_a_page_gains_the_foot_that_its_layer_lacks():
    content = page_of(whole, layer())
    assert "Seite 1 von 1" not in texts(content, Part.PICTURES)
    assert texts(content, Part.AFRESH) == [*HEAD, *FILLER, "Seite 1 von 1"]
    assert texts(content, Part.AFRESH, ocr=False) == texts(content)


def test_read_afresh_a_page_on_its_head_is_turned_and_loses_its_layer():
    def on_its_head(canvas):
        place(canvas, photograph(letter).rotate(180), 0, 0, *A4)

    [page] = read(page_of(on_its_head, layer()), Part.AFRESH).pages
    assert (page.turn, [span.text for span in page.spans]) == (180, [*HEAD, "Seite 1 von 1"])


@pytest.mark.parametrize(
    ("again", "sureness", "text", "confidence"),
    [
        ("18.03.2026", 0.8, "13.03.2026", 0.5),
        ("18.03.2026", 1.0, "18.03.2026", 1 / 1.8),
        ("13,03.2026", 0.8, "13.03.2026", 0.8),
        ("3.03.2026", 0.8, "13.03.2026", 0.5),
        ("18.03.2026", 0.85, "18.03.2026", 0.85 / 1.65),
        ("03.2026", 0.8, "13.03.2026", 0.8),
    ],
)
def test_a_figure_that_reads_two_ways_is_doubted_whichever_stays(again, sureness, text, confidence):
    first = Span("13.03.2026", 0, 0, 50, 10, 10, Origin.SCAN, 0.8)
    [kept] = reconciled([first], [first._replace(text=again, confidence=sureness)])
    assert (kept.text, kept.confidence) == (text, pytest.approx(confidence))
