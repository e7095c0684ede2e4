"""Unusual values: those to check, and those that would rule the whole analysis."""

from collections.abc import Hashable, Sequence

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from lib import standardize
from lib._support.types import Floats
from lib.tables.codes import bulk

#: A column of so few, evenly spaced values is a yes or no, or a rating.
MAX_LEVELS = 5
#: Among fewer rows, a single one may as well be a group.
MIN_ROWS_FOR_STRAYS = 11
#: If more rows than this have a stray value, such values are the table's nature.
MAX_STRAY_SHARE = 0.1


def find_outliers(
    X: ArrayLike, names: Sequence[Hashable], threshold: float = 3
) -> pd.DataFrame:
    """The rows of X (n, p) with some |z| above the threshold, most extreme first.

    Indexed by position, with each row's most extreme ``feature``, ``value`` and ``z``.
    A rare answer in a 0/1 column or on a rating scale does not count.
    """
    X = np.asarray(X)
    z = standardize(X, ddof=1)
    z[:, [_is_rating(column) for column in X.T]] = 0
    return _extremes(X, z * (np.abs(z) > threshold), names)


def find_strays(features: pd.DataFrame) -> pd.DataFrame:
    """The few rows that lie further from the rest of a column than that rest is wide.

    Listed as by :func:`find_outliers`, but by label, with z measured against that rest.
    """
    X, z = features.to_numpy(), np.zeros(features.shape)
    for j, column in enumerate(X.T if len(X) >= MIN_ROWS_FOR_STRAYS else ()):
        low, high = bulk(np.sort(column), int(np.sqrt(len(X)) / 3))  # more are a group
        if (far := (column < low) | (column > high)).any():
            z[far, j] = (column[far] - column[~far].mean()) / column[~far].std()
    found = _extremes(X, z * (z.any(axis=1).mean() <= MAX_STRAY_SHARE), list(features))
    return found.set_axis(features.index[found.index])


def _is_rating(column: Floats) -> bool:
    steps = np.diff(np.unique(column))
    return len(steps) < MAX_LEVELS and np.allclose(steps, steps[:1], atol=0)


def _extremes(X: Floats, z: Floats, names: Sequence[Hashable]) -> pd.DataFrame:
    """The rows with any z but 0, each with its largest."""
    rows = np.flatnonzero(z.any(axis=1))
    at = rows, np.abs(z[rows]).argmax(axis=1)
    found = {"feature": [names[j] for j in at[1]], "value": X[at], "z": z[at]}
    frame = pd.DataFrame(found, rows)
    return frame.sort_values("z", key=np.abs, ascending=False, kind="stable")
