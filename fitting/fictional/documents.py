"""Whole documents with their labels."""

import json
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any, Literal

from fitting.fictional.chance import Chance
from fitting.fictional.forms.catalogue import Look, forms, world_region
from fitting.fictional.forms.filling import fill
from fitting.fictional.layouts.bare import bare
from fitting.fictional.layouts.deed import deed
from fitting.fictional.layouts.ledger import ledger
from fitting.fictional.layouts.letter import letter
from fitting.fictional.layouts.marketplace import marketplace
from fitting.fictional.layouts.printout import email, web_page
from fitting.fictional.layouts.slip import slip
from fitting.fictional.layouts.till import till
from fitting.fictional.mail import Mail, invent_mail
from fitting.fictional.paper import Page
from fitting.fictional.parts import additions
from fitting.fictional.printing import print_pages
from fitting.fictional.scanning import scan
from fitting.fictional.sheet import Sheet
from fitting.fictional.sorts import sorts

Medium = Literal["digital", "scan", "scan with text"]
LAYOUTS = {layout.__name__: layout for layout in (letter, slip, deed, ledger, till, web_page, email, bare, marketplace)}
_SOLD_ONLINE = ("shop_invoice", "supplier_invoice", "en_invoice", "credit_note")
_MEDIA: dict[Medium, float] = {"digital": 76, "scan": 13, "scan with text": 11}
_TILL_MEDIA: dict[Medium, float] = {"digital": 35, "scan": 40, "scan with text": 25}
_FORM_MEDIA: dict[Look, dict[Medium, float]] = {
    "printed": {"digital": 83, "scan": 6, "scan with text": 11},
    "typed": {"digital": 15, "scan": 20, "scan with text": 65},
    "roll": {"digital": 35, "scan": 25, "scan with text": 40},
}
# Such a receipt is rightly called by any of these, whichever it prints.
_TILL_WORDS = ["Kassenbon", "Kassenbeleg", "Quittung", "Beleg", "Kassenzettel", "Bon", "Rechnung", "Einkauf", "Receipt"]


@dataclass(frozen=True)
class Document:
    pdf: bytes
    label: dict[str, Any]  # a line of labels.jsonl


def document(seed: int, index: int, *, sort: str | None = None, medium: Medium | None = None) -> Document:
    """The same arguments give the same bytes. `sort` is a key of `sorts()`; what is not given is drawn."""
    chance = Chance(f"{seed}/{index}")
    mail = invent_mail(chance, sorts()[sort or chance.weighted({name: one.weight for name, one in sorts().items()})])
    layout = chance.choice(mail.sort.layouts.split())
    medium = medium or chance.weighted(_TILL_MEDIA if layout == "till" else _MEDIA)
    layout = _rare_layout(Chance(f"{seed}/{index}/layout"), mail) or layout if medium == "digital" else layout
    sheet = Sheet(chance, mail)
    LAYOUTS[layout](sheet)
    if mail.has_payment_part:
        additions.add_swiss_payment_part(sheet)
    if layout in ("letter", "slip") and not mail.sender.private:
        _add_extras(sheet, scanned=medium != "digital")
    pdf = _pdf(chance, sheet.pages, medium)
    return Document(pdf, {"file": f"f{seed}-{index:04}.pdf", **_label(mail, layout, medium), "pages": len(sheet.pages)})


def filled_form(seed: int, name: str, index: int, *, medium: Medium | None = None) -> Document:
    """`name` is a key of `forms()`. Each form counts by itself, so that a new one leaves the others as they are."""
    chance, form = Chance(f"{seed}/{name}/{index}"), forms()[name]
    mail = invent_mail(chance, form, region=world_region(chance.choice(form.countries.split())))
    medium = medium or chance.weighted(_FORM_MEDIA[form.look])
    filled = fill(Sheet(chance, mail), form)
    label = _label(mail, form.look, medium) | {
        "sender": filled.spellings,
        "title": filled.title_words[0] if filled.title_words else None,
        "title_words": [filled.title_words] if filled.title_words else [],
        "pages": len(filled.pages),
    }
    return Document(_pdf(chance, filled.pages, medium), {"file": f"{name}-{seed}-{index:02}.pdf", **label})


def write_folder(folder: Path, *, count: int, per_form: int, seed: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    lines = []
    for made in chain(
        (document(seed, index) for index in range(count)),
        (filled_form(seed, name, at) for name, form in forms().items() for at in range(round(per_form * form.weight))),
    ):
        (folder / made.label["file"]).write_bytes(made.pdf)
        lines.append(json.dumps(made.label, ensure_ascii=False) + "\n")
    (folder / "labels.jsonl").write_text("".join(lines), "utf-8", newline="\n")


def _pdf(chance: Chance, pages: list[Page], medium: Medium) -> bytes:
    return print_pages(pages) if medium == "digital" else scan(chance, pages, text_layer=medium == "scan with text")


def _rare_layout(chance: Chance, mail: Mail) -> str | None:
    """These print the sender where few documents do, and suit many sorts."""
    if mail.sort.name in _SOLD_ONLINE and chance.maybe(0.3):
        return "marketplace"
    return "bare" if "letter" in mail.sort.layouts and mail.heading and chance.maybe(0.1) else None


def _add_extras(sheet: Sheet, *, scanned: bool) -> None:
    chance, mail = sheet.chance, sheet.mail
    if chance.maybe(0.05 if scanned else 0.16):
        additions.add_enclosure(sheet)
    if chance.maybe(0.2 if scanned else 0.02):
        additions.add_received_stamp(sheet)
    if mail.sort.kind != "notice" and chance.maybe(0.13 if scanned else 0.1):
        additions.add_terms(sheet, first=chance.maybe(0.7 if scanned else 0.25))
    elif chance.maybe(0.07 if scanned else 0.025):
        additions.add_cover_sheet(sheet)


def _label(mail: Mail, layout: str, medium: Medium) -> dict[str, Any]:
    return {
        "date": mail.date.isoformat() if mail.date else None,
        "sender": mail.sender.spellings,
        "recipient": mail.recipient.name,
        "kind": mail.sort.kind,
        "title": mail.title or (mail.script.say("{till_name}") if layout == "till" else None),
        "title_words": [mail.title_words + _TILL_WORDS] if layout == "till" else [[word] for word in mail.title_words],
        "language": mail.region.language,
        "text_layer": medium != "scan",
        "born_digital": medium == "digital",
        "family": mail.sort.name,
        "nature": "generated",
        "labelled_by": "generator",
        "source": "fictional",
    }
