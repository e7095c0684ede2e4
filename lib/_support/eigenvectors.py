"""The bottom of the spectrum of LLE's sparse matrix M."""

from contextlib import suppress
from inspect import signature

import numpy as np
from scipy import sparse
from scipy.linalg import eigh
from scipy.sparse.linalg import ArpackError, LinearOperator, eigsh, splu

from lib._support.types import Floats


def smallest_eigenvectors(M: sparse.sparray, count: int) -> Floats:
    """The eigenvectors (n, count) of M with the least eigenvalues, the constant first.

    0 can be a multiple eigenvalue, and a solver would then mix the constant vector
    with others. So it is set, and the rest are sought at right angles to it.
    """
    n = M.shape[0]
    return np.column_stack([np.full(n, n**-0.5), _nonconstant(M, count - 1)])


def _nonconstant(M: sparse.sparray, d: int) -> Floats:
    n = M.shape[0]
    if n > 200 and d < 20:
        with suppress(ArpackError):  # it can stall on many equal eigenvalues
            return _lanczos(M, d)
    # Adding to every entry lifts the constant vector's eigenvalue above all others.
    lift = 2 * abs(M).sum(axis=1).max()
    return eigh(M.toarray() + lift / n, subset_by_index=(0, d - 1))[1]


def _lanczos(M: sparse.sparray, d: int) -> Floats:
    """The same vectors, quickly: they lead in the inverse of M, on centred vectors."""
    n = M.shape[0]
    shifted = (M + 1e-12 * sparse.eye_array(n)).tocsc()  # M itself is singular
    # A positive definite matrix needs no pivoting, which keeps the factors sparse.
    factors = splu(
        shifted, "MMD_AT_PLUS_A", diag_pivot_thresh=0, options={"SymmetricMode": True}
    )

    def apply_inverse(vector: Floats) -> Floats:
        solution = factors.solve(vector - vector.mean())
        return solution - solution.mean()

    inverse = LinearOperator((n, n), matvec=apply_inverse, dtype=np.float64)
    start = np.random.default_rng(0).standard_normal(n)  # fixed: fits are repeatable
    # Restarts draw vectors too; SciPy takes a seed for them from version 1.17.
    seed = {"rng": 0} if "rng" in signature(eigsh).parameters else {}
    _, vectors = eigsh(inverse, d, which="LA", v0=start, **seed)
    return vectors[:, ::-1]
