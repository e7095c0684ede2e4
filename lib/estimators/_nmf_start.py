"""Where NMF starts by default, and how it tells a plateau from a minimum."""

from itertools import islice

import numpy as np
from scipy.linalg import qr
from sklearn.utils.extmath import randomized_svd

from lib import nmf
from lib._support.types import Floats

# Multiplicative updates take thousands of iterations to fit a part whose singular
# value is below this share of the first, as in data far from 0.
FAINT = 0.08


def svd_start(
    X: Floats, d: int, rng: np.random.Generator, solver: str, kl: bool
) -> tuple[Floats, Floats]:
    """Z (n, d) and H (d, p) from the singular vectors of X (n, p): NNDSVD."""
    if d == X.shape[1]:  # X = X I is exact, and iterations only creep towards it
        unit = np.sqrt(X.max() or 1)
        return X / unit, np.eye(d) * unit
    rows, columns = _units(X, kl)
    X = X / rows / columns
    seed = int(rng.integers(2**31))
    U, sigma, Vt = randomized_svd(X, d, n_iter=4, random_state=seed)
    halves = [_larger_half(u, v) for u, v in zip(U.T, Vt, strict=True)]
    Z = np.sqrt(sigma) * np.transpose([u for u, _ in halves])
    H = np.sqrt(sigma)[:, None] * np.array([v for _, v in halves])
    if kl and sigma[-1] < FAINT * sigma[0]:
        Z, H = _near_least_divergence(X, *_descend(X, Z, H, sweeps=1000))
    elif solver == "mu":  # a zero would stay
        Z, H = np.maximum(Z, Z.mean(axis=0) / 3), np.maximum(H.T, H.mean(axis=1) / 3).T
    else:
        Z, H = _or_leading_columns(X, Z, H, sigma[:, None] * Vt)
    return Z * rows, H * columns


def shaken(X: Floats, Z: Floats, H: Floats, kl: bool) -> tuple[Floats, Floats]:
    """Where coordinate descent leads from shaken parts: far lower, from a plateau."""
    rows, columns = _units(X, kl)
    X, H = X / rows / columns, H * np.random.default_rng(0).uniform(0.5, 1.5, H.shape)
    Z, H = _descend(X, Z / rows, H / columns, sweeps=200)
    if kl:
        Z, H = _near_least_divergence(X, Z, H)
    return Z * rows, H * columns


def _larger_half(u: Floats, v: Floats) -> tuple[Floats, Floats]:
    """The positive entries of both vectors, or the negative ones if they weigh more."""
    halves = [(np.maximum(sign * u, 0), np.maximum(sign * v, 0)) for sign in (1, -1)]
    return max(halves, key=lambda half: (half[0] @ half[0]) * (half[1] @ half[1]))


def _or_leading_columns(
    X: Floats, Z: Floats, H: Floats, sketch: Floats
) -> tuple[Floats, Floats]:
    """Z and H or, if that halves the cost, d columns of X with a part each.

    In mixed units a few columns outweigh the rest. NNDSVD mixes them, and thousands of
    sweeps would go into parting them again. ``sketch`` (d, p) is Σ Vᵀ.
    """
    d = len(H)
    leading, rest = np.split(qr(sketch, mode="r", pivoting=True)[1], [d])
    if np.sum(X[:, rest] ** 2) >= nmf.frobenius_cost(X, Z @ H) / 2:
        return Z, H
    return X[:, leading], 1.0 * (leading[:, None] == np.arange(X.shape[1]))


def _descend(X: Floats, Z: Floats, H: Floats, sweeps: int) -> tuple[Floats, Floats]:
    """Coordinate descent, until twenty sweeps gain next to nothing."""
    states, cost = nmf.coordinate_descent(X, Z, H), np.inf
    for Z, H in islice(states, 0, sweeps + 1, 20):
        before, cost = cost, nmf.frobenius_cost(X, Z @ H)
        if cost >= before * (1 - 1e-4):
            break
    return Z, H


def _near_least_divergence(X: Floats, Z: Floats, H: Floats) -> tuple[Floats, Floats]:
    """Lift the zeros of a least-squares fit by about its misfit, to let them move."""
    misfit = np.linalg.norm(X - Z @ H) / (np.linalg.norm(X) or 1)
    share = np.clip(0.1 * misfit, 1e-12, 1e-2)
    Z, Ht = (np.maximum(F, share * F.max(axis=1, keepdims=True)) for F in (Z, H.T))
    return Z, Ht.T


def _units(X: Floats, kl: bool) -> tuple[Floats, Floats]:
    """Divisors (n, 1) and (p,) after which the cost is about a plain squared error."""
    if not kl:
        unit = np.sqrt(X.max() or 1)
        return np.full((len(X), 1), unit), np.full(X.shape[1], unit)
    # The divergence weighs an error by 1 / x, and x is about row sum × column sum.
    rows, columns = X.sum(axis=1, keepdims=True), X.sum(axis=0)
    least = 1e-30 * (X.max() or 1)
    return np.sqrt(rows + least), np.sqrt(columns + least)
