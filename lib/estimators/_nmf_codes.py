"""NMF's codes for fixed parts: the step for Z, repeated until each row rests."""

from collections.abc import Callable

import numpy as np
from scipy.optimize import nnls

from lib import nmf
from lib._support.spans import to_span
from lib._support.types import Floats, Indices
from lib._support.zeros import divide

Step = Callable[[Floats, Floats], Floats]  # from X and Z to the next Z


def best_codes(X: Floats, H: Floats, tol: float, kl_totals: Floats | None) -> Floats:
    """The codes (m, d) of least cost for X (m, p). No row depends on another.

    A row rests once a step changes it by less than the share ``tol``. The cost is the
    divergence if ``kl_totals`` gives the column sums (p,) of the training data.
    """
    Z = np.zeros((len(X), len(H)))
    if kl_totals is not None:  # a feature that no part has would cost infinitely much
        seen = H.any(axis=0) & (kl_totals > 0)
        X, H, kl_totals = X[:, seen], H[:, seen], kl_totals[seen]
    used = H.any(axis=1)
    if not used.any():
        return Z
    if kl_totals is None:
        Z[:, used] = _least_squares(X, H[used], tol)
    else:
        Z[:, used] = _least_divergence(X, H[used], tol, kl_totals)
    return Z


def _least_squares(X: Floats, H: Floats, tol: float) -> Floats:
    sizes = H.sum(axis=1)
    equal_shares = X @ (np.ones(H.T.shape) / (len(H) * sizes))
    X, H = to_span(X, H)

    def step(X: Floats, Z: Floats) -> Floats:
        return nmf.sweep_codes(X, Z, H)

    Z, restless = _settle(step, X, step(X, equal_shares), sizes, tol, rounds=50)
    for i in restless:  # nearly dependent parts would take thousands of sweeps more
        Z[i] = nnls(H.T / sizes, X[i], maxiter=100 * len(H))[0] / sizes
    return Z


def _least_divergence(X: Floats, H: Floats, tol: float, totals: Floats) -> Floats:
    """Close to a match the updates crawl, so they start from weighted least squares."""
    sizes, weights = H.sum(axis=1), np.sqrt(totals.max() / totals)
    Z = _least_squares(X * weights, H * weights, tol)
    misfit = np.abs(X - Z @ H).sum(axis=1, keepdims=True)
    Z = np.maximum(Z, 1e-3 * misfit / sizes)  # a zero would stay

    def step(X: Floats, Z: Floats) -> Floats:
        return nmf.update_codes_kl(nmf.kl_ratio(X, Z, H), Z, H)

    return _settle(step, X, Z, sizes, 1e-7, rounds=500, least_share=0.5)[0]


def _settle(
    step: Step,
    X: Floats,
    Z: Floats,
    sizes: Floats,
    tol: float,
    rounds: int,
    least_share: float = 0,
) -> tuple[Floats, Indices]:
    """Repeat the step on each row of Z; also return the rows that still move.

    Similar parts make the steps short and steady. So after every two, a row leaps to
    where they are heading (Varadhan and Roland's SQUAREM), though no code falls below
    ``least_share`` of itself. The row stays there if the steps have become shorter.
    """

    def length(codes: Floats) -> Floats:
        return np.abs(codes) @ sizes

    result, moving = np.empty_like(Z), np.arange(len(Z))
    for _ in range(rounds):
        once = step(X, Z)
        twice = step(X, once)
        first, second = once - Z, twice - once
        stride = np.clip(divide(length(first), length(second - first)), 1, 1e6)[:, None]
        leap = Z + stride * (2 * first + stride * (second - first))
        landed = step(X, np.maximum(leap, least_share * twice))
        Z = step(X, landed)
        rest, rest_before = length(Z - landed), length(second)
        failed = np.flatnonzero(rest > rest_before)
        Z[failed] = twice[failed]
        result[moving] = Z
        keep = np.flatnonzero(np.minimum(rest, rest_before) > tol * length(Z))
        X, Z, moving = X.take(keep, axis=0), Z.take(keep, axis=0), moving[keep]
        if len(moving) == 0:
            break
    return result, moving
