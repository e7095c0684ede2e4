"""Non-negative matrix factorisation: X ≈ Z H, with no negative entry in Z or H.

X is (n, p), the codes Z are (n, d) and the parts H are (d, p).
"""

from collections.abc import Iterator

import numpy as np

from lib._support.replacing import allow_replacing
from lib._support.spans import in_span_of_codes, in_span_of_parts
from lib._support.types import Floats
from lib._support.zeros import divide, lift_zeros, log_ratio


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
    """L₂: the squared error of X_hat = Z H (n, p)."""
    return float(np.sum((X - X_hat) ** 2))


def kl_cost(X: Floats, X_hat: Floats) -> float:
    """L_KL: the divergence of X_hat = Z H (n, p)."""
    logs = log_ratio(X, X_hat)  # log(x / x̂)
    return float(np.sum(X * logs - (X - X_hat)))


def update_codes(X: Floats, Z: Floats, H: Floats) -> Floats:
    """A better Z (n, d) for X (n, p) and H (d, p)."""
    return Z * divide(X @ H.T, Z @ (H @ H.T))


def update_parts(X: Floats, Z: Floats, H: Floats) -> Floats:
    """A better H (d, p) for X (n, p) and Z (n, d)."""
    return H * divide(Z.T @ X, (Z.T @ Z) @ H)


def kl_ratio(X: Floats, Z: Floats, H: Floats) -> Floats:
    """x / x̂ entry by entry (n, p); 1 is a match."""
    return divide(X, Z @ H)


def update_codes_kl(
    ratio: Floats,
    Z: Floats,
    H: Floats,
) -> Floats:
    """A better Z (n, d), given ratio = X / (Z H)."""
    return Z * divide(ratio @ H.T, H.sum(axis=1))


def update_parts_kl(
    ratio: Floats,
    Z: Floats,
    H: Floats,
) -> Floats:
    """A better H (d, p), given ratio = X / (Z H)."""
    totals = Z.sum(axis=0)[:, None]
    return H * divide(Z.T @ ratio, totals)


def factorize(
    X: Floats,
    Z: Floats,
    H: Floats,
    kl: bool = False,
) -> Iterator[tuple[Floats, Floats]]:
    """Update Z and H in turn, without end.

    Yields both, the start first.
    """
    while True:
        yield Z, H
        if kl:
            Z = update_codes_kl(kl_ratio(X, Z, H), Z, H)
            H = update_parts_kl(kl_ratio(X, Z, H), Z, H)
        else:
            Z = update_codes(X, Z, H)
            H = update_parts(X, Z, H)


@in_span_of_parts
def sweep_codes(X: Floats, Z: Floats, H: Floats) -> Floats:
    """Update Z (n, d), one column z after another."""
    Z, R = Z.copy(), X - Z @ H
    for part in range(len(H)):
        z, h = Z[:, [part]], H[[part]]
        R += np.dot(z, h)  # what the other parts leave
        z = update_codes(R, lift_zeros(z), h)
        Z[:, [part]] = z = np.maximum(z, 0)
        R -= np.dot(z, h)
    return Z


@in_span_of_codes
def sweep_parts(X: Floats, Z: Floats, H: Floats) -> Floats:
    """Update H (d, p), one row h after another."""
    H, R = H.copy(), X - Z @ H
    for part in range(len(H)):
        z, h = Z[:, [part]], H[[part]]
        R += np.dot(z, h)
        h = update_parts(R, z, lift_zeros(h))
        H[[part]] = h = np.maximum(h, 0)
        R -= np.dot(z, h)
    return H


def coordinate_descent(
    X: Floats,
    Z: Floats,
    H: Floats,
) -> Iterator[tuple[Floats, Floats]]:
    """Like factorize, but one part at a time."""
    while True:
        yield Z, H
        Z = sweep_codes(X, Z, H)
        H = sweep_parts(X, Z, H)


allow_replacing(__name__)
