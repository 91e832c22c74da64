"""The `TablePort`: spreadsheets in which text stays text, alone or in a ZIP with the files that they link to."""

import csv
import datetime as dt
import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO

from umbenenner_application.errors import UsageError
from umbenenner_application.export.ports import Cell, Column, Enclosure
from umbenenner_application.language import _, language
from umbenenner_domain.vocabulary.calendar import MONTHS
from umbenenner_domain.words import words_of
from umbenenner_files.faults import READ, WRITE, explained
from umbenenner_files.whole_file import replacing

Rows = Iterable[Sequence[Cell]]

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_SAFE_AS_A_NUMBER = re.compile(r"[1-9][0-9]{0,10}")  # a longer one is shown as 1.2E+11
_LIKE_A_VALUE = re.compile(r"(?=.*\d)\(?[\w .,/:%€$+-]{1,250}\)?")
_NUMBER = re.compile(r"\d+(?:e\d*)?")
_MOST_LINKS = 65_530  # on one sheet
_ROWS_IN_MEMORY = 5000  # a table that is written row by row takes a third longer


class Spreadsheets:
    def write(self, file: Path, columns: Sequence[Column], rows: Rows, overwrite: bool) -> int:
        if file.exists() and not overwrite:
            raise UsageError(_("{0} exists already. Choose another name, or add --overwrite.").format(file))
        write = {".xlsx": _write_xlsx, ".csv": _write_csv, ".zip": _write_zip}[file.suffix.lower()]
        with explained(WRITE, file), replacing(file) as temporary, temporary.open("wb") as stream:
            return write(stream, columns, rows)


def _write_zip(stream: BinaryIO, columns: Sequence[Column], rows: Rows) -> int:
    """PDFs are compressed already. The table's name sorts before theirs."""

    def enclosing() -> Iterator[Sequence[Cell]]:
        for row in rows:
            for cell in row:
                if isinstance(cell, Enclosure):
                    with explained(READ, cell.path):
                        entry = zipfile.ZipInfo.from_file(cell.path, cell.name, strict_timestamps=False)
                        content = cell.path.read_bytes()
                    bundle.writestr(entry, content)
            yield row

    with zipfile.ZipFile(stream, "w") as bundle:
        count = _write_xlsx(table := io.BytesIO(), columns, enclosing())
        bundle.writestr(f"_{_('Documents')}.xlsx", table.getvalue())
    return count


def _write_xlsx(stream: BinaryIO, columns: Sequence[Column], rows: Rows) -> int:
    import xlsxwriter  # slow to import

    count = links = 0
    rows = iter(rows)
    first = list(islice(rows, _ROWS_IN_MEMORY))
    with xlsxwriter.Workbook(stream, {"constant_memory": len(first) == _ROWS_IN_MEMORY}) as book:
        sheet = book.add_worksheet(_("Documents"))
        day, moment, money = (book.add_format({"num_format": built_in}) for built_in in (14, 22, 4))
        for index, column in enumerate(columns):
            sheet.set_column(index, index, column.width)
        sheet.write_row(0, 0, [column.heading for column in columns], book.add_format({"bold": True}))
        for count, row in enumerate(chain(first, rows), 1):
            for index, cell in enumerate(row):
                if cell is None or cell == "":
                    continue
                if isinstance(cell, str):
                    sheet.write_string(count, index, cell if cell.isascii() else _encodable(cell))
                elif isinstance(cell, dt.date):
                    sheet.write_datetime(count, index, cell, moment if isinstance(cell, dt.datetime) else day)
                elif isinstance(cell, Decimal):
                    sheet.write_number(count, index, cell, money)
                elif (links := links + 1) <= _MOST_LINKS:
                    sheet.write_url(count, index, f"external:{cell.name}", string=cell.name)
                else:
                    sheet.write_string(count, index, _encodable(cell.name))
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, count, len(columns) - 1)
    return count


def _encodable(text: str) -> str:
    return text.encode("utf-8", "replace").decode()


def _write_csv(stream: BinaryIO, columns: Sequence[Column], rows: Rows) -> int:
    """As Excel opens it by double click: with a BOM and, in German, with semicolons and decimal commas."""
    german = language() == "de"
    count = 0
    with io.TextIOWrapper(stream, encoding="utf-8-sig", errors="replace", newline="") as text:
        writer = csv.writer(text, delimiter=";" if german else ",")
        writer.writerow(column.heading for column in columns)
        for row in rows:
            writer.writerow(_csv_cell(cell, german) for cell in row)
            count += 1
    return count


def _csv_cell(cell: Cell, german: bool) -> Cell:
    if isinstance(cell, Decimal):
        return f"{cell:f}".replace(".", "," if german else ".")
    if not isinstance(cell, str):
        return cell
    if cell.startswith(_FORMULA_STARTS):
        return f"'{cell}"
    return f'="{cell}"' if _would_be_converted(cell) else cell


def _would_be_converted(text: str) -> bool:
    """Whether a spreadsheet could make another number or a date of it. Such a text holds no quotation mark."""
    if _SAFE_AS_A_NUMBER.fullmatch(text) or not _LIKE_A_VALUE.fullmatch(text):
        return False
    return all(_NUMBER.fullmatch(word) or word.strip("0123456789") in MONTHS for word in words_of(text))
