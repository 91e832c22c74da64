"""Marks and clicks meet the print that they mean, and a review opens at the place that the user needs."""

import math

import desktop_rig
import pytest
from paperwork import letter, put
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from reading_documents import pdf, photograph, scan, tilted, write

from umbenenner_domain.naming import decision

desk = desktop_rig.desk
BODY = "für unsere Lieferung und die Wartung Ihrer Anlage berechnen wir die vereinbarte Pauschale"
# The middles of words in the letter, in points from its top left corner.
LETTERHEAD, DATE, STREET = (180, 56), (490, 158), (105, 172)


@pytest.fixture
def _nothing_is_sure(monkeypatch):
    monkeypatch.setattr(decision, "THRESHOLD", 2)


def on_paper(canvas, place, degrees):
    """Where a place of the letter is in the scene, once it was scanned that much anticlockwise."""
    paper, spot = canvas.paper.sceneBoundingRect(), complex(place[0] - 595 / 2, place[1] - 842 / 2)
    spot *= complex(math.cos(math.radians(degrees)), -math.sin(math.radians(degrees))) * paper.width() / 595
    return paper.center() + QPointF(spot.real, spot.imag)


def is_marked(canvas, place, degrees=0):
    return any(mark.contains(mark.mapFromScene(on_paper(canvas, place, degrees))) for mark in canvas.marks)


def point(desk, canvas, degrees, *places):
    """A click on one place, or a drag between two."""
    spots = [canvas.mapFromScene(on_paper(canvas, place, degrees)) for place in places]
    QTest.mousePress(canvas.viewport(), Qt.MouseButton.LeftButton, pos=spots[0])
    QTest.mouseMove(canvas.viewport(), spots[-1])
    QTest.mouseRelease(canvas.viewport(), Qt.MouseButton.LeftButton, pos=spots[-1])
    desk.settle()


def reviewing(desk, content):
    put(desk.source / "scan.pdf", content)
    desk.open(ocr_enabled="true")
    desk.run()
    editor = desk.show("review").editor
    assert editor.document
    desk.wait(lambda: editor.viewer.shown)
    desk.settle()
    return editor


def page_with(*lines):
    def draw(canvas):
        for line in lines:
            write(canvas, *line)

    return pdf(draw)


@pytest.mark.usefixtures("_nothing_is_sure")
@pytest.mark.parametrize(("degrees", "turn"), [(3, 0), (-3, 90)])
def test_marks_clicks_and_hits_meet_their_print_on_a_skewed_scan(desk, degrees, turn):
    paper = photograph(letter(body=BODY))
    editor = reviewing(desk, scan(tilted(tilted(paper, degrees), turn)))
    canvas, title = editor.viewer.canvas, editor.form.title
    assert (is_marked(canvas, LETTERHEAD, degrees), is_marked(canvas, DATE, degrees)) == (True, True)

    title.setFocus()
    point(desk, canvas, degrees, STREET)  # before the page has been read
    assert title.text() == "Heidestraße 17"
    point(desk, canvas, degrees, (412, 324), (512, 332))
    assert title.text() == "vereinbarte Pauschale"

    history = desk.show("history")
    desk.type(history.words, "Heidestraße")
    preview = history.details.preview.canvas
    desk.wait(lambda: preview.marks)
    assert (len(preview.marks), is_marked(preview, STREET, degrees)) == (1, True)


@pytest.mark.usefixtures("_nothing_is_sure")
def test_a_stamp_that_is_printed_on_a_skewed_scan_is_marked_and_taken_where_it_is(desk):
    def stamp(canvas):
        write(canvas, "Datum: 04.03.2026", 440, 100)
        write(canvas, "Datum: 16.03.2026", 440, 130)

    editor = reviewing(desk, scan(tilted(photograph(letter(date="")), 3), over=stamp))
    canvas, places = editor.viewer.canvas, {"04.03.2026": (500, 96), "16.03.2026": (500, 126)}
    assert is_marked(canvas, places.pop(editor.form.date.text()))
    ((other, place),) = places.items()
    point(desk, canvas, 0, place)
    assert editor.form.date.text() == other


def in_view(canvas, place):
    return canvas.viewport().rect().contains(canvas.mapFromScene(on_paper(canvas, place, 0)))


def test_a_review_opens_at_the_letterhead_and_goes_to_a_sender_in_the_footer_only_on_request(desk):
    lines = [
        ("Rechnungsdatum: 14.03.2026", 380, 160, 10),
        ("Rechnung", 70, 280, 14),
        ("Beispielwerk Energie GmbH", 70, 790, 8),
        ("Probebau Nord GmbH", 380, 790, 8),
    ]
    editor = reviewing(desk, page_with(*lines))
    canvas, footer = editor.viewer.canvas, (100, 788)
    assert (desk.window.focusWidget(), in_view(canvas, LETTERHEAD)) == (editor.form.sender_name, True)
    desk.press("Ctrl+1")
    desk.press("Ctrl+2")
    assert (in_view(canvas, LETTERHEAD), in_view(canvas, footer)) == (True, False)
    editor.form.date.setFocus()
    desk.press("Tab")
    assert in_view(canvas, footer)


@pytest.mark.usefixtures("_nothing_is_sure")
def test_a_review_opens_at_a_date_that_is_in_doubt(desk):
    lines = [
        ("Beispielwerk Energie GmbH", 70, 60, 18),
        ("Datum: 04.03.2026", 70, 760, 10),
        ("Datum: 16.03.2026", 380, 760, 10),
    ]
    assert in_view(reviewing(desk, page_with(*lines)).viewer.canvas, (100, 757))
