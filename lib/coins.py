"""EM for two coins: which coin made each round, and how often does it show heads?

Each of n rounds is tossed with one of two coins, A or B. ``theta`` (2,) holds their
chances of heads, and ``weights`` (2,) the chances that each is picked. Likelihoods
are those of the sequences of tosses, without binomial coefficients.
"""

import numpy as np
from numpy.typing import ArrayLike

from lib._support.ties import first_minimum
from lib._support.types import Floats

FAIR = (0.5, 0.5)


def xlogy(a: ArrayLike, b: ArrayLike) -> Floats:
    """a log b, entry by entry, and 0 where a = 0."""
    with np.errstate(divide="ignore"):  # log 0 = −∞
        return np.multiply(a, np.log(np.where(np.equal(a, 0), 1, b)))


def softmax(logs: Floats, axis: int) -> Floats:
    """exp(logs), scaled to sum to 1 along the axis."""
    # With the largest at 0, not all can underflow.
    shares = np.exp(logs - logs.max(axis, keepdims=True))
    return shares / shares.sum(axis, keepdims=True)


def log_joint(
    heads: Floats,
    tails: Floats,
    theta: Floats,
    weights: ArrayLike = FAIR,
) -> Floats:
    """log P(round i, coin j) = log(π θ^h (1 − θ)^t).

    Shapes: heads, tails (n,), theta (2,) → (n, 2).
    """
    return (  # xlogy(a, b) = a log b, and 0 if a = 0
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
    joint = log_joint(heads, tails, theta, weights)
    return softmax(joint, axis=1)  # Bayes' rule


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
    """ℓ(θ) = Σ_i log Σ_j P(round i, coin j).

    Shapes: heads, tails (n,), theta (2,).
    """
    joint = log_joint(heads, tails, theta, weights)
    return float(np.logaddexp(*joint.T).sum())


def lower_bound(
    heads: Floats,
    tails: Floats,
    q: Floats,
    theta: Floats,
    weights: ArrayLike = FAIR,
) -> float:
    """F(q, θ) = Σ q log(P / q), at most ℓ(θ).

    It touches ℓ(θ) if q is the E-step's γ for θ.
    Shapes: heads, tails (n,), q (n, 2), theta (2,).
    """
    joint = log_joint(heads, tails, theta, weights)
    expected = q[q > 0] @ joint[q > 0]
    entropy = -xlogy(q, q).sum()
    return float(expected + entropy)


def harden(gamma: Floats) -> Floats:
    """Give each round wholly to its likelier coin, and a tie to coin A."""
    return np.eye(2)[first_minimum(1 - gamma.T)]


def safe_m_step(heads: Floats, tails: Floats, gamma: Floats, theta: Floats) -> Floats:
    """The M-step, in which a coin without any round keeps its θ."""
    used = gamma.any(axis=0)
    theta = theta.astype(float)
    theta[used] = m_step(heads, tails, gamma[:, used])
    return theta


def rescue(gamma: Floats, joint: Floats) -> Floats:
    """γ for the M-step, with a column that has underflowed scaled back up.

    θ depends only on the ratios within a column, and the log_joint keeps those.
    """
    if gamma.max(axis=0).min() > 1e-200 or np.isinf(joint).all(axis=0).any():
        return gamma
    return softmax(joint - np.logaddexp(*joint.T)[:, None], axis=0)


def run_em(
    heads: Floats,
    tails: Floats,
    theta: Floats,
    weights: ArrayLike = FAIR,
    learn_weights: bool = False,
    hard: bool = False,
    max_iter: int = 1000,
    tol: float = 1e-10,
) -> tuple[Floats, Floats, bool]:
    """Alternate the two steps until nothing changes.

    Returns every θ and every π, the start first,
    and whether they came to rest.
    """
    pi = np.asarray(weights)
    thetas, pis = [theta], [pi]
    for _ in range(max_iter):
        gamma = e_step(heads, tails, theta, pi)
        if hard:
            shares = gamma = harden(gamma)
        else:  # shares is γ, unless that underflows
            joint = log_joint(heads, tails, theta, pi)
            shares = rescue(gamma, joint)
        theta = safe_m_step(heads, tails, shares, theta)
        if learn_weights:
            pi = gamma.mean(axis=0)
        change = [theta - thetas[-1], pi - pis[-1]]
        thetas.append(theta)
        pis.append(pi)
        if np.abs(change).max() <= tol:
            return np.array(thetas), np.array(pis), True
    return np.array(thetas), np.array(pis), False
