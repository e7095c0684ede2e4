"""k-medians: k-means with the Manhattan distance and the median."""

from collections.abc import Iterator

import numpy as np

from lib._support.blocks import in_blocks, summed_in_blocks
from lib._support.empty_clusters import rescues_empty_clusters
from lib._support.ties import first_minimum
from lib._support.types import Floats, Indices


def manhattan(X: Floats, centers: Floats) -> Floats:
    """‖x − m‖₁ for every centre m and sample x.

    Shapes: X (n, p), centers (k, p) → (k, n).
    """
    D = [abs(X - m).sum(axis=1) for m in centers]
    return np.array(D)


@in_blocks
def assign(X: Floats, centers: Floats) -> Indices:
    """Give each sample to its nearest centre.

    Shapes: X (n, p), centers (k, p) → labels (n,).
    """
    return first_minimum(manhattan(X, centers))


def median(C: Floats) -> Floats:
    """The middle value (p,) of each feature of C.

    With an odd r, both indices are the same.
    """
    v, r = np.sort(C, axis=0), len(C)
    return (v[(r - 1) // 2] + v[r // 2]) / 2


def update(X: Floats, labels: Indices, k: int) -> Floats:
    """Move each centre to the median of its cluster.

    Shapes: X (n, p), labels (n,) → centres (k, p).
    """
    clusters = (X[labels == j] for j in range(k))
    return np.array([median(C) for C in clusters])


@rescues_empty_clusters(manhattan)
def k_medians(
    X: Floats,
    centers: Floats,
) -> Iterator[tuple[Floats, Indices]]:
    """The loop of k-means, with the steps above.

    Yields the centres and labels of every round.
    Shapes: X (n, p), starting centers (k, p).
    """
    while True:
        labels = np.asarray(assign(X, centers), int)
        yield centers, labels
        moved = update(X, labels, len(centers))
        if np.array_equal(moved, centers):
            return
        centers = moved


@summed_in_blocks
def absolute_error(
    X: Floats,
    labels: Indices,
    centers: Floats,
) -> float:
    """J₁ = Σ ‖x − m‖₁, where m is the centre of x.

    Shapes: X (n, p), labels (n,), centers (k, p).
    """
    return np.sum(abs(X - centers[labels]))
