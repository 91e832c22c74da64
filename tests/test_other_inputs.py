"""Photos, XML invoices and mails, from the inbox to the target, with real reading and real files."""

import pypdfium2 as pdfium
import pytest
from input_samples import drawn, eml, mail, msg, photo, saved, text_of, ubl_invoice, winmail, zipped
from paperwork import NAME, contents, letter, put
from PIL import Image, ImageDraw
from reading_documents import cii, pdf, with_files, write

INVOICE = "2026-03-14 - Beispiel Werke - Rechnung RE-2026-17"


def terms(canvas):
    write(canvas, "Allgemeine Geschäftsbedingungen", size=16)
    write(canvas, "der Beispiel Werke GmbH", y=125)
    for number in range(1, 9):
        write(canvas, f"§ {number} Diese Bedingungen gelten für alle Verträge mit uns.", y=150 + 20 * number)


def logo():
    image = Image.new("RGB", (800, 400), "white")
    ImageDraw.Draw(image).text((50, 150), "Beispiel Werke GmbH", fill="navy", font_size=70)
    return saved(image, "PNG")


def test_a_photo_is_filed_upright_and_one_without_text_is_skipped(office):
    office.start(ocr_enabled="true", filing_mode="move")
    office.scan("IMG_1.JPG", jpeg := photo(letter()))
    office.scan("quer.png", saved(drawn(letter("R-2")).rotate(90, expand=True), "PNG"))
    office.scan("strand.jpg", saved(Image.radial_gradient("L")))
    office.scan("punkt.png", saved(Image.new("L", (13, 13)), "PNG"))
    office.run()
    upright, turned = (pdfium.PdfDocument(document.path.read_bytes())[0] for document in office.reported)
    assert office.reported[0].path.name == NAME
    assert [round(side) for page in (upright, turned) for side in page.get_size()] == pytest.approx(
        [595, 842] * 2, abs=2
    )
    assert turned.get_rotation() == 90
    assert office.filed()["_Originals/IMG_1.JPG"] == jpeg
    assert [skipped.reason.code for skipped in office.summary.skipped] == ["no_document"] * 2
    assert set(office.inbox()) == {"punkt.png", "strand.jpg"}


def test_an_invoice_its_xml_the_terms_and_a_logo_are_two_documents(office):
    office.start(ocr_enabled="true")
    invoice, xml = letter("RE-2026-17", "Beispiel Werke GmbH", total="Gesamtbetrag 1.190,00 EUR"), ubl_invoice()
    office.scan("post.eml", eml(("logo.png", logo()), ("AGB.pdf", pdf(terms)), ("x.xml", xml), ("r.pdf", invoice)))
    office.run()
    filed, (their_terms, their_invoice) = office.filed(), office.reported
    assert (filed[f"{INVOICE}.pdf"], filed[f"{INVOICE}.xml"], len(filed)) == (invoice, xml, 4)
    assert their_invoice.engine == "einvoice"
    assert their_terms.path.name == "2026-03-16 - Beispiel Werke - Allgemeine Geschäftsbedingungen.pdf"


@pytest.mark.parametrize(
    ("file", "content"),
    [
        ("a.eml", lambda: eml(mail(("r.pdf", letter())), author="Max <max@web.de>", subject="WG: Rechnung")),
        ("a.eml", lambda: eml(("winmail.dat", winmail(("R.ZIP", zipped(r=letter())))))),
        ("a.MSG", lambda: msg(("r.pdf", letter()))),
    ],
)
def test_an_attachment_is_filed_byte_for_byte_and_named_by_its_own_page(office, file, content):
    office.scan(file, content := content())
    assert office.run() == {"filed": 1}
    assert office.filed() == {NAME: letter(), f"_Originals/{file}": content}


def test_without_ocr_a_photo_beside_an_invoice_is_not_passed_over_in_silence(office):
    office.start(ocr_enabled="false")
    office.scan("a.eml", eml(("r.pdf", letter()), ("Beleg.jpg", photo(letter("R-2")))))
    assert office.run() == {"filed": 1, "review": 1}
    assert "“Beleg.jpg” cannot be filed" in office.reported[1].reasons[0].text()


def test_a_mail_without_attachments_is_filed_as_its_text(office):
    text = "Guten Tag,\n\nwir bestätigen Ihre Kündigung zum 30.06.2026.\n\nAnna Probe"
    office.scan("a.eml", eml(subject="AW: Ihre Kündigung", text=text))
    office.run()
    assert "Kündigung zum 30.06.2026" in text_of(office.filed()["2026-03-16 - Beispiel Werke - Ihre Kündigung.pdf"])


def test_the_command_files_renames_and_takes_back_an_invoice_and_a_mail(cli):
    cli.configure("ui.language=de", "ocr.enabled=false")
    files = {"e.xml": ubl_invoice(), "m.eml": eml(("r.pdf", letter())), "Notiz.txt": b"x", "Alt/a.pdf": letter("R-0")}
    for name, content in files.items():
        put(cli.source / name, content)
    invoice, attached, summary = cli("--json", "run", "--move").records
    assert invoice["original"] == invoice["companion"] == str(cli.target / f"{INVOICE}.xml")
    assert (attached["original"], attached["pages"]) == (str(cli.target / "_Originale/m.eml"), [1])
    assert "Das Original ist" in text_of(contents(cli.target)[f"{INVOICE}.pdf"])
    assert summary["summary"]["skipped"] == 2
    assert [each["reason_code"] for each in summary["summary"]["skipped_files"]] == ["subfolder", "unknown_type"]

    assert cli("correct", invoice["companion"], "--title", "Wartung").code == 0
    assert {path.suffix for path in cli.target.glob("*Wartung.*")} == {".pdf", ".xml"}
    assert cli("undo", "1").code == 0
    assert (contents(cli.source), list(cli.target.iterdir())) == (files, [])

    shown = cli("run", "--dry-run", "--set", "source.types=pdf").out
    assert all(said in shown for said in ("übersprungen   e.xml, m.eml", "source.types", "Alt", "source.recursive"))


def test_a_page_with_another_total_than_its_xml_is_held_whether_that_is_embedded_or_beside_it(office):
    office.start()
    office.scan("a.pdf", with_files(letter("RE-17"), invoice=cii(total="130.90")))
    office.scan("b.pdf", letter("RE-2026-17"))
    office.scan("b.xml", ubl_invoice())
    office.scan("c.pdf", with_files(letter("RE-18"), invoice=cii(number="RE-18")))
    office.run()
    assert {document.source.path.name: [r.values for r in document.reasons] for document in office.reported} == {
        "a.pdf": [("119.00", "130.90")],
        "b.pdf": [("119.00", "1190.00")],
        "c.pdf": [],
    }
