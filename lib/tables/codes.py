"""Find the numbers that stand for "missing", such as -999."""

import re
from collections.abc import Iterator

import numpy as np
import pandas as pd

from lib._support.types import Floats

#: These are codes wherever they stand, and however rarely.
USUAL_CODES = (-999, -999.9, -9999, -99999)
_ONE_DIGIT = re.compile(r"-9\.0|-?(\d)\1+\.0")


def bulk(ordered: Floats, few: int) -> tuple[float, float]:
    """The range without ``few`` end values that lie further out than it is wide."""
    low, high = ordered[few], ordered[-few - 1]
    if low == high:
        return ordered[0], ordered[-1]
    ends = np.concatenate([ordered[:few], ordered[len(ordered) - few :]])
    for value in ends[np.argsort(np.maximum(low - ends, ends - high))]:
        if max(low - value, value - high) <= high - low:
            low, high = min(low, value), max(high, value)
    return low, high


def coded_cells(values: pd.DataFrame) -> Iterator[tuple[float, pd.DataFrame]]:
    """Yield each suspect number, and its cells in the columns where it is suspect."""
    codes = {name: _codes(column.to_numpy()) for name, column in values.items()}
    for code in sorted({float(code) for found in codes.values() for code in found}):
        cells = values[[name for name in codes if code in codes[name]]] == code
        # A lone value is a stray, but the likes of -99 count across the columns.
        n = cells.sum().sum() if _ONE_DIGIT.fullmatch(str(code)) else cells.sum().max()
        if code in USUAL_CODES or n > 1:
            yield int(code) if code.is_integer() else code, cells


def _codes(x: Floats) -> list[float]:
    """The values of a column that lie apart from the rest in the way that codes do."""
    values, counts = np.unique(x[np.isfinite(x)], return_counts=True)
    found = values[np.isin(values, USUAL_CODES)].tolist()
    if len(values) < 3:
        return found
    low, high = bulk(values, min(5, len(values) // 3, len(counts[counts > 1])))
    is_out = (values < low) | (values > high)
    # Many values that hold most of the rows are groups beside a middle one.
    is_groups = is_out.sum() > 3 and counts[is_out].sum() > counts[~is_out].sum()
    if counts[~is_out].sum() >= 10 and not is_groups:
        found += values[is_out].tolist()
    # Not as far out, but the only negative value, nines, or above a scale from 1.
    steps, lowest, highest = np.diff(values), values[0], values[-1]
    is_apart = steps > 1.5 * np.quantile(steps, 0.5, method="lower")
    if lowest <= -1 and values[1] >= 0 and is_apart[0]:
        found.append(lowest)
    nines = r"99+\.[09]+" if (values % 1).any() else r"9+\.0"
    tops_scale = 4 < len(values) < 9 and lowest == 1 and (steps[:-1] == 1).all()
    if is_apart[-1] and (tops_scale or re.fullmatch(nines, str(highest))):
        found.append(highest)
    return found
