"""EM for two coins. The example is that of Do and Batzoglou (2008), recomputed."""

import warnings

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.stats import binom
from sklearn.exceptions import ConvergenceWarning

from lib import two_coin_em
from lib.coins import e_step, expected_counts, log_likelihood, lower_bound, m_step

HEADS = np.array([5, 9, 8, 4, 7])
TAILS = 10 - HEADS
START = np.array([0.6, 0.5])
chances = st.floats(0.01, 0.99)
thetas = st.tuples(chances, chances).map(np.array)
pytestmark = pytest.mark.filterwarnings("error")


def test_every_number_of_the_first_step():
    gamma = e_step(HEADS, TAILS, START)
    H, T = expected_counts(HEADS, TAILS, gamma)
    expected = [0.44914893, 0.80498552, 0.73346716, 0.35215613, 0.64721512]
    assert_allclose(gamma[:, 0], expected)
    assert_allclose([H, T], [[21.2974819, 11.7025181], [8.5722466, 8.4277534]])
    assert_allclose(m_step(HEADS, TAILS, gamma), [0.71301224, 0.58133931])


def test_history_and_limit():
    result = two_coin_em(HEADS, 10, START)
    assert result.converged
    assert result.theta_history.shape == (result.n_iter + 1, 2)
    assert_array_equal(result.theta_history[0], START)
    assert_allclose(result.theta_history[10], [0.79674415, 0.51965866])
    assert_allclose(result.theta, [0.79678907, 0.51958312])
    assert_allclose(result.log_likelihood_history[[0, -1]], [-33.0938625, -31.5702002])
    binomial = binom.pmf(HEADS[:, None], 10, result.theta).mean(axis=1)
    assert np.log(binomial).sum() == pytest.approx(-9.796924292)


def test_hard_em():
    result = two_coin_em(HEADS, hard=True)
    assert_allclose(result.theta, [0.8, 0.45])
    assert_array_equal(result.responsibilities[:, 0], [0, 1, 1, 0, 1])


def test_in_hard_em_a_tie_goes_to_coin_a_and_an_unused_coin_stays():
    assert_array_equal(two_coin_em([5], 10, (0.3, 0.7), hard=True).theta, [0.5, 0.7])
    assert_array_equal(two_coin_em([5], 10, (0.7, 0.3), hard=True).theta, [0.5, 0.3])


def test_learned_weights():
    result = two_coin_em(HEADS, learn_weights=True)
    assert_allclose(result.theta, [0.79336765, 0.51391659])
    assert_allclose(result.weights, [0.52275132, 0.47724868])


def test_equal_starts_stay_equal():
    assert_allclose(two_coin_em(HEADS, start=(0.3, 0.3)).theta_history[1:], 0.66)


def test_unequal_weights_and_lengths_follow_bayes_rule():
    tosses, weights = np.array([5, 20, 9, 30, 7]), [0.2, 0.8]
    result = two_coin_em(HEADS, tosses, (0.3, 0.9), weights=weights)
    joint = weights * binom.pmf(HEADS[:, None], tosses[:, None], result.theta)
    assert_allclose(result.responsibilities, joint / joint.sum(axis=1)[:, None])


@given(
    st.lists(st.integers(0, 10), min_size=1, max_size=8), thetas, chances, st.booleans()
)
def test_each_bound_lies_between_two_likelihoods(heads, start, weight, learn):
    weights = weight, 1 - weight
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        result = two_coin_em(
            heads, 10, start, weights=weights, learn_weights=learn, max_iter=15
        )
    assert (result.log_likelihood_history[:-1] <= result.bound_history + 1e-9).all()
    assert (result.bound_history <= result.log_likelihood_history[1:] + 1e-9).all()


@given(thetas, thetas)
def test_the_bound_touches_the_likelihood_from_below(old, new):
    weights = 0.3, 0.7
    q = e_step(HEADS, TAILS, old, weights)
    gaps = [
        log_likelihood(HEADS, TAILS, theta, weights)
        - lower_bound(HEADS, TAILS, q, theta, weights)
        for theta in (old, new)
    ]
    assert gaps[0] == pytest.approx(0, abs=1e-9)
    assert gaps[1] >= -1e-9


def test_coins_that_always_show_one_side():
    result = two_coin_em([10, 0, 10])
    assert_allclose(result.theta, [1, 0], atol=1e-12)
    assert result.log_likelihood == pytest.approx(3 * np.log(0.5))


def test_long_series_do_not_underflow():
    result = two_coin_em([50_000, 90_000], 100_000, (0.6, 0.1))
    assert_allclose(result.theta, [0.9, 0.5])


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("learn_weights", [False, True])
@pytest.mark.parametrize("heads", [[48, 52, 198, 202], [9480, 9520, 9798, 9802]])
def test_the_default_start_finds_two_coins_on_one_side(heads, learn_weights, hard):
    result = two_coin_em(heads, 10_000, learn_weights=learn_weights, hard=hard)
    assert_allclose(np.sort(result.theta), np.reshape(heads, (2, 2)).mean(axis=1) / 1e4)


@pytest.mark.parametrize("heads", [[90, 10, 10, 10, 10], [10, 90, 90, 90, 90]])
def test_the_default_start_gives_the_rare_rounds_to_the_rare_coin(heads):
    result = two_coin_em(heads, 100, weights=(0.2, 0.8))
    assert_allclose(100 * result.theta, heads[:2])


def test_a_weight_that_has_all_but_vanished_recovers():
    result = two_coin_em([50, 50, 200], 1000, (0.9, 0.1), learn_weights=True)
    assert_allclose([*result.theta, *result.weights], [0.2, 0.05, 1 / 3, 2 / 3])


def test_stopping_early_warns_and_stays_consistent():
    with pytest.warns(ConvergenceWarning, match="max_iter"):
        result = two_coin_em(HEADS.astype(np.uint8), max_iter=1)
    assert not result.converged
    assert_array_equal(result.responsibilities, e_step(HEADS, TAILS, result.theta))
    assert result.log_likelihood == log_likelihood(HEADS, TAILS, result.theta)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"heads": []}, "non-empty"),
        ({"heads": [[1, 2]]}, "1-D"),
        ({"heads": [np.nan]}, "NaN"),
        ({"heads": np.ma.array([5, 9], mask=[0, 1])}, "missing"),
        ({"heads": [np.inf]}, "infinity"),
        ({"heads": [-1]}, "whole numbers >= 0"),
        ({"heads": [0.5]}, "whole numbers"),
        ({"heads": [11]}, "exceed"),
        ({"n_tosses": [10, 10]}, "n_tosses"),
        ({"n_tosses": 0}, "n_tosses"),
        ({"n_tosses": 1e19}, "n_tosses must not exceed"),
        ({"start": (0, 0.5)}, "start"),
        ({"start": (0.1, 0.2, 0.3)}, "start"),
        ({"weights": (0.5, 0.6)}, "sum to 1"),
        ({"max_iter": 0}, "max_iter"),
        ({"tol": -1}, "tol"),
    ],
)
def test_bad_input_is_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        two_coin_em(**{"heads": HEADS, **arguments})
