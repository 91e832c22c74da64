"""The history's table, and the bundle for an accountant."""

import datetime as dt
import threading
from decimal import Decimal
from pathlib import Path

import pytest
from fake_office import INBOX, START, TARGET, name
from fake_reader import pdf, xml

from umbenenner_application.errors import Cancelled, Unavailable, UsageError
from umbenenner_application.export.ports import Enclosure
from umbenenner_application.export.report import ExportReport
from umbenenner_application.history.records import Query, Status
from umbenenner_domain.fields import Kind
from umbenenner_domain.period import Period

ZIP = Path("a.zip")
TEXT = " ".join(f"Wort{number}" for number in range(80))


class Table:
    def write(self, file, columns, rows, overwrite):
        self.file, self.overwrite = file, overwrite
        self.rows = [dict(zip((column.heading for column in columns), row, strict=True)) for row in rows]
        return len(self.rows)


def test_the_export_has_a_row_for_every_file_with_real_dates_and_numbers(office):
    office.clock.advance(0.5)
    filed = office.file(pdf(number="7"), "a.pdf")
    office.correct(filed, amount=Decimal("9.50"), currency="EUR", concerns="Max")
    office.file(b"", "b.pdf")
    table = Table()
    assert office.app.export(table).execute(Path("Liste.XLSX")).rows == 2
    assert (table.file, table.overwrite) == (Path("Liste.XLSX"), False)
    assert table.rows[1] == {
        "Date": dt.date(2026, 3, 14),
        "Sender": "Muster",
        "Title": "Rechnung",
        "Kind": "Invoice",
        "Number": "7",
        "Amount": Decimal("9.50"),
        "Currency": "EUR",
        "Concerns": "Max",
        "Status": "filed",
        "Reason": "",
        "New name": str(TARGET / name()),
        "Old name": str(INBOX / "a.pdf"),
        "Named by": "user",
        "Processed": START.astimezone().replace(tzinfo=None),
        "SHA-256": filed.source.sha256,
        "Direction": "Incoming",
        "Net": None,
        "VAT": None,
        "Due": None,
    }
    assert {key: value for key, value in table.rows[0].items() if value and key != "Processed"} == {
        "Status": "waiting",
        "Reason": "The file is empty or ends too early. Unless it is still being written, it is broken.",
        "Old name": str(INBOX / "b.pdf"),
    }


def test_the_export_follows_a_query_and_knows_two_formats(office):
    office.file(pdf())
    export = office.app.export(table := Table())
    assert (export.execute(Path("a.csv"), Query(statuses=(Status.FAILED,)), True).rows, table.overwrite) == (0, True)
    with pytest.raises(UsageError, match=r"^The name of the export must end in \.xlsx, \.csv or \.zip\.$"):
        export.execute(Path("a.pdf"))


def test_the_export_tells_of_each_row_and_can_be_cancelled(office):
    office.file(pdf("Eins"), "a.pdf")
    newest = office.file(pdf("Zwei"), "b.pdf")
    export, seen, cancel = office.app.export(Table()), [], threading.Event()
    with pytest.raises(Cancelled, match=r"^The export was cancelled, and nothing was written\.$"):
        export.execute(Path("Liste.csv"), progress=lambda entry: seen.append(entry) or cancel.set(), cancel=cancel)
    assert seen == [newest]


def exported(office, file=ZIP, **query):
    report = office.app.export(table := Table()).execute(file, Query(**query))
    return report, table.rows


@pytest.mark.parametrize(("file", "column"), [(ZIP, "Gross"), (Path("a.csv"), "Amount")])
def test_a_sum_counts_each_document_once_and_credit_notes_as_negative(office, file, column):
    invoice = pdf(amount="119", vat="19", text=TEXT)
    office.file(invoice, "a.pdf")
    office.file(invoice, "copy.pdf")
    office.file(pdf(amount="119", vat="19", text=f"{TEXT} x"), "second scan.pdf")
    office.app.discard.execute(office.file(pdf("Alt", number="1", amount="500"), "b.pdf").id)
    for number, sign in enumerate(("", "-"), 2):
        credit = office.file(pdf(number=str(number), amount=f"{sign}11", vat=f"{sign}1"), f"{number}.pdf")
        office.correct(credit, kind=Kind.CREDIT_NOTE)
    _report, rows = exported(office, file)
    assert [sum(row[heading] or 0 for row in rows) for heading in ("Net", "VAT", column)] == [80, 17, 97]


