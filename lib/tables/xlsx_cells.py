"""Take the cells of one sheet out of an Excel workbook."""

import io
import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np
import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils.datetime import from_excel
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser

from lib._support.languages import Text
from lib.tables.errors import TableError
from lib.tables.limits import MAX_UNPACKED_XLSX_MB, check_shape
from lib.tables.numerals import is_number
from lib.tables.source import Source

# What openpyxl lets through from a damaged archive; bad XML is a SyntaxError.
_DAMAGE = (zipfile.BadZipFile, zlib.error, LookupError, SyntaxError, OSError)
# Built-in formats that depend on Excel's language, and that openpyxl does not know.
_EAST_ASIAN_DATES = {*range(27, 37), *range(50, 59)}
_CELLS_SEARCHED_FOR_NUMBERS = 20_000


def read_xlsx(content: bytes, sheet: str | None) -> Source:
    """Return every cell of a sheet, with the type and format that Excel gave it."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            size = sum(part.file_size for part in archive.infolist())
        if size > MAX_UNPACKED_XLSX_MB * 10**6:
            message = Text(
                "Die Mappe ist entpackt größer als {limit} MB. Speichere sie als CSV.",
                "工作簿解压后超过了 {limit} MB 的上限。请另存为 CSV。",
            )
            raise TableError(message.format(limit=MAX_UNPACKED_XLSX_MB))
        # The warnings concern styles and extensions, never values.
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            workbook = openpyxl.load_workbook(io.BytesIO(content), read_only=True)
            return _read_sheet(_choose_sheet(workbook, sheet))
    except TableError:
        raise
    except (*_DAMAGE, ValueError, TypeError, OverflowError) as error:
        message = Text(
            "Die Datei ist keine lesbare Excel-Mappe: Sie ist beschädigt, hat ein "
            "Kennwort oder den Typ „Strict Open XML“. Speichere sie als normale .xlsx.",
            "无法读取该工作簿：它已损坏、设有密码，或类型为“Strict Open XML”。"
            "请另存为普通的 .xlsx。",
        )
        raise TableError(message) from error


def _choose_sheet(workbook: Any, name: str | None) -> Any:
    filled, with_numbers, first = [], [], workbook.worksheets[0]
    for sheet in workbook.worksheets:
        if sheet.title == name:
            return sheet
        head = list(islice(_cells(sheet, _parser(sheet)), _CELLS_SEARCHED_FOR_NUMBERS))
        if head and sheet.sheet_state == "visible":
            filled.append(sheet)
            if any(is_number(cell.value) for cell in head):
                with_numbers.append(sheet)
    # A sheet of notes beside the one with the numbers leaves nothing to ask.
    candidates = with_numbers or filled or [first]
    if name is None and len(candidates) == 1:
        return candidates[0]
    message = Text("Welches Blatt soll gelesen werden?", "要读取哪个工作表？")
    raise TableError(message, "sheet", [sheet.title for sheet in filled])


def _parser(sheet: Any, results: bool = False) -> Any:
    # Unlike openpyxl's public rows, this skips empty space and shows what is hidden.
    book = sheet.parent
    dates = book.epoch, book._date_formats, book._timedelta_formats
    return WorkSheetParser(sheet._get_source(), sheet._shared_strings, results, *dates)


def _cells(sheet: Any, parser: Any) -> Iterator[Any]:
    cells = (cell for _, row in parser.parse() for cell in row)
    filled = (c for c in cells if c["value"] is not None or c["data_type"] == "str")
    return (ReadOnlyCell(sheet, **cell) for cell in filled)


def _read_sheet(sheet: Any) -> Source:
    found = list(_cells(sheet, parser := _parser(sheet)))
    if any(cell.data_type == "f" for cell in found):
        # A formula that Excel never calculated has no result, and stays as written.
        found += _cells(sheet, _parser(sheet, results=True))
    shape = np.max([(0, 0), *((cell.row, cell.column) for cell in found)], axis=0)
    check_shape(*shape.tolist())
    cells, formats = np.full((2, *shape), "", dtype=object)
    for cell in found:
        at = cell.row - 1, cell.column - 1
        cells[at], formats[at] = _value_and_format(cell)
    hidden_rows, hidden_spans = (
        [line for line in lines.values() if line.get("hidden") in ("1", "true")]
        for lines in (parser.row_dimensions, parser.column_dimensions)
    )
    rows = {int(row["r"]) for row in hidden_rows} & {cell.row for cell in found}
    spans = (slice(int(span["min"]) - 1, int(span["max"])) for span in hidden_spans)
    n_columns = sum((cells[:, span] != "").any(axis=0).sum() for span in spans)
    note = Text(
        "Auch Ausgeblendetes wurde gelesen (Zeilen: {rows}, Spalten: {columns}).",
        "隐藏的 {rows} 行和 {columns} 列也一并读入了。",
    ).format(rows=len(rows), columns=n_columns)
    return Source(cells, formats, notes=(note,) if rows or n_columns else ())


def _value_and_format(cell: Any) -> tuple[object, str]:
    value, code = cell.value, cell.number_format
    if value is None or isinstance(value, str):
        return unescape(value or ""), code
    if type(value) in (int, float) and cell.style_array.numFmtId in _EAST_ASIAN_DATES:
        codes = ['yyyy"年"m"月"d"日"'] * (value >= 1) + ["h:mm:ss"] * (value % 1 > 0)
        return from_excel(value, cell.parent.parent.epoch), " ".join(codes)
    if type(value) is int and re.fullmatch("00+", code):
        return str(value).zfill(len(code)), "@"  # an ID: stored as 7, shown as 007
    return value, code
