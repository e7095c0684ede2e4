"""Groups: parts of a table with a gap between them.

The silhouette cannot tell them from pieces of one cloud: noise reaches 0.6 in one
column, and clear groups beside a few columns of noise stay near 0.2. So the rows
are lined up along many directions and cut where they thin out, and the parts again.
"""

from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np
from scipy.special import fdtrc

from lib._support.types import Floats, Indices
from lib.estimators.kmeans import KMeans

#: In a gap, the points lie at most this densely, compared with both sides.
MAX_DENSITY = 0.5
MAX_GROUPS = 30


class Gap(NamedTuple):
    """The rows of ``group`` with ``x @ direction > position`` form a new group."""

    #: How many such gaps evenly spread points would show, at the very most.
    chance: float
    density: float
    direction: Floats
    position: float
    group: int = 0


def find_gaps(X: Floats) -> list[Gap]:
    """Cut X (n, p) at its clearest gap, and the parts again, while gaps remain."""
    rng = np.random.default_rng(0)
    blurred = np.transpose([_blurred(x, rng) for x in X.T])
    gaps: list[Gap] = []
    group, fewest = 0, max(3, int(np.sqrt(len(X)) / 3))  # fewer rows are strays
    while group <= len(gaps) < MAX_GROUPS - 1:
        inside = group_labels(X, gaps) == group
        # Each cut opens further searches, so the next gap must be less likely.
        gap = _clearest_gap(blurred[inside], fewest, max_chance=1 / (1 + len(gaps)))
        if gap and 0 < np.mean(X[inside] @ gap.direction > gap.position) < 1:
            gaps.append(gap._replace(group=group))
        else:
            group += 1
    return gaps


def group_labels(X: Floats, gaps: list[Gap]) -> Indices:
    """The group of each row."""
    labels = np.zeros(len(X), dtype=np.intp)
    for new, gap in enumerate(gaps, start=1):
        labels[(labels == gap.group) & (X @ gap.direction > gap.position)] = new
    return labels


def _blurred(x: Floats, rng: np.random.Generator) -> Floats:
    """Spread repeated values over their step: 3 and 4 stars have no gap between."""
    values, at, counts = np.unique(x, return_inverse=True, return_counts=True)
    steps = np.pad(np.diff(values), 1, constant_values=np.ptp(x))
    width = (0.6 * np.minimum(steps[:-1], steps[1:]) * (counts > 1))[at]
    # Nor is a pile on one value a group, as at a scale's cap: its surplus goes wide.
    beside = np.maximum(np.r_[0, counts[:-1]], np.r_[counts[1:], 0])[at]
    is_pile = (counts[at] > 2 * beside + 2) & (rng.random(len(x)) > beside / counts[at])
    return rng.normal(x, np.maximum(width, is_pile * x.std() / 2))


def _directions(X: Floats) -> Floats:
    """The columns, the principal axes, and the lines between k-means' centres."""
    n, p = X.shape
    axes = np.linalg.svd(X - X.mean(axis=0), full_matrices=False)[2][:8]
    few = axes[: max(2, n // 30)]  # given more, k-means finds a gap in any noise
    fits = (
        KMeans(k, n_init=1, tol=1e-3, random_state=0).fit(X @ few.T)
        for k in (2, 4, 8)
        if n >= 8 * k
    )
    pairs = (pair for fit in fits for pair in combinations(fit.cluster_centers_, 2))
    return np.vstack([np.eye(min(p, 400), p), axes, *((a - b) @ few for a, b in pairs)])


def _clearest_gap(X: Floats, fewest: int, max_chance: float) -> Gap | None:
    """Of the thinnest stretches of every size, the one least due to chance."""
    n, p = X.shape
    if n <= 2 * fewest + 1:
        return None
    directions = _directions(X)
    along = np.sort(directions @ X.T)  # one line for each direction
    found = []
    # A stretch spans `inner` steps from point to point, and each side of it `side`.
    for side in np.unique(np.geomspace(fewest, n // 2 - 1, 10).astype(int)):
        steps = (along[:, side:] - along[:, :-side]) / side
        densest_left = np.minimum.accumulate(steps, axis=1)
        densest_right = np.minimum.accumulate(steps[:, ::-1], axis=1)[:, ::-1]
        for inner in (3**i for i in range(8) if 3**i <= min(side, n - 2 * side - 1)):
            start, end = along[:, side : -side - inner], along[:, side + inner : -side]
            step_inside, left = (end - start) / inner, densest_left[:, : end.shape[1]]
            beside = np.maximum(left, densest_right[:, side + inner :])
            ratio = np.divide(step_inside, beside, out=0 * beside, where=beside > 0)
            at = np.unravel_index(ratio.argmax(), ratio.shape)  # direction and place
            # Among evenly spread points the ratio has an F distribution. The three
            # stretches were tried everywhere, but a very wide gap has few places.
            places = min(n, 20) if step_inside[at] > along[at[0]].std() else n
            chance = fdtrc(2 * inner, 2 * side, ratio[at]) * comb(places, 3) * p**0.5
            if chance < max_chance and ratio[at] >= 1 / MAX_DENSITY:
                middle = float(start[at] + end[at]) / 2
                found.append(Gap(chance, 1 / ratio[at], directions[at[0]], middle))
    return min(found, key=lambda gap: (gap.chance, gap.density), default=None)
