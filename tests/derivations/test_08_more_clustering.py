"""The formulas of chapter 8, and what it says about the two sets of stations."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy.spatial.distance import cdist
from sklearn.cluster import HDBSCAN, OPTICS
from sklearn.metrics import adjusted_rand_score
from sklearn.mixture import GaussianMixture

from lib import KMeans, dbscan, hierarchy
from lib.datasets import load_weather
from lib.figures.shapes import make_shapes
from tests.spain import SPAIN, needs_spain


def sse(points):
    return np.sum((points - np.mean(points, axis=0)) ** 2)


def test_wards_increase():
    rng = np.random.default_rng(0)
    A, B = rng.normal(size=(4, 3)), rng.normal(2, size=(7, 3))
    gap = np.sum((A.mean(axis=0) - B.mean(axis=0)) ** 2)
    assert_allclose(sse(np.vstack([A, B])) - sse(A) - sse(B), 4 * 7 / 11 * gap)


def test_ward_by_hand():
    tree = hierarchy.linkage_matrix([1, 2, 4, 8, 13], hierarchy.ward)
    increases = tree[:, 2] ** 2 / 2
    assert_allclose(increases, [0.5, 4.17, 12.5, 80.03], atol=0.005)
    assert_allclose([increases.sum(), sse([1, 2, 4, 8, 13])], 97.2)
    assert_allclose([sse([0, 2]), sse([6, 7, 11])], [2, 14])
    assert_allclose(sse([0, 2, 6, 7, 11]), 74.8)


def test_average_linkage_to_a_union_is_a_weighted_mean():
    rng = np.random.default_rng(0)
    A, B, C = (rng.normal(size=(n, 2)) for n in (2, 5, 3))
    weighted = (2 * cdist(A, C).mean() + 5 * cdist(B, C).mean()) / 7
    assert_allclose(cdist(np.vstack([A, B]), C).mean(), weighted)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("shape", ["rings", "moons"])
def test_density_separates_what_k_means_cuts(shape, seed):
    X, groups, k = make_shapes(seed)[shape]
    hdbscan = HDBSCAN(min_cluster_size=20, min_samples=5, copy=True)
    for found in [dbscan.cluster_labels(X, 0.3), hdbscan.fit_predict(X)]:
        assert adjusted_rand_score(groups, found) > 0.99
    model = KMeans(k, random_state=0).fit(X)
    assert adjusted_rand_score(groups, model.labels_) < 0.55
    assert model.inertia_ < sum(sse(X[groups == j]) for j in range(k))


@pytest.mark.parametrize("seed", range(2))
def test_optics_and_a_mixture_also_find_groups_of_unequal_density(seed):
    rng = np.random.default_rng(seed)
    parts = [((0, 0.35), 0.1, 80), ((0, -0.35), 0.1, 80), ((4, 0), 1, 140)]
    X = np.vstack([rng.normal(spot, spread, (n, 2)) for spot, spread, n in parts])
    for model in [
        OPTICS(min_samples=10, xi=0.1, min_cluster_size=0.2),
        GaussianMixture(3, n_init=10, init_params="random_from_data", random_state=0),
    ]:
        found = model.fit_predict(X)
        assert len(set(found) - {-1}) == 3
        assert adjusted_rand_score(np.repeat(range(3), [80, 80, 140]), found) > 0.95


@pytest.mark.parametrize("seed", range(3))
def test_a_point_is_a_core_point_from_its_k_distance_on(seed):
    moons = make_shapes(seed)["moons"].X
    core = np.sort(cdist(moons, moons))[:, 4] <= 0.2
    assert np.array_equal(core, dbscan.core_points(moons, 0.2, min_samples=5))
    assert core.mean() > 0.95


def test_resolute_is_the_last_noise_until_about_140():
    weather = load_weather("ca")
    for eps, noise in [(139, ["Resolute"]), (140, [])]:
        labels = dbscan.cluster_labels(weather, eps, min_samples=3)
        assert list(weather.index[labels == -1]) == noise


@needs_spain
def test_the_reading_of_the_spanish_stations():
    weather = pd.read_csv(SPAIN, encoding="utf-8").T
    tree = hierarchy.linkage_matrix(weather, hierarchy.ward)

    def companions(station, k):
        labels = pd.Series(hierarchy.cut(tree, k), weather.index)
        return set(weather.index[labels == labels[station]])

    assert [len(companions("TENERIFE/SUR", k)) for k in (2, 3)] == [28, 7]
    cold = companions("IZAÑA", 4)
    assert len(cold) == 17
    assert {"BURGOS/VILLAFRÍA", "NAVACERRADA,PUERTO"} < cold
