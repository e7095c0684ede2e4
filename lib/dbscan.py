"""DBSCAN: clusters grow from core point to core point; the rest is noise."""

from collections import deque
from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lib._support.clustering_input import checks_input
from lib._support.replacing import allow_replacing
from lib._support.types import Floats, Indices

Mask = NDArray[np.bool_]  # True or False for each point

NOISE = -1
MAX_POINTS = 10_000  # every point is compared with every other


def distance(X: Floats, x: Floats) -> Floats:
    """‖x_i − x‖ for every row x_i of X.

    Shapes: X (n, p), x (p,) → (n,).
    """
    return np.linalg.norm(X - x, axis=1)


def neighborhood(
    X: Floats,
    x: Floats,
    eps: float,
) -> Mask:
    """N(x): ‖x_i − x‖ ≤ ε, x included.

    Shapes: X (n, p), x (p,) → (n,).
    """
    return distance(X, x) <= eps


@checks_input(MAX_POINTS)
def core_points(
    X: Floats,
    eps: float,
    min_samples: int,
) -> Mask:
    """Has N(x) min_samples points or more?

    Shapes: X (n, p) → (n,).
    """
    sizes = []
    for x in X:
        N = neighborhood(X, x, eps)
        sizes.append(np.sum(N))
    return np.array(sizes) >= min_samples


def grow_cluster(
    X: Floats,
    eps: float,
    core: Mask,
    start: int,
) -> Mask:
    """What a fire reaches from X[start].

    Shapes: X (n, p), core (n,) → (n,).
    """
    reached = np.arange(len(X)) == start
    burning = [start]
    while burning:
        x = X[burning.pop()]
        N = neighborhood(X, x, eps)
        new = N & ~reached
        reached |= new
        # Only core points pass the fire on.
        lit = np.flatnonzero(new & core)
        burning.extend(lit)
    return reached


@checks_input(MAX_POINTS)
def dbscan(
    X: Floats,
    eps: float,
    min_samples: int,
) -> Iterator[Indices]:
    """Grow clusters from free core points.

    Yields the labels at the start (all
    NOISE = −1) and after each cluster.
    Shapes: X (n, p) → (n,).
    """
    core = core_points(X, eps, min_samples)
    labels = np.full(len(X), NOISE)
    yield labels
    for i in range(len(X)):
        if not core[i] or labels[i] != NOISE:
            continue
        found = grow_cluster(X, eps, core, i)
        # A border point keeps its cluster.
        new = found & (labels == NOISE)
        j = labels.max() + 1
        labels = np.where(new, j, labels)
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


allow_replacing(__name__)
