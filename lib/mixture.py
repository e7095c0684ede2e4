"""Gaussian mixtures, fitted by EM: k-means with soft labels and shaped clusters."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lib._support.logarithms import exp_without_underflow
from lib._support.replacing import allow_replacing
from lib._support.types import Floats
from lib._support.variance_floor import raise_to_floor


class Mixture(NamedTuple):
    """The parameters θ = (π, m, S)."""

    weights: Floats  # π (k,)
    means: Floats  # m (k, p)
    covariances: Floats  # S (k, p, p)


def log_gaussian(
    X: Floats,
    m: Floats,
    S: Floats,
) -> Floats:
    """log N(x_i; m, S).

    Shapes: X (n, p), m (p,), S (p, p) → (n,).
    """
    p = len(m)
    D = (X - m).T  # column i is x_i − m
    # δ² = (x − m)ᵀ S⁻¹ (x − m)
    S_inv = np.linalg.inv(S)
    delta2 = (D * (S_inv @ D)).sum(axis=0)
    _, log_det = np.linalg.slogdet(S)
    constant = p * np.log(2 * np.pi)
    return -(delta2 + constant + log_det) / 2


def log_joint(
    X: Floats,
    theta: Mixture,
) -> Floats:
    """log P(x_i, j), for component j.

    P(x_i, j) = π_j N(x_i; m_j, S_j).
    Shapes: X (n, p) → (n, k).
    """
    pi, m, S = theta
    columns = []
    for j in range(len(pi)):
        log_N = log_gaussian(X, m[j], S[j])
        columns.append(np.log(pi[j]) + log_N)
    return np.array(columns).T


def e_step(
    X: Floats,
    theta: Mixture,
) -> tuple[Floats, Floats]:
    """γ: how likely component j made x_i.

    Also returns log P(x_i).
    Shapes: X (n, p) → (n, k), (n,).
    """
    logs = log_joint(X, theta)
    # joint is P(x_i, j) / r_i.
    joint, log_r = exp_without_underflow(logs)
    # total is P(x_i) / r_i.
    total = joint.sum(axis=1)
    # In Bayes' rule, r_i cancels.
    gamma = joint / total[:, None]
    log_P = np.log(total) + log_r
    return gamma, log_P


def m_step(
    X: Floats,
    gamma: Floats,
) -> Mixture:
    """θ: the shares, means and covariances.

    Shapes: X (n, p), gamma (n, k).
    """
    pi, m, S = [], [], []
    for gamma_j in gamma.T:
        n_j = gamma_j.sum()
        m_j = gamma_j @ X / n_j
        # Column i is x_i − m_j.
        D = (X - m_j).T
        pi.append(n_j / len(X))
        m.append(m_j)
        S.append((gamma_j * D) @ D.T / n_j)
    return Mixture(
        weights=np.array(pi),
        means=np.array(m),
        covariances=np.array(S),
    )


def log_likelihood(log_P: Floats) -> float:
    """ℓ = Σ_i log P(x_i).

    Shapes: the E-step's log_P (n,).
    """
    return float(log_P.sum())


def run_em(
    X: Floats,
    theta: Mixture,
    floor: Floats,
) -> Iterator[tuple[Mixture, float]]:
    """Alternate the E-step and the M-step.

    Yields each θ and ℓ, the start first.
    floor (p,) holds the least variances.
    """
    while True:
        gamma, log_P = e_step(X, theta)
        yield theta, log_likelihood(log_P)
        pi, m, S = m_step(X, gamma)
        S = raise_to_floor(S, floor)
        theta = Mixture(pi, m, S)


allow_replacing(__name__)
