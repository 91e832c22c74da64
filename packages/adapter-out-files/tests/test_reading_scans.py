import random
import time
from concurrent.futures import ThreadPoolExecutor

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
from reportlab.lib.utils import ImageReader

from umbenenner_domain.reading import Origin, Part
from umbenenner_files.reading.ocr.misreadings import corrected
from umbenenner_files.reading.ocr.models import Model, model
from umbenenner_files.reading.ocr.recognition import Phrase, Recognised, in_another_script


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
    assert [(span.text, span.left) for span in spans if span.origin is Origin.LOGO] == [
        (SENDER, pytest.approx(308, abs=6))
    ]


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


def test_a_logo_is_recognised_once_however_many_letters_carry_it(monkeypatch):
    def stationery(crop, date):
        def draw(canvas):
            place(canvas, photograph(letter).crop(crop), 300, 760, 220, 50)
            write(canvas, f"Rechnung vom {date}", x=300, y=80, size=7)

        return pdf(draw)

    name, other = (130, 90, 590, 195), (130, 560, 590, 665)
    assert SENDER in texts(stationery(name, "14.03.2026"), Part.PICTURES)
    assert texts(stationery(other, "14.03.2026"), Part.PICTURES)[0] == "Kündigungsbestätigung"
    monkeypatch.delattr(Model, "__call__")
    assert texts(stationery(name, "15.04.2026"), Part.PICTURES) == [SENDER, "Rechnung vom 15.04.2026"]


def test_a_large_logo_is_not_even_drawn_again_unless_something_lies_over_it(monkeypatch):
    logo = photograph(letter).crop((130, 90, 590, 195)).resize((1380, 315))
    grainy = Image.blend(logo, Image.effect_noise(logo.size, 30), 0.1)

    def stationery(date, covered=False):
        def draw(canvas):
            place(canvas, grainy, 300, 760, 220, 50)
            if covered:
                place(canvas, Image.new("L", (9, 9), 255), 300, 760, 220, 50)
            write(canvas, f"Rechnung vom {date} über die Wartung", y=400)

        return pdf(draw)

    assert SENDER in texts(stationery("14.03.2026"), Part.PICTURES)
    assert SENDER not in texts(stationery("14.03.2026", covered=True), Part.PICTURES)
    monkeypatch.delattr("umbenenner_files.reading.logos.draw")
    assert SENDER in texts(stationery("15.04.2026"), Part.PICTURES)


@pytest.mark.parametrize("hidden_by", ["mask", "clip", "clip around a form", "alpha", "paint"])
def test_a_large_logo_gives_no_words_to_a_page_that_hides_it(hidden_by):
    logo = photograph(letter).crop((130, 90, 590, 195)).resize((1380, 315))
    grainy = Image.blend(logo, Image.effect_noise(logo.size, 30), 0.1)

    def stationery(hidden):
        def draw(canvas):
            write(canvas, "Rechnung vom 14.03.2026 über die Wartung", y=400)
            canvas.beginForm("logo")
            place(canvas, grainy, 300, 760, 220, 50)
            canvas.endForm()
            if "clip" in hidden_by:
                clip = canvas.beginPath()
                clip.rect(300, 760, 219, 2 if hidden else 49)
                canvas.clipPath(clip, stroke=0)
            if hidden_by == "alpha":
                canvas.setFillAlpha(0 if hidden else 1)
            if hidden_by == "mask":
                masked = Image.merge("LA", (grainy, Image.new("L", logo.size, 0 if hidden else 254))).convert("RGBA")
                canvas.drawImage(ImageReader(masked), 300, 760, 220, 50, mask="auto")
            else:
                canvas.doForm("logo") if "form" in hidden_by else place(canvas, grainy, 300, 760, 220, 50)
            if hidden_by == "paint" and hidden:
                canvas.setFillGray(1)
                canvas.rect(300, 760, 220, 50, stroke=0, fill=1)

        return pdf(draw)

    assert [SENDER in texts(stationery(hidden), Part.PICTURES) for hidden in (False, True)] == [True, False]


