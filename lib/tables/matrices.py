"""Turn a table into the matrix of numbers that the methods take."""

from collections.abc import Hashable, Iterable

import numpy as np
import pandas as pd

from lib._support.languages import Text
from lib._support.types import Floats
from lib.tables.errors import TableError, excerpt
from lib.tables.numerals import TextColumn, decide_decimal, is_number
from lib.tables.source import cell_name, file_row, source_of
from lib.tables.summaries import find_summaries

Names = Iterable[Hashable] | None
# With fewer rows, a first column that counts up might as well be a sample.
_MIN_COUNTER_LENGTH = 10
_COLUMNS_SEARCHED_FOR_SUMS = 20


def number_columns(table: pd.DataFrame) -> list[Hashable]:
    """List the columns to offer as features: at least half numbers, and no IDs."""
    return [name for name, column in table.items() if not _objection(column)]


def why_not_offered(table: pd.DataFrame) -> dict[Hashable, Text]:
    """Give the reason for each column that :func:`number_columns` leaves out."""
    return {name: why for name, column in table.items() if (why := _objection(column))}


def gap_rows(table: pd.DataFrame, columns: Names = None) -> pd.Index:
    """Return the labels of the rows in which a chosen cell is empty or no number."""
    values = [_floats(table[name]) for name in _check_names(table, columns)]
    return table.index[~np.isfinite(values).all(axis=0)]


def summary_rows(table: pd.DataFrame) -> dict[Hashable, Text]:
    """Name the rows that are the sum or the mean of others, by their labels."""
    names = number_columns(table)[:_COLUMNS_SEARCHED_FOR_SUMS]
    X = np.transpose([_floats(table[name]) for name in names])
    return {
        table.index[position]: Text(
            "Zeile {row} („{cells}“) ist die Summe oder der Mittelwert anderer Zeilen.",
            "第 {row} 行（“{cells}”）是其他行的合计或平均值。",
            row=file_row(table.iloc[:, 0], position),
            cells=excerpt(" | ".join(map(str, table.iloc[position].dropna()))),
        )
        for position in (find_summaries(X) if names else [])
    }


def number_matrix(
    table: pd.DataFrame, columns: Names = None, *, allow_summaries: bool = False
) -> Floats:
    """Return the named columns, by default all, as finite floats (n_rows, n_chosen).

    A :class:`TableError` names the first cell that is empty or no number, and any
    row that sums up others, unless ``allow_summaries`` is set.
    """
    chosen = [table[name] for name in _check_names(table, columns)]
    for summary in ({} if allow_summaries else summary_rows(table)).values():
        message = Text("{summary} Lass sie weg.", "{summary}请去掉这一行。")
        raise TableError(message.format(summary=summary), "allow_summaries", [True])
    texts = (_texts(column) for column in chosen if column.dtype.kind not in "iuf")
    source = source_of(table)
    decimal = source.decimal or decide_decimal(texts, source.separator)
    X = np.column_stack([_floats(column, decimal) for column in chosen])
    for column, is_gap in zip(chosen, ~np.isfinite(X.T), strict=True):
        if is_gap.any():
            message = Text(
                "{where}: {problem} Betroffene Zellen in dieser Spalte: {count}. "
                "Korrigiere die Datei oder wähle die Spalte ab.",
                "{where}：{problem}该列共有 {count} 处问题。请修改文件，或不选这一列。",
                where=cell_name(column, int(is_gap.argmax())),
                problem=_problem(column.iloc[is_gap.argmax()]),
            )
            raise TableError(message.format(count=is_gap.sum()))
    return X


def columns_as_samples(
    table: pd.DataFrame, columns: Names = None, *, allow_summaries: bool = False
) -> pd.DataFrame:
    """Turn a table with one column a sample into one with one row a sample.

    The first column labels the features if it holds text or dates, or counts up
    by one over at least ten rows. Otherwise the features are numbered from 1.
    ``columns`` names the samples, which are checked as by :func:`number_matrix`.
    """
    first = table.iloc[:, 0]
    counts_up = len(first) >= _MIN_COUNTER_LENGTH and all(np.diff(_floats(first)) == 1)
    has_labels = counts_up or bool(_objection(first))
    if columns is None:
        columns = table.columns[1:] if has_labels else table.columns
    names = _check_names(table, columns)
    is_labelled = has_labels and first.name not in names
    features = pd.Index(first if is_labelled else range(1, len(first) + 1))
    X = number_matrix(table, names, allow_summaries=allow_summaries)
    samples = pd.DataFrame(X.T, index=names, columns=features)
    samples.attrs = table.attrs  # so that it is saved in the file's dialect
    return samples


def _check_names(table: pd.DataFrame, columns: Names) -> list[Hashable]:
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
    return names


def _texts(column: pd.Series) -> TextColumn:
    cells = column.astype(object)
    return TextColumn(cells.where([isinstance(cell, str) for cell in cells], ""))


def _floats(column: pd.Series, decimal: str | None = None) -> Floats:
    """Return a column's values, and NaN for the cells that are no numbers."""
    if column.dtype.kind in "iuf":
        return column.to_numpy(dtype=float, na_value=np.nan)
    texts, decimal = _texts(column), decimal or source_of(column).decimal
    # A column that shows its own mark beyond doubt need not follow the file's.
    values = texts.floats(
        (decimal if texts.ambiguous else None) or texts.mark or decimal or "."
    )
    for position, cell in enumerate(column):
        if not isinstance(cell, str) and is_number(cell):
            values[position] = cell
    return values


def _objection(column: pd.Series) -> Text | None:
    if column.isna().all():
        return Text("Die Spalte ist leer.", "该列是空的。")
    if column.dtype.kind in "mM":
        return Text(
            "Die Spalte enthält Datums- oder Zeitangaben.", "该列是日期或时间。"
        )
    texts = None if column.dtype.kind in "iuf" else TextColumn(column.dropna().map(str))
    if texts is None or texts.is_numeric:
        return None
    if texts.is_code:
        return Text("Das sind Kennungen, keine Messwerte.", "这些是编号，不是测量值。")
    return Text(
        "Die meisten Zellen sind keine Zahlen in derselben Einheit („{cell}“ …).",
        "多数单元格不是单位相同的数字（“{cell}”……）。",
    ).format(cell=excerpt(texts.cells.iloc[0]))


def _problem(cell: object) -> Text:
    if pd.isna(cell):
        return Text("Der Wert fehlt.", "缺少数值。")
    if isinstance(cell, str) and is_number(cell):
        return Text(
            "„{cell}“ hat ein anderes Dezimalzeichen oder eine andere Einheit.",
            "“{cell}”的小数点或单位与其余单元格不同。",
        ).format(cell=excerpt(cell))
    return Text("„{cell}“ ist keine Zahl.", "“{cell}”不是数字。", cell=excerpt(cell))
