"""Where EM for a Gaussian mixture starts.

EM only climbs the hill that it starts on, and k-means, the usual start, sees round
clusters only. So the data are divided in several ways, and a short run of EM from
each shows which to keep.
"""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from scipy.stats import rankdata

from lib import kmeans, mixture, seeding
from lib._support.blocks import blocks
from lib._support.types import Floats, Indices
from lib._support.variance_floor import n_collapsed, raise_to_floor
from lib.estimators._em import State, first_of_the_best, follow
from lib.estimators._mixture_cuts import divide, whiten
from lib.estimators.kmeans import KMeans
from lib.mixture import Mixture

SAMPLE_SIZE = 2_000  # enough to find a start
N_FAR = 50  # about so many samples are added to it for lying far out
TRIAL_ITERATIONS = 40
TRIAL_TOL = 3e-4
CLEAR_LEAD = 1e-2  # in ℓ per sample
NO_SAMPLES = 1e-6  # a component with less responsibility than this in all is empty


class _Trial(NamedTuple):
    start: Mixture
    score: float  # ℓ per sample, on all the data
    n_collapsed: int


def best_of_trials(
    X: Floats, k: int, floor: Floats, rng: Generator, is_first: bool
) -> Mixture:
    """The clusters from which a short run of EM gets farthest.

    Only a fit's first start is searched for thoroughly: its others must vary.
    """
    if k == 1:
        return _from_labels(X, np.zeros(len(X), dtype=np.intp), k, floor)
    deviations = np.sqrt(np.maximum(X.var(axis=0), floor))
    sample = _sample(X, k, deviations, rng)

    def k_means(data: Floats) -> Indices:
        n_init = 5 if is_first else 1
        return KMeans(k, n_init=n_init, tol=1e-3, random_state=rng).fit(data).labels_

    def trial(labels: Indices) -> _Trial:
        return _trial(X, sample, _from_labels(sample, labels, k, floor), floor)

    # A mixture does not care about a feature's unit, but k-means does.
    trials = [trial(k_means(sample)), trial(k_means(sample / deviations))]
    if is_first:
        others = [
            k_means(rankdata(sample, axis=0)),  # spends no cluster on an outlier
            divide(sample, k, floor),
            _shells(sample, k, floor),
        ]
        # A collapse raises ℓ without describing the data any better.
        allowed = max(each.n_collapsed for each in trials)
        tried = (trial(labels) for labels in others if labels is not None)
        trials += [each for each in tried if each.n_collapsed <= allowed]
    return trials[first_of_the_best([each.score for each in trials], CLEAR_LEAD)].start


def around_samples(
    X: Floats, k: int, floor: Floats, rng: Generator, plus_plus: bool
) -> Mixture:
    """The clusters around k drawn samples."""
    draw = seeding.kmeans_plus_plus if plus_plus else seeding.forgy
    # Of two centres drawn on duplicates, one would get no samples.
    means = draw(np.unique(X, axis=0), k, rng)
    return _from_labels(X, kmeans.assign(X, means), k, floor)


def around_means(X: Floats, means: Floats, floor: Floats) -> Mixture:
    """Equal weights, and the covariance of the samples around their nearest means."""
    k = len(means)
    errors = X - means[kmeans.assign(X, means)]
    covariances = np.tile(errors.T @ errors / len(X), (k, 1, 1))
    return Mixture(np.full(k, 1 / k), means, raise_to_floor(covariances, floor))


def relocate_empty(X: Floats, theta: Mixture) -> Mixture:
    """Move empty components to the worst explained samples."""
    gamma, log_density = mixture.e_step(X, theta)
    for j in np.flatnonzero(gamma.sum(axis=0) < NO_SAMPLES):
        means = theta.means.copy()
        means[j] = X[log_density.argmin()]
        theta = theta._replace(means=means)
        gamma, log_density = mixture.e_step(X, theta)
    return theta


def distinct_rows(X: Floats, enough: int) -> Floats:
    """The different rows of X; the search ends once it has found ``enough``."""
    found = X[:0]
    for rows in blocks(X, enough):
        found = np.unique(np.vstack([found, X[rows]]), axis=0)
        if len(found) >= enough:
            break
    return found


def _sample(X: Floats, k: int, deviations: Floats, rng: Generator) -> Floats:
    """X or, if it is large, a sample that misses no small, distant group."""
    size = max(SAMPLE_SIZE, 50 * k, 10 * k * X.shape[1])
    if len(X) <= size:
        return X
    far = (((X - X.mean(axis=0)) / deviations) ** 2).sum(axis=1)
    chances = np.maximum(size / len(X), N_FAR * far / max(far.sum(), 1))
    drawn = X[rng.random(len(X)) < chances]
    return np.asfortranarray(np.vstack([drawn, distinct_rows(X, k)[:k]]))


def _shells(X: Floats, k: int, floor: Floats) -> Indices:
    """k equal groups by distance from the mean, as suits a core with long tails."""
    order = (whiten(X, floor) ** 2).sum(axis=1).argsort(kind="stable")
    return order.argsort() * k // len(X)


def _trial(X: Floats, sample: Floats, start: Mixture, floor: Floats) -> _Trial:
    def has_settled(old: State, new: State) -> bool:
        return abs(new[-1] - old[-1]) < TRIAL_TOL * len(sample)

    run = follow(mixture.run_em(sample, start, floor), has_settled, TRIAL_ITERATIONS)
    end, _ = run.states[-1]
    _, log_density = mixture.e_step(X, end)
    # On large data, go on from the end; otherwise let the history show the whole way.
    start = start if sample is X else end
    return _Trial(start, log_density.mean(), n_collapsed(end.covariances, floor))


def _from_labels(X: Floats, labels: Indices, k: int, floor: Floats) -> Mixture:
    pi, m, S = mixture.m_step(X, np.eye(k)[labels])
    return Mixture(pi, m, raise_to_floor(S, floor))
