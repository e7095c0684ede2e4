"""Input checks, which the estimators import as ``check``. Errors name their cause."""

from collections.abc import Collection, Sequence
from math import prod
from numbers import Integral, Real
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy import sparse
from sklearn.base import BaseEstimator
from sklearn.utils.validation import check_array, check_is_fitted, validate_data

from lib._support.types import MAX_MAGNITUDE, Floats, Seed

MAX_PAIRWISE_SAMPLES = 5_000  # one n × n matrix then takes 200 MB
MAX_DENSE_ENTRIES = 50_000_000  # 400 MB
MAX_ENTRIES = 250_000_000  # 2 GB, in a matrix that a method has to make
FLOAT32_ROUNDING = 4e-6  # about 30 units in the last place, as a long sum collects


def matrix(X: ArrayLike, name: str = "X", **options: Any) -> Floats:
    """Return ``X`` as a finite float64 matrix. It may be the caller's own array.

    ``options`` go to scikit-learn's ``check_array``.
    """
    not_missing(X, name)
    return _dense(check_array(X, dtype=np.float64, input_name=name, **options))


def fit_data(
    estimator: BaseEstimator,
    X: ArrayLike,
    *,
    reset: bool = True,
    keep_sparse: bool = False,
    any_magnitude: bool = False,
    **options: Any,
) -> Floats:
    """Like `matrix`, and record the number and names of the features.

    Unless ``any_magnitude`` is set, refuse data whose squares overflow or vanish.
    """
    not_missing(X)
    data = validate_data(estimator, X, dtype=np.float64, reset=reset, **options)
    if not any_magnitude:
        magnitude(data, "X", may_be_tiny=not reset)
    return data if keep_sparse else _dense(data)


def new_data(estimator: BaseEstimator, X: ArrayLike, **options: Any) -> Floats:
    """Like `fit_data`, but demand a fitted estimator and the same features."""
    check_is_fitted(estimator)
    return fit_data(estimator, X, reset=False, **options)


def codes(Z: ArrayLike, d: int) -> Floats:
    """Return the input of ``inverse_transform`` as an (n, d) matrix."""
    Z = matrix(Z, "Z")
    magnitude(Z, "Z", may_be_tiny=True)
    if Z.shape[1] != d:
        raise ValueError(f"Z has {Z.shape[1]} columns; the model has {d} components.")
    return Z


def start(
    name: str, value: ArrayLike, shape: tuple[int, ...], **options: Any
) -> Floats:
    """Return a float64 copy of the starting values that the caller has given."""
    not_missing(value, name)
    if np.shape(value) != shape:
        raise ValueError(f"{name} must have shape {shape}, got {np.shape(value)}.")
    array = matrix(value, name, ensure_2d=False, allow_nd=True, copy=True, **options)
    magnitude(array, name, may_be_tiny=True)
    return array


def not_missing(values: Any, name: str = "X") -> None:
    """Refuse what marks an entry as missing; conversion to floats drops the mark."""
    if _marks_missing(values):
        raise ValueError(
            f"Input {name} contains NaN or another missing value (masked, None, NA, "
            "NaT). Drop those rows or fill them in."
        )


def magnitude(X: Floats, name: str, *, may_be_tiny: bool) -> None:
    """Refuse values whose squares overflow or, unless ``may_be_tiny``, all vanish."""
    values = np.asarray(X.data) if sparse.issparse(X) else X
    largest = max(values.max(initial=0), -values.min(initial=0))
    if largest > MAX_MAGNITUDE:
        raise ValueError(
            f"{name} has values too large, beyond ±{MAX_MAGNITUDE:g}. Rescale it."
        )
    if 0 < largest < 1 / MAX_MAGNITUDE and not may_be_tiny:
        raise ValueError(
            f"All values of {name} are below {1 / MAX_MAGNITUDE:g}. Rescale it."
        )


def integer(name: str, value: Any, minimum: int = 1) -> int:
    """Return ``value`` if it is a whole number of at least ``minimum``."""
    if isinstance(value, bool) or not isinstance(value, Integral) or value < minimum:
        raise ValueError(f"{name} must be an integer >= {minimum}, got {value!r}.")
    return int(value)


def number(name: str, value: Any, *, positive: bool = False) -> float:
    """Return ``value`` if it is finite and not negative (or ``positive``)."""
    is_finite = isinstance(value, Real) and np.isfinite(float(value))
    if not is_finite or value < 0 or (positive and value == 0):
        bound = "> 0" if positive else ">= 0"
        raise ValueError(f"{name} must be a finite number {bound}, got {value!r}.")
    return float(value)


