"""Chapter 1's claims about z-scores and invented people."""

import numpy as np
import pytest
from scipy.stats import norm

from lib import standardize
from lib.datasets import load_health


@pytest.mark.parametrize("n", [3, 10, 11, 200])
def test_z_scores_keep_both_bounds(n):
    z = standardize(np.random.default_rng(n).standard_cauchy((n, 50)), ddof=1)
    assert z.sum(axis=0) == pytest.approx(0, abs=1e-9)
    assert np.sum(z**2, axis=0) == pytest.approx(n - 1)
    assert np.abs(z).max() <= (n - 1) / np.sqrt(n)
    assert np.sum(np.abs(z) > 3, axis=0).max() <= (n - 1) / 9


@pytest.mark.parametrize(("n", "flagged"), [(10, False), (11, True)])
def test_one_value_among_equal_ones_reaches_the_bound(n, flagged):
    largest = standardize(np.eye(n)[0], ddof=1).max()
    assert largest == pytest.approx((n - 1) / np.sqrt(n))
    assert (largest > 3) == flagged


def test_the_robust_z_score_needs_its_factor():
    mad = norm.ppf(0.75)  # of the standard normal distribution
    assert 1.4826 * mad == pytest.approx(1, abs=1e-4)
    assert 2 * norm.sf([3 * mad, 3]) == pytest.approx([0.043, 0.003], abs=0.0005)


def test_one_invented_adult_in_fifty_is_lighter_than_every_real_one():
    weight = load_health()["weight_kg"]
    share = norm.cdf(weight.min(), weight.mean(), weight.std())
    assert share == pytest.approx(1 / 50, rel=0.1)
