"""Type names shared by the methods."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Seed = int | np.random.Generator | np.random.RandomState | None
