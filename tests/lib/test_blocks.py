"""Cutting rows into blocks changes the memory that a step needs, and nothing else."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from lib._support.blocks import in_blocks, summed_in_blocks


@pytest.mark.parametrize("shape", [(0, 3), (1, 3), (50_000, 3), (70, 5000)], ids=str)
def test_the_result_is_that_of_one_call(shape, rng):
    X, W = rng.integers(9, size=shape), rng.integers(9, size=(2, shape[1]))
    assert_array_equal(in_blocks(lambda X, W: X @ W.T)(X, W=W), X @ W.T)
    assert_array_equal(in_blocks(lambda X, W: W @ X.T, axis=1)(X, W), W @ X.T)


def test_many_centres_make_the_blocks_smaller():
    table_size = in_blocks(lambda X, centers: np.full(len(X), len(X) * len(centers)))
    X = np.zeros((10_000, 1))
    assert table_size(X, X).max() <= 2**20


def test_a_cost_is_summed_over_all_rows(rng):
    X, labels = rng.integers(9, size=(50_000, 3)), rng.integers(2, size=50_000)

    def cost(X, labels, centers):
        return np.sum(X * centers[labels])

    assert summed_in_blocks(cost)(X, labels, X[:2]) == cost(X, labels, X[:2])
