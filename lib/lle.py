"""Locally linear embedding: keep how each point is mixed from its neighbours."""

import numpy as np
from scipy import sparse

from lib import pca
from lib._support.blocks import blocks
from lib._support.eigenvectors import smallest_eigenvectors
from lib._support.neighbors import in_blocks_of_y, on_a_shortlist
from lib._support.replacing import allow_replacing
from lib._support.types import Floats, Indices


@in_blocks_of_y
def pairwise_distances(X: Floats, Y: Floats) -> Floats:
    """‖x − y‖ (m, n) for X (m, p) and Y (n, p)."""
    squares = [((Y - x) ** 2).sum(axis=1) for x in X]
    return np.sqrt(squares)


@on_a_shortlist
def nearest_neighbors(distances: Floats, k: int) -> Indices:
    """The k closest points (m, k) by distances (m, n).

    In a tie, the first point wins.
    """
    return np.argsort(distances, stable=True)[:, :k]


def reconstruction_weights(
    X: Floats,
    neighbors: Floats,
    reg: float,
) -> Floats:
    """Weights (m, k) that best mix each row of X (m, p).

    neighbors (m, k, p) holds each row's k neighbours.
    """
    m, k, _ = neighbors.shape
    weights = np.empty((m, k))
    for i in range(m):
        differences = neighbors[i] - X[i]
        G = differences @ differences.T
        size = G.trace() or 1  # 1 if G = 0
        G = G + reg * size * np.eye(k)
        a = np.linalg.solve(G, np.ones(k))
        weights[i] = a / a.sum()
    return weights


def weight_matrix(
    indices: Indices,
    weights: Floats,
) -> sparse.csr_array:
    """A (n, n): weights (n, k) in the columns indices."""
    n, k = indices.shape
    i, j = np.repeat(np.arange(n), k), indices.ravel()
    a_ij = weights.ravel()
    return sparse.csr_array((a_ij, (i, j)), (n, n))


def embed(A: sparse.csr_array, d: int) -> Floats:
    """Z (n, d) that the weights A (n, n) rebuild best."""
    identity = sparse.eye_array(A.shape[0])
    M = (identity - A).T @ (identity - A)
    # Columns by eigenvalue, smallest first.
    V = smallest_eigenvectors(M, d + 1)
    Z = V[:, 1:]  # skip the constant one
    return Z * pca.axis_signs(Z)


def locally_linear_embedding(
    X: Floats,
    k: int,
    d: int,
    reg: float,
) -> tuple[Floats, Indices, Floats]:
    """Z (n, d), neighbours and weights (both (n, k))."""
    distances = pairwise_distances(X, X)
    np.fill_diagonal(distances, np.inf)  # not itself
    indices = nearest_neighbors(distances, k)
    weights = neighbor_weights(X, X, indices, reg)
    A = weight_matrix(indices, weights)
    return embed(A, d), indices, weights


def neighbor_weights(X: Floats, known: Floats, indices: Indices, reg: float) -> Floats:
    """``reconstruction_weights(X, known[indices], reg)``, a few rows at a time."""
    parts = blocks(X, indices.shape[1] * X.shape[1])
    return np.vstack(
        [reconstruction_weights(X[rows], known[indices[rows]], reg) for rows in parts]
    )


allow_replacing(__name__)
