"""Write the sample documents in examples/inbox. Everybody and everything in them is invented.

uv run python scripts/make_examples.py [FOLDER]
"""

import io
import random
import sys
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image, ImageChops, ImageFilter
from pypdf import PdfWriter
from reportlab import rl_config
from reportlab.lib.colors import HexColor, black, white
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader, simpleSplit
from reportlab.pdfgen.canvas import Canvas

rl_config.useA85 = False
LEFT, RIGHT, GREY = 25, 190, HexColor("#5f6670")
GREETING = "Sehr geehrte Frau Mustermann,"


@dataclass(frozen=True)
class Sender:
    name: str
    motto: str
    street: str
    domain: str
    colour: str
    register: str


class Letter:
    """A business letter after DIN 5008. Places are millimetres from the top left corner."""

    def __init__(self, sender: Sender, subject: str, details: dict[str, str]) -> None:
        self._out = io.BytesIO()
        self._canvas = Canvas(self._out, pagesize=A4, invariant=True)
        self._sender, self._colour = sender, HexColor(sender.colour)
        self._letterhead()
        self._text(LEFT, 52, f"{sender.name} · {sender.street} · 12345 Musterstadt", 7, colour=GREY)
        for row, line in enumerate(["Frau", "Erika Mustermann", "Heidestraße 17", "12345 Musterstadt"]):
            self._text(LEFT, 60 + 5 * row, line)
        for row, (label, value) in enumerate(details.items()):
            self._text(128, 60 + 5 * row, label, 9, colour=GREY)
            self._text(RIGHT, 60 + 5 * row, value, 9, right=True)
        self._text(LEFT, 102, subject, 14, bold=True)
        self._y = 114.0

    def say(self, *paragraphs: str) -> "Letter":
        for paragraph in paragraphs:
            for line in simpleSplit(paragraph, "Helvetica", 10.5, (RIGHT - LEFT) * mm):
                self._text(LEFT, self._y, line)
                self._y += 5.2
            self._y += 3.5
        return self

    def charge(self, *items: tuple[str, int, str]) -> "Letter":
        """A table of (description, quantity, net price), with 19 % VAT."""
        self._bar(LEFT, self._y - 2, RIGHT - LEFT, 7.5)
        self._y += 3
        self._row("Leistung", "Menge", "Einzelpreis", "Betrag", bold=True, colour=white)
        for description, quantity, price in items:
            self._row(description, str(quantity), euros(Decimal(price)), euros(quantity * Decimal(price)))
        net = sum(quantity * Decimal(price) for _, quantity, price in items)
        self._bar(LEFT, self._y - 4, RIGHT - LEFT, 0.2)
        self._y += 2
        self._row("", "", "Nettobetrag", euros(net))
        self._row("", "", "Umsatzsteuer 19 %", euros(net * Decimal("0.19")))
        self._row("", "", "Gesamtbetrag", euros(net * Decimal("1.19")), bold=True)
        self._y += 5
        return self

    def signed(self) -> bytes:
        self.say(f"Mit freundlichen Grüßen\n{self._sender.name}")
        self._canvas.save()
        return self._out.getvalue()

    def _letterhead(self) -> None:
        sender = self._sender
        self._bar(0, 0, 210, 5)
        self._text(LEFT, 26, sender.name, 20, bold=True, colour=self._colour)
        self._text(LEFT, 33, sender.motto, 10, colour=GREY)
        self._bar(LEFT, 270, RIGHT - LEFT, 0.3)
        columns = {
            LEFT: [sender.name, sender.street, "12345 Musterstadt"],
            85: ["Telefon 01234 5678-0", f"post@{sender.domain}.example", f"www.{sender.domain}.example"],
            143: [sender.register, "Musterbank Musterstadt", "Erfundenes Beispieldokument"],
        }
        for x, lines in columns.items():
            for row, line in enumerate(lines):
                self._text(x, 276 + 3.8 * row, line, 7.5, colour=GREY)

    def _row(self, description: str, *figures: str, **style) -> None:
        self._text(LEFT + 2, self._y, description, 10, **style)
        for x, figure in zip((128, 160, RIGHT - 2), figures, strict=True):
            self._text(x, self._y, figure, 10, right=True, **style)
        self._y += 7.5

    def _bar(self, x: float, y: float, width: float, height: float) -> None:
        self._canvas.setFillColor(self._colour)
        self._canvas.rect(x * mm, A4[1] - (y + height) * mm, width * mm, height * mm, stroke=0, fill=1)

    def _text(self, x, y, text, size=10.5, bold=False, colour=black, right=False) -> None:
        self._canvas.setFont("Helvetica-Bold" if bold else "Helvetica", size)
        self._canvas.setFillColor(colour)
        (self._canvas.drawRightString if right else self._canvas.drawString)(x * mm, A4[1] - y * mm, text)


def euros(amount: Decimal) -> str:
    return f"{amount:,.2f} €".translate(str.maketrans(",.", ".,"))


