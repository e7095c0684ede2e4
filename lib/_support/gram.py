"""The eigenpairs of MDS's Gram matrix, exact and quick where its rank is low."""

from collections.abc import Callable
from functools import wraps

import numpy as np

from lib._support.types import Floats

LOW_RANK = 100
ROUNDING = 1e-13  # as a share of the largest eigenvalue
Eigenpairs = Callable[[Floats], tuple[Floats, Floats]]


def zeros_beyond_the_rank(eigenpairs: Eigenpairs) -> Eigenpairs:
    """Make ``eigenpairs(B)`` give exactly 0 for eigenvalues that are mere rounding.

    Distances in p dimensions give B the rank p. If that is low, only B's restriction
    to its range is decomposed, and the eigenvectors beyond it are zeros too.
    """

    @wraps(eigenpairs)
    def exact(B: Floats) -> tuple[Floats, Floats]:
        B = np.asarray(B, dtype=float)
        low_rank = _restricted(B) if len(B) > 5 * LOW_RANK else None
        if low_rank is None:
            eigenvalues, V = eigenpairs(B)
        else:
            basis, small = low_rank
            found, vectors = eigenpairs(small)
            places = np.arange(LOW_RANK) + (found < 0) * (len(B) - LOW_RANK)
            eigenvalues, V = np.zeros(len(B)), np.zeros(B.shape, order="F")
            eigenvalues[places], V[:, places] = found, basis @ vectors
        return np.where(abs(eigenvalues) > ROUNDING * eigenvalues[0], eigenvalues, 0), V

    return exact


def _restricted(B: Floats) -> tuple[Floats, Floats] | None:
    """Orthonormal columns that span B's range, and B in them; None if too few."""
    probes = np.random.default_rng(0).standard_normal((len(B), LOW_RANK))
    basis, sigma, _ = np.linalg.svd(B @ probes, full_matrices=False)
    if sigma[-10] > ROUNDING * sigma[0]:  # ten spare probes make a miss unthinkable
        return None
    return basis, basis.T @ B @ basis
