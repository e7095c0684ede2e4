"""Calculate with the logarithms of probabilities that are 0, or would round to it."""

import numpy as np
from numpy.typing import ArrayLike

from lib._support.types import Floats

LOWEST_LOG = -500.0  # exp gives 0 below −745
NEGLIGIBLE = 1e-14  # a share that cannot keep a θ from rounding to 0 or 1


def log(p: ArrayLike) -> Floats:
    """log p, and −∞ without a warning where p = 0."""
    with np.errstate(divide="ignore"):
        return np.log(p)


def xlogy(a: ArrayLike, b: ArrayLike) -> Floats:
    """a log b, entry by entry, and 0 where a = 0."""
    with np.errstate(invalid="ignore"):  # 0 · −∞
        # By columns, a tall table with two of them is several times faster.
        product = np.multiply(a, log(b), order="F")
    return np.where(np.equal(a, 0), 0, product)


def weighted_sum(q: Floats, logs: Floats) -> float:
    """Σ q · logs, without the terms that are 0 · log 0 up to rounding."""
    return float(np.sum(q * np.where(q > NEGLIGIBLE, logs, 0)))


def exp_without_underflow(logs: Floats) -> tuple[Floats, Floats]:
    """exp(logs) (n, k) with each row divided by its largest entry, and its log (n,).

    That factor cancels in Bayes' rule. A column that would still vanish is scaled up
    to about 1e-217: it remains negligible in each row, but keeps the ratios between
    its entries, on which the M-step depends.
    """
    log_scale = logs.max(axis=1)
    scaled = logs - log_scale[:, None]
    for column in scaled.T:
        if -np.inf < (highest := column.max(initial=-np.inf)) < LOWEST_LOG:
            column[:] = column - highest + LOWEST_LOG
    return np.exp(scaled, out=scaled), log_scale
