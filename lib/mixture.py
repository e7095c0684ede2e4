"""Gaussian mixtures, fitted by EM: k-means with soft labels and shaped clusters."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lib._support.logarithms import exp_without_underflow
from lib._support.types import Floats
from lib._support.variance_floor import raise_to_floor


class Mixture(NamedTuple):
    """The parameters θ: weights (k,), means (k, p) and covariances (k, p, p)."""

    weights: Floats
    means: Floats
    covariances: Floats


def log_gaussian(X: Floats, m: Floats, S: Floats) -> Floats:
    """log N(x_i; m, S), with δ² = (x − m)ᵀ S⁻¹ (x − m).

    Shapes: X (n, p), m (p,), S (p, p) → (n,).
    """
    p = len(m)
    D = (X - m).T  # column i is x_i − m
    delta2 = (D * (np.linalg.inv(S) @ D)).sum(axis=0)
    _, log_det = np.linalg.slogdet(S)
    return -(delta2 + p * np.log(2 * np.pi) + log_det) / 2


def log_joint(X: Floats, theta: Mixture) -> Floats:
    """log P(x_i, j) = log(π_j N(x_i; m_j, S_j)).

    Shapes: X (n, p) → (n, k).
    """
    columns = []
    for pi, m, S in zip(*theta, strict=True):
        columns.append(np.log(pi) + log_gaussian(X, m, S))
    return np.array(columns).T


def e_step(
    X: Floats,
    theta: Mixture,
) -> tuple[Floats, Floats]:
    """γ: the chance that component j made sample i.

    Also returns the denominator, as log P(x_i).
    Shapes: X (n, p) → (n, k), (n,).
    """
    logs = log_joint(X, theta)
    joint, log_scale = exp_without_underflow(logs)
    P = joint.sum(axis=1)
    gamma = joint / P[:, None]  # Bayes' rule
    return gamma, np.log(P) + log_scale


def m_step(X: Floats, gamma: Floats) -> Mixture:
    """θ: each component's share, mean and covariance.

    Shapes: X (n, p), gamma (n, k).
    """
    pi, m, S = [], [], []
    for gamma_j in gamma.T:
        n_j = gamma_j.sum()
        m_j = gamma_j @ X / n_j
        D = (X - m_j).T  # column i is x_i − m_j
        pi.append(n_j / len(X))
        m.append(m_j)
        S.append((gamma_j * D) @ D.T / n_j)
    return Mixture(np.array(pi), np.array(m), np.array(S))


def log_likelihood(log_P: Floats) -> float:
    """ℓ = Σ_i log P(x_i), from the E-step's log P(x_i).

    Shapes: log_P (n,).
    """
    return float(log_P.sum())


def run_em(
    X: Floats,
    theta: Mixture,
    floor: Floats,
) -> Iterator[tuple[Mixture, float]]:
    """Alternate the E-step and the M-step.

    Yields each θ with its ℓ, the start first.
    floor (p,) is the least variance of each feature.
    """
    while True:
        gamma, log_P = e_step(X, theta)
        yield theta, log_likelihood(log_P)
        pi, m, S = m_step(X, gamma)
        theta = Mixture(pi, m, raise_to_floor(S, floor))
