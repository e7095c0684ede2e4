"""Classical multidimensional scaling: coordinates from distances."""

import numpy as np

from lib import pca
from lib._support.gram import zeros_beyond_the_rank
from lib._support.replacing import allow_replacing
from lib._support.types import Floats
from lib._support.zeros import divide


def double_center(distances: Floats) -> Floats:
    """The Gram matrix B (n, n) from Δ (n, n)."""
    n = len(distances)
    Q = np.eye(n) - np.ones((n, n)) / n
    return -0.5 * (Q @ distances**2 @ Q)


@zeros_beyond_the_rank
def eigenpairs(B: Floats) -> tuple[Floats, Floats]:
    """B = V Λ Vᵀ: the λ (n,), largest first, and V."""
    return pca.sorted_eigenpairs(B)


def coordinates(eigenvalues: Floats, V: Floats) -> Floats:
    """Z (n, d) from d eigenpairs of B, V being (n, d).

    A negative eigenvalue has no root: it gives 0.
    """
    return V * np.sqrt(np.maximum(eigenvalues, 0))


def classical_mds(
    distances: Floats,
    d: int,
) -> tuple[Floats, Floats]:
    """Z (n, d) and all eigenvalues (n,) of B."""
    B = double_center(distances)
    eigenvalues, V = eigenpairs(B)
    Z = coordinates(eigenvalues[:d], V[:, :d])
    return Z * pca.axis_signs(Z), eigenvalues


def place_new_points(
    distances: Floats,
    mean_squares: Floats,
    Z: Floats,
) -> Floats:
    """Gower's formula: z* (m, d) for m new points.

    The distances δ (m, n) lead to the points Z (n, d),
    whose mean_squares (n,) are the c of the formula.
    """
    eigenvalues = (Z**2).sum(axis=0)  # Zᵀ Z = Λ
    sums = (mean_squares - distances**2) @ Z
    return divide(sums, 2 * eigenvalues)


allow_replacing(__name__)
