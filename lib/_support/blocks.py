"""Cut large data into pieces that stay in the processor's cache."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

import numpy as np

from lib._support.types import Floats, Indices

Step = TypeVar("Step", bound=Callable[..., Any])


def blocks(X: Floats, k: int = 1) -> list[slice]:
    """Slices of the rows of X (n, p), so that no n × k matrix is ever held."""
    n, p = X.shape
    size = max(min(2**16 // p, 2**20 // k), 32)
    return [slice(start, start + size) for start in range(0, n, size)]


def in_blocks(step: Step, axis: int = 0) -> Step:
    """Run ``step(X, ...)`` on a few rows of X (n, p) at a time, and join the results.

    The step must treat each row on its own, and return one array in which ``axis``
    counts the rows. Its other arguments are passed whole; the longer an array among
    them, the smaller the blocks.
    """

    @wraps(step)
    def blockwise(X: Floats, *args: Any, **kwargs: Any) -> Any:
        # Centres may come as a DataFrame, which iterates over its columns.
        args = tuple(np.asarray(a) if hasattr(a, "__array__") else a for a in args)
        others = (*args, *kwargs.values())
        k = max([1, *(len(each) for each in others if getattr(each, "ndim", 0))])
        with np.errstate():  # restores the buffer's size
            np.setbufsize(512)  # NumPy would copy short columns into a larger one
            results = [
                step(in_fast_order(X[rows]), *args, **kwargs) for rows in blocks(X, k)
            ]
        return np.concatenate(results, axis) if results else step(X, *args, **kwargs)

    return cast(Step, blockwise)


def summed_in_blocks(cost: Step) -> Step:
    """Add ``cost(X, labels, centers)`` up over a few rows at a time."""

    @wraps(cost)
    def summed(X: Floats, labels: Indices, centers: Floats) -> float:
        centers = np.asarray(centers)
        return float(sum(cost(X[rows], labels[rows], centers) for rows in blocks(X)))

    return cast(Step, summed)


def in_fast_order(X: Floats) -> Floats:
    """The same values, stored by column if rows are short: NumPy likes long runs."""
    return np.asarray(X, order="F" if X.shape[1] < min(len(X), 50) else "C")
