"""Which columns hold numbers, and their values."""

from collections.abc import Hashable, Iterable

import numpy as np
import pandas as pd

from lib._support.languages import Text
from lib._support.types import Floats
from lib.tables.errors import TableError, excerpt
from lib.tables.numerals import TextColumn, decide_decimal, is_number
from lib.tables.source import source_of

Names = Iterable[Hashable] | None


def number_columns(table: pd.DataFrame) -> list[Hashable]:
    """List the columns to offer as features: at least half numbers, and no IDs."""
    return [name for name, column in table.items() if not _objection(column)]


def why_not_offered(table: pd.DataFrame) -> dict[Hashable, Text]:
    """Give the reason for each column that :func:`number_columns` leaves out."""
    return {name: why for name, column in table.items() if (why := _objection(column))}


def chosen_values(table: pd.DataFrame, columns: Names) -> pd.DataFrame:
    """Return the named columns, by default all, as :func:`as_floats` does."""
    columns = [columns] if isinstance(columns, str) else columns
    names = list(table.columns if columns is None else columns)
    if not names:
        raise TableError(Text("Wähle mindestens eine Spalte.", "请至少选择一列。"))
    for name in (name for name in names if name not in table.columns):
        message = Text(
            "Die Spalte „{name}“ gibt es nicht. Die ersten Spalten heißen: {known}",
            "没有名为“{name}”的列。最前面的几列是：{known}",
        )
        known = ", ".join(map(excerpt, table.columns[:12]))
        raise TableError(message.format(name=excerpt(name), known=known))
    texts = (_texts(table[name]) for name in names if table[name].dtype.kind == "O")
    source = source_of(table)
    decimal = source.decimal or decide_decimal(texts, source.separator)
    X = np.column_stack([as_floats(table[name], decimal) for name in names])
    return pd.DataFrame(X, columns=names)


def as_floats(column: pd.Series, decimal: str | None = None) -> Floats:
    """Return a column's values, and NaN for the cells that are no finite numbers."""
    if column.dtype.kind in "iuf":
        values = column.to_numpy(dtype=float, na_value=np.nan)
    else:
        texts, decimal = _texts(column), decimal or source_of(column).decimal
        # A column that shows its own mark beyond doubt need not follow the file's.
        mark = (decimal if texts.ambiguous else None) or texts.mark or decimal
        values = texts.floats(mark or ".")
        for position, cell in enumerate(column.tolist()):
            if not isinstance(cell, str) and is_number(cell):
                values[position] = cell
    return np.where(np.isinf(values), np.nan, values)


def _texts(column: pd.Series) -> TextColumn:
    cells = column.astype(object)
    return TextColumn(cells.where([isinstance(cell, str) for cell in cells], ""))


def _objection(column: pd.Series) -> Text | None:
    if column.isna().all():
        return Text("Die Spalte ist leer.", "该列是空的。")
    texts = None if column.dtype.kind in "iuf" else TextColumn(column.dropna().map(str))
    if texts is None or texts.is_numeric:
        return None
    if texts.is_code:
        return Text("Das sind Kennungen, keine Messwerte.", "这些是编号，不是测量值。")
    message = Text(
        "Überwiegend Text, Datumsangaben oder gemischte Einheiten („{cell}“ …).",
        "多为文本、日期或单位不一的数（“{cell}”……）。",
    )
    return message.format(cell=excerpt(texts.cells.iloc[0]))
