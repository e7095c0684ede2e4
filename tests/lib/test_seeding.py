"""The starting centres of k-means."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from lib.seeding import (
    forgy,
    greedy_plus_plus,
    kmeans_plus_plus,
    random_partition,
    seeding_probabilities,
    squared_distance_to_nearest,
)

POINTS = np.array([[1.0], [2], [3], [10], [11]])


@pytest.mark.parametrize("offset", [0, 1.7e9])
def test_probabilities_by_hand(offset):
    D2 = squared_distance_to_nearest(POINTS + offset, POINTS[[1]] + offset)
    assert_array_equal(D2, [1, 0, 1, 64, 81])
    assert_allclose(seeding_probabilities(D2), D2 / 147)


@settings(max_examples=2)
@given(st.lists(st.integers(0, 20), min_size=4, max_size=4, unique=True))
def test_centres_are_drawn_with_frequency_d_squared(values):
    x, rng, draws = np.array(values, dtype=float), np.random.default_rng(0), 3000
    D2 = np.subtract.outer(x, x) ** 2
    expected = np.zeros((4, 4, 4))
    for i, j in np.ndindex(4, 4):
        nearest = np.minimum(D2[i], D2[j])
        expected[i, j] = D2[i, j] / D2[i].sum() * nearest / nearest.sum() / 4
    counts = np.zeros((4, 4, 4))
    for _ in range(draws):
        centers = kmeans_plus_plus(x[:, None], 3, rng)
        counts[tuple(values.index(center) for center in centers[:, 0])] += 1
    assert not counts[expected == 0].any()
    assert (abs(counts - draws * expected) <= 4 * np.sqrt(draws * expected) + 2).all()


def test_plus_plus_takes_every_distinct_point_before_a_duplicate(rng):
    centers = kmeans_plus_plus(np.array([[0.0], [0], [0], [5], [5]]), 3, rng)
    assert set(centers[:2, 0]) == {0, 5}
    assert centers[2, 0] in {0, 5}


@pytest.mark.parametrize(
    "seeding", [forgy, random_partition, kmeans_plus_plus, greedy_plus_plus]
)
def test_with_k_equal_to_n_every_sample_is_a_centre(seeding, rng):
    assert_array_equal(np.sort(seeding(POINTS, 5, rng), axis=0), POINTS)


def test_random_partition_starts_near_the_grand_mean(rng):
    X = rng.normal(size=(3000, 2))
    assert abs(random_partition(X, 3, rng) - X.mean(axis=0)).max() < 0.1
