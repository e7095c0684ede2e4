"""k-means: assign each sample to a centre, move each centre to its mean, repeat."""

from collections.abc import Iterator

import numpy as np

from lib._support.blocks import in_blocks, summed_in_blocks
from lib._support.empty_clusters import rescues_empty_clusters
from lib._support.exact_mean import corrects_rounding
from lib._support.ties import first_minimum
from lib._support.types import Floats, Indices


def squared_distances(
    X: Floats,
    centers: Floats,
) -> Floats:
    """‖x − m‖² for every centre m and sample x.

    Shapes: X (n, p), centers (k, p) → (k, n).
    """
    D2 = [((X - m) ** 2).sum(axis=1) for m in centers]
    return np.array(D2)


@in_blocks
def assign(X: Floats, centers: Floats) -> Indices:
    """Give each sample to its nearest centre.

    Shapes: X (n, p), centers (k, p) → labels (n,).
    """
    return first_minimum(squared_distances(X, centers))


@corrects_rounding
def mean(C: Floats) -> Floats:
    """The mean (p,) of a cluster C (|C|, p)."""
    return C.sum(axis=0) / len(C)


def update(X: Floats, labels: Indices, k: int) -> Floats:
    """Move each centre to the mean of its cluster.

    Shapes: X (n, p), labels (n,) → centres (k, p).
    """
    clusters = (X[labels == j] for j in range(k))
    return np.array([mean(C) for C in clusters])


@rescues_empty_clusters(squared_distances)
def k_means(
    X: Floats,
    centers: Floats,
) -> Iterator[tuple[Floats, Indices]]:
    """Assign and update until no centre moves.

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
def sse(
    X: Floats,
    labels: Indices,
    centers: Floats,
) -> float:
    """J = Σ ‖x − m‖², where m is the centre of x.

    Shapes: X (n, p), labels (n,), centers (k, p).
    """
    return np.sum((X - centers[labels]) ** 2)
