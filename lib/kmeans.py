"""k-means: assign each sample to a centre, move each centre to its mean, repeat."""

from collections.abc import Callable, Iterator

import numpy as np

from lib._support.blocks import blocks
from lib._support.ties import first_maximum, first_minimum
from lib._support.types import Floats, Indices

Distances = Callable[[Floats, Floats], Floats]


def squared_distances(
    X: Floats,
    centers: Floats,
) -> Floats:
    """‖x − m‖² for every centre m and sample x.

    Shapes: X (n, p), centers (k, p) → (k, n).
    """
    X = np.asfortranarray(X)  # same values, faster
    D2 = np.empty((len(centers), len(X)))
    for j, center in enumerate(centers):
        errors = X - center
        # For each sample i, add up the squares over f.
        np.einsum("if,if->i", errors, errors, out=D2[j])
    return D2


def assign(X: Floats, centers: Floats) -> Indices:
    """Give each sample to its nearest centre.

    A tie goes to the lowest index.
    Shapes: X (n, p), centers (k, p) → labels (n,).
    """
    labels = np.empty(len(X), dtype=np.intp)
    for rows in blocks(X, len(centers)):
        D2 = squared_distances(X[rows], centers)
        labels[rows] = first_minimum(D2)
    return labels


def mean(C: Floats) -> Floats:
    """The mean (p,) of the samples C (m, p)."""
    C = np.asfortranarray(C)  # same values, faster
    rough = C.sum(axis=0) / len(C)
    # 0 on paper; restores digits that the sum lost.
    rounding = (C - rough).sum(axis=0) / len(C)
    return rough + rounding


def update(X: Floats, labels: Indices, k: int) -> Floats:
    """Move each centre to the mean of its cluster.

    No cluster may be empty.
    Shapes: X (n, p), labels (n,) → centres (k, p).
    """
    centers = np.empty((k, X.shape[1]))
    for j in range(k):
        cluster = X.compress(labels == j, axis=0)
        centers[j] = mean(cluster)
    return centers


def empty_clusters(labels: Indices, k: int) -> list[int]:
    """The clusters that got no sample."""
    sizes = np.bincount(labels, minlength=k)
    return np.flatnonzero(sizes == 0).tolist()


def relocate(
    X: Floats,
    centers: Floats,
    empty: list[int],
    distances: Distances = squared_distances,
) -> Floats:
    """Move each unused centre to the farthest sample.

    Shapes: X (n, p), centers (k, p) → centres (k, p).
    """
    centers = centers.copy()
    gaps = np.empty(len(X))
    for rows in blocks(X, len(centers)):
        gaps[rows] = distances(X[rows], centers).min(axis=0)
    for j in empty:
        centers[j] = X[first_maximum(gaps)]
        gaps = np.minimum(gaps, distances(X, centers[[j]])[0])
    return centers


def sse(
    X: Floats,
    labels: Indices,
    centers: Floats,
) -> float:
    """J: the sum of squared distances to the centres.

    Shapes: X (n, p), labels (n,), centers (k, p).
    """
    J = 0.0
    for rows in blocks(X):
        own = centers.take(labels[rows], axis=0)
        J += np.sum((X[rows] - own) ** 2)
    return float(J)


def k_means(
    X: Floats,
    centers: Floats,
) -> Iterator[tuple[Floats, Indices]]:
    """Assign and update until no centre moves.

    Yields the centres and labels of every round.
    Shapes: X (n, p), starting centers (k, p).
    """
    k = len(centers)
    while True:
        labels = assign(X, centers)
        yield centers, labels
        if empty := empty_clusters(labels, k):
            moved = relocate(X, centers, empty)
        else:
            moved = update(X, labels, k)
        if np.array_equal(moved, centers):
            return
        centers = moved