def scanned(content: bytes) -> bytes:
    """As a sheet feeder delivers it: grey, grainy, a little askew, and without text."""
    image = pdfium.PdfDocument(content)[0].render(150 / 72, grayscale=True).to_pil()
    image = image.rotate(0.6, Image.Resampling.BICUBIC, fillcolor=255).filter(ImageFilter.GaussianBlur(0.4))
    grain = Image.frombytes("L", image.size, random.Random(1).randbytes(image.width * image.height))
    jpeg, out = io.BytesIO(), io.BytesIO()
    ImageChops.multiply(image, grain.point(lambda level: 238 + level // 24)).save(jpeg, "JPEG", quality=55)
    canvas = Canvas(out, pagesize=A4, invariant=True)
    canvas.drawImage(ImageReader(jpeg), 0, 0, *A4)
    canvas.save()
    return out.getvalue()


def with_invoice_xml(content: bytes) -> bytes:
    writer, out = PdfWriter(clone_from=io.BytesIO(content)), io.BytesIO()
    writer.add_attachment("factur-x.xml", Path(__file__).with_name("example_invoice.xml").read_bytes())
    writer.write(out)
    return out.getvalue()


def cancellation() -> bytes:
    sender = Sender(
        "Stadtwerke Musterstadt GmbH",
        "Strom, Gas und Wasser",
        "Am Wasserturm 1",
        "stadtwerke",
        "#0b5c8a",
        "Amtsgericht Musterstadt HRB 1001",
    )
    details = {"Kundennummer": "4711 0815", "Ihr Schreiben vom": "02.03.2026", "Datum": "14.03.2026"}
    return (
        Letter(sender, "Kündigungsbestätigung", details)
        .say(
            GREETING,
            "schade, dass Sie gehen. Ihr Stromvertrag endet wie gewünscht am 30.04.2026.",
            "Bitte lesen Sie an diesem Tag Ihren Zähler ab und teilen Sie uns den Stand mit. "
            "Die Schlussrechnung erhalten Sie danach innerhalb von sechs Wochen.",
        )
        .signed()
    )


def repair_bill() -> bytes:
    sender = Sender(
        "Beispiel Haustechnik GmbH",
        "Heizung, Bad und Solar",
        "Werkstraße 8",
        "haustechnik",
        "#b4451f",
        "Amtsgericht Musterstadt HRB 2002",
    )
    details = {"Rechnungsnummer": "2026-0187", "Leistungsdatum": "27.01.2026", "Rechnungsdatum": "03.02.2026"}
    letter = Letter(sender, "Rechnung", details).say(GREETING, "für die Wartung Ihrer Heizung berechnen wir:")
    letter.charge(("Wartung Gas-Brennwertgerät", 1, "129.00"), ("Dichtungssatz", 2, "12.50"), ("Anfahrt", 1, "26.00"))
    return letter.say("Bitte überweisen Sie den Betrag bis zum 17.02.2026.").signed()


def electronic_invoice() -> bytes:
    sender = Sender(
        "Musternetz Telekommunikation AG",
        "Glasfaser für die Region",
        "Funkweg 3",
        "musternetz",
        "#5b3a9b",
        "USt-IdNr. DE123456789",
    )
    details = {"Kundennummer": "88 20 417", "Rechnungsnummer": "MN-604211", "Rechnungsdatum": "01.04.2026"}
    letter = Letter(sender, "Rechnung", details).say(GREETING, "für den März 2026 berechnen wir:")
    letter.charge(("Glasfaser 300", 1, "36.00"), ("Miete für den Router", 1, "4.00"))
    return with_invoice_xml(letter.say("Wir buchen den Betrag am 10.04.2026 von Ihrem Konto ab.").signed())


def premium_notice() -> bytes:
    sender = Sender(
        "Exempel Versicherung AG",
        "Hausrat, Haftpflicht und Unfall",
        "Ringallee 40",
        "exempel",
        "#1d6b4f",
        "Amtsgericht Musterstadt HRB 3003",
    )
    details = {"Versicherungsschein": "HR 55 012 3", "Datum": "18.05.2026"}
    return scanned(
        Letter(sender, "Beitragsanpassung Hausratversicherung", details)
        .say(
            GREETING,
            "die Preise für Möbel und Geräte sind gestiegen. Damit Ihr Hausrat voll versichert bleibt, "
            "erhöhen wir die Versicherungssumme zum 01.07.2026 auf 68.000 €.",
            "Ihr Jahresbeitrag beträgt dann 94,20 € statt 91,50 €. Sie brauchen nichts weiter zu tun.",
        )
        .signed()
    )


def service_charges() -> bytes:
    sender = Sender(
        "Hausverwaltung Muster & Söhne KG",
        "Gut wohnen in Musterstadt",
        "Marktplatz 12",
        "muster-soehne",
        "#33475b",
        "Amtsgericht Musterstadt HRA 4004",
    )
    details = {"Wohnung": "2. OG links", "Datum": "9. Juni 2026"}
    return (
        Letter(sender, "Nebenkostenabrechnung 2025", details)
        .say(
            GREETING,
            "für die Zeit vom 01.01.2025 bis 31.12.2025 entfallen auf Ihre Wohnung Kosten von 2.074,60 €. "
            "Vorausgezahlt haben Sie 2.160,00 €.",
            "Ihr Guthaben von 85,40 € überweisen wir bis zum Monatsende. Die Belege können Sie bei uns einsehen.",
        )
        .signed()
    )


def undated_invitation() -> bytes:
    sender = Sender(
        "Turnverein Musterstadt e.V.",
        "Sport für alle",
        "Am Sportplatz 2",
        "turnverein",
        "#a3172f",
        "Vereinsregister VR 505",
    )
    return (
        Letter(sender, "Einladung zum Sommerfest", {"Mitgliedsnummer": "1204"})
        .say(
            GREETING,
            "am ersten Samstag der Sommerferien feiern wir ab 15 Uhr auf dem Sportplatz. "
            "Familie und Freunde sind herzlich willkommen.",
            "Wer einen Kuchen beisteuern möchte, trägt sich bitte in die Liste im Vereinsheim ein.",
        )
        .signed()
    )


def make_examples(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    documents = [cancellation, repair_bill, electronic_invoice, premium_notice, service_charges, undated_invitation]
    for number, document in enumerate(documents, start=41):
        (folder / f"scan{number:04}.pdf").write_bytes(document())


if __name__ == "__main__":
    make_examples(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parents[1] / "examples" / "inbox")
