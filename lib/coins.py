"""EM for two coins: which coin made each round, and how often does it show heads?

Each of n rounds is tossed with one of two coins, A or B. ``theta`` (2,) holds their
chances of heads, and ``weights`` (2,) the chances π that each is picked. Likelihoods
are those of the sequences of tosses, without binomial coefficients.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from lib._support.logarithms import exp_without_underflow, log, weighted_sum, xlogy
from lib._support.replacing import allow_replacing
from lib._support.ties import first_minimum
from lib._support.types import Floats

FAIR = (0.5, 0.5)


def log_joint(
    heads: Floats,
    tails: Floats,
    theta: Floats,
    weights: ArrayLike = FAIR,  # ½ and ½
) -> Floats:
    """log P(x_i, j), for round i and coin j.

    P(x_i, j) = ½ θ_j^h (1 − θ_j)^t.
    Shapes: heads, tails (n,) → (n, 2).
    """
    h, t = heads[:, None], tails[:, None]
    return (
        log(weights)  # log ½
        + xlogy(h, theta)  # h log θ
        + xlogy(t, 1 - theta)
    )


def e_step(
    heads: Floats,
    tails: Floats,
    theta: Floats,
    weights: ArrayLike = FAIR,
) -> Floats:
    """γ: how likely coin j made round i.

    Shapes: heads, tails (n,) → (n, 2).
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
    """Each coin's expected heads and tails.

    Shapes: gamma (n, 2) → (2,), (2,).
    """
    return heads @ gamma, tails @ gamma


def m_step(
    heads: Floats,
    tails: Floats,
    gamma: Floats,
) -> Floats:
    """θ: each coin's share of heads.

    Shapes: gamma (n, 2) → (2,).
    """
    H, T = expected_counts(heads, tails, gamma)
    return H / (H + T)


def log_likelihood(
    heads: Floats,
    tails: Floats,
    theta: Floats,
    weights: ArrayLike = FAIR,
) -> float:
    """ℓ = Σ_i log Σ_j P(x_i, j).

    Shapes: heads, tails (n,), theta (2,).
    """
    logs = log_joint(heads, tails, theta, weights)
    a, b = logs.T
    # log P(x_i) = log(e^a + e^b)
    log_P = np.logaddexp(a, b)
    return float(log_P.sum())


def run_em(
    heads: Floats,
    tails: Floats,
    theta: Floats,
) -> Iterator[tuple[Floats, float]]:
    """Alternate the E-step and the M-step.

    Yields each θ and ℓ, the start first.
    np.array lets your steps return lists.
    """
    h, t = heads, tails
    while True:
        gamma = np.array(e_step(h, t, theta))
        ell = log_likelihood(h, t, theta)
        yield theta, ell
        theta = np.array(m_step(h, t, gamma))


def lower_bound(
    heads: Floats,
    tails: Floats,
    q: Floats,
    theta: Floats,
    weights: ArrayLike = FAIR,
) -> float:
    """F(q, θ) = Σ q log P − Σ q log q.

    F ≤ ℓ(θ), and F = ℓ(θ) if q is θ's γ.
    Shapes: heads, tails (n,), q (n, 2).
    """
    logs = log_joint(heads, tails, theta, weights)
    Q = weighted_sum(q, logs)  # Σ q · logs
    return float(Q - xlogy(q, q).sum())


def reweigh(gamma: Floats, weights: Floats) -> Floats:
    """Turn γ for a fair pick into γ for these weights, by Bayes' rule."""
    # Where one coin is never picked, the other made the round, however unlikely.
    logs = np.log(np.maximum(gamma, np.finfo(float).tiny)) + log(weights)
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


allow_replacing(__name__)
