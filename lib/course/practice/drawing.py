"""Random numbers that suit a calculation by hand."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from lib._support.types import Floats


def grid_points(rng: Generator, n: int, size: int = 10) -> Floats:
    """n different points (n, 2) with whole coordinates from 0 to size − 1."""
    cells = rng.choice(size * size, n, replace=False)
    return np.column_stack(np.divmod(cells, size)).astype(float)


def deviations(rng: Generator, n: int, limit: int = 4) -> Iterator[Floats]:
    """Without end: n different points (n, 2), small, whole and with mean zero."""
    while True:
        batch = rng.integers(-limit, limit + 1, (16, n, 2))
        batch[:, -1] -= batch.sum(axis=1)
        for X in batch[np.abs(batch[:, -1]).max(axis=1) <= limit]:
            if len(set(map(tuple, X.tolist()))) == n:
                yield X.astype(float)


def is_multiple(values: Floats | float, step: float) -> bool:
    """Whether all values are whole multiples of ``step``."""
    steps = np.divide(values, step)
    return bool(np.all(np.abs(steps - np.round(steps)) < 1e-8))


def has_clear_minimum(costs: Floats, margin: float = 1e-6) -> bool:
    """Whether the lowest value along the first axis has no close rival."""
    lowest, second = np.sort(costs, axis=0)[:2]
    return bool(np.all(second - lowest > margin))
