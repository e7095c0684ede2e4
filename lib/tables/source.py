"""A file's cells, and what a table remembers of the file that it was read from."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from lib._support.languages import Text
from lib._support.types import Indices
from lib.tables.errors import excerpt

Cells = NDArray[np.object_]


class Grid(NamedTuple):
    """A file's cells as a spreadsheet shows them; an empty cell is ``""``."""

    cells: Cells
    separator: str | None = None
    encoding: str | None = None
    #: For a text file, how many cells each record spells out.
    lengths: Sequence[int] = ()
    #: For a workbook, each cell's number format, and a note on hidden cells.
    formats: Cells | None = None
    notes: tuple[Text, ...] = ()


@dataclass(frozen=True, eq=False)
class Source:
    """How :func:`read_table` understood a file; kept in ``table.attrs["source"]``."""

    #: For each row of the table, its row in the file, counted from 1 as in Excel.
    rows: Indices
    #: The lines above the header.
    title: tuple[str, ...] = ()
    #: Each of these three is ``None`` if the file has none, or does not show it.
    separator: str | None = None
    decimal: str | None = None
    encoding: str | None = None
    #: What the reader may not expect, such as hidden rows that were included.
    notes: tuple[Text, ...] = ()
    #: The header's last row in the file, or 0 without a header.
    header_row: int = 0
    #: For saving: the cells as they came, as they were parsed, and their formats.
    written: pd.DataFrame = field(default_factory=pd.DataFrame, repr=False)
    parsed: pd.DataFrame = field(default_factory=pd.DataFrame, repr=False)
    formats: pd.DataFrame = field(default_factory=pd.DataFrame, repr=False)

    def __deepcopy__(self, memo: object) -> Self:
        return self  # pandas copies ``attrs`` in every operation


def source_of(table: pd.DataFrame | pd.Series) -> Source:
    """Return the table's source, or an empty one if it was not read from a file."""
    return table.attrs.get("source") or Source(np.empty(0, dtype=np.intp))


def file_row(table: pd.DataFrame | pd.Series, position: int) -> object:
    """Name a cell's row as the file does, also after filtering or sorting."""
    label = table.index[position]
    rows = source_of(table).rows
    is_from_file = isinstance(label, int | np.integer) and 0 <= label < len(rows)
    return rows[label] if is_from_file else label


def first_cells(table: pd.DataFrame, position: int) -> str:
    """The start of a row, by which its owner knows it."""
    cells = table.iloc[[position], :10].astype(object).iloc[0].dropna()
    return " | ".join(excerpt(cell, 30) for cell in cells.iloc[:3])


def cell_name(column: pd.Series, position: int) -> Text:
    """Say where a cell stands in the file."""
    place = Text("Spalte „{name}“, Zeile {row}", "“{name}”列第 {row} 行")
    return place.format(name=excerpt(column.name), row=file_row(column, position))
