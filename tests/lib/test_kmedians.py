"""What sets k-medians apart. Its loop is tested with k-means."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from lib import KMeans, KMedians, kmeans
from lib.kmedians import absolute_error, assign, median, update


def test_samples_are_assigned_by_manhattan_distance():
    x, centers = np.zeros((1, 2)), np.array([[2.0, 2], [3, 0]])
    assert assign(x, centers) == 1
    assert kmeans.assign(x, centers) == 0


def test_a_tie_goes_to_the_lowest_index():
    assert assign(np.zeros((1, 2)), np.array([[0.1, 0.2], [0.3, 0]])) == 0


def test_each_feature_has_its_own_median():
    X = np.array([[0.0, 5], [1, 9], [7, 0], [20, 20], [21, 24]])
    labels = np.array([0, 0, 0, 1, 1])
    centers = update(X, labels, 2)
    assert_array_equal(centers, [[1, 5], [20.5, 22]])
    assert absolute_error(X, labels, centers) == 21


def test_an_outlier_moves_the_mean_but_not_the_median():
    X = [[1], [2], [3], [4], [1000]]
    assert KMedians(1).fit(X).cluster_centers_ == 3
    assert KMeans(1).fit(X).cluster_centers_ == 202


def test_the_result_is_a_fixed_point(rng):
    X = rng.normal(size=(200, 3))
    model = KMedians(4, random_state=0).fit(X)
    distances = abs(X[:, None] - model.cluster_centers_).sum(axis=2)
    assert_array_equal(model.labels_, distances.argmin(axis=1))
    assert_array_equal(model.cluster_centers_, update(X, model.labels_, 4))


@pytest.mark.parametrize("size", [1, 2, 5, 6])
def test_the_median_is_numpys(size, rng):
    C = rng.normal(size=(size, 3))
    assert_array_equal(median(C), np.median(C, axis=0))
