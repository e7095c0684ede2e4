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
#: A block of samples has so many rows; fewer may be statistics with unknown labels.
_SHORTEST_BLOCK, _LONGEST_BLOCK = 4, 1000
#: A footer is also less than a third as long as the block above it.
_LONGEST_FOOTER = 7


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
    pair = table.iloc[:, :2].astype(object).fillna(0).to_numpy()
    leading = pd.Series(np.where(labels.isna(), pair[:, -1], pair[:, 0]))
    words = {x for x in leading[footer] if isinstance(x, str)}
    words -= set(leading[leading.eq(leading.shift())])
    cells.iloc[leading.isin(words).to_numpy(), 0] = True
    X, first = X[~cells.any(axis=1)].dropna(how="all"), table.columns[0]
    if len(X) > 3 and (first not in names or X[first].dropna().is_monotonic_increasing):
        # Units and totals often stand at either end, as the only rows without a label.
        is_blank = labels.iloc[X.index].isna().to_numpy()
        if is_blank.mean() < 1 / 3 and np.trim_zeros(~is_blank).all():
            cells.iloc[X.index[is_blank], 0] = True
    # Subtotals may hide a grand total.
    while len(X) > 2 and (found := _adding_up(X)):
        cells.loc[X.index[found], names] = True
        X = X.drop(index=X.index[found])
    return cells


def _footer(is_labelled: pd.Series) -> pd.Index:
    """The few rows below a table's closing summary: more of them, under any label."""
    rows, labelled = is_labelled.index, np.flatnonzero(is_labelled)
    samples_above = np.diff(labelled, prepend=-1) - 1
    for start, n in [*zip(labelled, samples_above, strict=True)][::-1]:
        if n >= _SHORTEST_BLOCK:  # the label that closes the last block of samples
            is_heading = labelled[0] == 0 and start == labelled[-1]  # as the first is
            below = rows[start:][~is_labelled.iloc[start:]]
            is_few = len(below) <= _LONGEST_FOOTER and 3 * len(below) < n
            return below if is_few and not is_heading else rows[:0]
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


def _adding_up(X: pd.DataFrame) -> list[int]:
    """The positions of rows that are the sum or mean of a block, or of all others."""
    # A value that occurs again, as on a rating scale, would match by chance.
    telling = X.mask(X.apply(pd.Series.duplicated, keep=False)).to_numpy()
    parts = np.stack([X.fillna(0), X.notna(), X.abs() > 0], dtype=float)
    n, median, is_positive = len(X), X.median().to_numpy(), X.min().to_numpy() >= 0
    lengths = np.arange(1, _SHORTEST_BLOCK)[:, None, None]  # of a total or a breakdown

    def matches(rows: Indices, others: Floats) -> NDArray[np.bool_]:
        """Which runs add up: [in several columns or in each alone, start, length]."""
        padded = np.vstack([telling[rows], np.full((len(lengths), X.shape[1]), np.nan)])
        x = np.cumsum([padded[m : m + len(rows)] for m in range(len(lengths))], axis=0)
        total, count, nonzero = others
        is_exact = (abs(x - total) < 1e-9 * abs(x)) & (count >= 2 * lengths)
        is_rounded = (abs(x - total) < abs(x) / 1000) & (count > 3 * lengths)
        is_mean = (abs(x * count - total) < 1e-12 * abs(total)) & (x != median)
        is_sum, is_block = is_exact | is_rounded, nonzero >= _SHORTEST_BLOCK
        hits = (is_sum & (nonzero > 1)) | (is_mean & (count > 2) & (lengths == 1))
        in_half = 2 * hits.sum(axis=2) >= parts[1, rows].sum(axis=1).clip(4)
        in_several = in_half | ((is_sum & is_block).sum(axis=2) > 1)
        return np.dstack([in_several, is_exact & is_block & is_positive & (n > 5)]).T

    def closers(rows: Indices) -> NDArray[np.bool_]:
        block = parts[:, rows[:_LONGEST_BLOCK]]
        runs = matches(rows[:_LONGEST_BLOCK], block.cumsum(axis=1) - block)
        runs[:, : 3 * _SHORTEST_BLOCK, 1:] = False  # a short block matches by chance
        return np.asarray(runs.any(axis=2))

    # Sums stand below their blocks or above, perhaps after a grand total.
    every = np.arange(n)
    orders = [(o, closers(o)) for o in (every, every[::-1], every[1:], every[-2::-1])]
    for alone, (order, ends) in product(range(X.shape[1] + 1), orders):
        found, rest, n_blocks = [], order, 0
        while ends[alone].any():
            block, rest = np.split(rest, [ends[alone].argmax()])
            sums = parts[:, block].sum(axis=1, keepdims=True)
            # The total adds up to its block, and so does each breakdown beside it.
            while (runs := matches(rest[: len(lengths)], sums)[alone, :1]).any():
                closing, rest = np.split(rest, [runs.argmax() + 1])
                found += closing.tolist()
            ends, n_blocks = closers(rest), n_blocks + 1
        # On weak signs the blocks must fill the table. The 3 in 1, 2, 3 is no sum.
        filled = max(6, n - (_SHORTEST_BLOCK if n_blocks > 1 else 1))
        if len(order) - len(rest) >= (filled if alone or len(order) < n else 4):
            return found
    others = parts.sum(axis=1, keepdims=True) - parts
    found = np.flatnonzero(matches(every, others)[..., 0].any(axis=0))[-1:].tolist()
    return found or [at for at in (0, n - 1) if n > 4 and _is_rounded_mean(X, at)]


def _is_rounded_mean(X: pd.DataFrame, at: int) -> bool:
    """Whether a row is the mean of all others, to the decimals that it shows."""
    x, others = X.iloc[at], X.drop(index=X.index[at])
    decimals = np.sum([x.to_numpy().round(d) != x.to_numpy() for d in range(12)], 0)
    fits = abs(x - others.mean()) * 10.0**decimals < 0.5 + 1e-9
    is_open = X.isna().any()  # the mean may include a value that is missing here
    # On a rating scale, some row has the whole numbers nearest to the means.
    is_new, is_fine = (others != x).all(), (decimals > 0) & (x != others.median())
    is_telling = (fits & is_new).sum() > 1 or (fits & is_fine).sum() > 2
    return is_telling and (fits | is_open).all() and 2 * fits.sum() > x.count()
