"""Numbers as people write them: 1.234,5 € in German, ¥1,234.5 in Chinese."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

import numpy as np
import pandas as pd

from lib._support.languages import Text
from lib._support.types import Floats
from lib.tables.errors import TableError, excerpt
from lib.tables.source import Source, cell_name

_OTHER_MARK = {".": ",", ",": "."}
_JOINT = chr(0)  # in no cell, so a whole column can be translated as one string
_SIGNS = "".join(map(chr, range(2**16)))
# Chinese input methods type full-width digits, and typesetters a long minus.
_TO_ASCII = str.maketrans("．－＋−–％", ".-+--%")
_TO_ASCII |= {ord(sign): ord("0") + int(sign) for sign in _SIGNS if sign.isdecimal()}
_TO_SHAPE = str.maketrans("23456789", "11111111")
_GROUP_SIGNS = " \N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\N{THIN SPACE}'’_"
_CURRENCY = "".join(sign for sign in _SIGNS if unicodedata.category(sign) == "Sc")
_MONEY = re.compile(rf"[元{_CURRENCY}]|^(EUR|USD|GBP|CHF|CNY|RMB|JPY)$")
_UNIT = re.compile(
    rf"(?:^|(?<=^[-+(]))(?:[A-Z]{{0,3}}[{_CURRENCY}]|[A-Z]{{3}}(?=\s.*[.,]\d\d$))\s*"
    rf"|(?:\s*(?:[%‰℃元{_CURRENCY}]|°[CF]?)|(?<=\d)\s(?:[^\W\d_]|/){{1,4}})(?=\)?$)"
)
# Banks put the sign last, or S and H for debit and credit; "2-" is a school mark.
_LAST = rf"(?=\s*[%元{_CURRENCY}]?$)"
_DEBIT = re.compile(rf"^(\D{{0,4}}\d[\d.,' ]*\d)(?: ?-|(?<=[.,]\d\d) ?(?:S|DR)){_LAST}")
_CREDIT = re.compile(rf"(?<=[.,]\d\d) ?(?:[+H]|CR){_LAST}")
# Statistics offices flag a value as provisional, estimated or revised; 5,- is a price.
_FLAG = re.compile(r"(?<=\d)(?: ?\*+| [bepr]{1,2}| \([bepr]\)|,--?)$")
_NUMBER = {
    mark: re.compile(
        rf"[-+]?(?:(?:[1-9]\d{{0,2}}(?:[{other}{_GROUP_SIGNS}]\d{{3}})+|\d+)"
        rf"(?:[{mark}]\d+|\.$|(?=[{mark}]).(?=[eE]))?|[{mark}]\d+)(?:[eE][-+]?\d+)?"
    )
    for mark, other in _OTHER_MARK.items()
}
# Digits that a number would lose: 007, a phone number, more than Excel's 15 places.
_CODE = re.compile(r"0\d+|\+(?:\d ?){8,}|[-+]?(?:\d{16,}|\d{1,3}(?:\D\d{3}){5,})")
_MONTH_OF_YEAR = re.compile(r"(0?[1-9]|1[0-2])\.(19|20)\d\d")
_DAY_OF_MONTH = re.compile(r"[0-3]\d\.(0[1-9]|1[0-2])")


def split_unit(text: str) -> tuple[str, str]:
    """Take what Excel displays apart: ``($5.00)`` is ``-5.00`` and ``$``."""
    text = _FLAG.sub("", text.strip().translate(_TO_ASCII))
    text = _DEBIT.sub(r"-\1", _CREDIT.sub("", text))
    found = _UNIT.search(text) if len(text) < 50 else None
    if found:
        text = text[: found.start()] + text[found.end() :]
        text = "0" if text == "-" else text  # accountants' zero
    unit = found[0].strip() if found else ""
    # Only around money are brackets a minus. Statistics offices mean "unreliable".
    if text.startswith("(") and text.endswith(")") and _MONEY.search(unit):
        text = "-" + text[1:-1]
    return text, unit


def is_number(cell: object) -> bool:
    """Tell whether a cell is a number, or spells one, perhaps with a sign like €."""
    if not isinstance(cell, str):
        return isinstance(cell, int | float | np.number) and not isinstance(cell, bool)
    number, unit = split_unit(cell)
    fits = any(pattern.fullmatch(number) for pattern in _NUMBER.values())
    return fits and not any(map(str.isalpha, unit))


def lists_answers(source: Source, written: Iterable[object]) -> bool:
    """Spot lists of ticked options, such as 1,3 and 2,4 and 2."""
    lists = [str(cell).split(",") for cell in written if str(cell)[:1].isdigit()]
    lengths, options = set(map(len, lists)), [str(n) for n in range(1, 21)]
    if source.decimal == "," and source.separator != "," and lengths <= {1, 2}:
        # Unlike the marks 1,3 and 1,7 or 1,5 and 2,5, ticks rise and skip no option.
        seconds = {ticks[1] for ticks in lists if ticks[1:]}
        fits = 1 in lengths and len(seconds) > 1 and lists == list(map(sorted, lists))
        options = options[: len(set().union(*lists)) * fits]
    are_ticks = all(len(set(options) & set(ticks)) == len(ticks) for ticks in lists)
    return are_ticks and max(lengths, default=0) > 1


class TextColumn:
    """A column of text cells that may spell numbers, all in one unit.

    Cells are judged by their shape, in which every digit but 0 is a 1. Millions of
    cells have few shapes, so all can be checked and none is guessed from a sample.
    """

    def __init__(self, cells: pd.Series) -> None:
        self.cells = cells
        joined = _JOINT.join(cells.tolist()).translate(_TO_ASCII)
        shapes = Counter(joined.translate(_TO_SHAPE).split(_JOINT))
        del shapes[""]
        self.n_filled = shapes.total()
        parts = {shape: split_unit(shape) for shape in shapes}
        units: Counter[str] = Counter()
        for shape, (number, unit) in parts.items():
            units[unit] += shapes[shape] * is_number(number)
        self.unit = max(units, key=units.__getitem__, default="")
        bare = {shape: part[0] for shape, part in parts.items() if part[1] == self.unit}
        fits = {m: {s for s in bare if _NUMBER[m].fullmatch(bare[s])} for m in _NUMBER}
        #: For each decimal mark, how many cells are numbers under it.
        self.counts = {mark: sum(shapes[s] for s in fits[mark]) for mark in fits}
        #: The mark under which more cells are numbers, if any.
        is_tie = self.counts["."] == self.counts[","]
        self.mark = None if is_tie else max(fits, key=self.counts.__getitem__)
        self.shapes = fits["."] | fits[","]
        self.is_plain = all(shape == bare[shape] for shape in self.shapes)
        #: The shapes that both marks read, each differently: 1.234.
        self.ambiguous = {s for s in fits["."] & fits[","] if re.search(r"[.,]\d", s)}
        is_mostly_numbers = 2 * max(self.counts.values()) >= max(self.n_filled, 1)
        self.is_code = is_mostly_numbers and self._holds_codes()
        self.is_numeric = is_mostly_numbers and not self.is_code

    def _holds_codes(self) -> bool:
        """Tell whether the digits are IDs, dates or section numbers, not amounts."""
        if not all(re.fullmatch(r"\d{1,2}\.\d+", s) for s in self.shapes):
            return any(map(_CODE.fullmatch, self.shapes))
        cells = set(self.cells.tolist()) - {""}
        tenth = (cell[:-2] for cell in cells if cell.endswith(".10"))
        return (
            all(map(_MONTH_OF_YEAR.fullmatch, cells))
            or (all(map(_DAY_OF_MONTH.fullmatch, cells)) and min(cells) < "1")
            or any({f"{n}1", f"{n}9"} <= cells and f"{n}0" not in cells for n in tenth)
        )

    def floats(self, mark: str) -> Floats:
        """Return the cells' values, and NaN for those that are no numbers."""
        texts = self.cells.tolist()
        if not self.is_plain or self.counts[mark] < self.n_filled:
            parts = {text: split_unit(text) for text in set(texts)}
            fits, unit = _NUMBER[mark].fullmatch, self.unit
            bare = {t: n for t, (n, u) in parts.items() if u == unit and fits(n)}
            texts = [bare.get(text, "") for text in texts]
        plain = str.maketrans(mark, ".", _OTHER_MARK[mark] + _GROUP_SIGNS)
        cells = _JOINT.join(texts).translate(_TO_ASCII).translate(plain).split(_JOINT)
        return np.array([cell or "nan" for cell in cells[: len(texts)]], dtype=float)

    def typed(self, mark: str) -> pd.Series:
        """Return numbers if every filled cell is one, and otherwise the text."""
        if self.counts[mark] == self.n_filled and not self.is_code:
            numbers = pd.Series(self.floats(mark))
            is_whole = not re.search(rf"[{mark}]|\d[eE]", " ".join(self.shapes))
            if is_whole and not (numbers.abs() > 2**53).any():
                return numbers.astype("Int64" if numbers.hasnans else "int64")
            if not is_whole and not np.isinf(numbers).any():
                return numbers
        return self.cells.mask(self.cells == "").infer_objects()


