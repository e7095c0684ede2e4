"""Read the reader's own table, as German or Chinese Excel saves it."""

import os
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from lib._support.languages import Text
from lib.tables.csv_cells import ENCODINGS, SEPARATORS, read_csv
from lib.tables.errors import TableError
from lib.tables.header import column_names, find_header, join_header
from lib.tables.limits import MAX_FILE_MB
from lib.tables.numerals import TextColumn, decide_decimal
from lib.tables.paths import located
from lib.tables.source import Source
from lib.tables.xlsx_cells import read_xlsx

_strip = np.frompyfunc(lambda cell: cell.strip() if type(cell) is str else cell, 1, 1)


def read_table(
    path: str | os.PathLike[str],
    *,
    decimal: str | None = None,
    content: bytes | memoryview | None = None,
    separator: str | None = None,
    header_row: int | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> pd.DataFrame:
    """Read a CSV, TSV or xlsx file, or its ``content``, into rows numbered from 0.

    The other keywords are found in the file. Where it is ambiguous, a
    :class:`TableError` names the keyword and its values. ``header_row`` counts from
    1, and 0 means no header. ``attrs["source"]`` of the result is a :class:`Source`.
    """
    for option, value, choices in (
        ("decimal", decimal, (",", ".")),
        ("separator", separator, SEPARATORS),
        ("encoding", encoding, ENCODINGS),
    ):
        if value is not None and value not in choices:
            message = Text("{given} geht nicht.", "不支持 {given}。")
            given = f"{option}={value!r}"
            raise TableError(message.format(given=given), option, choices)
    source = read_cells(located(path), content, separator, sheet, encoding)
    return table_in(source, decimal, header_row)


def read_cells(
    path: Path,
    content: bytes | memoryview | None,
    separator: str | None,
    sheet: str | None,
    encoding: str | None,
) -> Source:
    """The first half of :func:`read_table`: every cell of the file."""
    content = _read_bytes(path, content)
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        return read_xlsx(content, sheet)
    if path.suffix.lower() in (".csv", ".tsv", ".tab", ".txt", ".dat", ""):
        return read_csv(content, separator, encoding)
    message = Text(
        "Den Typ {suffix} liest das Buch nicht. Speichere als .xlsx oder .csv.",
        "无法读取 {suffix} 类型的文件。请另存为 .xlsx 或 .csv。",
    )
    raise TableError(message.format(suffix=path.suffix))


def table_in(
    source: Source, decimal: str | None, header_row: int | None
) -> pd.DataFrame:
    """The second half: the rows below the header, with numbers as numbers."""
    cells = _below_header(source, header_row)
    if source.encoding:
        texts = {name: TextColumn(column) for name, column in cells.items()}
        decimal = decimal or decide_decimal(texts.values(), source.separator)
        columns = {name: text.typed(decimal or ".") for name, text in texts.items()}
    else:
        columns = {name: _as_in_excel(column) for name, column in cells.items()}
    table, found = pd.DataFrame(columns), cells.attrs["source"]
    table.attrs["source"] = replace(found, decimal=decimal, parsed=table.copy())
    return table


def _read_bytes(path: Path, content: bytes | memoryview | None) -> bytes:
    try:
        if content is None and not path.is_file():
            message = Text("Die Datei {name} gibt es nicht.", "找不到文件 {name}。")
            raise TableError(message.format(name=path.absolute()))
        size = path.stat().st_size if content is None else len(content)
        if size <= MAX_FILE_MB * 10**6:
            return path.read_bytes() if content is None else bytes(content)
        message = Text(
            "Die Datei ist größer als {limit} MB. Speichere einen Ausschnitt.",
            "文件超过了 {limit} MB 的上限。请只保存其中一部分。",
        ).format(limit=MAX_FILE_MB)
    except OSError as error:
        message = Text(
            "Die Datei {name} lässt sich nicht öffnen ({cause}).",
            "无法打开文件 {name}（{cause}）。",
        ).format(cause=error.strerror)
    raise TableError(message.format(name=path.absolute()))


def _below_header(source: Source, header_row: int | None) -> pd.DataFrame:
    """Cut the table out of the cells, leaving title and empty rows and columns."""
    cells = _strip(source.cells)
    filled = cells != ""
    rows = np.flatnonzero(filled.any(axis=1))
    if header_row is None:
        header = find_header(cells, rows) if len(rows) > 1 else np.array([len(cells)])
    else:
        header = np.array([header_row - 1])
    above, rows = rows[rows < header[0]], rows[rows > header[-1]]
    if header[0] < -1 or len(rows) == 0:
        message = Text(
            "Die Tabelle braucht eine Kopfzeile und mindestens eine Zeile mit Daten.",
            "表格需要一行表头和至少一行数据。",
        )
        raise TableError(message)
    if source.lengths and header_row != 0:
        width = max(source.lengths[i] for i in header)
        for row in rows[filled[rows, width:].any(axis=1)]:
            message = Text(
                "Zeile {row} hat mehr Zellen als die Kopfzeile. Steht dort ein "
                "Trennzeichen in einem Wert, oder fehlt ein Spaltenname?",
                "第 {row} 行的单元格比表头多。是否有值含有分隔符，或者缺少列名？",
            )
            raise TableError(message.format(row=row + 1))
    top = np.full_like(cells[0], "") if header_row == 0 else join_header(cells[header])
    columns = np.flatnonzero(filled[rows].any(axis=0) | (top != ""))
    names = column_names({j: top[j] for j in columns.tolist()})
    joined = Text("Die zwei Kopfzeilen wurden verbunden.", "两行表头已合并为一行。")
    table = pd.DataFrame(cells[np.ix_(rows, columns)], columns=names, dtype=object)
    table.attrs["source"] = replace(
        source,
        notes=source.notes + (joined,) * (len(header) > 1),
        title=tuple(" ".join(map(str, cells[i, filled[i]])) for i in above),
        header_row=int(header[-1]) + 1,
        rows=rows + 1,
        columns=dict(zip(names, columns, strict=True)),
    )
    return table


def _as_in_excel(cells: pd.Series) -> pd.Series:
    column = cells.mask(cells == "")
    if column.hasnans and pd.api.types.infer_dtype(column.dropna()) == "integer":
        return column.convert_dtypes()  # whole numbers stay whole beside a gap
    return column.infer_objects()
