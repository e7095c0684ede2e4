"""What a table remembers of the file that it was read from."""

import re
import unicodedata
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from lib._support.languages import Text
from lib._support.types import Indices
from lib.tables.errors import TableError, excerpt

Cells = NDArray[np.object_]
NO_ROW = Text(
    "„{span}“ nennt keine Dateizeile mit Daten. Schreibe etwa 7, 23-25.",
    "“{span}”不是数据行的行号。请按 7, 23-25 这样的格式填写。",
)


@dataclass(frozen=True, eq=False)
class Source:
    """How :func:`read_table` understood a file; kept in ``table.attrs["source"]``."""

    #: Every cell as a spreadsheet shows it; an empty one is ``""``.
    cells: Cells = field(repr=False)
    #: For a workbook, each cell's number format; for text, each record's length.
    formats: Cells | None = field(default=None, repr=False)
    lengths: Sequence[int] = field(default=(), repr=False)
    #: Each of these three is ``None`` if the file has none, or does not show it.
    separator: str | None = None
    decimal: str | None = None
    encoding: str | None = None
    #: What the reader may not expect, such as hidden rows that were included.
    notes: tuple[Text, ...] = ()
    #: The lines above the header, and its last row, which is 0 without a header.
    title: tuple[str, ...] = ()
    header_row: int = 0
    #: For each row of the table, its row in the file, counted from 1 as in Excel.
    rows: Indices = field(default_factory=lambda: np.arange(0))
    #: For each column's name, its position in ``cells``.
    columns: Mapping[Hashable, int] = field(default_factory=dict)
    #: The table as it was read, which tells the cells that were changed since.
    parsed: pd.DataFrame = field(default_factory=pd.DataFrame, repr=False)

    def __deepcopy__(self, memo: object) -> Self:
        return self  # pandas copies ``attrs`` in every operation


def source_of(table: pd.DataFrame | pd.Series) -> Source:
    """Return the table's source, or an empty one if it was not read from a file."""
    return table.attrs.get("source") or Source(np.empty((0, 0), dtype=object))


def file_row(table: pd.DataFrame | pd.Series, position: int) -> object:
    """Name a cell's row as the file does, also after filtering or sorting."""
    label = table.index[position]
    rows = source_of(table).rows
    is_from_file = isinstance(label, int | np.integer) and 0 <= label < len(rows)
    return rows[label] if is_from_file else label


def named_rows(table: pd.DataFrame, numbers: str | Iterable[int]) -> list[int]:
    """The positions of the rows with these numbers in the file: ``"7, 23-25"``."""
    text = numbers if isinstance(numbers, str) else " ".join(map(str, numbers))
    text = re.sub(r"\s*[-–—~]\s*", "-", unicodedata.normalize("NFKC", text))
    spans = re.findall(r"[^\s,;、]+", text)
    places = {str(file_row(table, at)): at for at in range(len(table) if spans else 0)}
    found: set[int] = set()
    for span in spans:
        ends = [places.get(end, -1) for end in span.split("-", 1)]
        if min(ends) < 0:
            raise TableError(NO_ROW.format(span=excerpt(span)))
        found.update(range(min(ends), max(ends) + 1))
    return sorted(found)


def first_cells(table: pd.DataFrame, position: int) -> str:
    """The start of a row, by which its owner knows it."""
    cells = table.iloc[[position], :10].astype(object).iloc[0].dropna()
    return " | ".join(excerpt(cell, 30) for cell in cells.iloc[:3])


def cell_name(column: pd.Series, position: int) -> Text:
    """Say where a cell stands in the file."""
    place = Text("Spalte „{name}“, Zeile {row}", "“{name}”列第 {row} 行")
    return place.format(name=excerpt(column.name), row=file_row(column, position))
