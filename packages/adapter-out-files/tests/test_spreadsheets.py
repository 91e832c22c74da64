import datetime as dt
from decimal import Decimal

import openpyxl
import pytest

from umbenenner_application.errors import UsageError
from umbenenner_application.language import use_language
from umbenenner_files.tables import Spreadsheets

HEADER = ["a", "b", "c", "d", "e"]
ROW = [dt.date(2026, 3, 14), Decimal("-1234.50"), "=SUM(A1)", "007", None]


def test_xlsx_has_real_dates_and_numbers_and_text_stays_text(tmp_path):
    assert Spreadsheets().write(tmp_path / "a.xlsx", HEADER, [ROW], overwrite=False) == 1
    cells = openpyxl.load_workbook(tmp_path / "a.xlsx").active[2]
    assert [cell.value for cell in cells] == [dt.datetime(2026, 3, 14), -1234.5, "=SUM(A1)", "007", None]
    assert cells[2].data_type == "s"


@pytest.mark.parametrize(
    ("language", "line"), [("de", "2026-03-14;-1234,50;'=SUM(A1);007;"), ("en", "2026-03-14,-1234.50,'=SUM(A1),007,")]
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
