"""Let a sweep of NMF's coordinate descent work on d columns or rows instead of all.

With H fixed, the best Z depends only on the share of X that lies in the span of H's
rows. Orthonormal coordinates of that span therefore give the same result; likewise
for the best H and the span of Z's columns. A part that is all zeros spans nothing and
is left as it is, so that it can return.
"""

from collections.abc import Callable
from functools import wraps

import numpy as np

from lib._support.types import Floats

Sweep = Callable[[Floats, Floats, Floats], Floats]


def to_span(X: Floats, H: Floats) -> tuple[Floats, Floats]:
    """X (n, d) and H (d, d) in the span of H (d, p), or both whole, if small."""
    d, p = H.shape
    if p <= d or X.size < 10_000:
        return X, H
    Q, R = np.linalg.qr(H.T)
    return X @ Q, R.T


def in_span_of_parts(sweep: Sweep) -> Sweep:
    """Run ``sweep(X, Z, H)``, which returns a new Z, in the span of the rows of H."""

    @wraps(sweep)
    def quick(X: Floats, Z: Floats, H: Floats) -> Floats:
        used = H.any(axis=1)
        X, H = to_span(X, H[used])
        if used.all():
            return sweep(X, Z, H)
        Z = Z.copy()
        Z[:, used] = sweep(X, Z[:, used], H)
        return Z

    return quick


def in_span_of_codes(sweep: Sweep) -> Sweep:
    """Run ``sweep(X, Z, H)``, which returns a new H, in the span of Z's columns."""
    transposed = in_span_of_parts(lambda Xt, Ht, Zt: sweep(Xt.T, Zt.T, Ht.T).T)

    @wraps(sweep)
    def quick(X: Floats, Z: Floats, H: Floats) -> Floats:
        return transposed(X.T, H.T, Z.T).T

    return quick
