"""The formulas and the unprinted figures of chapter 6."""

import numpy as np
import pytest
import sklearn.cluster
from sklearn.metrics import silhouette_score

from lib import KMeans
from lib.datasets import load_weather
from lib.figures.shapes import make_shapes
from lib.kmeans import assign, k_means, squared_distances, sse, update
from lib.seeding import random_partition

X = np.random.default_rng(0).normal(size=(60, 3))


def scatter(C):
    return np.sum((C - C.mean(axis=0)) ** 2, axis=0)


def between(X, labels):
    clusters = [X[labels == j] for j in np.unique(labels)]
    return sum(len(C) * (C.mean(axis=0) - X.mean(axis=0)) ** 2 for C in clusters)


def test_the_example_in_the_plane():
    points = np.array([[0.0, 0], [0, 2], [3, 1], [5, 7], [7, 7]])
    first, second, last = (centers for centers, _ in k_means(points, points[[0, 2]]))
    assert second.tolist() == [[0, 1], [5, 5]]
    assert last.tolist() == [[1, 1], [6, 7]]
    assert [squared_distances(points, each).tolist() for each in (first, second)] == [
        [[0, 4, 10, 74, 98], [10, 10, 0, 40, 52]],
        [[1, 1, 9, 61, 85], [50, 34, 20, 4, 8]],
    ]
    assert squared_distances(points, last).min(axis=0).tolist() == [2, 2, 4, 1, 1]


def test_an_update_saves_size_times_squared_step():
    labels = assign(X, X[:4])
    moved = update(X, labels, 4)
    saved = np.bincount(labels) @ np.sum((moved - X[:4]) ** 2, axis=1)
    assert sse(X, labels, X[:4]) - sse(X, labels, moved) == pytest.approx(saved)


def test_the_scatter_splits_into_within_and_between():
    labels = np.arange(60) % 7
    J = sse(X, labels, update(X, labels, 7))
    assert J + between(X, labels).sum() == pytest.approx(scatter(X).sum())
    five = np.array([1.0, 2, 3, 10, 11])
    assert (scatter(five), between(five, five > 5)) == pytest.approx((89.2, 86.7))


def test_the_cost_of_one_more_point():
    gap = np.sum((X[5] - X[:5].mean(axis=0)) ** 2)
    assert np.sum(scatter(X[:6]) - scatter(X[:5])) == pytest.approx(5 / 6 * gap)


def test_the_border_is_the_perpendicular_bisector():
    side = (X - (X[0] + X[1]) / 2) @ (X[1] - X[0]) > 0
    assert np.array_equal(assign(X, X[:2]), side)


def test_random_partition_starts_near_the_mean():
    rng = np.random.default_rng(1)
    starts = np.vstack([random_partition(X, 6, rng) for _ in range(200)])
    ratio = starts.std(axis=0) / X.std(axis=0)
    assert ratio == pytest.approx(np.sqrt(6 / 60), rel=0.15)


def test_scikit_learn_makes_ten_random_starts(capsys):
    sklearn.cluster.KMeans(2, init="random", random_state=0, verbose=1).fit(X)
    assert capsys.readouterr().out.count("Initialization complete") == 10


def test_the_zones_explain_winter_better_than_summer():
    weather = load_weather("ca")
    stations = np.c_[weather.min(axis=1), weather.max(axis=1)]
    zone = KMeans(3, random_state=0).fit_predict(stations)
    assert list((between(stations, zone) / scatter(stations)).round(2)) == [0.86, 0.44]


def test_uniform_numbers_have_most_of_their_scatter_between_three_clusters():
    even = np.linspace(0, 1, 300)
    labels = KMeans(3, random_state=0).fit_predict(even[:, None])
    assert between(even, labels) / scatter(even) == pytest.approx(8 / 9, abs=1e-3)


@pytest.mark.parametrize("seed", range(3))
def test_the_silhouette_prefers_a_cut_to_the_true_rings(seed):
    rings, truth, _ = make_shapes(seed)["rings"]
    cut = KMeans(2, random_state=0).fit_predict(rings)
    scores = [silhouette_score(rings, labels) for labels in (truth, cut)]
    assert scores == pytest.approx([0.04, 0.34], abs=0.01)
