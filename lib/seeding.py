"""Ways to choose the starting centres of k-means."""

import numpy as np
from numpy.random import Generator

from lib import kmeans
from lib._support.blocks import in_blocks
from lib._support.replacing import allow_replacing
from lib._support.ties import equal_if_all_zero, first_minimum
from lib._support.types import Distances, Floats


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
    return kmeans.update(X, labels, k)


@in_blocks
def squared_distance_to_nearest(
    X: Floats,
    centers: Floats,
) -> Floats:
    """D²(x) = min ‖x − m‖² over all centres.

    Shapes: X (n, p), centers (j, p) → (n,).
    """
    D2 = kmeans.squared_distances(X, centers)
    return D2.min(axis=0)


@equal_if_all_zero
def seeding_probabilities(D2: Floats) -> Floats:
    """P(x) = D²(x) / Σ D², the chance of x.

    Shapes: D2 (n,) → (n,).
    """
    return D2 / D2.sum()


def kmeans_plus_plus(
    X: Floats,
    k: int,
    rng: Generator,
) -> Floats:
    """Draw m₁ uniformly, the others by D².

    Shapes: X (n, p) → centres (k, p).
    """
    n = len(X)
    chosen = [rng.choice(n)]
    while len(chosen) < k:
        D2 = squared_distance_to_nearest(X, X[chosen])
        P = seeding_probabilities(D2)
        chosen.append(rng.choice(n, p=P))
    return X[chosen]


def greedy_plus_plus(
    X: Floats,
    k: int,
    rng: Generator,
    distances: Distances | None = None,
) -> Floats:
    """k-means++ with the best of a few draws.

    k-medians brings its own distances.
    Shapes: X (n, p) → centres (k, p).
    """
    distances = distances or kmeans.squared_distances

    def add(D2: Floats, i: int) -> Floats:
        """D² with x_i as a centre too."""
        to_i = distances(X, X[[i]])[0]
        return np.minimum(D2, to_i)

    n = len(X)
    n_draws = 2 + int(4 * np.log(k))
    chosen = [rng.choice(n)]
    D2 = np.full(n, np.inf)  # no centre yet
    while len(chosen) < k:
        D2 = add(D2, chosen[-1])
        P = seeding_probabilities(D2)
        drawn = rng.choice(n, n_draws, p=P)
        J = [add(D2, i).sum() for i in drawn]
        best = drawn[first_minimum(J)]
        chosen.append(int(best))
    return X[chosen]


allow_replacing(__name__)
