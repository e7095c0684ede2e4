"""Five point clouds in the plane on which clustering methods disagree."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from lib._support.types import Floats, Indices
from lib.estimators.scaling import standardize


class Shape(NamedTuple):
    """A point cloud and the groups that it was drawn from."""

    #: The points, of shape (300, 2).
    X: Floats
    #: The group of each point; None if there are no groups.
    groups: Indices | None
    #: The number of clusters to give a method that asks for one.
    k: int


def make_shapes(seed: int = 0) -> dict[str, Shape]:
    """Draw rings, moons, blobs, stripes and uniform noise, each standardised."""
    rng = np.random.default_rng(seed)
    spots = [(-4, -1.5), (4, -1.5), (0, 4)]
    clouds = {
        "rings": [_arc(rng, 200, 1, 0, 360), _arc(rng, 100, 0.4, 0, 360)],
        "moons": [
            _arc(rng, 150, 1, -90, 90) + np.array([-0.2, 0.5]),
            _arc(rng, 150, 1, 90, 270) + np.array([0.2, -0.5]),
        ],
        "blobs": [rng.normal(spot, 0.8, (100, 2)) for spot in spots],
        "stripes": [_stripe(rng, 100, offset) for offset in (-1.3, 0, 1.3)],
    }
    shapes = {}
    for name, parts in clouds.items():
        groups = np.repeat(np.arange(len(parts)), [len(part) for part in parts])
        shapes[name] = Shape(standardize(np.vstack(parts)), groups, len(parts))
    shapes["uniform"] = Shape(standardize(rng.uniform(size=(300, 2))), None, 3)
    return shapes


def _arc(rng: Generator, n: int, radius: float, start: float, stop: float) -> Floats:
    """n noisy points along a circle, between two angles in degrees."""
    angles = np.radians(np.linspace(start, stop, n, endpoint=False))
    on_circle = radius * np.column_stack([np.cos(angles), np.sin(angles)])
    return on_circle + rng.normal(0, 0.05, (n, 2))


def _stripe(rng: Generator, n: int, offset: float) -> Floats:
    """A long, thin Gaussian cloud that runs parallel to the diagonal."""
    along, across = rng.normal((0, offset), (1.5, 0.13), (n, 2)).T
    return np.column_stack([along - across, along + across])
