"""Gaussian mixtures, fitted by EM: k-means with soft labels and shaped clusters."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from lib._support.types import Floats
from lib._support.variance_floor import is_needle, raise_to_floor


class Mixture(NamedTuple):
    """The parameters θ: weights (k,), means (k, p) and covariances (k, p, p)."""

    weights: Floats
    means: Floats
    covariances: Floats


def log_gaussian(X: Floats, m: Floats, S: Floats) -> Floats:
    """The log-density of a Gaussian at each sample.

    Shapes: X (n, p), mean m (p,), S (p, p) → (n,).
    """
    L = np.linalg.cholesky(S)  # S = L Lᵀ
    whitened = np.linalg.inv(L) @ (X - m).T
    distances = np.einsum("pn,pn->n", whitened, whitened)
    log_det = 2 * np.log(L.diagonal()).sum()
    constant = len(m) * np.log(2 * np.pi) + log_det
    return -0.5 * (distances + constant)


def log_joint(X: Floats, theta: Mixture) -> Floats:
    """log P(x_i, j) = log π_j + log N(x_i; m_j, S_j).

    Shapes: X (n, p) → (n, k).
    """
    columns = [
        np.log(pi) + log_gaussian(X, m, S)
        for pi, m, S in zip(*theta, strict=True)
    ]  # fmt: skip
    return np.array(columns).T


def e_step(
    X: Floats,
    theta: Mixture,
) -> tuple[Floats, Floats]:
    """The responsibilities γ, and log P(x_i).

    Shapes: X (n, p) → (n, k), (n,).
    """
    logs = log_joint(X, theta)
    # Without its largest term, a row cannot underflow.
    largest = logs.max(axis=1)
    joint = np.exp(logs - largest[:, None])
    total = joint.sum(axis=1)
    gamma = joint / total[:, None]
    return gamma, largest + np.log(total)


def m_step(X: Floats, gamma: Floats) -> Mixture:
    """Weights, means and covariances, weighted by γ.

    Shapes: X (n, p), gamma (n, k).
    """
    sizes = gamma.sum(axis=0)
    means = gamma.T @ X / sizes[:, None]
    covariances = []
    for j, m in enumerate(means):
        centred = X - m
        scatter = (gamma[:, j] * centred.T) @ centred
        covariances.append(scatter / sizes[j])
    weights = sizes / len(X)
    return Mixture(weights, means, np.array(covariances))


def safe_m_step(X: Floats, gamma: Floats, floor: Floats) -> Mixture:
    """The M-step, guarded against 0 / 0 and against collapse."""
    theta = m_step(X, np.maximum(gamma, 1e-100))
    return theta._replace(covariances=raise_to_floor(theta.covariances, floor))


def run_em(
    X: Floats,
    theta: Mixture,
    floor: Floats,
    max_iter: int,
    tol: float,
    report: Callable[[list[float]], None] | None = None,
) -> tuple[list[Mixture], list[float], bool]:
    """Alternate the two steps until ℓ settles.

    Returns every θ and every ℓ, the start first,
    and whether ℓ settled. floor (p,) holds the
    least variance of each feature.
    """
    gamma, log_density = e_step(X, theta)
    thetas = [theta]
    likelihoods = [float(log_density.sum())]
    for _ in range(max_iter):
        theta = safe_m_step(X, gamma, floor)
        gamma, log_density = e_step(X, theta)
        likelihood = float(log_density.sum())
        gain = (likelihood - likelihoods[-1]) / len(X)
        if gain < -1e-9 and is_needle(theta.covariances):
            # Rounding has taken over.
            return thetas, likelihoods, True
        thetas.append(theta)
        likelihoods.append(likelihood)
        if report:
            report(likelihoods)
        if abs(gain) < tol:
            return thetas, likelihoods, True
    return thetas, likelihoods, False
