"""Random projection: reduce the dimension without looking at the data."""

import numpy as np

from lib._support.replacing import allow_replacing
from lib._support.types import Floats


def random_matrix(
    d: int,
    p: int,
    rng: np.random.Generator,
) -> Floats:
    """Draw R (d, p) with normal entries.

    Dividing by √d keeps squared lengths on average.
    """
    return rng.standard_normal((d, p)) / np.sqrt(d)


def project_randomly(X: Floats, R: Floats) -> Floats:
    """Z (n, d): φ(x) = R x for each row of X (n, p)."""
    return X @ R.T


allow_replacing(__name__)
