"""What was read from a file, and what became of each column."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from itertools import chain

import pandas as pd

from lib._support.languages import Text
from lib.course.text import plain_html
from lib.course.workbench.columns import why_not_suggested
from lib.course.workbench.markup import MAX_LISTED, count, grid, listed, passage
from lib.tables import source_of, why_not_offered

SIZE = Text("{name}: {n} Zeilen, {p} Spalten.", "{name}：{n} 行，{p} 列。")
TITLE = Text("Als Titelzeile übersprungen: {title}", "已跳过标题行：{title}")
WORDS = Text(
    "Stimmen diese Wörter? Sonst wähle eine andere Zeichencodierung: {words}",
    "这些词显示得对吗？如果不对，请换一种字符编码：{words}",
)
NOT_OFFERED = Text("Nicht wählbar", "不可选的列")
NOT_SUGGESTED = Text("Wählbar, aber nicht vorausgewählt", "可选但未预选的列")


def table_html(name: str, table: pd.DataFrame) -> str:
    """The table's size, how it was understood, and its first rows."""
    source = source_of(table)
    n, p = map(count, table.shape)
    notes = [SIZE.format(name=name, n=n, p=p), *source.notes]
    if source.title:
        notes.append(TITLE.format(title=listed(source.title)))
    corner = table.iloc[:5, :MAX_LISTED].astype(object).fillna("")
    more = ["…"] if table.shape[1] > MAX_LISTED else []
    rows = ([*row, *more] for row in corner.to_numpy())
    return passage(*notes) + grid([*corner.columns, *more], rows) + _words(table)


def columns_html(table: pd.DataFrame) -> str:
    """Every column that is not offered or not preselected, with the reason."""
    not_offered = _reasons(NOT_OFFERED, why_not_offered(table))
    return not_offered + _reasons(NOT_SUGGESTED, why_not_suggested(table))


def _words(table: pd.DataFrame) -> str:
    """A wrong encoding shows only outside ASCII, perhaps far below the first rows."""
    if (source_of(table).encoding or "utf").startswith("utf"):
        return ""
    cells = chain(table.columns, table.select_dtypes(exclude="number").to_numpy().flat)
    words = dict.fromkeys(cell for cell in cells if not str(cell).isascii())
    return passage(WORDS.format(words=listed(words, 5))) if words else ""


def _reasons(title: Text, reasons: Mapping[Hashable, Text]) -> str:
    if not reasons:
        return ""
    names = defaultdict(list)
    for name, reason in reasons.items():
        names[reason].append(name)
    rows = "".join(
        f"<tr><td>{plain_html(listed(alike, len(alike)))}</td>"
        f"<td>{plain_html(reason)}</td></tr>"
        for reason, alike in names.items()
    )
    head = f'<tr><th colspan="2">{plain_html(title)}</th></tr>'
    return f'<div class="grid reasons"><table>{head}{rows}</table></div>'
