"""EM for two coins, with checked input and a record of every iteration."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from lib import coins
from lib._support.types import Floats
from lib.coins import FAIR
from lib.estimators import _validation as check
from lib.estimators._base import warn_of_max_iter
from lib.estimators._em import State, first_of_the_best, follow, largest_change

FIRST_GUESS = (0.6, 0.5)  # that of Do and Batzoglou (2008)
TRIAL_ITERATIONS = 30
CLEAR_LEAD = 0.1  # in ℓ
MAX_TOSSES = 10**15  # floats still count exactly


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
    start: ArrayLike | None = None,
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
        start (2,): The first guess of θ, strictly between 0 and 1. By default it is
            (0.6, 0.5), unless a guess from the rounds' shares of heads leads higher.
        weights (2,): The chances that each coin is picked.
        learn_weights: Estimate the weights too, starting from ``weights``.
        hard: Give each round wholly to its likelier coin, and a tie to coin A. A coin
            without a round keeps its θ. Hard EM may lower the likelihood.
        max_iter: The most iterations.
        tol: Stop when no parameter changes by more than this, and no weight still
            grows by a tenth.

    Returns:
        CoinResult: The parameters and the log-likelihood of every iteration.

    >>> two_coin_em([5, 9, 8, 4, 7], 10, start=(0.6, 0.5)).theta.round(2).tolist()
    [0.8, 0.52]
    """
    heads, tails = _check_counts(heads, n_tosses)
    pi = _check_chances("weights", weights)
    if not np.isclose(pi.sum(), 1):
        raise ValueError(f"weights must sum to 1, got {weights!r}.")
    check.integer("max_iter", max_iter)
    check.number("tol", tol)
    check.flag("learn_weights", learn_weights)
    check.flag("hard", hard)

    def loop(theta: Floats) -> Iterator[State]:
        if learn_weights or hard or pi[0] != pi[1]:
            return coins.run_em_variant(heads, tails, theta, pi, learn_weights, hard)
        return ((each, pi, ell) for each, ell in coins.run_em(heads, tails, theta))

    def has_settled(old: State, new: State) -> bool:
        # A weight of 1e-50 changes by next to nothing, even while it recovers.
        return largest_change(old, new) <= tol and (new[1] <= 1.1 * old[1]).all()

    def responsibilities(t: int) -> Floats:
        gamma = coins.e_step(heads, tails, thetas[t])
        if pis[t, 0] != pis[t, 1]:
            gamma = coins.reweigh(gamma, pis[t])
        return coins.harden(gamma) if hard else gamma

    if start is None:
        guesses = _guesses(heads, tails)
        trials = [follow(loop(each), has_settled, TRIAL_ITERATIONS) for each in guesses]
        reached = [trial.log_likelihood for trial in trials]
        theta = guesses[first_of_the_best(reached, CLEAR_LEAD)]
    else:
        theta = _check_chances("start", start)
    run = follow(loop(theta), has_settled, max_iter)
    if not run.converged:
        warn_of_max_iter("two_coin_em", max_iter)

    thetas, pis, likelihoods = run.histories()
    bounds = [
        coins.lower_bound(heads, tails, responsibilities(t - 1), thetas[t], pis[t])
        for t in range(1, len(thetas))
    ]
    return CoinResult(
        theta=thetas[-1].copy(),
        weights=pis[-1].copy(),
        responsibilities=responsibilities(-1),
        log_likelihood=float(likelihoods[-1]),
        n_iter=len(bounds),
        converged=run.converged,
        theta_history=thetas,
        weights_history=pis,
        log_likelihood_history=likelihoods,
        bound_history=np.array(bounds),
    )


def _guesses(heads: Floats, tails: Floats) -> Floats:
    """Starts (m, 2) that put the border between the coins in different places."""
    shares = (heads + 0.5) / (heads + tails + 1)  # never 0 or 1
    low, middle, high = shares.min(), shares.mean(), shares.max()
    pairs = [(high, low), (high, middle), (middle, low)]
    # With unequal weights, it matters which coin is which.
    return np.array([FIRST_GUESS, *pairs, *np.fliplr(pairs)])


def _check_counts(heads: ArrayLike, n_tosses: ArrayLike) -> tuple[Floats, Floats]:
    """Return the numbers of heads and of tails, as integers like the exercises'."""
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
    if total.max() > MAX_TOSSES:
        raise ValueError(f"n_tosses must not exceed {MAX_TOSSES:.0e}.")
    return h.astype(np.int64), (total - h).astype(np.int64)


def _check_chances(name: str, value: ArrayLike) -> Floats:
    chances = check.start(name, value, (2,))
    if chances.min() <= 0 or chances.max() >= 1:
        raise ValueError(f"{name} must lie strictly between 0 and 1, got {value!r}.")
    return chances
