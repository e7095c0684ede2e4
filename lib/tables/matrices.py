"""From a table to its matrix, past the rows in doubt: summaries, codes and gaps."""

import re
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence

import numpy as np
import pandas as pd

from lib._support.languages import Text
from lib._support.types import Floats
from lib.tables.codes import coded_cells
from lib.tables.columns import Names, as_floats, chosen_values, number_columns
from lib.tables.errors import TableError, excerpt
from lib.tables.numerals import is_number
from lib.tables.source import cell_name, file_row, first_cells
from lib.tables.summaries import summary_cells

#: ``"summaries"``, ``"gaps"``, or a number that may stand for "missing".
Topic = str | float
SUMMARY = Text(
    "Zeile {row} („{cells}“) sieht nach Summen, Kennzahlen oder Einheiten aus.",
    "第 {row} 行（“{cells}”）看起来是合计、统计量或单位。",
)
CODE = Text(
    "{where}: Der Wert {value} liegt abseits der übrigen. Steht er für „fehlt“?",
    "{where}：{value} 与其余的值相距甚远。它是不是表示“缺失”？",
)
EMPTY = Text("{where}: Der Wert fehlt.", "{where}：缺少数值。")
WORD = Text("{where}: „{value}“ ist keine Zahl.", "{where}：“{value}”不是数字。")
OTHER_MARK = Text(
    "{where}: „{value}“ hat ein anderes Dezimalzeichen oder eine andere Einheit.",
    "{where}：“{value}”的小数点或单位与其余单元格不同。",
)
BRACKETS = Text(
    "{where}: Die Klammern in „{value}“ können „negativ“ oder „unsicher“ bedeuten. "
    "Schreibe die Zahl in der Datei ohne Klammern, wenn sie zählen soll.",
    "{where}：“{value}”的括号可能表示负数，也可能表示数值不可靠。"
    "要使用这个数，请在文件中改成不带括号的写法。",
)
COUNTED = Text("{first} Betroffene Zeilen: {n}.", "{first}共涉及 {n} 行。")


class RowsInDoubt(TableError):
    """``cells`` has these rows by position, and is true in the cells at fault."""

    def __init__(self, table: pd.DataFrame, topic: Topic, cells: pd.DataFrame) -> None:
        self.topic, self.cells = topic, cells
        at, column = cells.index[0], table[cells.iloc[0].idxmax()]
        cell, option = column.iloc[at], None
        if topic == "summaries":
            first, option = _summary(table, at), "allow_summaries"
        elif topic != "gaps":
            first, option, cell = CODE, "allow_codes", topic
        elif re.fullmatch(r"\([\d.,].*\)", str(cell)):
            first = BRACKETS
        else:
            is_numeral = isinstance(cell, str) and is_number(cell)
            first = EMPTY if pd.isna(cell) else OTHER_MARK if is_numeral else WORD
        first = first.format(where=cell_name(column, at), value=excerpt(cell))
        message = COUNTED.format(first=first, n=len(cells))
        super().__init__(message, option, [True] if option else [])
        self.add_note(f"table = leave_out(table, [{topic!r}], columns)")


def sound_values(
    table: pd.DataFrame,
    columns: Names,
    skips: Callable[[Topic], bool | None],
    without: Sequence[int] = (),
) -> pd.DataFrame:
    """The columns as floats, by position, without the rows that ``skips`` rejects.

    Where it answers ``None``, :class:`RowsInDoubt` is raised, but not about the
    positions ``without``, which go in any case.
    """
    values = chosen_values(table, columns).drop(index=list(without))

    def doubts() -> Iterator[tuple[Topic, pd.DataFrame]]:  # each sees what is left
        yield "summaries", summary_cells(table)
        yield from coded_cells(values)
        yield "gaps", values.isna()

    for topic, cells in doubts():
        rows = values.index.intersection(cells.index[cells.any(axis=1)])
        if len(rows) and skips(topic) is None:
            raise RowsInDoubt(table, topic, cells.loc[rows])
        values = values.drop(index=rows if skips(topic) else [])
    return values


def number_matrix(
    table: pd.DataFrame,
    columns: Names = None,
    *,
    allow_summaries: bool = False,
    allow_codes: bool = False,
) -> Floats:
    """Return the named columns, by default all, as finite floats (n_rows, n_chosen).

    A :class:`TableError` names the first summary row, code such as -999, or gap.
    """

    def skips(topic: Topic) -> bool | None:
        is_allowed = allow_summaries if topic == "summaries" else allow_codes
        return False if is_allowed and topic != "gaps" else None

    return sound_values(table, columns, skips).to_numpy(copy=True)


def columns_as_samples(
    table: pd.DataFrame, columns: Names = None, **allowed: bool
) -> pd.DataFrame:
    """Turn a table with one column a sample into one with one row a sample.

    The first column labels the features if it holds text or dates, or counts up
    by one over at least ten rows. Otherwise the features are numbered from 1.
    ``columns`` names the samples, which :func:`number_matrix` checks, as ``allowed``.
    """
    first = table.iloc[:, 0]
    counts_up = len(first) >= 10 and all(np.diff(as_floats(first)) == 1)
    has_labels = counts_up or not number_columns(first.to_frame())
    if columns is None:
        columns = table.columns[1:] if has_labels else table.columns
    names = chosen_values(table, columns).columns
    is_labelled = has_labels and first.name not in names
    features = pd.Index(first if is_labelled else range(1, len(first) + 1))
    samples = pd.DataFrame(number_matrix(table, names, **allowed).T, names, features)
    samples.attrs = table.attrs  # so that it is saved in the file's dialect
    return samples


def leave_out(
    table: pd.DataFrame, topics: Collection[Topic], columns: Names = None
) -> pd.DataFrame:
    """Drop the rows in doubt about these topics, such as ``["summaries", -999]``."""
    columns = number_columns(table) if columns is None else columns
    return table.iloc[sound_values(table, columns, lambda t: t in topics).index]


def gap_rows(table: pd.DataFrame, columns: Names = None) -> pd.Index:
    """Return the labels of the rows in which a chosen cell is empty or no number."""
    return table.index[chosen_values(table, columns).isna().any(axis=1)]


def summary_rows(table: pd.DataFrame) -> dict[Hashable, Text]:
    """Name the rows that are totals or statistics of others, by their labels."""
    rows = np.flatnonzero(summary_cells(table).any(axis=1)).tolist()
    return {table.index[at]: _summary(table, at) for at in rows}


def _summary(table: pd.DataFrame, at: int) -> Text:
    return SUMMARY.format(row=file_row(table, at), cells=first_cells(table, at))
