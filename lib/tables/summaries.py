"""Find the rows that are no samples: their label says so, or they add up others."""

import re
from itertools import product

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from lib._support.types import Floats, Indices
from lib.tables.columns import as_floats, number_columns

_TOTAL = (
    r"insgesamt|zusammen|gesamt(ergebnis|wert)?|\w*summe|(sub)?totals?|sum|overall"
    r"|\w*[合总總小][计計]|总[和体]|全[国省市]"
)
_WORD = (
    rf"\b({_TOTAL}|\w*(mittelwerte?|durchschnitt|abw(eichung)?)|(jahres|monats)mittel"
    r"|(klassen|noten)schnitt|mw|varianz|spannweite|median|m(in|ax)imum|ø|σ|mean"
    r"|average|avg|std(ev)?|deviation|variance|(high|low)est|m(in|ax)\. \w+"
    r"|\w+stes (ergebnis|resultat)|满分|及格\w+"
    r"|\w*(均值|平均[数分]?|中位数|标准差|方差|最[大小高低][值分]))\b"
)
#: For the first text column, the second, and the others, which mostly hold answers.
_LABELS = (
    rf"{_WORD}(?! (sa|se|ag|gmbh)\b)|^([⌀∑]|mittel|einheit|unit|单位)$",
    rf"{_WORD}\W*$",
    rf"^({_TOTAL})$",
)
#: These are also names, so they count only beside another label, or in the last row.
_SHORT = r"^(min|max|mittel|sd|n|alle?|anzahl|count|range|[257][05]%)\.?$"
_LONGEST_BLOCK = 1000


def summary_cells(table: pd.DataFrame) -> pd.DataFrame:
    """A table like this one, by position, that is true in the telling cells."""
    cells = pd.DataFrame(False, range(len(table)), table.columns)
    texts = [name for name, column in table.items() if column.dtype.kind == "O"]
    for place, name in enumerate(texts):
        cells[name] = _labelled(table[name], min(place, 2))
    if table.index.dtype.kind == "O":  # samples that were columns
        cells.iloc[:, 0] |= _labelled(table.index.to_series(), 0)
    names = number_columns(table)[:20]
    X = pd.DataFrame({name: as_floats(table[name]) for name in names}, cells.index)
    footer, labels = _footer(cells.any(axis=1)[X.notna().any(axis=1)]), table.iloc[:, 0]
    cells.iloc[footer, 0] = True
    # Earlier blocks end in the same words. One in two rows running is a group's name.
    words = {x for x in labels.iloc[footer] if isinstance(x, str)}
    words -= set(labels[labels.eq(labels.shift()).fillna(False)])
    cells.iloc[labels.isin(words).to_numpy(), 0] = True
    X, first = X[~cells.any(axis=1)].dropna(how="all"), table.columns[0]
    if len(X) > 3 and (first not in names or X[first].dropna().is_monotonic_increasing):
        # Units and totals often stand at either end, as the only rows without a label.
        blank = X.index[table.iloc[X.index, 0].isna()]
        rest = X.index.difference(blank)
        if 2 * len(blank) < len(rest) and X.loc[rest[0] : rest[-1]].index.equals(rest):
            cells.iloc[blank, 0] = True
    # Subtotals may hide a grand total.
    while len(X) > 2 and (found := _adding_up(X) or _subtotals(X)):
        cells.loc[X.index[found], names] = True
        X = X.drop(index=X.index[found])
    return cells


def _footer(is_labelled: pd.Series) -> pd.Index:
    """The few rows below a table's closing summary: more of them, under any label."""
    rows, labelled = is_labelled.index, np.flatnonzero(is_labelled)
    samples_above = np.diff(labelled, prepend=-1) - 1
    for start, n in [*zip(labelled, samples_above, strict=True)][::-1]:
        if n > 3:  # the label that closes the last block of samples
            is_heading = labelled[0] == 0 and start == labelled[-1]  # as the first is
            below = rows[start:][~is_labelled.iloc[start:]]
            return below if len(below) < min(n / 3, 8) and not is_heading else rows[:0]
    return rows[:0]


