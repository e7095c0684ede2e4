"""Save a table's cells as they came, with the results, to a new file for Excel."""

import csv
import io
import os
import re
from collections.abc import Mapping
from datetime import datetime, time
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import openpyxl
import pandas as pd
from numpy.typing import ArrayLike
from openpyxl.cell import WriteOnlyCell
from openpyxl.utils import get_column_letter

from lib._support.languages import Text
from lib._support.paths import reader_data
from lib.tables.errors import TableError
from lib.tables.header import column_names
from lib.tables.limits import MAX_COLUMNS, MAX_XLSX_CELLS, MAX_XLSX_TEXT
from lib.tables.numerals import TextColumn, is_number, lists_answers
from lib.tables.paths import located
from lib.tables.source import Cells, Source, source_of

Added = Mapping[str, ArrayLike]
_NOT_IN_XML = re.compile(r"[^\t\n\r -\N{REPLACEMENT CHARACTER}\U00010000-\U0010ffff]")


def save_table(
    table: pd.DataFrame, path: str | os.PathLike[str], added: Added | None = None
) -> Path:
    """Save a table to a new .xlsx, .csv or .tsv file, and return the absolute path.

    ``added`` holds further columns, such as ``{"Cluster": labels}``, with one value a
    row; a missing value leaves its cell empty. An index of labels is saved too.
    """
    path = located(path).absolute()
    suffix = path.suffix.lower()
    if suffix not in (".xlsx", ".csv", ".tsv"):
        message = Text(
            "Der Dateiname muss auf .xlsx, .csv oder .tsv enden.",
            "文件名必须以 .xlsx、.csv 或 .tsv 结尾。",
        )
        raise TableError(message)
    cells, formats = _sheet(table, added or {}, for_xlsx=suffix == ".xlsx")
    try:
        if path.parent.resolve() == reader_data().resolve():
            path.parent.mkdir(exist_ok=True)
        file = path.open("xb")  # fails on anything that exists, without a race
        try:
            with file:
                if suffix == ".xlsx":
                    _write_xlsx(file, cells, formats)
                else:
                    _write_csv(file, cells, formats, source_of(table), suffix)
        except BaseException:
            path.unlink()  # half a file would pass for the result
            raise
    except FileExistsError as error:
        message = Text(
            "Die Datei {name} gibt es schon. Wähle einen neuen Namen.",
            "文件 {name} 已存在。请换一个新的文件名。",
        )
        raise TableError(message.format(name=path)) from error
    except OSError as error:
        message = Text(
            "Die Datei {name} lässt sich nicht schreiben ({cause}).",
            "无法写入文件 {name}（{cause}）。",
        )
        raise TableError(message.format(name=path, cause=error.strerror)) from error
    return path


def guarded_cells(table: pd.DataFrame, path: str | os.PathLike[str]) -> int:
    """Count the cells that get an apostrophe against formulas if saved to this path."""
    is_xlsx = Path(path).suffix.lower() == ".xlsx"
    return 0 if is_xlsx else sum(map(_is_formula, _sheet(table, {}, False)[0].flat))


def guarded(cell: str) -> str:
    """The text as a CSV file must hold it, so that Excel takes it for no formula."""
    return f"'{cell}" if _is_formula(cell) else cell


def _is_formula(cell: object) -> bool:
    starts_so = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return starts_so and not is_number(cell)


def _sheet(table: pd.DataFrame, added: Added, for_xlsx: bool) -> tuple[Cells, Cells]:
    """The cells to save, from the names down, and their number formats."""
    has_labels = table.index.name is not None or table.index.dtype.kind not in "iu"
    parts = [table.index.to_series(name=table.index.name or "")] if has_labels else []
    parts += [column for _, column in table.items()]
    for name, values in added.items():
        if np.shape(values) != (len(table),):
            message = Text(
                "Die Spalte „{name}“ braucht {count} Werte, einen je Zeile.",
                "“{name}”列需要 {count} 个值，每行一个。",
            )
            raise TableError(message.format(name=name, count=len(table)))
        parts.append(pd.Series(pd.Series(values).array, name=name))
    cells, formats = np.full((2, len(table) + 1, len(parts)), "", dtype=object)
    cells[0] = column_names({j: part.name for j, part in enumerate(parts)})
    for j, part in enumerate(parts):
        cells[1:, j], formats[1:, j] = _as_it_came(part, for_xlsx)
    return cells, formats


def _as_it_came(column: pd.Series, for_xlsx: bool) -> tuple[Cells, Cells]:
    """Give each cell that still has the value that was read its spelling or format."""
    source, name = source_of(column), column.name
    cells = column.astype(object).where(column.notna(), "").to_numpy(copy=True)
    formats = np.full(len(cells), "", dtype=object)
    if name in source.parsed and column.index.dtype.kind in "iu":
        parsed = source.parsed[name].astype(object).reindex(column.index)
        same = (parsed.where(parsed.notna(), "").to_numpy() == cells) & (cells != "")
        at = source.rows[column.index[same]] - 1, source.columns[name]
        cells[same] = source.cells[at]
        if source.formats is not None:
            formats[same] = source.formats[at]
        elif for_xlsx:
            cells[same], formats[same] = _as_numbers(cells[same], source)
    return cells, formats


