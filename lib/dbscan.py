"""DBSCAN: clusters grow from core point to core point; the rest is noise."""

from collections import deque
from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lib._support.clustering_input import checks_input
from lib._support.types import Floats, Indices

Mask = NDArray[np.bool_]  # True or False for each point

NOISE = -1
MAX_POINTS = 10_000  # every point is compared with every other


def distance(X: Floats, x: Floats) -> Floats:
    """‖x_i − x‖ for every row x_i of X.

    Shapes: X (n, p), x (p,) → (n,).
    """
    return np.linalg.norm(X - x, axis=1)


def neighborhood(X: Floats, x: Floats, eps: float) -> Mask:
    """N(x): is ‖x_i − x‖ ≤ ε? True for x itself.

    Shapes: X (n, p), x (p,) → (n,).
    """
    return distance(X, x) <= eps


@checks_input(MAX_POINTS)
def core_points(
    X: Floats,
    eps: float,
    min_samples: int,
) -> Mask:
    """Does N(x) hold at least min_samples points?

    Shapes: X (n, p) → (n,).
    """
    sizes = [np.sum(neighborhood(X, x, eps)) for x in X]
    return np.array(sizes) >= min_samples


def grow_cluster(
    X: Floats,
    eps: float,
    core: Mask,
    start: int,
) -> Mask:
    """The points that a fire reaches from X[start].

    Shapes: X (n, p), core (n,) → (n,).
    """
    reached = np.arange(len(X)) == start
    burning = [start]
    while burning:
        x = X[burning.pop()]
        new = neighborhood(X, x, eps) & ~reached
        reached |= new
        # Only core points pass the fire on.
        burning.extend(np.flatnonzero(new & core))
    return reached


@checks_input(MAX_POINTS)
def dbscan(
    X: Floats,
    eps: float,
    min_samples: int,
) -> Iterator[Indices]:
    """Grow a cluster from each untouched core point.

    Yields the labels at the start (all NOISE = −1),
    then after each cluster. Shapes: X (n, p) → (n,).
    """
    core = core_points(X, eps, min_samples)
    labels = np.full(len(X), NOISE)
    yield labels
    for i in range(len(X)):
        if core[i] and labels[i] == NOISE:
            reached = grow_cluster(X, eps, core, i)
            # A border point stays in its first cluster.
            new = reached & (labels == NOISE)
            labels = np.where(new, labels.max() + 1, labels)
            yield labels


def cluster_labels(
    X: ArrayLike,
    eps: float,
    min_samples: int = 5,
) -> Indices:
    """The last labels: clusters 0, 1, … and −1 for noise.

    Shapes: X (n, p) → (n,).
    """
    return deque(dbscan(X, eps, min_samples), maxlen=1).pop()
