"""Non-negative matrix factorisation X ≈ Z H by multiplicative updates.

In the step functions X is (n, p), the codes Z are (n, d) and the parts H are (d, p).
"""

from collections.abc import Callable

import numpy as np

from lib._support.types import Floats

TINY = 1e-200  # turns 0 / 0 into 0, and is too small to change any other quotient


def random_factors(
    X: Floats,
    d: int,
    rng: np.random.Generator,
) -> tuple[Floats, Floats]:
    """Positive Z (n, d) and H (d, p) to start from.

    Z H is about as large as X (n, p).
    """
    n, p = X.shape
    size = np.sqrt(X.mean() / d)
    Z = rng.exponential(size, (n, d))
    H = rng.exponential(size, (d, p))
    return Z, H


def frobenius_cost(X: Floats, X_hat: Floats) -> float:
    """The squared error of X_hat = Z H, both (n, p)."""
    error = X - X_hat
    return float(np.vdot(error, error))


def update_codes(X: Floats, Z: Floats, H: Floats) -> Floats:
    """A better Z (n, d) for X (n, p) and H (d, p)."""
    return Z * (X @ H.T) / (Z @ (H @ H.T) + TINY)


def update_parts(X: Floats, Z: Floats, H: Floats) -> Floats:
    """A better H (d, p) for X (n, p) and Z (n, d)."""
    return H * (Z.T @ X) / ((Z.T @ Z) @ H + TINY)


def kl_cost(X: Floats, X_hat: Floats) -> float:
    """The generalised Kullback–Leibler divergence.

    The sum of x log(x / x̂) − x + x̂ over the entries
    of X and X_hat = Z H, both (n, p).
    """
    error = X - X_hat
    # x / x̂ = 1 + share; log1p is exact near a match.
    share = error / (X_hat + TINY)
    logs = np.log1p(np.maximum(share, 1e-15 - 1))
    return float(np.vdot(X, logs) - error.sum())


def kl_ratio(X: Floats, Z: Floats, H: Floats) -> Floats:
    """X / (Z H) entry by entry (n, p); 1 is a match."""
    return X / (Z @ H + TINY)


def update_codes_kl(
    ratio: Floats,
    Z: Floats,
    H: Floats,
) -> Floats:
    """A better Z (n, d), given ratio = X / (Z H)."""
    return Z * (ratio @ H.T) / (H.sum(axis=1) + TINY)


def update_parts_kl(
    ratio: Floats,
    Z: Floats,
    H: Floats,
) -> Floats:
    """A better H (d, p), given ratio = X / (Z H)."""
    totals = Z.sum(axis=0)[:, None]
    return H * (Z.T @ ratio) / (totals + TINY)


def total_cost(X: Floats, Z: Floats, H: Floats, kl: bool) -> float:
    """The cost of Z H, summed over pieces of X that fit into the processor's cache."""
    cost = kl_cost if kl else frobenius_cost
    n, p = X.shape
    width = min(p, 2048)
    height = 2**15 // width
    rows = [slice(i, i + height) for i in range(0, n, height)]
    columns = [slice(j, j + width) for j in range(0, p, width)]
    return sum(cost(X[i, j], Z[i] @ H[:, j]) for j in columns for i in rows)


def drop_tiny(factor: Floats) -> Floats:
    """Zero dying entries: subnormal numbers would slow every product."""
    return np.where(factor < 1e-100 * factor.max(), 0, factor)


def has_stalled(costs: list[float], tol: float) -> bool:
    """Whether the cost has changed by less than the share tol; never if that is 0."""
    # The second term ends an exact fit, whose cost keeps falling by a steady share.
    bound = tol * (costs[-1] + tol * costs[0])
    return tol > 0 and abs(costs[-2] - costs[-1]) <= bound


def factorize(
    X: Floats,
    Z: Floats,
    H: Floats,
    max_iter: int,
    tol: float,
    kl: bool = False,
    report: Callable[[list[float]], None] | None = None,
) -> tuple[Floats, Floats, list[float]]:
    """Improve Z and H in turn until the cost stalls.

    Returns Z, H and the costs, the start's first.
    """
    costs = [total_cost(X, Z, H, kl)]
    for _ in range(max_iter):
        if kl:
            Z = update_codes_kl(kl_ratio(X, Z, H), Z, H)
            H = update_parts_kl(kl_ratio(X, Z, H), Z, H)
        else:
            Z = update_codes(X, Z, H)
            H = update_parts(X, Z, H)
        Z, H = drop_tiny(Z), drop_tiny(H)
        costs.append(total_cost(X, Z, H, kl))
        if report:
            report(costs)
        if has_stalled(costs, tol):
            break
    return Z, H, costs
