"""Ways to choose the starting centres of k-means."""

import numpy as np
from numpy.random import Generator

from lib._support.blocks import blocks
from lib._support.ties import first_minimum
from lib._support.types import Floats
from lib.kmeans import Distances, squared_distances, update


def forgy(X: Floats, k: int, rng: Generator) -> Floats:
    """Draw k different samples, all equally likely.

    Shapes: X (n, p) → centres (k, p).
    """
    chosen = rng.choice(len(X), k, replace=False)
    return X[chosen]


def random_partition(
    X: Floats,
    k: int,
    rng: Generator,
) -> Floats:
    """Deal the samples into k groups; take the means.

    Shapes: X (n, p) → centres (k, p).
    """
    labels = rng.permutation(len(X)) % k
    return update(X, labels, k)


def squared_distance_to_nearest(
    X: Floats,
    centers: Floats,
) -> Floats:
    """D²(x): squared distance to the nearest centre.

    Shapes: X (n, p), centers (j, p) → (n,).
    """
    D2 = np.empty(len(X))
    for rows in blocks(X, len(centers)):
        table = squared_distances(X[rows], centers)
        D2[rows] = table.min(axis=0)
    return D2


def seeding_probabilities(D2: Floats) -> Floats:
    """P(x) = D²(x) / Σ D², the chance to be drawn.

    Shapes: D2 (n,) → (n,).
    """
    if not D2.any():  # every sample lies on a centre
        return np.full(len(D2), 1 / len(D2))
    return D2 / D2.sum()


def kmeans_plus_plus(
    X: Floats,
    k: int,
    rng: Generator,
) -> Floats:
    """Draw one centre uniformly, the others by D².

    Shapes: X (n, p) → centres (k, p), as drawn.
    """
    n = len(X)
    chosen = [rng.choice(n)]
    D2 = np.full(n, np.inf)
    while len(chosen) < k:
        # Only the newest centre can lower D².
        newest = X[chosen[-1:]]
        new_D2 = squared_distance_to_nearest(X, newest)
        D2 = np.minimum(D2, new_D2)
        P = seeding_probabilities(D2)
        chosen.append(rng.choice(n, p=P))
    return X[chosen]


def greedy_plus_plus(
    X: Floats,
    k: int,
    rng: Generator,
    distances: Distances = squared_distances,
) -> Floats:
    """k-means++ with several candidates a centre.

    The one that leaves the lowest cost is kept.
    Shapes: X (n, p) → centres (k, p), as drawn.
    """
    n = len(X)
    n_candidates = 2 + int(4 * np.log(k))
    chosen = [rng.choice(n)]
    D2 = np.full(n, np.inf)
    while len(chosen) < k:
        for rows in blocks(X):
            new_D2 = distances(X[rows], X[chosen[-1:]])[0]
            D2[rows] = np.minimum(D2[rows], new_D2)
        P = seeding_probabilities(D2)
        drawn = rng.choice(n, n_candidates, p=P)
        costs = np.zeros(n_candidates)
        for rows in blocks(X):
            new_D2 = distances(X[rows], X[drawn])
            costs += np.minimum(D2[rows], new_D2).sum(axis=1)
        chosen.append(int(drawn[first_minimum(costs)]))
    return X[chosen]
