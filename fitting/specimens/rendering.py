"""A specimen as a PDF. `<logo>WORDS</logo>` becomes a picture of those words, and a `|` in them breaks the line."""

import base64
import re
from io import BytesIO

import pypdfium2
import weasyprint
from PIL import ImageOps

from fitting.fictional.chance import Chance
from fitting.fictional.paper import POINT, Page
from fitting.fictional.printing import print_scans
from fitting.fictional.scanning import pictures_of
from fitting.specimens.catalogue import Specimen

_LOGO = re.compile(r"<logo>(.*?)</logo>", re.DOTALL)
_LOGO_DPI = 200
_LOGO_FONTS = "Liberation Sans", "URW Gothic", "URW Bookman", "P052", "DejaVu Sans", "Nimbus Sans Narrow"
_INKS = "#111", "#14407a", "#a01820", "#17603a", "#5a2a82", "#c25a00"
_STYLE = """
    @page { size: A4; margin: 16mm } body { margin: 0; font: 10pt Liberation Sans }
    table { width: 100%; border-collapse: collapse } td, th { padding: 2pt 4pt; vertical-align: top; text-align: left }
    .grid td, .grid th { border: 0.5pt solid } .row { display: flex; justify-content: space-between; gap: 12pt }
    .r { text-align: right } .c { text-align: center } .s { font-size: 7pt } .at { position: absolute }
    .foot { position: absolute; bottom: 0; width: 100%; font-size: 7pt } .page { break-before: page }
"""


def pdf_of(specimen: Specimen) -> bytes:
    chance = Chance(specimen.name)
    pdf = _printed(_LOGO.sub(lambda match: _logo(match[1], Chance(match[1])), specimen.html))
    if not specimen.scanned:
        return pdf
    with pypdfium2.PdfDocument(pdf) as document:
        pages = [Page(page.get_width() * POINT, page.get_height() * POINT) for page in document]
    return print_scans(zip(pages, pictures_of(chance, pdf, chance.gauss(0, 0.7)), strict=True))


def _printed(page: str) -> bytes:
    return weasyprint.HTML(string=f"<style>{_STYLE}</style>{page}").write_pdf()


def _logo(words: str, chance: Chance) -> str:
    ink, (first, *others) = chance.choice(_INKS), words.split("|")
    colours = f"background: {ink}; color: white; padding: 5pt" if chance.maybe(0.25) else f"color: {ink}"
    font = f"{chance.among('bold', 'bold', 'normal')} {chance.randint(16, 26)}pt {chance.choice(_LOGO_FONTS)}"
    lines = "".join(f"<div style='font-size: {chance.among(45, 60, 100)}%'>{line}</div>" for line in others)
    emblem = chance.among("", "", "● ", "◆ ", "▲ ")
    page = f"<div style='display: inline-block; font: {font}; {colours}'>{emblem}{first}{lines}</div>"
    with pypdfium2.PdfDocument(_printed(f"<style>@page {{ size: 200mm 60mm; margin: 2mm }}</style>{page}")) as document:
        image = document[0].render(scale=_LOGO_DPI / 72).to_pil().convert("RGB")
    image = ImageOps.expand(image.crop(ImageOps.invert(image).getbbox()), 8, "white")
    image.save(png := BytesIO(), "PNG")
    source = f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"
    return f"<img style='width: {image.width * 72 / _LOGO_DPI}pt; max-width: 100%' src='{source}'>"
