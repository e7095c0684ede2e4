"""Whether clusters are groups, or only pieces of one cloud.

The silhouette cannot tell: noise reaches 0.4 in two columns and 0.6 in one. Between
real groups, however, the points thin out.
"""

from itertools import combinations

import numpy as np
from scipy.sparse.csgraph import connected_components
from scipy.stats import binom

from lib._support.types import Floats, Indices

#: Between two groups lie at most this many points for each one at their centres.
MAX_DENSITY = 0.6
#: How often chance may thin the points out that much.
CHANCE = 0.02


def count_separate_groups(X: Floats, labels: Indices) -> int:
    """How many groups remain once clusters with no gap between them are joined."""
    X = _unrounded(X)
    clusters = [X[labels == label] for label in np.unique(labels)]
    touching = np.zeros((len(clusters), len(clusters)), dtype=bool)
    for i, j in combinations(range(len(clusters)), 2):
        touching[i, j] = not _thins_out(clusters[i], clusters[j])
    return int(connected_components(touching, directed=False)[0])


def _unrounded(X: Floats) -> Floats:
    """Spread the values over their rounding step: 3 and 4 stars have no gap between."""
    steps = [min(np.diff(np.unique(column)), default=0) for column in X.T]
    return X + steps * np.random.default_rng(0).uniform(-0.5, 0.5, X.shape)


def _thins_out(A: Floats, B: Floats) -> bool:
    """Count the points along the line from A's centre (0) to B's centre (1)."""
    start = A.mean(axis=0)
    line = B.mean(axis=0) - start
    along = (np.vstack([A, B]) - start) @ line / (line @ line)
    # Beside a larger or wider group, the gap lies off the middle.
    at_a, *inner, at_b = (
        np.sum(np.abs(along - at) < 0.2) for at in (0, 0.4, 0.5, 0.6, 1)
    )
    between, fewer = min(inner), min(at_a, at_b)
    if fewer > 1 and at_a + at_b == len(along):  # plain to see, however few they are
        return True
    is_chance = binom.cdf(between, between + fewer, 0.5) > CHANCE
    return bool(between <= MAX_DENSITY * fewer and not is_chance)
