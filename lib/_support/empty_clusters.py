"""A centre that gets no sample has no mean. It moves to the farthest sample."""

from collections.abc import Callable, Iterator
from functools import wraps

import numpy as np

from lib._support.blocks import in_blocks
from lib._support.ties import first_maximum
from lib._support.types import Distances, Floats, Indices

Loop = Callable[[Floats, Floats], Iterator[tuple[Floats, Indices]]]


def empty_clusters(labels: Indices, k: int) -> list[int]:
    """The clusters that got no sample."""
    sizes = np.bincount(labels, minlength=k)
    return np.flatnonzero(sizes == 0).tolist()


def relocate(
    X: Floats, centers: Floats, empty: list[int], distances: Distances
) -> Floats:
    """A copy of the centres (k, p), each empty one on the sample farthest from all."""
    to_nearest = in_blocks(lambda X, centers: distances(X, centers).min(axis=0))
    centers = np.array(centers, float)
    gaps = to_nearest(X, centers)
    for j in empty:
        centers[j] = X[first_maximum(gaps)]
        gaps = np.minimum(gaps, to_nearest(X, centers[[j]]))
    return centers


def rescues_empty_clusters(distances: Distances) -> Callable[[Loop], Loop]:
    """After a round with an empty cluster, restart the loop from relocated centres.

    So no update ever sees an empty cluster. With fewer distinct samples than centres,
    one stays empty, and the loop ends once every sample lies on a centre.
    """

    def decorate(loop: Loop) -> Loop:
        @wraps(loop)
        def rescued(X: Floats, centers: Floats) -> Iterator[tuple[Floats, Indices]]:
            rounds = loop(X, centers)
            while state := next(rounds, None):
                yield state
                centers, labels = state
                if empty := empty_clusters(labels, len(centers)):
                    # A student may have replaced the distances since the import.
                    current = loop.__globals__[distances.__name__]
                    moved = relocate(X, centers, empty, current)
                    if np.array_equal(moved, centers):
                        return
                    rounds = loop(X, moved)

        return rescued

    return decorate
