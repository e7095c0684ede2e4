"""What LSA's steps need for matrices that are large, sparse or of low rank."""

from collections.abc import Callable
from functools import wraps

import numpy as np

from lib._support.types import Floats

Decompose = Callable[[Floats, int], tuple[Floats, Floats, Floats]]
Project = Callable[[Floats, Floats], Floats]


def is_few_of_many(X: Floats, d: int) -> bool:
    """Whether iterating for d singular values beats computing all of them."""
    n, p = X.shape
    if isinstance(X, np.ndarray):
        return min(n, p) > 1000 and d <= min(n, p) / 50
    return n * p > 100_000 and d <= min(n, p) / 10


def for_any_size_and_rank(svd: Decompose) -> Decompose:
    """Shrink a large X to d rows for ``svd(X, d)``, and give 0 beyond X's rank.

    The d mixtures of X's rows have the same leading singular values and the same V.
    """

    @wraps(svd)
    def guarded(X: Floats, d: int) -> tuple[Floats, Floats, Floats]:
        if is_few_of_many(X, d):
            basis = _leading_basis(X, d)
            U, sigma, V = svd(basis.T @ X, d)
            U = basis @ U
        else:
            U, sigma, V = svd(X, d)
        rounding = np.finfo(float).eps * np.sqrt(sum(X.shape)) * sigma[0]
        return U, np.where(sigma < rounding, 0, sigma), V

    return guarded


def drops_rounding(project: Project) -> Project:
    """Zero each row of ``project(X, V)`` that a cosine would blow up from rounding."""

    @wraps(project)
    def exact(X: Floats, V: Floats) -> Floats:
        Z = project(X, V)
        kept, whole = (Z * Z) @ np.ones(Z.shape[1]), (X * X) @ np.ones(X.shape[1])
        Z[kept < 1e-22 * whole] = 0
        return Z

    return exact


def _leading_basis(X: Floats, d: int) -> Floats:
    """Orthonormal columns (n, d) that span U, by Lanczos' method: X stays sparse."""
    from scipy.sparse.linalg import svds  # the steps load without SciPy

    size = max(X.max(), -X.min())
    if size == 0:
        return np.eye(X.shape[0], d)
    # Scaled, because the solver's test for convergence has an absolute floor.
    return svds(X / size, d, rng=np.random.default_rng(0))[0]
