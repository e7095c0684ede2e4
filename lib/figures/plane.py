"""A picture has two axes, however many coordinates a student asks for."""

import numpy as np
from numpy.typing import ArrayLike

from lib._support.types import Floats


def in_plane(points: ArrayLike) -> Floats:
    """The first two columns (n, 2) of the points (n, d); zeros for a missing second."""
    return np.pad(np.asarray(points, dtype=float), [(0, 0), (0, 1)])[:, :2]