def test_plain_bars_and_tiny_icons_cost_no_ocr(monkeypatch):
    def draw(canvas):
        letter(canvas)
        place(canvas, Image.new("L", (400, 20), 60), 0, 0, 595, 30)
        place(canvas, Image.effect_noise((20, 20), 80), 500, 800, 9, 9)

    monkeypatch.delattr(Model, "__call__")
    assert texts(pdf(draw), Part.PICTURES) == [*HEAD, FOOT]


def test_a_picture_that_begins_in_the_head_is_read_to_its_end():
    def draw(canvas):
        place(canvas, photograph(letter).crop((0, 0, 1240, 520)), 0, A4[1] - 250, 595, 250)
        for row in range(14):
            write(canvas, "Posten", y=400 + 20 * row)

    assert texts(pdf(draw), Part.PICTURES)[:5] == HEAD[:5]


def lines_scanned(*lines):
    def draw(canvas):
        for row, line in enumerate(lines):
            write(canvas, line, y=100 + 25 * row, size=13)

    return texts(scan(photograph(draw)))


def test_right_words_stay_right_and_spaced_out_ones_are_closed_up():
    assert lines_scanned("Das Recht auszuüben", "Bioöl 2,50", "P R O B E M A R K T") == [
        *("Das Recht auszuüben", "Bioöl 2,50", "PROBEMARKT")
    ]


def test_an_ornament_parts_words_and_is_no_letter():
    def draw(canvas):
        letter(canvas)
        write(canvas, "Wir", y=120, size=14)
        write(canvas, "♥", x=93, y=120, size=14, font="ZapfDingbats")
        write(canvas, "Brezeln", x=104, y=120, size=14)

    assert texts(scan(photograph(draw)))[1] == "Wir Brezeln"


@pytest.mark.parametrize(
    ("lines", "foreign"),
    [(["Λογαριασμός ρεύματος", "IBAN GR16"], True), (["口", "Bäckerei Beispiel", "Straβe 7", "回 Summe"], False)],
)
def test_a_page_leaves_the_latin_script_only_if_much_of_it_does(lines, foreign):
    assert in_another_script(Recognised([], [Phrase(line, 0, 1, (0.99,), ())]) for line in lines) is foreign


@pytest.mark.parametrize(
    ("seen", "meant"),
    [
        ("Te1efon A11ee", "Telefon Allee"),
        ("HauptstraBe GrüBe dmBio PhotoBerlin", "Hauptstraße Grüße dmBio PhotoBerlin"),
        ("l4.O3.2O26", "14.03.2026"),
        ("Summe：12", "Summe:12"),
        ("auszuüben Bioöl Zooökologie", "auszuüben Bioöl Zooökologie"),
        ("Bauüberwachung Web1 shop1abc@example.org", "Bauüberwachung Web1 shop1abc@example.org"),
    ],
)
def test_telltale_misreadings_are_corrected(seen, meant):
    assert corrected(seen) == meant


def test_threads_that_need_a_model_at_once_share_one(monkeypatch):
    monkeypatch.setattr(Model, "__init__", lambda _self, _name: time.sleep(0.05))
    with ThreadPoolExecutor(3) as threads:
        assert len(set(threads.map(model, ["slow to load"] * 3))) == 1


def test_loosely_set_words_are_not_parted_by_chance():
    assert lines_scanned("R E C H N U N G", "M U S T E R   B A U", "S t a d t w e r k e", "M A H N U N G") == [
        *("RECHNUNG", "MUSTER BAU", "Stadtwerke", "MAHNUNG")
    ]


def test_the_head_of_a_short_letter_reaches_its_subject():
    def draw(canvas):
        write(canvas, "Stadt Beispielhausen", x=400, y=50)
        write(canvas, "Erika Mustermann, Lindenweg 14, 12345 Beispielhausen", y=160)
        write(canvas, "Bescheid über Abgaben", y=310)
        write(canvas, "Mit freundlichen Grüßen", y=480)

    assert texts(scan(photograph(draw)))[2:] == ["Bescheid über Abgaben"]
