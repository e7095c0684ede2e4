"""The distances between all clusters, kept from one merge to the next."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import numpy as np

from lib._support.replacing import Replacement
from lib._support.ties import rounding_margin
from lib._support.types import Floats, Indices

Linkage = Callable[[Floats, Floats, Floats], Any]

MAX_POINTS_PAIR_BY_PAIR = 1_000  # about n² calls of the linkage
ROUNDING = 1e-6  # of the largest distance; 1 − cosine can fall just below 0


def vectorized(linkage: Linkage) -> Linkage:
    """Declare that a linkage can also take m clusters B of equal size at once.

    It then gets A (a, 1, p), B (b, m, p) and D (a, b, m), and returns (m,).
    """
    vars(linkage)["vectorized"] = linkage
    return linkage


def without_offset(linkage: Linkage) -> Linkage:
    """Move A's first point to the origin, so that means of Unix times stay exact."""

    @wraps(linkage)
    def shifted(A: Floats, B: Floats, D: Floats) -> Any:
        return linkage(A - A[0], B - A[0], D)

    return shifted


class LinkageTable:
    """Applies a linkage to every pair of clusters, and to each pair only once."""

    def __init__(self, linkage: Linkage, X: Floats, D: Floats) -> None:
        n = len(X)
        marked = linkage.function if isinstance(linkage, Replacement) else linkage
        # `wraps` copies the mark to a wrapper, which has promised nothing.
        self._is_vectorized = getattr(marked, "vectorized", None) is marked
        if not self._is_vectorized and n > MAX_POINTS_PAIR_BY_PAIR:
            raise ValueError(
                f"X has {n:,} points, but a linkage that is not @vectorized takes at "
                f"most {MAX_POINTS_PAIR_BY_PAIR:,}. Cluster a random sample."
            )
        self._linkage, self._X, self._D = linkage, X, D
        self._lowest = -ROUNDING * np.abs(D).max()
        self._labels = np.full(n, -1)
        self._table = np.full((n, n), np.inf)
        self._bounds = np.full(n, np.inf)  # no entry of a row is below its bound
        self._margin = rounding_margin(X)

    def between(self, labels: Indices) -> Floats:
        """The linkage of clusters i < j at [i, j], and ∞ everywhere else.

        The next call overwrites the result.
        """
        labels = np.array(labels)
        moved = labels != self._labels
        changed = np.union1d(labels[moved], self._labels[moved & (self._labels >= 0)])
        self._labels = labels
        self._table[changed] = self._table[:, changed] = np.inf

        sizes = np.bincount(labels, minlength=len(labels))
        by_cluster, starts = np.argsort(labels, kind="stable"), sizes.cumsum() - sizes
        is_current = sizes > 0
        is_current[changed] = False
        for i in changed[sizes[changed] > 0]:
            own = np.flatnonzero(labels == i)
            others = np.flatnonzero(is_current)
            values = np.empty(len(others))
            A, from_A, other_sizes = self._X[own], self._D[own], sizes[others]
            for size in set(other_sizes.tolist()):
                alike = other_sizes == size
                members = by_cluster[starts[others[alike]] + np.arange(size)[:, None]]
                B, D = self._X.take(members, axis=0), from_A.take(members, axis=1)
                values[alike] = self._apply(A, B, D)
            pairs = np.minimum(i, others), np.maximum(i, others)
            self._table[pairs] = values = self._as_distances(values)
            np.minimum.at(self._bounds, pairs[0], values)
            is_current[i] = True
        self._restore_tie()
        return self._table

    def _restore_tie(self) -> None:
        """Lower the first pairs to the least linkage, if only rounding parts them.

        On paper 1000.1 − 1000 equals 1000.2 − 1000.1, but they agree in just 11 digits.
        """
        table, bounds = self._table, self._bounds
        while (least := table[(i := bounds.argmin())].min()) > bounds[i]:
            bounds[i] = least
        limit = least + min(self._margin, least / 1000)
        for i in np.flatnonzero(bounds <= limit):
            table[i, table[i] <= limit] = least
            bounds[i] = table[i].min()
            if bounds[i] == least:
                return

    def _apply(self, A: Floats, B: Floats, D: Floats) -> Any:
        """Shapes: A (a, p), B (b, m, p), D (a, b, m) → (m,)."""
        m = B.shape[1]
        if self._is_vectorized:
            values = self._linkage(A[:, None], B, D)
        else:
            values = [self._linkage(A, B[:, j], D[:, :, j]) for j in range(m)]
        if np.shape(values) != (m,):
            advice = " Remove @vectorized from it." if self._is_vectorized else ""
            raise ValueError(
                f"The linkage must return one number for each pair of clusters.{advice}"
            )
        return values

    def _as_distances(self, values: Floats) -> Floats:
        is_valid = np.isfinite(values) & ~(values < self._lowest)
        if not is_valid.all():
            raise ValueError(
                f"The linkage returned {values[~is_valid][0]}. A distance between "
                "clusters must be finite and not negative."
            )
        return np.maximum(values, 0)
