"""Bring features with different units to a common scale."""

import numpy as np
from numpy.typing import NDArray

from lib import pca
from lib._support.replacing import allow_replacing
from lib._support.rounding import zeros_unless
from lib._support.types import Floats

# Long sums lose up to about a hundred units in the last place.
ROUNDING = 3e-14


def varies(X: Floats, rounding: float = ROUNDING) -> NDArray[np.bool_]:
    """Which columns (p,) of X (n, p) differ by more than rounding.

    Scaling would blow the last bit of 0.1 + 0.2 against 0.3 up to a whole unit.
    Whole numbers are exact, as long as a float could hold a fraction beside them.
    """
    size = np.abs(X).max(axis=0)
    is_exact = (np.rint(X) == X).all(axis=0) & (size < 2**52)
    return np.ptp(X, axis=0) > np.where(is_exact, 0, rounding * size)


@zeros_unless(varies)
def to_unit_interval(X: Floats) -> Floats:
    """Map each column of X (n, p) onto [0, 1]."""
    low, high = X.min(axis=0), X.max(axis=0)
    return (X - low) / (high - low)


@zeros_unless(varies)
def z_scores(X: Floats, ddof: int = 0) -> Floats:
    """Give each column of X (n, p) mean 0, deviation 1.

    The variance is computed with divisor n − ddof.
    """
    n = len(X)
    X_centered, _ = pca.center(X)  # x − mean
    squares = (X_centered**2).sum(axis=0)
    s = np.sqrt(squares / (n - ddof))
    return X_centered / s


allow_replacing(__name__)
