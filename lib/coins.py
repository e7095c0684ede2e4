"""EM for two coins: which coin made each round, and how often does it show heads?

Each of n rounds is tossed with one of two coins, A or B. ``theta`` (2,) holds their
chances of heads, and ``weights`` (2,) the chances π that each is picked. Likelihoods
are those of the sequences of tosses, without binomial coefficients.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from lib._support.logarithms import exp_without_underflow, weighted_sum, xlogy
from lib._support.ties import first_minimum
from lib._support.types import Floats

FAIR = (0.5, 0.5)


def log_joint(
    heads: Floats,
    tails: Floats,
    theta: Floats,
    weights: ArrayLike = FAIR,
) -> Floats:
    """log P(x_i, j) = log(π_j θ_j^h (1 − θ_j)^t).

    Shapes: heads, tails (n,), theta (2,) → (n, 2).
    """
    return (  # xlogy(a, b) = a log b
        xlogy(1, weights)
        + xlogy(heads[:, None], theta)
        + xlogy(tails[:, None], 1 - theta)
    )


def e_step(
    heads: Floats,
    tails: Floats,
    theta: Floats,
    weights: ArrayLike = FAIR,
) -> Floats:
    """γ: the chance that coin j made round i.

    Shapes: heads, tails (n,), theta (2,) → (n, 2).
    """
    logs = log_joint(heads, tails, theta, weights)
    joint, _ = exp_without_underflow(logs)
    P = joint.sum(axis=1)
    return joint / P[:, None]  # Bayes' rule


def expected_counts(
    heads: Floats,
    tails: Floats,
    gamma: Floats,
) -> tuple[Floats, Floats]:
    """The heads and the tails credited to each coin.

    Shapes: heads, tails (n,), gamma (n, 2) → (2,), (2,).
    """
    return heads @ gamma, tails @ gamma


def m_step(
    heads: Floats,
    tails: Floats,
    gamma: Floats,
) -> Floats:
    """θ: each coin's share of heads in its tosses.

    Shapes: heads, tails (n,), gamma (n, 2) → (2,).
    """
    H, T = expected_counts(heads, tails, gamma)
    return H / (H + T)


def log_likelihood(
    heads: Floats,
    tails: Floats,
    theta: Floats,
    weights: ArrayLike = FAIR,
) -> float:
    """ℓ = Σ_i log P(x_i) = Σ_i log Σ_j P(x_i, j).

    Shapes: heads, tails (n,), theta (2,).
    """
    a, b = log_joint(heads, tails, theta, weights).T
    log_P = np.logaddexp(a, b)  # log(e^a + e^b)
    return float(log_P.sum())


def run_em(
    heads: Floats,
    tails: Floats,
    theta: Floats,
) -> Iterator[tuple[Floats, float]]:
    """Alternate the E-step and the M-step.

    Yields each θ with its ℓ, the start first.
    With np.array, your own steps may return lists.
    """
    while True:
        gamma = np.array(e_step(heads, tails, theta))
        yield theta, log_likelihood(heads, tails, theta)
        theta = np.array(m_step(heads, tails, gamma))


def lower_bound(
    heads: Floats,
    tails: Floats,
    q: Floats,
    theta: Floats,
    weights: ArrayLike = FAIR,
) -> float:
    """F(q, θ) = Σ q log P − Σ q log q, at most ℓ(θ).

    It touches ℓ(θ) if q is the E-step's γ for θ.
    Shapes: heads, tails (n,), q (n, 2), theta (2,).
    """
    logs = log_joint(heads, tails, theta, weights)
    Q = weighted_sum(q, logs)  # Σ q · logs
    return float(Q - xlogy(q, q).sum())


def reweigh(gamma: Floats, weights: Floats) -> Floats:
    """Turn γ for a fair pick into γ for these weights, by Bayes' rule."""
    # Where one coin is never picked, the other made the round, however unlikely.
    logs = np.log(np.maximum(gamma, np.finfo(float).tiny)) + xlogy(1, weights)
    joint, _ = exp_without_underflow(logs)
    return joint / joint.sum(axis=1, keepdims=True)


def harden(gamma: Floats) -> Floats:
    """Give each round wholly to its likelier coin, and a tie to coin A."""
    return np.eye(2)[first_minimum(1 - gamma.T)]


def run_em_variant(
    heads: Floats,
    tails: Floats,
    theta: Floats,
    weights: Floats,
    learn_weights: bool,
    hard: bool,
) -> Iterator[tuple[Floats, Floats, float]]:
    """`run_em` with an unfair or unknown pick, or hard.

    Yields each θ and π with their ℓ, the start first.
    """
    while True:
        gamma = reweigh(e_step(heads, tails, theta), weights)
        if hard:
            gamma = harden(gamma)
        yield theta, weights, log_likelihood(heads, tails, theta, weights)
        # A coin without any round would get 0 / 0, so it keeps its θ.
        is_used = gamma.any(axis=0)
        estimate = m_step(heads, tails, np.where(is_used, gamma, 1))
        theta = np.where(is_used, estimate, theta)
        if learn_weights:
            weights = gamma.mean(axis=0)