def flag(name: str, value: Any) -> bool:
    """Return ``value`` if it is True or False."""
    if not isinstance(value, bool | np.bool_):
        raise ValueError(f"{name} must be True or False, got {value!r}.")
    return bool(value)


def choice(name: str, value: Any, choices: Collection[str]) -> str:
    """Return ``value`` if it is one of ``choices``."""
    if not isinstance(value, str) or value not in choices:
        raise ValueError(f"{name} must be one of {list(choices)}, got {value!r}.")
    return value


def count(name: str, value: Any, **limits: int) -> int:
    """Return ``value`` if it is a positive integer within all named limits.

    For example, ``check.count("n_clusters", k, n_samples=len(X))``.
    """
    integer(name, value)
    for limit_name, limit in limits.items():
        if value > limit:
            raise ValueError(f"{name}={value} must not exceed {limit_name}={limit}.")
    return int(value)


def size(
    what: str,
    *shape: int,
    limit: int | None = None,
    advice: str = "Use fewer rows or columns",
) -> None:
    """Refuse an array that would exhaust a laptop's memory."""
    limit = limit or MAX_ENTRIES
    if prod(map(int, shape)) > limit:
        raise ValueError(
            f"{what} may have at most {limit:,} entries, but would have "
            f"{' × '.join(map(str, shape))}. {advice}."
        )


def pairwise_size(n_samples: int, method: str) -> None:
    """Refuse more samples than a method with an n × n matrix can handle."""
    if n_samples > MAX_PAIRWISE_SAMPLES:
        raise ValueError(
            f"{method} needs an n × n matrix and takes at most "
            f"{MAX_PAIRWISE_SAMPLES} samples, got {n_samples}. Fit a random subset."
        )


def distances(values: Floats) -> Floats:
    """Refuse a negative distance. One that only rounding made negative becomes 0."""
    lowest = values.min()
    if lowest >= 0:
        return values
    if lowest < -_distance_rounding(values):
        raise ValueError(
            f"Negative values in data: a distance cannot be negative, got {lowest:.3g}."
        )
    return np.maximum(values, 0)


def distance_matrix(D: Floats) -> Floats:
    """Return a copy of D: square, non-negative, symmetric, with a zero diagonal.

    Rounding is evened out, and any larger fault is refused.
    """
    if D.shape[0] != D.shape[1]:
        raise ValueError(f"A distance matrix must be square, got shape {D.shape}.")
    D = distances(D)
    rounding = _distance_rounding(D)
    if (D - D.T).max() > rounding:
        raise ValueError("A distance matrix must be symmetric.")
    if D.diagonal().max() > rounding:
        raise ValueError("A distance matrix must have zeros on its diagonal.")
    D = (D + D.T) / 2
    np.fill_diagonal(D, 0)
    return D


def rng(random_state: Seed) -> np.random.Generator:
    """Turn a seed into a generator; NumPy's global state is never used."""
    if isinstance(random_state, np.random.RandomState):
        return np.random.default_rng(random_state.randint(2**31 - 1, size=4))
    if random_state is None or isinstance(random_state, np.random.Generator):
        return np.random.default_rng(random_state)
    return np.random.default_rng(integer("random_state", random_state, 0))


def _distance_rounding(values: Floats) -> float:
    """How far rounding to float32 may have moved these distances.

    1 − cosine is rounded at the size of 1, however small it is. It shows this by
    holding only multiples of float32's last place below 1, or of half of it.
    """
    size = values.max()
    if size < 1:
        places = values * 2**25
        size = 1 if (places == np.rint(places)).all() else size
    return FLOAT32_ROUNDING * size


def _marks_missing(values: Any) -> bool:
    if isinstance(values, float | int | str | bytes) or sparse.issparse(values):
        return False
    if isinstance(values, Sequence):  # each row may carry a mask of its own
        return any(item is None or _marks_missing(item) for item in values)
    array = np.asanyarray(values)
    if np.ma.is_masked(array):
        return True
    if array.dtype == object and any(map(np.ma.is_masked, array.flat)):
        return True
    # NaN among floats is left to scikit-learn's check, and so is a missing argument.
    may_hide = array.dtype.kind in "OmMT" and values is not None
    return may_hide and bool(pd.isna(array).any())


def _dense(X: Any) -> Floats:
    """Unpack a sparse matrix that ``accept_sparse`` has let through."""
    if not sparse.issparse(X):
        return X
    size("A sparse matrix that is made dense", *X.shape, limit=MAX_DENSE_ENTRIES)
    return X.toarray()
