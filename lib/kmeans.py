"""k-means: assign each sample to a centre, move each centre to its mean, repeat."""

from collections.abc import Iterator

import numpy as np

from lib._support.blocks import in_blocks, summed_in_blocks
from lib._support.empty_clusters import rescues_empty_clusters
from lib._support.replacing import allow_replacing
from lib._support.rounding import corrects_rounding
from lib._support.ties import first_minimum
from lib._support.types import Floats, Indices


def squared_distances(
    X: Floats,
    centers: Floats,
) -> Floats:
    """‖x − m‖², one row for each centre m.

    Shapes: X (n, p), centers (k, p) → (k, n).
    """
    D2 = []
    for m in centers:
        D2.append(((X - m) ** 2).sum(axis=1))
    return np.array(D2)


@in_blocks
def assign(
    X: Floats,
    centers: Floats,
) -> Indices:
    """Give each sample to its nearest centre.

    Shapes: X (n, p), centers (k, p) → (n,).
    """
    D2 = squared_distances(X, centers)
    return first_minimum(D2)


@corrects_rounding
def mean(C: Floats) -> Floats:
    """The mean (p,) of the rows of C."""
    return C.sum(axis=0) / len(C)


def update(
    X: Floats,
    labels: Indices,
    k: int,
) -> Floats:
    """The new centres: each cluster's mean.

    Shapes: X (n, p), labels (n,) → (k, p).
    """
    centers = []
    for j in range(k):
        C = X[labels == j]
        centers.append(mean(C))
    return np.array(centers)


@rescues_empty_clusters(squared_distances)
def k_means(
    X: Floats,
    centers: Floats,
) -> Iterator[tuple[Floats, Indices]]:
    """Repeat both steps till no centre moves.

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
def sse(
    X: Floats,
    labels: Indices,
    centers: Floats,
) -> float:
    """J = Σ ‖x − m‖², m being x's centre.

    X (n, p), labels (n,), centers (k, p).
    """
    return np.sum((X - centers[labels]) ** 2)


allow_replacing(__name__)
