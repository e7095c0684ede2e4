"""EM for three coins: a hidden toss of coin A decides whether B or C is tossed.

``y`` (n,) holds the results that are seen, 1 for heads and 0 for tails. ``pi`` is the
chance that A picks B, and ``theta`` (2,) holds the chances of heads of B and C.
Li Hang (Statistical Learning Methods, example 9.1) writes p and q for θ, and μ for γ.
"""

from collections.abc import Iterator

import numpy as np

from lib._support.replacing import allow_replacing
from lib._support.types import Floats


def joint(
    y: Floats,
    pi: float,
    theta: Floats,
) -> Floats:
    """P(y_i, j): the columns b and c.

    Shapes: y (n,), theta (2,) → (n, 2).
    """
    heads = y[:, None] == 1
    P = np.where(heads, theta, 1 - theta)
    return np.array([pi, 1 - pi]) * P


def e_step(
    y: Floats,
    pi: float,
    theta: Floats,
) -> Floats:
    """γ: how likely coin B made toss i.

    Shapes: y (n,), theta (2,) → (n,).
    """
    b, c = joint(y, pi, theta).T
    return b / (b + c)  # Bayes' rule


def m_step(
    y: Floats,
    gamma: Floats,
) -> tuple[float, Floats]:
    """π: B's share. θ: the shares of heads.

    Shapes: y, gamma (n,) → a number, (2,).
    """
    pi = float(gamma.mean())
    theta_b = np.average(y, weights=gamma)
    theta_c = np.average(y, weights=1 - gamma)
    return pi, np.array([theta_b, theta_c])


def log_likelihood(
    y: Floats,
    pi: float,
    theta: Floats,
) -> float:
    """ℓ = Σ_i log Σ_j P(y_i, j).

    Shapes: y (n,), theta (2,).
    """
    P = joint(y, pi, theta).sum(axis=1)
    return float(np.log(P).sum())


def run_em(
    y: Floats,
    pi: float,
    theta: Floats,
) -> Iterator[tuple[float, Floats, float]]:
    """Alternate the E-step and the M-step.

    Yields π, θ and ℓ, the start first.
    """
    while True:
        gamma = e_step(y, pi, theta)
        ell = log_likelihood(y, pi, theta)
        yield pi, theta, ell
        pi, theta = m_step(y, gamma)


allow_replacing(__name__)
