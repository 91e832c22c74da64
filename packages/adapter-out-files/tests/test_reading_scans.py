import random

import pytest
from PIL import Image, ImageDraw, ImageOps
from reading_documents import (
    A4,
    FOOT,
    HEAD,
    SENDER,
    letter,
    pdf,
    photograph,
    place,
    read,
    scan,
    texts,
    tilted,
    with_font_saying,
    with_rotate,
    write,
)

from umbenenner_domain.reading import Part
from umbenenner_files.reading.ocr.misreadings import corrected
from umbenenner_files.reading.ocr.models import Model


def assert_like_the_original(spans, within):
    assert [span.text for span in spans] == HEAD
    for span, original in zip(spans, read(pdf(letter)).pages[0].spans, strict=False):
        assert span[1:5] == pytest.approx(original[1:5], abs=within)
        assert (span.size, span.ocr) == (pytest.approx(original.size, rel=0.15), True)


def test_a_scan_gives_its_head_first_and_the_rest_on_request_without_a_sound(capfd):
    content = scan(photograph(letter))
    head = read(content).pages[0]
    assert head.partial
    assert_like_the_original(head.spans, within=5)
    whole = read(content, Part.REST, Part.REST, Part.PICTURES).pages[0]
    assert ([span.text for span in whole.spans], whole.partial) == ([*HEAD, FOOT], False)
    assert capfd.readouterr() == ("", "")


def test_with_ocr_off_a_scan_has_no_text():
    page = read(scan(photograph(letter)), Part.REST, Part.PICTURES, ocr=False).pages[0]
    assert (page.spans, page.partial) == ((), False)


@pytest.mark.parametrize(("pixels", "rotate"), [(90, 0), (180, 0), (270, 0), (90, 90), (0, 180), (180, 270)])
def test_a_turned_scan_reads_like_an_upright_one(pixels, rotate):
    page = read(with_rotate(scan(tilted(photograph(letter), pixels)), rotate)).pages[0]
    assert (page.turn, page.width) == ((pixels - rotate) % 360, pytest.approx(A4[0], abs=1))
    assert_like_the_original(page.spans, within=5)


@pytest.mark.parametrize("degrees", [-3, 1.5])
def test_a_label_and_its_value_stay_on_one_line_of_a_skewed_scan(degrees):
    spans = read(scan(tilted(photograph(letter), degrees))).pages[0].spans
    assert [span.text for span in spans] == HEAD
    assert spans[3].top == pytest.approx(spans[4].top, abs=3)


def test_every_line_is_read_once_wherever_the_head_ends():
    lines = [f"Posten {number}" for number in range(100, 124)]

    def draw(canvas):
        for index, line in enumerate(lines):
            write(canvas, line, y=100 + 13 * index)

    assert texts(scan(photograph(draw)), Part.REST) == lines


@pytest.mark.parametrize("paper", [A4, (200, 4000)], ids=["slip on A4", "long till receipt"])
def test_the_head_starts_where_the_ink_does(paper):
    def draw(canvas):
        canvas.setFont("Vera", 9)
        canvas.drawString(40, paper[1] - 500, "Bäckerei Beispiel")
        canvas.drawString(40, paper[1] - 515, "14.03.2026")
        for y in range(100, int(paper[1]) - 800, 100):
            canvas.drawString(40, y, "Brezel 0,90")

    assert texts(scan(photograph(draw, paper)))[:2] == ["Bäckerei Beispiel", "14.03.2026"]


def test_a_light_name_on_a_dark_banner_is_read():
    image = photograph(letter).copy()
    banner = (60, 80, 1180, 180)
    image.paste(ImageOps.invert(image.crop(banner)), banner)
    assert texts(scan(image)) == HEAD


