"""Locally linear embedding as a scikit-learn transformer."""

from dataclasses import KW_ONLY, dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse.csgraph import connected_components
from sklearn.utils import gen_batches

from lib import lle
from lib._support.types import Floats, Indices
from lib.estimators import _validation as check
from lib.estimators._base import Transformer, signed, warn
from lib.scaling import varies

DEFAULT_NEIGHBORS = 10
MAX_NEIGHBORS = 500  # each point solves a k × k system


@dataclass(eq=False, repr=False)
class LocallyLinearEmbedding(Transformer):
    """Locally linear embedding (Roweis and Saul), for at most 5,000 samples.

    ``fit`` warns if the neighbour graph falls apart. The coordinates then tell only
    which part a point belongs to.

    Args:
        n_neighbors: The number k of neighbours that rebuild a point; less than n, and
            at most 500. None takes 10, or all other points if there are fewer.
        n_components: The dimension d of the result; less than n.
        reg: The share of each local Gram matrix's trace that is added to its diagonal.

    Attributes:
        embedding_ (n, d): The coordinates; each column has mean 0 and length 1. Equal
            points get equal ones, unless too few distinct points remain for d columns.
        neighbors_ (n, k): The indices of each point's neighbours, nearest first.
        weights_ (n, k): Their weights. Each row sums to 1.
        reconstruction_error_: The squared error of rebuilding the coordinates by them.
    """

    _: KW_ONLY
    n_neighbors: int | None = None
    n_components: int = 2
    reg: float = 1e-3

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        """Embed the points X (n, p). ``y`` is ignored."""
        X = check.fit_data(self, X, ensure_min_samples=2)
        n, d = len(X), self.n_components
        check.pairwise_size(n, "LocallyLinearEmbedding")
        check.number("reg", self.reg, positive=True)
        k = self.n_neighbors
        if k is None:
            k = min(DEFAULT_NEIGHBORS, n - 1)
        for name, value in ("n_neighbors", k), ("n_components", d):
            if check.integer(name, value) >= n:
                raise ValueError(f"{name}={value} must be less than n_samples={n}.")
        check.count("n_neighbors", k, limit=MAX_NEIGHBORS)

        self._varies = varies(X)
        self._points = X = X * self._varies
        Z, neighbors, weights = lle.locally_linear_embedding(X, k, d, self.reg)
        _warn_if_disconnected(neighbors)
        self.neighbors_, self.weights_ = neighbors, weights
        self.embedding_ = Z = signed(_merge_duplicates(X, Z))
        A = lle.weight_matrix(neighbors, weights)
        self.reconstruction_error_ = float(((Z - A @ Z) ** 2).sum())
        self._n_features_out = d
        return self

    def fit_transform(self, X: ArrayLike, y: object = None) -> Floats:
        """Fit, and return the coordinates (n, d)."""
        return self.fit(X).embedding_.copy()

    def transform(self, X: ArrayLike) -> Floats:
        """Return coordinates (m, d) for X (m, p), mixed from those of known points.

        A known point keeps its own.
        """
        X = check.new_data(self, X) * self._varies
        return np.vstack([self._place(X[rows]) for rows in gen_batches(len(X), 256)])

    def _place(self, X: Floats) -> Floats:
        distances = lle.pairwise_distances(X, self._points)
        indices = lle.nearest_neighbors(distances, self.neighbors_.shape[1])
        weights = lle.neighbor_weights(X, self._points, indices, self.reg)
        Z = (weights[:, :, None] * self.embedding_[indices]).sum(axis=1)
        is_known = distances.min(axis=1) == 0
        Z[is_known] = self.embedding_[distances[is_known].argmin(axis=1)]
        return Z


def _merge_duplicates(X: Floats, Z: Floats) -> Floats:
    """Give equal points equal coordinates, if orthonormal columns allow it."""
    _, group, sizes = np.unique(X, axis=0, return_inverse=True, return_counts=True)
    if len(sizes) == len(X):
        return Z
    sums = np.zeros((len(sizes), Z.shape[1]))
    np.add.at(sums, group, Z)
    Q, R = np.linalg.qr(sums[group] / sizes[group, None])
    return Q if np.abs(R.diagonal()).min() > 1e-6 else Z


def _warn_if_disconnected(indices: Indices) -> None:
    """Count the groups that have no neighbour outside: each has a null vector of M."""
    graph = lle.weight_matrix(indices, np.ones(indices.shape))
    n_groups, group = connected_components(graph, connection="strong")
    looks_outside = (group[indices] != group[:, None]).any(axis=1)
    n_closed = n_groups - len(np.unique(group[looks_outside]))
    if n_closed > 1:
        warn(
            f"The neighbour graph is disconnected: {n_closed} groups of points have "
            "no neighbour outside their group, so the embedding cannot relate them. "
            "Raise n_neighbors, remove duplicate points, or embed each group alone.",
            UserWarning,
        )
