"""Classical multidimensional scaling: coordinates from distances."""

import numpy as np

from lib._support.types import Floats
from lib.pca import sorted_eigenpairs


def double_center(distances: Floats) -> Floats:
    """The Gram matrix B = −½ Q Δ² Q (n, n).

    Δ² holds the squared distances (n, n). Q from
    the left and right removes column and row means.
    """
    B = -0.5 * distances**2
    B -= B.mean(axis=0)
    B -= B.mean(axis=1, keepdims=True)
    return B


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
    eigenvalues, V = sorted_eigenpairs(B)
    # Rounding noise must not become a coordinate.
    noise = abs(eigenvalues) <= 1e-13 * eigenvalues[0]
    eigenvalues[noise] = 0
    Z = coordinates(eigenvalues[:d], V[:, :d])
    return Z, eigenvalues


def place_new_points(
    distances: Floats,
    mean_squares: Floats,
    Z: Floats,
) -> Floats:
    """Gower's formula: coordinates (m, d) of new points.

    distances (m, n) lead to the known points Z (n, d);
    mean_squares (n,) holds the column means of Δ².
    """
    B = -0.5 * (distances**2 - mean_squares)
    B -= B.mean(axis=1, keepdims=True)
    lengths = (Z**2).sum(axis=0)  # the eigenvalues
    return B @ Z / np.where(lengths > 0, lengths, 1)
