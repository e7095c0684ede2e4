"""EM for three coins, with checked input and a record of every iteration."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from lib import three_coins
from lib._support.types import Floats
from lib.estimators import _validation as check
from lib.estimators._base import warn_of_max_iter
from lib.estimators._em import follow, largest_change

# Nearer to 0 or 1, rounding could give one coin every toss, and the other 0 / 0.
MARGIN = 1e-6


@dataclass(frozen=True)
class ThreeCoinResult:
    """The result of :func:`three_coin_em`. Row 0 of each history is the start.

    Attributes:
        pi: The chance that coin A picks coin B.
        theta (2,): The chances of heads of coins B and C.
        responsibilities (n,): For each toss, the chance that B made it.
        log_likelihood: The log-likelihood of these parameters.
        n_iter: The number of M-steps.
        converged: Whether the parameters stopped changing.
        history (n_iter + 1, 3): π, θ_B and θ_C in every iteration.
        log_likelihood_history (n_iter + 1,): The log-likelihood of each.
    """

    pi: float
    theta: Floats
    responsibilities: Floats
    log_likelihood: float
    n_iter: int
    converged: bool
    history: Floats
    log_likelihood_history: Floats


def three_coin_em(
    y: ArrayLike,
    start: ArrayLike = (0.4, 0.6, 0.7),
    *,
    max_iter: int = 100,
    tol: float = 1e-10,
) -> ThreeCoinResult:
    """Estimate three coins' chances of heads from the tosses of the last two.

    Single tosses determine only the overall chance of heads. One iteration reaches a
    maximum of the likelihood, and the start decides which. For longer series, use
    :func:`two_coin_em` with ``learn_weights=True``.

    Args:
        y (n,): The tosses: 1 for heads, 0 for tails.
        start (3,): The first guess of π, θ_B and θ_C, each from 0.000001 to 0.999999.
        max_iter: The most iterations.
        tol: Stop when no parameter changes by more than this.

    Returns:
        ThreeCoinResult: The parameters and the log-likelihood of every iteration.

    >>> result = three_coin_em([1, 1, 0, 1, 0, 0, 1, 0, 1, 1], start=(0.4, 0.6, 0.7))
    >>> result.history[-1].round(4).tolist()
    [0.4064, 0.5368, 0.6432]
    """
    check.not_missing(y, "y")
    tosses = np.asarray(y)
    if tosses.ndim != 1 or tosses.size == 0:
        raise ValueError(f"y must be a non-empty 1-D array, got shape {tosses.shape}.")
    if not np.isin(tosses, (0, 1)).all():
        raise ValueError("y must hold only 1 for heads and 0 for tails.")
    tosses = tosses.astype(float)
    guess = check.start("start", start, (3,))
    if guess.min() < MARGIN or guess.max() > 1 - MARGIN:
        raise ValueError(
            f"start must lie from {MARGIN} to {1 - MARGIN}, got {start!r}."
        )
    check.integer("max_iter", max_iter)
    check.number("tol", tol)

    loop = three_coins.run_em(tosses, guess[0], guess[1:])
    run = follow(loop, lambda old, new: largest_change(old, new) <= tol, max_iter)
    if not run.converged:
        warn_of_max_iter("three_coin_em", max_iter)
    pis, thetas, likelihoods = run.histories()
    return ThreeCoinResult(
        pi=float(pis[-1]),
        theta=thetas[-1],
        responsibilities=three_coins.e_step(tosses, pis[-1], thetas[-1]),
        log_likelihood=float(likelihoods[-1]),
        n_iter=len(likelihoods) - 1,
        converged=run.converged,
        history=np.column_stack([pis, thetas]),
        log_likelihood_history=likelihoods,
    )
