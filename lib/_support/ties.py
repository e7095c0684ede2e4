"""The rules for ties: the lowest index wins, and a draw gives equal chances."""

from collections.abc import Callable
from functools import wraps

import numpy as np
from numpy.typing import ArrayLike

from lib._support.types import Floats, Indices

# On paper, 2 is as far from 1/3 as from 11/3. Rounding must not break such a tie.
TIE = 1e-12


def first_minimum(costs: ArrayLike) -> Indices:
    """``costs.argmin(axis=0)`` for costs >= 0, with near ties going to the first."""
    costs = np.asarray(costs)
    is_lowest = costs <= costs.min(axis=0) * (1 + TIE)
    # Counting down from k and taking the maximum is several times faster than argmax.
    k = len(costs)
    countdown = np.arange(k, 0, -1, dtype=np.min_scalar_type(k))
    return k - (is_lowest.T * countdown).max(axis=-1).astype(np.intp)


def first_maximum(values: Floats) -> int:
    """``values.argmax()`` for values >= 0, with near ties going to the first."""
    return int(np.argmax(values >= values.max() * (1 - TIE)))


def is_lower(cost: float, other: float) -> bool:
    """Whether ``cost`` is below ``other`` by more than rounding."""
    return cost * (1 + TIE) < other


def rounding_margin(X: Floats, is_float32: bool = False) -> float:
    """How far the rounding of X can have moved a distance. Whole numbers are exact."""
    size = np.abs(X).max(axis=0)[(X % 1).any(axis=0)]
    return float(4 * np.linalg.norm(size) * np.finfo("f4" if is_float32 else "f8").eps)


def equal_if_all_zero(
    probabilities: Callable[[Floats], Floats],
) -> Callable[[Floats], Floats]:
    """Where all weights are 0, give them equal chances in place of 0 / 0."""

    @wraps(probabilities)
    def defined(D2: Floats) -> Floats:
        return probabilities(D2 if np.any(D2) else np.ones(len(D2)))

    return defined
