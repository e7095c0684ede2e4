"""The formulas of chapter 8, and what it says about the two sets of stations."""

import numpy as np
import pandas as pd
from numpy.testing import assert_allclose
from scipy.spatial.distance import cdist

from lib import dbscan, hierarchy
from lib.datasets import load_weather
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
