"""What was read from a file, shown before anything is clustered."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import islice

import numpy as np
import pandas as pd

from lib._support.languages import Text
from lib.course.workbench.markup import grid, number, passage
from lib.tables.columns import as_floats
from lib.tables.errors import excerpt
from lib.tables.matrices import RowsInDoubt
from lib.tables.source import Cells, file_row, first_cells, source_of

SIZE = Text(
    "Aus {name} gelesen (Zeilen: {n}, Spalten: {p}):",
    "从 {name} 读入了 {n} 行、{p} 列：",
)
ROW, COLUMN = Text("Dateizeile", "行号"), Text("Spalte", "列")
START = Text("Anfang der Zeile", "该行开头")
WHOLE_FILE = Text("In der ganzen Datei", "整个文件中")
MOST_FREQUENT = Text("Häufigster Wert", "最常见的值")
CAUSES = Text("Zellen (∅ = leer)", "单元格（∅ 表示空）")
_SHOWN_LINES, _SHOWN_COLUMNS = 40, 50


def first_lines(cells: Cells) -> dict[int, Cells]:
    """A file's first lines that are not empty, by their numbers."""
    filled = ((n, line) for n, line in enumerate(cells, start=1) if any(line != ""))
    return dict(islice(filled, _SHOWN_LINES))


def lines_html(lines: dict[int, Cells]) -> str:
    """Those lines, among which the reader finds the header."""
    rows = ([n, " | ".join(map(str, line)).rstrip(" |")] for n, line in lines.items())
    return grid([ROW, Text("So beginnt die Datei", "文件的开头")], rows, "lines")


def table_html(name: str, table: pd.DataFrame) -> str:
    """The table's size, how it was understood, and its first and last rows."""
    source, (n, p) = source_of(table), table.shape
    notes = [*source.notes, SIZE.format(name=name, n=number(n), p=number(p))]
    ends = table.iloc[np.r_[:4, -4:0] if n > 8 else slice(None), :_SHOWN_COLUMNS]
    ends = ends.astype(object).fillna("")
    head = [ROW, *ends.columns] + ["…"] * (p > _SHOWN_COLUMNS)
    rows = [[source.rows[at], *row] for at, row in ends.iterrows()]
    rows[4:4] = [["⋮"]] * (n > 8)
    return passage(*notes) + grid(head, rows)


def spread_html(table: pd.DataFrame, columns: Sequence[Hashable]) -> str:
    """For each column a histogram between its ends, and its most frequent value."""

    def line(name: Hashable) -> list[object]:
        x = pd.Series(as_floats(table[name])).dropna()
        counts = np.histogram((x - x.min()) / (x.max() - x.min() or 1), 24, (0, 1))[0]
        value, n = next(iter(x.value_counts().items()), (0, 0))
        usual = f"{number(value)} ({number(n)}×)" if n > 1 else "–"
        return [name, number(x.min()), counts, number(x.max()), usual]

    head = [WHOLE_FILE, Text("Min.", "最小"), "", Text("Max.", "最大"), MOST_FREQUENT]
    return grid(head, map(line, columns), "spread")


def rows_html(title: Text, table: pd.DataFrame, positions: Iterable[int]) -> str:
    """Rows by their numbers and first cells."""
    rows = ([file_row(table, at), first_cells(table, at)] for at in positions)
    return grid([ROW, title], rows, "words")


def doubt_html(table: pd.DataFrame, doubt: RowsInDoubt) -> str:
    """The rows that a click would leave out, each with the cells that cause it."""

    def line(at: int) -> list[object]:
        cells = table.iloc[[at]].astype(object).fillna("∅").iloc[0]
        names = doubt.cells.columns[doubt.cells.loc[at]]
        causes = "; ".join(f"{excerpt(name)}: {cells[name]}" for name in names)
        return [file_row(table, at), first_cells(table, at), causes]

    return grid([ROW, START, CAUSES], map(line, doubt.cells.index), "words")
