"""Type names shared by the methods, and the range of their numbers."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Distances = Callable[[Floats, Floats], Floats]  # X (n, p), centres (k, p) → (k, n)
Seed = int | np.random.Generator | np.random.RandomState | None

MAX_MAGNITUDE = 1e100  # within it and its inverse, squares neither overflow nor vanish