def test_faded_print_is_read_down_to_its_small_type():
    assert texts(scan(photograph(letter).point(lambda grey: 200 + grey // 6)), Part.REST) == [*HEAD, FOOT]


def test_a_poster_is_read_like_a_page():
    content = pdf(lambda canvas: place(canvas, photograph(letter), 0, 0, 9900, 14000), size=(9900, 14000))
    assert texts(content) == HEAD


def test_a_blank_page_with_dust_and_a_dark_edge_costs_no_ocr(monkeypatch):
    monkeypatch.delattr(Model, "__call__")
    chance, image = random.Random(1), Image.effect_noise((1240, 1754), 4).point(lambda grey: grey + 105)
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 0, 14, 1754), fill=30)
    for centre in [(50, 640), (50, 1110)]:
        draw.circle(centre, 17, fill=20)
    for _ in range(40):
        draw.circle((chance.randrange(1240), chance.randrange(1754)), 2, fill=40)
    page = read(scan(image)).pages[0]
    assert (page.spans, page.partial) == ((), False)


def test_a_watermark_does_not_hide_the_scan_under_it():
    content = scan(photograph(letter), over=lambda canvas: write(canvas, "Gescannt mit BeispielScan", x=300, y=30))
    spans = read(content).pages[0].spans
    assert [(span.text, span.ocr) for span in spans] == [
        ("Gescannt mit BeispielScan", False),
        *((t, True) for t in HEAD),
    ]


def test_a_garbage_text_layer_is_read_by_ocr():
    assert texts(with_font_saying(pdf(letter), lambda code: 0xE000 + code)) == HEAD


def test_a_scanners_own_ocr_is_trusted_until_pictures_are_asked_for():
    def its_ocr(canvas):
        write(canvas, "Mu1ler & Sohne GrnbH", y=70, size=18, mode=3)
        for index in range(12):
            write(canvas, "Zeile", y=600 + 14 * index, mode=3)

    content = scan(photograph(letter), over=its_ocr)
    assert texts(content) == ["Mu1ler & Sohne GrnbH", *["Zeile"] * 12]
    assert texts(content, Part.PICTURES) == [*HEAD, *["Zeile"] * 12]


@pytest.mark.parametrize("y", [780, 20], ids=["head", "foot"])
def test_a_logo_adds_only_the_words_that_the_text_lacks(y):
    logo = photograph(letter).crop((130, 100, 590, 165))

    def draw(canvas):
        canvas.beginForm("logo")
        place(canvas, logo, 0, 0, 220, 31)
        canvas.endForm()
        write(canvas, "Rechnung für März 2026", y=400)
        canvas.translate(300, y)
        canvas.doForm("logo")
        canvas.drawString(10, -4, "seit 1920")

    assert SENDER not in texts(pdf(draw))
    spans = read(pdf(draw), Part.PICTURES, Part.PICTURES).pages[0].spans
    assert [(span.text, span.left) for span in spans if span.ocr] == [(SENDER, pytest.approx(308, abs=6))]


def test_a_logo_drawn_as_outlines_is_read():
    def draw(canvas):
        write(canvas, "Rechnung für März 2026", y=400)
        logo, path = photograph(letter).crop((130, 100, 590, 165)), canvas.beginPath()
        for y in range(logo.height):
            for x in range(logo.width):
                if logo.getpixel((x, y)) < 128:
                    path.rect(300 + x / 2, 800 - y / 2, 0.5, 0.5)
        canvas.drawPath(path, stroke=0, fill=1)

    assert texts(pdf(draw), Part.PICTURES) == [SENDER, "Rechnung für März 2026"]


@pytest.mark.parametrize(
    ("seen", "meant"),
    [
        ("Te1efon A11ee", "Telefon Allee"),
        ("Goöttingen Straβe", "Göttingen Straße"),
        ("l4.O3.2O26", "14.03.2026"),
        ("口 Summe：12", "Summe:12"),
        ("Bauüberwachung Web1 shop1abc@example.org", "Bauüberwachung Web1 shop1abc@example.org"),
    ],
)
def test_telltale_misreadings_are_corrected(seen, meant):
    assert corrected(seen) == meant
