"""EM for two coins, with checked input and a record of every iteration."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from lib import coins
from lib._support.types import Floats
from lib.coins import FAIR
from lib.estimators import _validation as check
from lib.estimators._base import warn_of_max_iter


@dataclass(frozen=True)
class CoinResult:
    """The result of :func:`two_coin_em`. Row 0 of each history is the start.

    Attributes:
        theta (2,): The chances of heads of coins A and B.
        weights (2,): The chances that each coin is picked.
        responsibilities (n, 2): The E-step for these; zeros and ones in hard EM.
        log_likelihood: Their log-likelihood.
        n_iter: The number of M-steps.
        converged: Whether the parameters stopped changing.
        theta_history (n_iter + 1, 2): θ in every iteration.
        weights_history (n_iter + 1, 2): The weights in every iteration.
        log_likelihood_history (n_iter + 1,): The log-likelihood of each.
        bound_history (n_iter,): The lower bound that each M-step reached.
    """

    theta: Floats
    weights: Floats
    responsibilities: Floats
    log_likelihood: float
    n_iter: int
    converged: bool
    theta_history: Floats
    weights_history: Floats
    log_likelihood_history: Floats
    bound_history: Floats


def two_coin_em(
    heads: ArrayLike,
    n_tosses: ArrayLike = 10,
    start: ArrayLike = (0.6, 0.5),
    *,
    weights: ArrayLike = FAIR,
    learn_weights: bool = False,
    hard: bool = False,
    max_iter: int = 1000,
    tol: float = 1e-10,
) -> CoinResult:
    """Estimate two coins' chances of heads without knowing which coin was tossed.

    Args:
        heads (n,): The number of heads in each round.
        n_tosses: The tosses per round: one number, or one for each.
        start (2,): The first guess of θ, strictly between 0 and 1.
        weights (2,): The chances that each coin is picked.
        learn_weights: Estimate the weights too, starting from ``weights``.
        hard: Give each round wholly to its likelier coin, and a tie to coin A. A coin
            without a round keeps its θ. Hard EM may lower the likelihood.
        max_iter: The most iterations.
        tol: Stop when no parameter changes by more than this.

    Returns:
        CoinResult: The parameters and the log-likelihood of every iteration.

    >>> two_coin_em([5, 9, 8, 4, 7], 10, start=(0.6, 0.5)).theta.round(2).tolist()
    [0.8, 0.52]
    """
    heads, tails = _check_counts(heads, n_tosses)
    theta, pi = _check_chances("start", start), _check_chances("weights", weights)
    if not np.isclose(pi.sum(), 1):
        raise ValueError(f"weights must sum to 1, got {weights!r}.")
    check.integer("max_iter", max_iter)
    check.number("tol", tol)
    check.flag("learn_weights", learn_weights)
    check.flag("hard", hard)

    thetas, pis, converged = coins.run_em(
        heads, tails, theta, pi, learn_weights, hard, max_iter, tol
    )
    if not converged:
        warn_of_max_iter("two_coin_em", max_iter)

    def responsibilities(t: int) -> Floats:
        gamma = coins.e_step(heads, tails, thetas[t], pis[t])
        return coins.harden(gamma) if hard else gamma

    history = list(zip(thetas, pis, strict=True))
    likelihoods = [coins.log_likelihood(heads, tails, *step) for step in history]
    bounds = [
        coins.lower_bound(heads, tails, _round_off(responsibilities(t)), *step)
        for t, step in enumerate(history[1:])
    ]
    return CoinResult(
        theta=thetas[-1].copy(),
        weights=pis[-1].copy(),
        responsibilities=responsibilities(-1),
        log_likelihood=likelihoods[-1],
        n_iter=len(bounds),
        converged=converged,
        theta_history=thetas,
        weights_history=pis,
        log_likelihood_history=np.array(likelihoods),
        bound_history=np.array(bounds),
    )


def _round_off(gamma: Floats) -> Floats:
    """Drop shares so small that θ can round to 0 or 1 and make the bound −∞."""
    return np.where(gamma < 1e-14, 0.0, gamma)


def _check_counts(heads: ArrayLike, n_tosses: ArrayLike) -> tuple[Floats, Floats]:
    """Return the numbers of heads and of tails."""
    check.not_missing(heads, "heads")
    check.not_missing(n_tosses, "n_tosses")
    h, total = np.asarray(heads, dtype=float), np.asarray(n_tosses, dtype=float)
    if h.ndim != 1 or h.size == 0:
        raise ValueError(f"heads must be a non-empty 1-D array, got shape {h.shape}.")
    if total.shape not in ((), h.shape):
        raise ValueError(
            f"n_tosses must be one number or have shape {h.shape}, got {total.shape}."
        )
    for name, counts, minimum in (("heads", h, 0), ("n_tosses", total, 1)):
        if not np.isfinite(counts).all():
            raise ValueError(f"{name} contains NaN or infinity.")
        if (counts % 1).any() or counts.min() < minimum:
            raise ValueError(f"{name} must hold whole numbers >= {minimum}.")
    if (h > total).any():
        raise ValueError("heads must not exceed n_tosses.")
    return h, total - h


def _check_chances(name: str, value: ArrayLike) -> Floats:
    chances = check.start(name, value, (2,))
    if chances.min() <= 0 or chances.max() >= 1:
        raise ValueError(f"{name} must lie strictly between 0 and 1, got {value!r}.")
    return chances
