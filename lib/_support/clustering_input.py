"""Input checks, on NumPy alone, for the methods that have no estimator."""

import inspect
from collections.abc import Callable
from functools import wraps
from numbers import Integral, Real
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from lib._support.blocks import in_fast_order
from lib._support.ties import rounding_margin
from lib._support.types import MAX_MAGNITUDE, Floats

Result = TypeVar("Result")

MAX_DIFFERENCES = 1_000_000_000  # n² p, which takes some seconds


class _CheckedEps(float):
    """Has its margin, and shows that one checked step is calling another."""


def checks_input(
    max_points: int,
) -> Callable[[Callable[..., Result]], Callable[..., Result]]:
    """Hand a step its ``X`` as a float64 matrix, and refuse what it cannot cluster.

    ``eps``, ``min_samples`` and ``linkage`` are checked too, where the step has them.
    A generator is checked when it is called, not at its first state. ``eps`` grows by
    the rounding of the data, since 0.4 − 0.3 comes out just above 0.1, but at most
    by a thousandth.
    """

    def decorate(step: Callable[..., Result]) -> Callable[..., Result]:
        signature = inspect.signature(step)

        @wraps(step)
        def checked(*args: Any, **kwargs: Any) -> Result:
            arguments = signature.bind(*args, **kwargs).arguments
            if isinstance(arguments.get("eps"), _CheckedEps):
                return step(**arguments)
            _check_parameters(arguments)
            table = arguments["X"]
            arguments["X"] = X = _points(table, max_points)
            if "eps" in arguments:
                eps = float(arguments["eps"])
                margin = rounding_margin(X, np.asarray(table).dtype == np.float32)
                arguments["eps"] = _CheckedEps(eps + min(margin, eps / 1000))
            return step(**arguments)

        return checked

    return decorate


def check_count(name: str, value: object, most: int | None = None) -> None:
    """Refuse anything but a whole number from 1 to ``most``."""
    if not isinstance(value, Integral) or int(value) < 1:
        raise ValueError(f"{name} must be a whole number of at least 1, got {value!r}.")
    if most is not None and int(value) > most:
        raise ValueError(f"{name} is {value}, more than the number of points, {most}.")


def _check_parameters(arguments: dict[str, Any]) -> None:
    for name, value in arguments.items():
        if name == "min_samples":
            check_count(name, value)
        elif name == "eps" and not (isinstance(value, Real) and float(value) > 0):
            raise ValueError(f"eps must be a number above 0, got {value!r}.")
        elif name == "linkage" and not callable(value):
            raise ValueError(
                f"linkage must be a function, such as hierarchy.ward, got {value!r}."
            )


def _points(table: ArrayLike, max_points: int) -> Floats:
    X = _numbers(table)
    if X.ndim == 1:  # points on a line, as in the examples by hand
        X = X[:, None]
    if X.ndim != 2 or X.size == 0:
        raise ValueError(
            f"X must be a table with a row for each point, but has shape {X.shape}."
        )
    n, p = X.shape
    most = min(max_points, int((MAX_DIFFERENCES / p) ** 0.5))
    if n > most:
        raise ValueError(
            f"X has {n:,} points, but with {p:,} columns the limit is {most:,}, since "
            "all pairs are compared. Cluster a random sample, or use scikit-learn."
        )
    is_finite = np.isfinite(X).all(axis=1)
    if not is_finite.all():
        raise ValueError(
            "X contains a missing value (NaN) or infinity, first in row "
            f"{is_finite.argmin()}, counted from 0. Drop such rows or fill them in."
        )
    largest = np.abs(X).max()
    if largest and not 1 / MAX_MAGNITUDE <= largest <= MAX_MAGNITUDE:
        raise ValueError(
            f"The largest magnitude in X is {largest:.3g}; it must lie between "
            f"{1 / MAX_MAGNITUDE:g} and {MAX_MAGNITUDE:g}. Choose another unit."
        )
    return in_fast_order(X)


def _numbers(table: ArrayLike) -> Floats:
    """A float64 copy, with NaN for masked entries."""
    needed = (
        "X must be a dense table of real numbers, with no text, date or missing value"
    )
    try:
        values = np.asanyarray(table)
        if values.dtype.kind not in "cmM":  # these would convert, but lose meaning
            return np.asarray(np.ma.filled(values.astype(np.float64), np.nan))
    except (TypeError, ValueError) as error:
        raise ValueError(f"{needed}: {error}") from None
    raise ValueError(f"{needed}, but holds {values.dtype}.")
