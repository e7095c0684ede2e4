"""The two scalings, with their input checked."""

from collections.abc import Callable

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from lib import scaling
from lib._support.types import Floats
from lib.estimators import _validation as check
from lib.estimators._validation import MAX_MAGNITUDE
from lib.scaling import varies

FLOAT32_ROUNDING = 1e-6


def min_max_scale(X: ArrayLike) -> Floats:
    """Scale each feature so that its minimum is 0 and its maximum is 1.

    X is (n, p), or (n,) for one feature, and the result has its shape. A constant
    feature becomes zeros.

    >>> min_max_scale([20, 30, 60])
    array([0.  , 0.25, 1.  ])
    """
    return _by_column(scaling.to_unit_interval, _check_features(X))


def standardize(X: ArrayLike, ddof: int = 0) -> Floats:
    """Scale each feature to mean 0 and standard deviation 1.

    Shapes and constant features are as in :func:`min_max_scale`. The variance has
    divisor n − ``ddof``: 0 agrees with scikit-learn's ``StandardScaler``, and 1 makes
    the covariance matrix the correlation matrix.

    >>> standardize([2, 4, 6], ddof=1)
    array([-1.,  0.,  1.])
    """
    if ddof not in (0, 1):
        raise ValueError(f"ddof must be 0 or 1, got {ddof!r}.")
    return _by_column(scaling.z_scores, _check_features(X, ddof + 1), ddof)


def _by_column(step: Callable[..., Floats], X: Floats, *options: int) -> Floats:
    """A step takes a matrix, so a single feature (n,) goes in as one column."""
    return step(X.reshape(len(X), -1), *options).reshape(X.shape)


def _check_features(X: ArrayLike, min_samples: int = 1) -> Floats:
    """Return X as float64, in a unit in which its squares can be computed."""
    data = check.matrix(X, ensure_2d=False, ensure_min_samples=min_samples)
    types = X.dtypes if isinstance(X, pd.DataFrame) else np.asarray(X).dtype
    was_float32 = np.asarray(types == np.dtype(np.float32))
    if was_float32.any():  # its rounding errors look like data in float64
        data = np.where(was_float32 & ~varies(data, FLOAT32_ROUNDING), data[0], data)
    size = np.abs(data).max(axis=0)
    is_extreme = (size > MAX_MAGNITUDE) | ((size > 0) & (size < 1 / MAX_MAGNITUDE))
    return data / np.where(is_extreme, size, 1)
