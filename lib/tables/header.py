"""Find the row of column names among a file's first rows."""

import re
from itertools import count
from statistics import median_high

import numpy as np
import pandas as pd
from openpyxl.utils import get_column_letter

from lib._support.languages import Text
from lib._support.types import Indices
from lib.tables.errors import TableError
from lib.tables.numerals import is_number
from lib.tables.source import Cells

#: How many rows are looked at to find the separator and the header.
HEAD_ROWS = 200


def find_header(cells: Cells, filled_rows: Indices) -> Indices:
    """Return the header's one or two positions: it names the most number columns."""
    positions = filled_rows[:HEAD_ROWS]
    head = cells[positions]
    filled, numbers = head != "", np.vectorize(is_number, otypes=[bool])(head)
    counts, gap_below = filled.sum(axis=1), np.diff(positions, append=0) > 1
    # The lower rows with numbers are neither titles nor footnotes.
    body = np.flatnonzero(numbers.any(axis=1) | ~numbers.any())
    body = body[len(body) // 2 :]
    width, is_numeric = median_high(counts[body]), numbers[body].any(axis=0)
    has_corner = filled[:, filled[body].any(axis=0).argmax()]
    is_title = 2 * (counts + ~has_corner) <= width
    is_title |= (counts < width) & has_corner & gap_below
    n_names = {}
    for row in np.flatnonzero(~is_title):
        n_names[row] = len(_names(head[row, is_numeric], head[body[-1], is_numeric]))
        # Here the data begin, unless an empty line sets these numbers apart.
        is_metadata = gap_below[row] and is_numeric.sum() > 1
        if numbers[row].sum() > n_names[row] and not is_metadata:
            break
    most = max(n_names.values())
    header, *rivals = (row for row in n_names if n_names[row] == most)
    for row in (row for row in rivals if most and has_corner[row] and row < body[0]):
        has_colon = any(re.search(":$|：", str(cell)) for cell in head[header])
        if has_colon or gap_below[row - 1]:  # a title as wide as the table
            header = row
        elif most > 1 and not _continues_header(head[header:]):
            raise _header_question(*(positions[[header, row]] + 1).tolist())
    if _looks_like_data(head[header, is_numeric | numbers[header]]):
        raise _header_question(0, int(positions[header]) + 1)
    # Years, or names without the first, may hang below the words of merged cells.
    may_hang = header > 0 and (numbers[header].any() or not has_corner[header])
    if may_hang and ((counts > 1) & ~gap_below & ~numbers.any(axis=1))[header - 1]:
        header -= bool(_continues_header(head[header - 1 :]))
    has_two_rows = _continues_header(head[header:])
    if has_two_rows is None:
        raise _header_question(*(positions[header : header + 2] + 1).tolist())
    return positions[header : header + 1 + has_two_rows]


def _names(row: Cells, data: Cells) -> set[str]:
    """The words in a row, and its years where the data are no years."""
    pairs = zip(map(str, row), data, strict=True)
    names = (a for a, b in pairs if not is_number(a) or _is_year(a) > _is_year(b))
    return {name for name in names if any(map(str.isalnum, name))}


def _is_year(cell: object) -> bool:
    return re.fullmatch(r"(19|20)\d\d", str(cell)) is not None


def _header_question(alternative: int, row: int) -> TableError:
    message = Text(
        "Zeile {row} könnte Daten oder Spaltennamen enthalten. Wo stehen die Namen?",
        "第 {row} 行可能是数据，也可能是列名。列名在哪一行？",
    )
    return TableError(message.format(row=row), "header_row", (alternative, row))


def _continues_header(rows: Cells) -> bool | None:
    """Tell whether the second row holds names too; ``None`` if it may."""
    if len(rows) < 3:
        return False
    upper, lower, body = rows[0], rows[1], rows[2:]
    is_numeric = np.array([any(map(is_number, column)) for column in body.T])
    is_name = is_numeric & (lower != "")
    names = [str(cell) for cell in lower[is_name]]
    # A merged cell leaves gaps or copies to its right, and a gap below.
    follows_name = np.maximum.accumulate(upper != "")[:-1] & is_name[1:]
    spans = (follows_name & ((upper[1:] == "") | (upper[1:] == upper[:-1]))).any()
    first = np.argmax(body[0] != "")
    hangs = lower[first] == "" and (body[:, first] != "").all()
    if len(names) < 2 or not (spans or hangs):
        return False
    if all(map(_is_year, names)):
        return not all(map(_is_year, body[0, is_numeric]))
    if not any(map(is_number, names)):
        return bool(spans) and len(_names(lower[is_name], body[0, is_name])) > 1
    return None if spans and (hangs or "" in upper[first : first + 1]) else False


def join_header(rows: Cells) -> Cells:
    """Make one row of the header's rows: ``Umsatz`` above ``2022``, ``2023``."""
    names, group = rows[-1].copy(), ""
    for j, (upper, lower) in enumerate(rows.T if len(rows) == 2 else ()):
        group = upper or (group if lower != "" else "")
        names[j] = lower if lower == group else f"{group} {lower}".strip()
    return names


def _looks_like_data(names: Cells) -> bool:
    """Tell whether these are all numbers, and neither years nor a count."""
    cells = [str(cell) for cell in names if cell != ""]
    if not all(map(str.isdecimal, cells)):
        return all(map(is_number, cells))
    steps = np.diff(np.array(cells, dtype=float))
    is_series = (steps > 0).all() or (steps == -1).all()  # reports count back
    are_years = len(cells) > 1 and all(map(_is_year, cells)) and is_series
    return bool(cells) and not (are_years or (len(cells) > 4 and (steps == 1).all()))


def column_names(header: dict[int, object]) -> list[str]:
    """Name the columns: ``(C)`` for a missing name, ``x (2)`` for a second ``x``."""
    names = [str(header[j]) or f"({get_column_letter(j + 1)})" for j in header]
    taken, numbers = set(names), {name: count(2) for name in names}
    for j in np.flatnonzero(pd.Index(names).duplicated()):
        copies = (f"{names[j]} ({n})" for n in numbers[names[j]])
        names[j] = next(copy for copy in copies if copy not in taken)
    return names
