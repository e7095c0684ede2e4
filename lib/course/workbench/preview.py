"""What was read from a file, shown before anything is clustered."""

from collections.abc import Hashable, Sequence
from itertools import chain

import numpy as np
import pandas as pd

from lib._support.languages import Text
from lib.course.workbench.markup import grid, listed, number, passage
from lib.tables.columns import as_floats
from lib.tables.doubts import RowsInDoubt
from lib.tables.errors import excerpt
from lib.tables.source import file_row, source_of

SIZE = Text("{name}: {n} Zeilen, {p} Spalten.", "{name}：{n} 行，{p} 列。")
TITLE = Text("Als Titelzeile übersprungen: {title}", "已跳过标题行：{title}")
WORDS = Text(
    "Stimmen diese Wörter? Sonst wähle eine andere Zeichencodierung: {words}",
    "这些词显示得对吗？如果不对，请换一种字符编码：{words}",
)
ROW, COLUMN = Text("Dateizeile", "行号"), Text("Spalte", "列")
MOST_FREQUENT = Text("Häufigster Wert", "最常见的值")
CAUSES = Text("Zellen (∅ = leer)", "单元格（∅ 表示空）")
_SHOWN_COLUMNS = 50


def table_html(name: str, table: pd.DataFrame) -> str:
    """The table's size, how it was understood, and its first and last rows."""
    source, (n, p) = source_of(table), table.shape
    notes = [SIZE.format(name=name, n=number(n), p=number(p)), *source.notes]
    notes += [TITLE.format(title=listed(source.title))] * bool(source.title)
    ends = table.iloc[np.r_[:4, -4:0] if n > 8 else slice(None), :_SHOWN_COLUMNS]
    ends = ends.astype(object).fillna("")
    head = [ROW, *ends.columns] + ["…"] * (p > _SHOWN_COLUMNS)
    rows = [[source.rows[at], *row] for at, row in ends.iterrows()]
    rows[4:4] = [["⋮"]] * (n > 8)
    html = passage(*notes) + grid(head, rows)
    if (source.encoding or "utf").startswith("utf"):
        return html
    # A wrong encoding shows only outside ASCII, perhaps far below the first rows.
    cells = chain(table.columns, table.select_dtypes(exclude="number").to_numpy().flat)
    words = dict.fromkeys(cell for cell in cells if not str(cell).isascii())
    return html + passage(WORDS.format(words=listed(words, 5))) * bool(words)


def spread_html(table: pd.DataFrame, columns: Sequence[Hashable]) -> str:
    """For each column a histogram between its ends, and its most frequent value."""

    def line(name: Hashable) -> list[object]:
        x = pd.Series(as_floats(table[name])).dropna()
        counts = np.histogram((x - x.min()) / (x.max() - x.min() or 1), 24, (0, 1))[0]
        value, n = next(iter(x.value_counts().items()), (0, 0))
        usual = f"{number(value)} ({number(n)}×)" if n > 1 else "–"
        return [name, number(x.min()), counts, number(x.max()), usual]

    head = [COLUMN, Text("Min.", "最小"), "", Text("Max.", "最大"), MOST_FREQUENT]
    return grid(head, map(line, columns), "spread")


def doubt_html(table: pd.DataFrame, doubt: RowsInDoubt) -> str:
    """The rows that a click would leave out, each with the cells that cause it."""
    first = table.iloc[:, 0]

    def line(at: int) -> list[object]:
        cells = table.iloc[[at]].astype(object).fillna("∅").iloc[0]
        names = doubt.cells.columns[doubt.cells.loc[at]]
        causes = "; ".join(f"{excerpt(name)}: {cells[name]}" for name in names)
        return [file_row(first, at), cells.iloc[0], causes]

    return grid([ROW, first.name, CAUSES], map(line, doubt.cells.index), "words")
