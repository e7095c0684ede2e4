"""The formulas and the unprinted figures of chapter 7."""

from itertools import permutations

import numpy as np
import pytest

from lib import KMeans, KMedians, KMedoids
from lib.datasets import load_weather
from lib.kmeans import squared_distances

rng = np.random.default_rng(0)
A = rng.exponential(size=(11, 2))
OTHERS = rng.normal(0, 3, (50, 2))


def test_a_drawn_centre_costs_twice_or_at_most_eight_times_the_best():
    best = len(A) * A.var(axis=0).sum()
    pairs = squared_distances(A, A)
    assert pairs.sum(axis=1).mean() == pytest.approx(2 * best)
    for D2 in squared_distances(A, OTHERS):
        chance = D2 / D2.sum()
        assert np.all(chance <= 2 / len(A) * (1 + pairs.sum(axis=1) / D2.sum()))
        assert chance @ np.minimum(pairs, D2).sum(axis=1) <= 8 * best


@pytest.mark.parametrize("w", [1.5, 4, 100])
def test_the_expected_cost_on_the_rectangle(w):
    corners = np.array([[0.0, 0], [w, 0], [0, 1], [w, 1]])
    starts = [corners[list(rows)] for rows in permutations(range(4), 2)]
    J = [KMeans(2, init=start).fit(corners).inertia_ for start in starts]
    D2 = [np.sum((first - second) ** 2) for first, second in starts]
    assert np.mean(J) == pytest.approx((w**2 + 2) / 3)
    assert np.average(J, weights=D2) == pytest.approx(1 + (w**2 - 1) / (2 * w**2 + 2))


@pytest.mark.parametrize("r", [10, 11])
def test_the_median_reaches_the_bound_of_the_nested_pairs(r):
    v = np.sort(A[:r], axis=0)
    bound = np.sum((v[::-1] - v)[: r // 2])
    assert np.abs(v - np.median(v, axis=0)).sum() == pytest.approx(bound)
    assert np.abs(v - OTHERS[:, None]).sum(axis=(1, 2)).min() >= bound


def test_the_medoid_costs_at_most_twice_any_point():
    medoid = np.sqrt(squared_distances(A, A)).sum(axis=1).min()
    assert medoid <= 2 * np.sqrt(squared_distances(A, OTHERS)).sum(axis=1).min()


@pytest.mark.parametrize(
    ("model", "limit"),
    [
        (KMeans(2, random_state=0), 17),
        (KMedians(2, random_state=0), 90),
        (KMedoids(2), 90),
    ],
)
def test_where_the_outlier_gets_its_own_centre(model, limit):
    for t in [limit - 1, limit + 1]:
        X = np.repeat([0.0, 6, 6 + t], [15, 15, 1])[:, None]
        assert (model.fit(X).cluster_centers_.max() == 6 + t) == (t > limit)


def test_resolute_is_the_favourite_second_centre():
    weather = load_weather("ca")
    stations = np.c_[weather.min(axis=1), weather.max(axis=1)]
    D2 = squared_distances(stations, stations)
    chance = np.mean(D2 / D2.sum(axis=0), axis=1)
    assert weather.index[chance.argmax()] == weather.index[-1] == "Resolute"
    assert 3 < 35 * chance.max() < 3.5


@pytest.mark.parametrize(("outlier", "mean"), [(24, 8), (74, 18)])
def test_an_outlier_moves_the_mean_and_not_the_medoid(outlier, mean):
    X = np.array([[1], [3], [4], [8], [outlier]])
    assert KMeans(1).fit(X).cluster_centers_.item() == pytest.approx(mean)
    assert KMedoids(1).fit(X).cluster_centers_.item() == 4