def test_a_second_scan_counts_once_the_first_is_discarded(office):
    first = office.file(pdf(amount="119", text=TEXT), "a.pdf")
    office.file(pdf(amount="119", text=f"{TEXT} x"), "b.pdf")
    office.app.discard.execute(first.id)
    assert [(row["Status"], row["Gross"]) for row in exported(office)[1]] == [("to review", 119)]


def test_a_bundle_has_the_files_by_date_under_names_that_links_can_hold(office):
    invoice = office.file(xml(), "e.xml")
    first = office.file(pdf("Nr #1", date="2026-01-01"), "a.pdf")
    office.file(pdf("Nr %1", date="2026-01-01", number="2"), "b.pdf")
    _report, (one, two, three) = exported(office)
    assert (one["File"], one["E-invoice"]) == (Enclosure("2026-01-01 - Muster - Nr _1.pdf", first.path), None)
    assert two["File"].name == "2026-01-01 - Muster - Nr _1 (2).pdf"
    assert three["E-invoice"] == Enclosure(invoice.companion_path.name, invoice.companion_path)


def test_the_report_tells_of_reviews_missing_amounts_and_missing_files(office):
    for number, date in enumerate(("2026-03-31", "2026-04-01", "2026-06-30", None)):
        office.file(pdf(str(number), date=date, doubt=True, amount="5"), f"{number}.pdf")
    lost = office.file(pdf(date="2026-05-01"), "a.pdf")
    office.disk.delete(lost.path)
    report, rows = exported(office, period=Period(dt.date(2026, 4, 1), dt.date(2026, 6, 30)))
    assert report == ExportReport(
        ZIP, 3, review=2, undated=1, without_amount=1, unread=3, missing=(lost.path,), targets=(TARGET,)
    )
    assert (rows[1]["File"], rows[1]["Reason"]) == (None, "The PDF is no longer where it was filed.")
    assert [caution.split()[0] for caution in report.cautions()] == ["2", "1", "1", "3", str(lost.path).split()[0]]
    report, _rows = exported(office, statuses=(Status.FILED,))
    assert (report.rows, report.review, report.undated) == (1, 4, 0)


def test_a_filed_document_without_a_date_is_counted_as_left_out_of_a_period(office):
    office.correct(office.file(pdf()), date=None)
    spring = Period(dt.date(2026, 4, 1), dt.date(2026, 6, 30))
    assert exported(office, period=spring)[0].undated == 1
    assert exported(office, period=spring, kinds=(Kind.OFFER,))[0].undated == 0


def test_an_invoice_that_was_kept_twice_with_other_bytes_has_its_amounts_once(office):
    office.disk.mkdir(TARGET)
    for number, title in enumerate(("Rechnung", "Kopie")):
        office.disk.put(TARGET / f"{number}.pdf", pdf(title, number="7", amount="5"))
    office.app.adopt.execute()
    first, second = exported(office)[1]
    assert (first["Gross"], second["Gross"], first["Reason"]) == (5, None, "")
    assert second["Reason"].startswith("Another row has this document")


def test_a_bundle_is_refused_where_it_cannot_be_whole(office):
    office.file(pdf())
    with pytest.raises(UsageError, match="only documents that are filed or in review"):
        exported(office, statuses=(Status.FAILED,))
    (cancel := threading.Event()).set()
    with pytest.raises(Cancelled):
        office.app.export(Table()).execute(ZIP, cancel=cancel)
    office.disk.delete(TARGET)
    with pytest.raises(Unavailable):
        exported(office)


def test_a_corrected_amount_drops_net_and_vat(office):
    office.correct(office.file(pdf(amount="119", vat="19")), amount=Decimal(120))
    assert [(row["Net"], row["VAT"], row["Gross"]) for row in exported(office)[1]] == [(None, None, 120)]


def test_a_bundle_has_the_xml_that_lies_beside_an_adopted_pdf(office):
    office.disk.mkdir(TARGET)
    for file, content in {"a.pdf": pdf(date="2026-01-01"), "a.xml": xml(), "b.pdf": pdf()}.items():
        office.disk.put(TARGET / file, content)
    office.app.adopt.execute()
    assert [row["E-invoice"] for row in exported(office)[1]] == [Enclosure("a.xml", TARGET / "a.xml"), None]
