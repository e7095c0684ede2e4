"""What makes LLE's search for neighbours quick, and its ties fair."""

from collections.abc import Callable
from functools import partial, wraps

import numpy as np

from lib._support.blocks import blocks, in_blocks
from lib._support.types import Distances, Floats, Indices

TIE = 1e-9
Nearest = Callable[[Floats, int], Indices]


def in_blocks_of_y(distances: Distances) -> Distances:
    """Run ``distances(X, Y)`` on as many rows of Y as stay in the processor's cache."""

    @wraps(distances)
    def blockwise(X: Floats, Y: Floats) -> Floats:
        return in_blocks(partial(distances, X), axis=1)(Y)

    return blockwise


def on_a_shortlist(nearest: Nearest) -> Nearest:
    """Let ``nearest(distances, k)`` sort only the points that can be among the k.

    Distances that differ from the k-th by rounding alone are made equal to it.
    """

    def on_block(distances: Floats, k: int) -> Indices:
        radius = np.partition(distances, k - 1)[:, [k - 1]]
        is_out = distances > radius * (1 + TIE)
        length = distances.shape[1] - is_out.sum(axis=1).min()
        shortlist = is_out.argsort(stable=True)[:, :length]
        short = np.take_along_axis(distances, shortlist, axis=1)
        short = np.where(abs(short - radius) <= TIE * radius, radius, short)
        return np.take_along_axis(shortlist, nearest(short, k), axis=1)

    @wraps(nearest)
    def quick(distances: Floats, k: int) -> Indices:
        return np.vstack([on_block(distances[rows], k) for rows in blocks(distances)])

    return quick