def _labelled(labels: pd.Series, place: int) -> NDArray[np.bool_]:
    at, distinct = pd.factorize(labels.astype(object).fillna(""))
    words = [re.sub(r"(?<=[一-鿿])\s+", "", str(label).lower()) for label in distinct]
    is_label, is_total, is_short = (
        np.array([len(word) < 50 and bool(find(word)) for word in words], bool)[at]
        for find in (re.compile(p).search for p in (_LABELS[place], _LABELS[2], _SHORT))
    )
    # The same word in two rows running is an answer, such as "average".
    is_once = ~np.isin(at, at[1:][at[1:] == at[:-1]])
    is_label, is_short = is_total | (is_label & is_once), is_short & is_once
    is_short &= np.bincount(at)[at] <= max(1, is_label.sum())
    beside = np.pad(is_label | is_short, 1, constant_values=(False, True))
    return is_label | (is_short & (beside[:-2] | beside[2:]) & (place < 2))


def _subtotals(X: pd.DataFrame) -> list[int]:
    """Rows that sum up a block in one column: no chance, if the blocks fill it."""
    orders, columns = (np.arange(len(X)), np.arange(len(X))[::-1]), X.fillna(0).T.values
    for x, rows, at in product(columns, orders, (0, 1)):  # 1: after a grand total
        found: list[int] = []
        x, sums = x[rows], x[rows].cumsum()
        while at < len(x) - 4 and x[at] >= 100:
            ends = np.isclose(sums[at + 4 :], sums[at] + x[at], 1e-13, 0)
            if not ends.any():
                break
            found, at = [*found, rows[at]], at + 5 + int(ends.argmax())
        if len(found) > 1 and at >= len(x) - 1:
            return found
    return []


def _adding_up(X: pd.DataFrame) -> list[int]:
    """The positions of rows that are the sum or mean of a block, or of all others."""
    # A value that occurs again, as on a rating scale, would match by chance.
    telling = X.mask(X.apply(pd.Series.duplicated, keep=False)).to_numpy()
    parts = np.stack([X.fillna(0), X.notna(), X.abs() > 0], dtype=float)
    n, median, is_positive = len(X), X.median().to_numpy(), X.min().to_numpy() >= 0

    def matching(rows: Indices, others: Floats) -> list[int]:
        x, (total, count, nonzero) = telling[rows], others
        is_exact = abs(x - total) < 1e-9 * abs(x)
        is_sum = is_exact | ((abs(x - total) < abs(x) / 1000) & (count > 3))  # rounded
        is_mean = (abs(x * count - total) < 1e-12 * abs(total)) & (x != median)
        hits = ((is_sum & (nonzero > 1)) | (is_mean & (count > 2))).sum(axis=1)
        # Ratios and IDs do not add up, so one column can give a grand total away.
        is_total = (is_exact & (count >= n - 2) & (nonzero > 4) & is_positive).any(1)
        is_total |= (is_sum & (nonzero > 3)).sum(axis=1) > 1  # and two a subtotal
        return list(rows[is_total | (2 * hits >= parts[1, rows].sum(axis=1).clip(4))])

    for rows in np.arange(n), np.arange(n)[::-1]:  # below their block, or above it
        found: list[int] = []
        while len(block := rows[:_LONGEST_BLOCK]):
            hits = matching(block, parts[:, block].cumsum(axis=1) - parts[:, block])
            found += hits[:1]
            rows = rows[abs(hits[0] - rows[0]) + 1 if hits else n :]
        if found not in ([], [2], [n - 3]):  # a lone third row, as in 1, 2, 3, is none
            return found
    return matching(np.arange(n), parts.sum(axis=1, keepdims=True) - parts)[-1:]
