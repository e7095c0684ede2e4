"""k-medians: k-means with the Manhattan distance and the median."""

from collections.abc import Iterator

import numpy as np

from lib._support.blocks import in_blocks, summed_in_blocks
from lib._support.empty_clusters import rescues_empty_clusters
from lib._support.replacing import allow_replacing
from lib._support.ties import first_minimum
from lib._support.types import Floats, Indices


def manhattan(
    X: Floats,
    centers: Floats,
) -> Floats:
    """‖x − m‖₁, one row for each centre m.

    Shapes: X (n, p), centers (k, p) → (k, n).
    """
    D = []
    for m in centers:
        D.append(abs(X - m).sum(axis=1))
    return np.array(D)


@in_blocks
def assign(
    X: Floats,
    centers: Floats,
) -> Indices:
    """Give each sample to its nearest centre.

    Shapes: X (n, p), centers (k, p) → (n,).
    """
    D = manhattan(X, centers)
    return first_minimum(D)


def median(C: Floats) -> Floats:
    """The middle values (p,) of C's columns.

    With an odd r, both indices are the same.
    """
    v, r = np.sort(C, axis=0), len(C)
    return (v[(r - 1) // 2] + v[r // 2]) / 2


def update(
    X: Floats,
    labels: Indices,
    k: int,
) -> Floats:
    """The new centres: each cluster's median.

    Shapes: X (n, p), labels (n,) → (k, p).
    """
    centers = []
    for j in range(k):
        C = X[labels == j]
        centers.append(median(C))
    return np.array(centers)


@rescues_empty_clusters(manhattan)
def k_medians(
    X: Floats,
    centers: Floats,
) -> Iterator[tuple[Floats, Indices]]:
    """The loop of k-means, with these steps.

    Yields every round's centres and labels.
    Shapes: X (n, p), starting centers (k, p).
    """
    k = len(centers)
    while True:
        labels = assign(X, centers)
        labels = np.asarray(labels, int)
        yield centers, labels
        moved = update(X, labels, k)
        if np.array_equal(moved, centers):
            return
        centers = moved


@summed_in_blocks
def absolute_error(
    X: Floats,
    labels: Indices,
    centers: Floats,
) -> float:
    """J₁ = Σ ‖x − m‖₁, m being x's centre.

    X (n, p), labels (n,), centers (k, p).
    """
    return np.sum(abs(X - centers[labels]))


allow_replacing(__name__)
