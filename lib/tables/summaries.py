"""Find the rows that are the sum or the mean of other rows, by arithmetic alone.

A row counts if chance is unlikely to explain the match: 1 + 2 = 3 in one column says
little, and a match to the cent in two columns settles it.
"""

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.special import comb

from lib._support.types import Floats, Indices

_WINDOW = 1000  # the longest block above a subtotal
_AT_THE_EDGE, _INSIDE = 1e-2, 1e-3  # the chances below which a match counts


def find_summaries(X: Floats) -> list[int]:
    """Return the positions of such rows in X (n, p), in which a gap is NaN."""
    rest = np.flatnonzero(np.isfinite(X).any(axis=1))
    found: list[int] = []
    # Downwards and upwards, and past a first row that may itself be a summary.
    for direction, skipped in [(1, 0), (-1, 0), (1, 1), (-1, 1)]:
        order = rest[::direction][skipped:]
        with np.errstate(all="ignore"):
            found = order[_scan(X[order])].tolist() if len(order) > 2 else []
        if found:  # they may have hidden others
            rest = rest[~np.isin(rest, found)]
            return sorted(found + rest[find_summaries(X[rest])].tolist())
    return found


def _scan(X: Floats) -> Indices:
    """Find the rows that close the block above them, or sum up all other rows."""
    n, is_filled = len(X), np.isfinite(X)
    # Running totals of the values, of the filled cells and of those that are not 0.
    parts = np.stack([np.where(is_filled, X, 0), is_filled, is_filled & (X != 0)])
    totals = parts.cumsum(axis=1)
    found, start, chance = [], 0, 1.0
    while start < n - 2:
        rows = np.union1d(range(start + 2, n)[:_WINDOW], range(start + 2, n)[-3:])
        before = totals[:, [start]] - parts[:, [start]]
        chances, is_whole = _chances(X, rows, totals[:, rows] - parts[:, rows] - before)
        hits = np.flatnonzero(is_whole | (chances < _INSIDE))
        if not len(hits):
            break
        found.append(rows[hits[0]])
        start, chance = found[-1] + 1, chance * chances[hits[0]]
    if chance < _INSIDE:
        return np.array(found)
    rows = np.union1d(range(n)[:_WINDOW], [n - 1, *abs(parts[0]).argmax(axis=0)])
    chances, _ = _chances(X, rows, totals[:, [-1]] - parts[:, rows])
    return rows[chances < np.where(rows == n - 1, _AT_THE_EDGE, _INSIDE / 10)][-1:]


def _chances(
    X: Floats, rows: Indices, others: Floats
) -> tuple[Floats, NDArray[np.bool]]:
    """How likely each row's matches are by chance, and whether it is all sums."""
    x, (total, count, nonzero) = X[rows], others
    sample = np.nan_to_num(X[:_WINDOW], posinf=0, neginf=0)
    low, median, high = pd.DataFrame(X[:_WINDOW]).quantile([0.25, 0.5, 0.75]).to_numpy()
    place = _last_place(sample).min(axis=0)
    step = place * np.gcd.reduce((sample / place).round().astype(np.int64)).clip(1)
    is_last, is_telling = np.c_[rows == len(X) - 1], (x != 0) & (nonzero > 1)

    # A total may be off by the rounding of its parts.
    error, slack = abs(x - total), np.minimum(place * count**0.5, abs(x) / 200)
    is_exact_sum = error <= 1e-9 * abs(x)
    is_sum = is_telling & (is_exact_sum | (error <= slack))
    width = np.where(is_exact_sum, step, 10 * np.maximum(slack, step))
    of_sum = width / np.maximum(abs(x), high - low)
    of_sum /= np.where(abs(x) > 2 * (high - low), (nonzero - 1).clip(1, 10) ** 2, 1)
    # With both signs, a running total passes many rows' values.
    of_sum *= np.where((low < 0) & (high > 0) & ~is_last, 100 * count, 1)

    # A mean is rounded itself. The middle of an even series is none, nor a usual value.
    error = abs(x - total / count)
    is_exact_mean = error <= 1e-9 * abs(x)
    is_mean = is_telling & (count > 2) & (error <= 0.501 * _last_place(x))
    is_mean &= is_last | ~np.isclose(x, median)
    for i, j in np.argwhere(is_mean):
        is_mean[i, j] = (sample[:, j] == x[i, j]).sum() <= max(2, len(sample) / 20)
    width = np.where(is_exact_mean, step / count, 5 * _last_place(x))
    of_mean = width / (2 * (high - low))

    chances = np.select([is_sum, is_mean], [of_sum, of_mean], 1).clip(0, 1).prod(axis=1)
    # Ratios and IDs do not add up, but each cell that fails makes chance likelier.
    n_filled = (np.isfinite(x) & ((x != 0) | (total != 0))).sum(axis=1)
    n_matches, has_sum = (is_sum | is_mean).sum(axis=1), is_sum.any(axis=1)
    chances *= np.where(n_matches < n_filled, 30 * comb(n_filled, n_matches), 1)
    is_exact = (is_sum & is_exact_sum) | (is_mean & is_exact_mean)
    chances /= np.where((is_exact & is_last & (count > 2)).sum(axis=1) > 1, 5, 1)
    chances *= np.where(has_sum | is_last[:, 0], 1, 10 * len(X))
    chances[~has_sum & (2 * n_matches <= n_filled)] = 1
    return chances, has_sum & (is_sum | is_exact_sum | np.isnan(x)).all(axis=1)


def _last_place(x: Floats) -> Floats:
    """The value of each number's last decimal place: 0.01 for 4.25, 1 for 300."""
    fits = [abs(x.round(digits) - x) <= 1e-13 * abs(x) for digits in range(9)]
    return np.select(fits, list(0.1 ** np.arange(9)), 1e-9)
