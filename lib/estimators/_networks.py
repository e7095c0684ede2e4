"""What the autoencoder and the GAN share: layer widths, limits and scaling."""

from itertools import pairwise
from typing import Any

import numpy as np

from lib._support.types import Floats
from lib.estimators import _validation as check
from lib.scaling import varies

MAX_WEIGHTS = 10_000_000  # training keeps about ten arrays of this size


def check_widths(n_in: int, hidden: Any, n_out: int) -> list[int]:
    """Return the widths of all layers. ``hidden`` is one number or several."""
    hidden = hidden if np.iterable(hidden) else [hidden]
    inner = [check.integer("Each of hidden_layer_sizes", width) for width in hidden]
    widths = [n_in, *inner, n_out]
    if sum(a * b for a, b in pairwise(widths)) > MAX_WEIGHTS:
        raise ValueError(
            f"A network may have at most {MAX_WEIGHTS:,} weights, got widths {widths}. "
            "Lower hidden_layer_sizes or n_components, or keep fewer features."
        )
    return widths


def mean_and_deviation(X: Floats) -> tuple[Floats, Floats]:
    """Both (p,) for the columns of X (n, p). A constant column has deviation 0."""
    shifted = (X - X[0]) * varies(X)
    return X[0] + shifted.mean(axis=0), shifted.std(axis=0)


def in_units(X: Floats, scale: Floats) -> Floats:
    """X / scale, and 0 in a column whose scale is 0."""
    return X / np.where(scale > 0, scale, np.inf)
