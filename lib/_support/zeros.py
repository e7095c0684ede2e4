"""Arithmetic that stays finite, and exact, where matrices hold zeros."""

import numpy as np

from lib._support.types import Floats

TINY = 1e-200  # too small to change any number but 0


def divide(above: Floats, below: Floats) -> Floats:
    """``above / below`` with 0 wherever ``below`` is 0."""
    if below.min(initial=1) > 0:
        return above / below
    return above / np.where(below == 0, np.inf, below)


def log_ratio(X: Floats, X_hat: Floats) -> Floats:
    """log(x / x̂): finite for x = 0, and with all its digits close to a match."""
    excess = (X - X_hat) / (X_hat + TINY)
    return np.log1p(np.maximum(excess, 1e-15 - 1, out=excess), out=excess)


def lift_zeros(values: Floats) -> Floats:
    """The values with each 0, which no multiplication could move, raised a little."""
    return np.where(values > 0, values, 1e-6 * (values.max() or 1))
