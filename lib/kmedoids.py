"""k-medoids by PAM (partitioning around medoids): centres are samples."""

from collections.abc import Iterator

import numpy as np

from lib._support.blocks import in_blocks
from lib._support.replacing import allow_replacing
from lib._support.ties import first_minimum, is_lower
from lib._support.types import Floats, Indices


def assign(from_medoids: Floats) -> Indices:
    """Give each sample to its nearest medoid.

    Shapes: distances D[medoids] (k, n) → (n,).
    """
    return first_minimum(from_medoids)


def total_distance(D: Floats, medoids: list[int]) -> float:
    """The sum of distances to the nearest medoid.

    Shapes: distances D (n, n), k sample indices.
    """
    return float(D[medoids].min(axis=0).sum())


@in_blocks
def totals_with(D: Floats, nearest: Floats) -> Floats:
    """That sum with each sample as one more medoid.

    Shapes: D (n, n), present distances (n,) → (n,).
    """
    return np.minimum(D, nearest).sum(axis=1)


def best_addition(D: Floats, medoids: list[int]) -> int:
    """The sample that helps most as one more medoid.

    With no medoids yet: the medoid of all samples.
    Shapes: distances D (n, n), sample indices.
    """
    # Without medoids, the minimum is ∞.
    nearest = D[medoids].min(axis=0, initial=np.inf)
    costs = totals_with(D, nearest)
    costs[medoids] = np.inf  # none twice
    return int(first_minimum(costs))


def build(D: Floats, k: int) -> list[int]:
    """BUILD: choose k medoids, one after the other.

    Shapes: distances D (n, n) → k sample indices.
    """
    medoids: list[int] = []
    for _ in range(k):
        medoids.append(best_addition(D, medoids))
    return medoids


def best_swap(D: Floats, medoids: list[int]) -> list[int]:
    """SWAP: the best exchange of one medoid.

    Shapes: distances D (n, n), k indices → k indices.
    """
    options = []
    for j in range(len(medoids)):
        left, right = medoids[:j], medoids[j + 1 :]
        new = best_addition(D, [*left, *right])
        options.append([*left, new, *right])
    costs = [total_distance(D, m) for m in options]
    return options[int(first_minimum(costs))]


def pam(
    D: Floats,
    medoids: list[int],
) -> Iterator[list[int]]:
    """Make the best swap until none lowers the cost.

    Yields the start, then the medoids after each swap.
    Shapes: distances D (n, n), k starting indices.
    """
    while True:
        yield medoids
        swapped = best_swap(D, medoids)
        before = total_distance(D, medoids)
        after = total_distance(D, swapped)
        # after < before, beyond rounding?
        if not is_lower(after, before):
            return
        medoids = swapped


allow_replacing(__name__)
