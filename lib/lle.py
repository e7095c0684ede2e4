"""Locally linear embedding: keep how each point is mixed from its neighbours."""

import numpy as np
from scipy import sparse
from scipy.spatial.distance import cdist

from lib._support.eigenvectors import smallest_nonconstant_eigenvectors
from lib._support.types import Floats, Indices
from lib.pca import axis_signs


def nearest_neighbors(distances: Floats, k: int) -> Indices:
    """The k closest points (m, k) by distances (m, n).

    Of points that tie up to rounding, the first win.
    """
    radius = np.partition(distances, k - 1)[:, [k - 1]]
    inside = distances < radius * (1 - 1e-9)
    outside = distances > radius * (1 + 1e-9)
    zone = outside.astype(np.int8) - inside
    return zone.argsort(kind="stable")[:, :k]


def reconstruction_weights(
    X: Floats,
    neighbors: Floats,
    reg: float,
) -> Floats:
    """Weights (m, k) that best mix each row of X (m, p).

    neighbors (m, k, p) holds each row's k neighbours.
    The weights of a row sum to 1.
    """
    k = neighbors.shape[1]
    offsets = neighbors - X[:, None]
    G = offsets @ offsets.mT  # (m, k, k)
    # G is singular if k > p, so add to its diagonal.
    trace = np.linalg.trace(G)[:, None, None]
    G += reg * np.where(trace > 0, trace, 1) * np.eye(k)
    a = np.linalg.solve(G, np.ones(k))
    return a / a.sum(axis=1, keepdims=True)


def weight_matrix(
    indices: Indices,
    weights: Floats,
) -> sparse.csr_array:
    """A (n, n): weights (n, k) in the columns indices."""
    n, k = indices.shape
    rows = np.repeat(np.arange(n), k)
    entries = weights.ravel(), (rows, indices.ravel())
    return sparse.csr_array(entries, shape=(n, n))


def embed(A: sparse.csr_array, d: int) -> Floats:
    """Z (n, d) that the weights A (n, n) rebuild best.

    Its orthonormal columns minimise ‖Z − A Z‖².
    """
    residual = sparse.eye_array(A.shape[0]) - A
    M = residual.T @ residual
    Z = smallest_nonconstant_eigenvectors(M, d)
    return Z * axis_signs(Z)


def locally_linear_embedding(
    X: Floats,
    k: int,
    d: int,
    reg: float,
) -> tuple[Floats, Indices, Floats]:
    """Z (n, d), neighbours and weights (both (n, k))."""
    distances = cdist(X, X)
    np.fill_diagonal(distances, np.inf)  # not itself
    indices = nearest_neighbors(distances, k)
    weights = neighbor_weights(X, X, indices, reg)
    A = weight_matrix(indices, weights)
    return embed(A, d), indices, weights


def neighbor_weights(X: Floats, known: Floats, indices: Indices, reg: float) -> Floats:
    """Weights (m, k) that mix X (m, p) from known[indices], about 8 MB at a time."""
    k, p = indices.shape[1], X.shape[1]
    size = max(1, 2**20 // (k * (p + k)))
    blocks = (slice(i, i + size) for i in range(0, len(X), size))
    return np.vstack(
        [reconstruction_weights(X[rows], known[indices[rows]], reg) for rows in blocks]
    )