def decide_decimal(columns: Iterable[TextColumn], separator: str | None) -> str | None:
    """Find the decimal mark of a file, or ``None`` if no number has a mark."""
    columns = [column for column in columns if column.is_numeric]
    votes = {column.mark for column in columns} - {None}
    usual = "," if separator == ";" else "."
    mark = usual if len(votes) > 1 else next(iter(votes), None)
    for column in (column for column in columns if column.ambiguous):
        signs = "".join(column.ambiguous)
        if not mark and separator == "," and "," not in signs:
            mark = "."
        # Beside 950, or with a unit, 1.234 follows the other columns.
        follows = column.ambiguous < column.shapes or column.unit
        is_usual = (separator, mark) == (",", ".")
        is_doubtful = column.mark or len(votes) > 1 or not (follows or is_usual)
        if not mark or (mark not in signs and column.mark != mark and is_doubtful):
            shapes = (c.translate(_TO_ASCII).translate(_TO_SHAPE) for c in column.cells)
            at = next(i for i, shape in enumerate(shapes) if shape in column.ambiguous)
            where, cell = cell_name(column.cells, at), excerpt(column.cells.iloc[at])
            message = Text(
                "{where}: „{cell}“ kann eine Dezimalzahl sein oder Tausender trennen. "
                "Welches Dezimalzeichen gilt in dieser Spalte?",
                "{where}：“{cell}”可能是小数，也可能带千位分隔符。该列的小数点是哪个？",
            )
            raise TableError(message.format(where=where, cell=cell), "decimal", ",.")
    return mark
