"""k-medians: k-means with the Manhattan distance and the median."""

from collections.abc import Iterator

import numpy as np

from lib._support.blocks import blocks
from lib._support.ties import first_minimum
from lib._support.types import Floats, Indices
from lib.kmeans import empty_clusters, relocate


def manhattan(X: Floats, centers: Floats) -> Floats:
    """‖x − m‖₁ for every centre m and sample x.

    Shapes: X (n, p), centers (k, p) → (k, n).
    """
    X = np.asfortranarray(X)  # same values, faster
    D = [np.abs(X - m).sum(axis=1) for m in centers]
    return np.array(D)


def assign(X: Floats, centers: Floats) -> Indices:
    """Give each sample to its nearest centre by L1.

    A tie goes to the lowest index.
    Shapes: X (n, p), centers (k, p) → labels (n,).
    """
    labels = np.empty(len(X), dtype=np.intp)
    for rows in blocks(X, len(centers)):
        D = manhattan(X[rows], centers)
        labels[rows] = first_minimum(D)
    return labels


def update(X: Floats, labels: Indices, k: int) -> Floats:
    """Move each centre to the median of its cluster.

    Each feature has its own median.
    Shapes: X (n, p), labels (n,) → centres (k, p).
    """
    clusters = (X[labels == j] for j in range(k))
    medians = [np.median(C, axis=0) for C in clusters]
    return np.array(medians)


def absolute_error(
    X: Floats,
    labels: Indices,
    centers: Floats,
) -> float:
    """The sum of L1 distances to the centres.

    Shapes: X (n, p), labels (n,), centers (k, p).
    """
    errors = X - centers.take(labels, axis=0)
    return float(np.sum(np.abs(errors)))


def k_medians(
    X: Floats,
    centers: Floats,
) -> Iterator[tuple[Floats, Indices]]:
    """The loop of k-means, with the steps above.

    Yields the centres and labels of every round.
    Shapes: X (n, p), starting centers (k, p).
    """
    k = len(centers)
    while True:
        labels = assign(X, centers)
        yield centers, labels
        if empty := empty_clusters(labels, k):
            moved = relocate(X, centers, empty, manhattan)
        else:
            moved = update(X, labels, k)
        if np.array_equal(moved, centers):
            return
        centers = moved