def _as_numbers(written: Cells, source: Source) -> tuple[Cells, list[str]]:
    """Turn a text file's amounts into numbers, and leave its other cells text."""
    cells, texts = set(written), TextColumn(pd.Series(written, dtype=object))
    # If 1.1 and 1.10 both occur, only text keeps them apart.
    are_sections = any(cell.endswith(".10") and cell[:-1] in cells for cell in cells)
    if not texts.is_numeric or are_sections or lists_answers(source, cells):
        return written, [""] * len(written)
    values = texts.floats(source.decimal or ".")
    code_of = {cell: _format_showing(cell, source) for cell in cells}
    return np.where(np.isfinite(values), values, written), [code_of[c] for c in written]


def _format_showing(number: str, source: Source) -> str:
    """Return Excel's format for a number's spelling, such as 1.000,50 €."""
    parts = re.fullmatch(r"([^\d.,]*)([\d\s.,'’_]*\d)([^\d\"]*)", number.strip())
    if not parts:
        return ""
    before, digits, after = parts.groups()
    whole, _, fraction = digits.partition(source.decimal or ".")
    code = "0" * len(whole) if whole.startswith("0") else "0"
    code = "#,##0" if whole and not whole.isdigit() else code
    code += f".{'0' * min(len(fraction), 30)}" if fraction else ""
    if before.strip("+-−") or after:  # the second section is for negative numbers
        code = ";".join([f'"{before}"{code}"{after}"'.replace('""', "")] * 2)
    return code


def _as_day(cell: Any) -> object:
    is_midnight = isinstance(cell, datetime) and cell.time() == time()
    return cell.date() if is_midnight and not cell.tzinfo else cell


def _write_csv(
    file: BinaryIO, cells: Cells, formats: Cells, source: Source, suffix: str
) -> None:
    # The reader's Excel wrote the source, so it can open the same dialect.
    decimal = source.decimal or ("," if source.separator == ";" else ".")
    separator = ";" if decimal == "," or source.separator == ";" else ","

    def as_text(cell: Any, code: str) -> object:
        if isinstance(cell, str):
            return guarded(cell)
        if code.endswith(("0%", "0 %")) and is_number(cell):
            return f"{100 * cell:.15g}%".replace(".", decimal)
        is_float = isinstance(cell, float | np.floating)
        return str(cell).replace(".", decimal) if is_float else _as_day(cell)

    # Without the byte-order mark, Excel assumes the system's code page.
    with io.TextIOWrapper(file, encoding="utf-8-sig", newline="") as text:
        writer = csv.writer(text, delimiter="\t" if suffix == ".tsv" else separator)
        writer.writerows(np.frompyfunc(as_text, 2, 1)(cells, formats))


def _write_xlsx(file: BinaryIO, cells: Cells, formats: Cells) -> None:
    is_large = cells[1:].size > MAX_XLSX_CELLS or cells.shape[1] > MAX_COLUMNS
    if is_large or any(len(str(cell)) > MAX_XLSX_TEXT for cell in cells.flat):
        message = Text(
            "Die Tabelle ist für .xlsx zu groß. Speichere sie als .csv.",
            "表格太大，无法保存为 .xlsx。请保存为 .csv。",
        )
        raise TableError(message)
    workbook = openpyxl.Workbook(write_only=True)
    sheet = workbook.create_sheet()
    for j, (column, codes) in enumerate(zip(cells.T, formats.T, strict=True), 1):
        # A Chinese character is two digits wide, and a format adds signs of its own.
        width = max(len(str(_as_day(c)).encode("gbk", "replace")) for c in column)
        width += max(len(code.split(";")[0]) for code in codes) // 2
        sheet.column_dimensions[get_column_letter(j)].width = min(width + 3, 60)
    for row in zip(cells, formats, strict=True):
        sheet.append([_xlsx_cell(sheet, *pair) for pair in zip(*row, strict=True)])
    workbook.save(file)


def _xlsx_cell(sheet: Any, value: Any, code: str) -> object:
    too_long = isinstance(value, int | np.integer) and abs(int(value)) >= 10**15
    has_zone = getattr(value, "tzinfo", None) is not None
    if isinstance(value, str) or too_long or has_zone or value in (np.inf, -np.inf):
        text = _NOT_IN_XML.sub(lambda sign: f"_x{ord(sign[0]):04X}_", str(value))
        cell = WriteOnlyCell(sheet, text)
        cell.data_type = "s"  # openpyxl takes a leading = for a formula
        return cell if text else None
    cell = WriteOnlyCell(sheet, _as_day(value))
    cell.number_format = code or cell.number_format
    return cell
