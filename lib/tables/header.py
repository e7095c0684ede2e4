"""Find the row of column names among a file's first rows."""

import re
from statistics import median_high

import numpy as np
from openpyxl.utils import get_column_letter

from lib._support.languages import Text
from lib._support.types import Indices
from lib.tables.errors import TableError
from lib.tables.numerals import is_number
from lib.tables.source import Cells

#: How many rows are looked at to find the separator and the header.
HEAD_ROWS = 200


def find_header(cells: Cells, filled_rows: Indices) -> Indices:
    """Return the positions of the header: the first row, or two, below any title."""
    positions = filled_rows[:HEAD_ROWS]
    head = cells[positions]
    filled = head != ""
    numbers = np.vectorize(is_number, otypes=[bool])(head)
    counts = filled.sum(axis=1)
    # The lower rows with numbers are neither titles nor footnotes.
    body = np.flatnonzero(numbers.any(axis=1) | ~numbers.any())
    body = body[len(body) // 2 :]
    width, is_numeric = median_high(counts[body]), numbers[body].any(axis=0)
    first_full = int(np.argmax(counts >= width))
    first_column = np.argmax(filled[first_full])
    gap_below = np.diff(positions, append=0) > 1

    def has_names(row: int) -> bool:
        """Tell whether each number column has a word or a year of its own here."""
        pairs = zip(head[row, is_numeric], head[body[-1], is_numeric], strict=True)
        names = {a for a, b in pairs if not is_number(a) or _is_year(a) > _is_year(b)}
        recurs = (head[row + 1 :] == head[row])[:, filled[row]].any()
        return len(names - {""}) == is_numeric.sum() > 0 and not recurs

    def is_title(row: int) -> bool:
        if width == 1:
            # In a single column only an empty line sets a title apart.
            name = int(numbers.any(axis=1).argmax()) - 1
            return row < name and bool(gap_below[name - 1])
        lacks_only_corner = counts[row] == width - 1 and not filled[row, first_column]
        if row >= first_full or lacks_only_corner:
            return False
        lacks_a_name = counts[row] > width / 2 and has_names(row)
        may_be_header = lacks_a_name or numbers[first_full].any()
        return counts[row] == 1 or gap_below[row] or not may_be_header

    header = next(row for row in range(len(head)) if not is_title(row))
    # A title may be as wide as the table. A colon or an empty line gives it away.
    for row in range(header + 1, body[0]):
        if not has_names(row) and numbers[row].any():
            break
        if filled[row, first_column] and has_names(row):
            has_colon = any(re.search(":$|：", str(cell)) for cell in head[header])
            if has_colon or gap_below[row - 1]:
                header = row
            elif is_numeric.sum() > 1 and not _continues_header(head[header:]):
                raise _header_question(*(positions[[header, row]] + 1).tolist())
    if _looks_like_data(head[header], head[min(header + 1, len(head) - 1)]):
        raise _header_question(0, int(positions[header]) + 1)
    has_two_rows = len(head) > header + 2 and _continues_header(head[header:])
    if has_two_rows is None:
        raise _header_question(*(positions[header : header + 2] + 1).tolist())
    return positions[header : header + 1 + has_two_rows]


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
        return bool(spans) and len(set(names)) > 1
    return None if spans and (hangs or "" in upper[first : first + 1]) else False


def join_header(rows: Cells) -> Cells:
    """Make one row of the header's rows: ``Umsatz`` above ``2022``, ``2023``."""
    names, group = rows[-1].copy(), ""
    for j, (upper, lower) in enumerate(rows.T if len(rows) == 2 else ()):
        group = upper or (group if lower != "" else "")
        names[j] = lower if lower == group else f"{group} {lower}".strip()
    return names


def _looks_like_data(row: Cells, next_row: Cells) -> bool:
    """Tell whether a row has numbers where the next has, and they are no labels."""
    numbers = [str(cell) for cell in row if is_number(cell)]
    names_a_number_column = any(
        name != "" and not is_number(name) and is_number(cell)
        for name, cell in zip(row, next_row, strict=True)
    )
    if not numbers or names_a_number_column:
        return False
    if not all(re.fullmatch(r"\d{1,4}", number) for number in numbers):
        return True
    values = np.array(numbers, dtype=int)
    are_years = len(values) > 1 and all(map(_is_year, numbers))
    steps = np.diff(values)
    counts_up = len(values) > 4 and (steps == 1).all()
    return not (counts_up or (are_years and (steps > 0).all()))


def column_names(header: Cells, positions: Indices) -> list[str]:
    """Name the columns: ``(C)`` for a missing name, ``x (2)`` for a second ``x``."""
    written = [str(header[j]) or f"({get_column_letter(j + 1)})" for j in positions]
    taken = set(written)
    copies: dict[str, int] = {}
    names = []
    for name in written:
        unique = name
        if name in copies:
            while unique in taken:
                copies[name] += 1
                unique = f"{name} ({copies[name]})"
        copies.setdefault(name, 1)
        taken.add(unique)
        names.append(unique)
    return names
