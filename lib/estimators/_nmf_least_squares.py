"""Least squares where multiplicative updates crawl: NMF's start and its new codes.

The updates cannot tell a plateau from a minimum, and take thousands of iterations to
leave one when the data lie far from 0 or the features differ in size.
"""

import numpy as np
from scipy.optimize import nnls

from lib import nmf
from lib._support.types import Floats


def svd_start(
    X: Floats, d: int, rng: np.random.Generator, kl: bool
) -> tuple[Floats, Floats]:
    """Z (n, d) and H (d, p) near a good minimum."""
    unit = np.sqrt(X.max() or 1)
    if d == X.shape[1]:  # X = X I is exact, and iterations only creep towards it
        return X / unit, np.eye(d) * unit
    return _refine(X, *_svd_factors(X, d, rng, kl), kl, sweeps=1000)


def cost_nearby(X: Floats, Z: Floats, H: Floats, kl: bool) -> float:
    """The cost reached after shaking the parts. On a plateau it is clearly lower."""
    shaken = H * np.random.default_rng(0).uniform(0.5, 1.5, H.shape)
    return nmf.total_cost(X, *_refine(X, Z, shaken, kl, sweeps=200), kl)


def best_codes(X: Floats, H: Floats, kl: bool) -> Floats:
    """The codes (m, d) of least cost for X (m, p). No row depends on another."""
    Z = np.zeros((len(X), len(H)))
    parts, features = H.any(axis=1), H.any(axis=0)
    if not parts.any():
        return Z
    sizes = H[parts].sum(axis=1)
    X, H = X[:, features], H[parts][:, features] / sizes[:, None]
    weights = H.sum(axis=0) ** -0.5 if kl else 1
    Q, R = np.linalg.qr((H * weights).T)
    codes = np.array([nnls(R, row, maxiter=100 * len(H))[0] for row in X * weights @ Q])
    Z[:, parts] = (_minimize_kl(X, codes, H) if kl else codes) / sizes
    return Z


def _svd_factors(
    X: Floats, d: int, rng: np.random.Generator, kl: bool
) -> tuple[Floats, Floats]:
    """Z (n, d) and H (d, p) from the larger one-signed half of each singular pair."""
    rows, columns = _units(X, kl)
    U, sigma, Vt = _leading_svd(X / rows / columns, d, rng)
    Z, H = np.empty_like(U), np.empty_like(Vt)
    for j in range(d):
        halves = [
            (np.maximum(sign * U[:, j], 0), np.maximum(sign * Vt[j], 0))
            for sign in (1, -1)
        ]
        u, v = max(halves, key=lambda half: (half[0] @ half[0]) * (half[1] @ half[1]))
        Z[:, j], H[j] = np.sqrt(sigma[j]) * u, np.sqrt(sigma[j]) * v
    return Z * rows, H * columns


def _refine(
    X: Floats, Z: Floats, H: Floats, kl: bool, sweeps: int
) -> tuple[Floats, Floats]:
    """Better factors by coordinate descent (HALS), with no zero to get stuck at."""
    if not X.any():
        return Z, H
    rows, columns = _units(X, kl)
    X, Zt, H = X / rows / columns, (Z / rows).T.copy(), H / columns
    cost = np.inf
    for sweep in range(1, sweeps + 1):
        _solve_rows(Zt, H @ X.T, H @ H.T)
        _solve_rows(H, Zt @ X, Zt @ Zt.T)
        if sweep % 20 == 0:
            before, cost = cost, nmf.total_cost(X, Zt.T, H, kl=False)
            if cost >= before * (1 - 1e-5):
                break
    # Give both factors of a part one length, so that the parts can be compared.
    balance = np.sqrt(np.linalg.norm(H, axis=1) / np.linalg.norm(Zt, axis=1))[:, None]
    Zt, H = Zt * balance, H / balance
    # Lift the zeros. The divergence has its minimum elsewhere, by about the misfit.
    share = np.clip(0.1 * np.sqrt(cost / np.vdot(X, X)), 1e-12, 1e-2) if kl else 1e-12
    Zt, H = (np.maximum(factor, share * factor.max(axis=0)) for factor in (Zt, H))
    return Zt.T * rows, H * columns


def _minimize_kl(X: Floats, Z: Floats, H: Floats) -> Floats:
    """Update each row of Z until it rests. The rows of H sum to 1."""
    misfit = np.abs(X - Z @ H).sum(axis=1, keepdims=True)
    Z = np.maximum(Z, 1e-3 * misfit)  # a zero would stay
    moving = np.arange(len(X))
    for _ in range(5000):
        old = Z[moving]
        new = nmf.update_codes_kl(nmf.kl_ratio(X[moving], old, H), old, H)
        Z[moving] = new
        moving = moving[np.abs(new - old).max(axis=1) > 1e-7 * new.max(axis=1)]
        if len(moving) == 0:
            break
    return Z


def _units(X: Floats, kl: bool) -> tuple[Floats, Floats]:
    """Divisors (n, 1) and (p,) after which the cost is about a plain squared error."""
    if not kl:
        unit = np.sqrt(X.max() or 1)
        return np.full((len(X), 1), unit), np.full(X.shape[1], unit)
    # The divergence weighs an error by 1 / x, and x is about row sum × column sum.
    rows, columns = X.sum(axis=1, keepdims=True), X.sum(axis=0)
    least = 1e-30 * (X.max() or 1)
    return np.sqrt(rows + least), np.sqrt(columns + least)


def _leading_svd(
    X: Floats, d: int, rng: np.random.Generator
) -> tuple[Floats, Floats, Floats]:
    """The first d singular triples, by power iteration on a random subspace."""
    Q = np.linalg.qr(X @ rng.standard_normal((X.shape[1], d + 10))).Q
    for _ in range(4):
        Q = np.linalg.qr(X @ np.linalg.qr(X.T @ Q).Q).Q
    U, sigma, Vt = np.linalg.svd(Q.T @ X, full_matrices=False)
    return Q @ U[:, :d], sigma[:d], Vt[:d]


def _solve_rows(factor: Floats, products: Floats, gram: Floats) -> None:
    """Replace each row of the factor by the best one, given all the others."""
    for j, row in enumerate(factor):
        if gram[j, j] > 0:
            row += (products[j] - gram[j] @ factor) / gram[j, j]
        np.maximum(row, 1e-16, out=row)  # above 0, so that an unused part can return
