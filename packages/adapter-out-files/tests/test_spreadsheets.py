import csv
import datetime as dt
import os
import zipfile
from decimal import Decimal

import openpyxl
import pytest

from umbenenner_application.errors import Unavailable, UsageError
from umbenenner_application.export.ports import Column, Enclosure
from umbenenner_application.language import use_language
from umbenenner_files.tables import Spreadsheets

HEADER = [Column(heading, 10) for heading in "abcde"]
ROW = [dt.date(2026, 3, 14), Decimal("-1234.50"), "=SUM(A1)", "007", None]


def test_xlsx_has_real_dates_and_numbers_and_text_stays_text(tmp_path):
    assert Spreadsheets().write(tmp_path / "a.xlsx", HEADER, [ROW], overwrite=False) == 1
    cells = openpyxl.load_workbook(tmp_path / "a.xlsx").active[2]
    assert [cell.value for cell in cells] == [dt.datetime(2026, 3, 14), -1234.5, "=SUM(A1)", "007", None]
    assert cells[2].data_type == "s"


@pytest.mark.parametrize(
    ("language", "line"),
    [("de", '2026-03-14;-1234,50;\'=SUM(A1);"=""007""";'), ("en", '2026-03-14,-1234.50,\'=SUM(A1),"=""007""",')],
)
def test_csv_opens_rightly_in_the_excel_of_the_users_language(tmp_path, language, line):
    use_language(language)
    try:
        Spreadsheets().write(tmp_path / "a.csv", HEADER, [ROW], overwrite=False)
    finally:
        use_language("en")
    text = (tmp_path / "a.csv").read_text("utf-8")
    assert (text[0], text.splitlines()[1]) == ("\ufeff", line)


def test_an_existing_file_is_replaced_only_on_request(tmp_path):
    (tmp_path / "a.csv").write_text("mine")
    with pytest.raises(UsageError, match="exists already"):
        Spreadsheets().write(tmp_path / "a.csv", HEADER, [], overwrite=False)
    assert (tmp_path / "a.csv").read_text() == "mine"
    assert Spreadsheets().write(tmp_path / "a.csv", HEADER, [], overwrite=True) == 0


def test_csv_guards_just_the_texts_that_a_spreadsheet_would_take_for_values(tmp_path):
    guarded = ["00123", "1E5", "2e-3", "123456789012", "2026-07", "1/2", "12.50", "MAR-26", "Juli 2026", "(17)"]
    plain = ["4711", "R-1001", "RE0815", "Rechnung 17", "Mai", '1"&2', "1E5E"]
    Spreadsheets().write(tmp_path / "a.csv", HEADER, [guarded, plain], overwrite=False)
    rows = list(csv.reader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines()))
    assert rows[1:] == [[f'="{text}"' for text in guarded], plain]


def test_a_zip_holds_what_its_table_links_to_or_is_not_written(tmp_path):
    (pdf := tmp_path / "a.pdf").write_bytes(b"%PDF")
    os.utime(pdf, (86_400, 86_400))  # before ZIP's calendar begins
    Spreadsheets().write(tmp_path / "a.zip", HEADER, [[Enclosure("Müller & Co.pdf", pdf)]], overwrite=False)
    with zipfile.ZipFile(tmp_path / "a.zip") as bundle:
        cell = openpyxl.load_workbook(bundle.open("_Documents.xlsx")).active["A2"]
        assert bundle.read(cell.value) == bundle.read(cell.hyperlink.target.replace("%20", " ")) == b"%PDF"
    with pytest.raises(Unavailable, match=r"gone\.pdf cannot be read"):
        Spreadsheets().write(tmp_path / "b.zip", HEADER, [[Enclosure("b.pdf", tmp_path / "gone.pdf")]], overwrite=False)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.pdf", "a.zip"]


@pytest.mark.parametrize("count", [2, 3, 4])
def test_a_long_table_that_is_written_row_by_row_is_the_same(tmp_path, monkeypatch, count):
    monkeypatch.setattr("umbenenner_files.tables._ROWS_IN_MEMORY", 3)
    assert Spreadsheets().write(tmp_path / "a.xlsx", HEADER, [ROW] * count, overwrite=False) == count
    rows = list(openpyxl.load_workbook(tmp_path / "a.xlsx").active.values)[1:]
    assert rows == [(dt.datetime(2026, 3, 14), -1234.5, "=SUM(A1)", "007", None)] * count
