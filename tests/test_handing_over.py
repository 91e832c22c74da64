"""A quarter for the accountant, through the real commands."""

import datetime as dt
import io
import zipfile

import openpyxl
from input_samples import ubl_invoice
from paperwork import contents, letter, put
from pypdf import PdfWriter
from reading_documents import GIROCODE, code
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

BODY = ("Sehr geehrte Damen und Herren,", "für unsere Lieferung berechnen wir Ihnen die folgenden Beträge.")


def test_history_and_export_choose_by_period_kind_sender_and_direction(cli):
    for date in ("31.03.2026", "01.04.2026", "30.06.2026", "01.07.2026"):
        put(cli.source / f"{date}.pdf", letter(date=date))
    cli("run")
    chosen = ("--from", "1.4.2026", "--to", "2026-06", "--kind", "offer", "--kind", "invoice", "--sender", "energie")
    found = cli("history", *chosen, "--direction", "in", "--json").records
    assert sorted(record["date"] for record in found) == ["2026-04-01", "2026-06-30"]
    assert cli("export", "a.csv", *chosen, "--json").records[0]["rows"] == 2
    assert cli("export", "b.csv", "--direction", "out", "--json").records[0]["rows"] == 0
    backwards = cli("history", "--from", "2026-Q3", "--to", "2026-Q2")
    assert (backwards.code, "2026-07-01" in backwards.err) == (2, True)


def invoice(number, *later_lines, code=None):
    """Its first page has no total."""
    page = Canvas(stream := io.BytesIO())
    head = ["Beispielwerk Energie GmbH", "Rechnungsdatum: 14.04.2026", f"Rechnung Nr. {number}", *BODY]
    for lines in (head, ["Vielen Dank für Ihren Auftrag und für Ihr Vertrauen.", *later_lines]):
        for at, line in enumerate(lines):
            page.drawString(70, 760 - 40 * at, line)
        if code and lines is not head:
            page.drawImage(ImageReader(code.resize((400, 400), 0)), 70, 200, 80, 80)
        page.showPage()
    page.save()
    return stream.getvalue()


def test_the_zip_has_the_pdfs_their_xml_and_the_amounts_of_page_code_and_xml(cli):
    printed = invoice("00123", "MwSt 19 % 19,00", "Gesamtbetrag 119,00 EUR", "Zahlbar bis 30.04.2026")
    put(cli.source / "a.pdf", printed)
    put(cli.source / "copy.pdf", printed)
    put(cli.source / "b.pdf", invoice("1E5", "Bitte scannen: 12,30", code=code(GIROCODE)))
    put(cli.source / "c.xml", ubl_invoice("CreditNote"))
    record = next(record for record in cli("run", "--json").records if record.get("number") == "00123")
    assert [record[key] for key in ("net", "vat", "amount", "due")] == ["100.00", "19.00", "119.00", "2026-04-30"]

    assert cli("export", "all.zip", "--from", "2026", "--json").records[0]["rows"] == 3
    with zipfile.ZipFile(cli.root / "all.zip") as bundle:
        header, *rows = openpyxl.load_workbook(bundle.open("_Documents.xlsx")).active.values
        credit, by_page, by_code = (dict(zip(header, row, strict=True)) for row in rows)
        assert (len(bundle.namelist()), bundle.read(by_page["File"])) == (5, printed)
        assert bundle.read(credit["E-invoice"]) == ubl_invoice("CreditNote")
    assert [[row[key] for key in ("Number", "Net", "VAT", "Gross")] for row in (credit, by_page, by_code)] == [
        ["RE-2026-17", -1000, -190, -1190],
        ["00123", 100, 19, 119],
        ["1E5", None, None, 12.3],
    ]
    assert credit["Due"] == dt.datetime(2026, 4, 13)


def test_a_client_is_found_on_a_later_page_also_when_listed_afterwards(cli):
    settings = ("naming.template={concerns}/{number}", "concerns.nobody=Allgemein")
    cli.configure(*settings, "concerns.clients=Max Probe; Erika Mustermann")
    put(cli.source / "a.pdf", letter("A-1", body="wir haben Ihren Sohn Max Probe untersucht."))
    for number, name in (("B-2", "Max Probe"), ("C-3", "Ida Probe")):
        writer = PdfWriter(clone_from=io.BytesIO(letter(number, to="Kanzlei Beispiel")))
        writer.append(io.BytesIO(invoice(number, f"Patient: {name}")), pages=(1, 2))
        writer.write(stream := io.BytesIO())
        put(cli.source / f"{number}.pdf", stream.getvalue())
    cli("run")
    assert set(contents(cli.target)) == {"Erika Mustermann/A-1.pdf", "Max Probe/B-2.pdf", "Allgemein/C-3.pdf"}
    cli.configure(*settings, "concerns.clients=Ida Probe")
    cli("rename")
    assert "Ida Probe/C-3.pdf" in contents(cli.target)


def test_a_total_between_the_first_pages_and_the_terms_is_found(cli):
    put(cli.source / "a.pdf", letter(total="", pages=[*["weiter"] * 2, "Gesamtbetrag 476,00 EUR", *["AGB"] * 3]))
    assert cli("run", "--json").records[0]["amount"] == "476.00"


def test_an_export_keeps_inboxes_and_clients_apart(cli):
    inboxes = {name: cli.root / name for name in ("privat", "laden")}
    sources = (f"inbox.{name}.source.folder={folder}" for name, folder in inboxes.items())
    cli.configure(*sources, f"inbox.privat.target.folder={cli.root / 'mine'}", "concerns.clients=Erika Mustermann")
    for number, folder in enumerate((cli.source, *inboxes.values())):
        put(folder / "a.pdf", letter(f"R-{number}", **({"to": "Kanzlei Beispiel"} if number else {})))
    cli("run")

    def numbers(*filters):
        return [record["number"] for record in cli("history", *filters, "--json").records]

    assert [numbers("--inbox", name) for name in ("main", "Privat", "laden")] == [["R-0"], ["R-1"], ["R-2"]]
    assert numbers("--concerns", "erika mustermann") == ["R-0"]
    assert "several target folders" in cli("export", "all.zip").out
    assert cli("export", "own.zip", "--inbox", "privat").out.splitlines() == ["1 row written to own.zip"]
    assert [cli("history", option, "x").code for option in ("--inbox", "--concerns")] == [2, 2]
