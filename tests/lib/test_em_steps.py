"""The three EM modules are one algorithm, and a replaced step is the one that runs."""

import runpy
from itertools import islice
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.datasets import load_iris

from lib import GaussianMixture, coins, mixture, three_coin_em, three_coins, two_coin_em
from lib.course.playgrounds import PLAYGROUNDS

ANSWERS = runpy.run_path(Path(__file__).parents[1] / "book" / "answers" / "13_em.py")
HEADS, Y = np.array([5, 9, 8, 4, 7]), np.array([1, 1, 0, 1, 0, 0, 1, 0, 1, 1])
IRIS = load_iris().data
BELLS = mixture.m_step(IRIS, np.eye(2)[np.arange(150) // 100])
LOOPS = {
    coins: lambda: coins.run_em(HEADS, 10 - HEADS, np.array([0.6, 0.5])),
    three_coins: lambda: three_coins.run_em(Y, 0.4, np.array([0.6, 0.7])),
    mixture: lambda: mixture.run_em(IRIS, BELLS, np.full(4, 1e-6)),
}
VARIANTS = [{}, {"hard": True}, {"learn_weights": True}, {"weights": (0.2, 0.8)}]


def fit_iris():
    return GaussianMixture(3, random_state=0).fit(IRIS)


def toss_three_coins():
    result = three_coin_em(Y)
    return result.pi, result.log_likelihood


def play():
    playground = PLAYGROUNDS["mixture"]
    state = playground.start()
    for _ in range(4):
        playground.step(state)
    return state.memory["likelihoods"][-1]


def scaled(step, factor):
    """The same step, with a result that is a little off."""

    def edited(*args):
        result = step(*args)
        if isinstance(result, tuple):
            return tuple(factor * part for part in result)
        return factor * result

    return edited


@pytest.mark.parametrize("module", LOOPS, ids=lambda module: module.__name__)
def test_a_loop_yields_its_start_and_climbs_for_as_long_as_it_is_asked(module):
    likelihoods = [ell for *_, ell in islice(LOOPS[module](), 200)]
    assert len(likelihoods) == 200
    assert likelihoods[1] > likelihoods[0]
    assert np.diff(likelihoods).min() > -1e-9


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize(
    ("module", "steps", "result"),
    [
        (
            coins,
            "log_joint m_step log_likelihood",
            lambda: two_coin_em(HEADS).log_likelihood,
        ),
        (
            three_coins,
            "joint e_step m_step log_likelihood",
            toss_three_coins,
        ),
        (
            mixture,
            "log_gaussian log_joint e_step m_step log_likelihood",
            lambda: fit_iris().log_likelihood_,
        ),
        (mixture, "log_gaussian log_joint e_step m_step log_likelihood", play),
    ],
    ids=["coins", "three coins", "mixture", "playground"],
)
def test_every_step_bears_on_the_result(module, steps, result, monkeypatch):
    plain = result()
    for name in steps.split():
        with monkeypatch.context() as patch:
            patch.setattr(module, name, scaled(getattr(module, name), 0.9))
            assert result() != pytest.approx(plain), name


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_coins_that_an_e_step_cannot_tell_apart_become_equal(variant, monkeypatch):
    monkeypatch.setattr(coins, "e_step", lambda h, t, theta: [[0.5, 0.5]] * len(h))
    result = two_coin_em(HEADS, **variant)
    assert_allclose(result.theta[result.responsibilities.any(axis=0)], 0.66)


def test_no_hidden_step_fits_the_mixture(monkeypatch):
    def undecided(X, theta):
        gamma, log_P = e_step(X, theta)
        return np.full_like(gamma, 1 / 3), log_P

    e_step = mixture.e_step
    monkeypatch.setattr(mixture, "e_step", undecided)
    model = fit_iris()
    assert_allclose(model.means_, [IRIS.mean(axis=0)] * 3)
    assert_allclose(model.predict_proba(IRIS), 1 / 3)


def test_an_m_step_that_goes_halfway_is_followed_to_the_end(monkeypatch):
    def halfway(heads, tails, gamma):
        theta[:] = (theta + m_step(heads, tails, gamma)) / 2
        return theta

    m_step, theta = coins.m_step, np.array([0.6, 0.5])
    monkeypatch.setattr(coins, "m_step", halfway)
    assert_allclose(two_coin_em(HEADS, 10, (0.6, 0.5)).theta, [0.79678907, 0.51958312])


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_the_exercises_right_answers_run_as_steps(variant, monkeypatch):
    def fits():
        tied = two_coin_em([5], 10, (0.3, 0.7), **variant)  # may leave a coin unused
        plain = two_coin_em(HEADS, 10, (0.6, 0.5), tol=1e-4, **variant)
        return [*tied.theta, *plain.theta, *plain.responsibilities.flat]

    expected = fits()
    for number in 1, 2:
        for step in "e_step", "m_step":
            monkeypatch.setattr(coins, step, ANSWERS[f"my_{step}_right_{number}"])
        assert_allclose(fits(), expected)


def test_a_step_may_count_the_tosses_as_in_its_exercise(monkeypatch):
    def by_toss(heads, tails, gamma):
        rounds = list(zip(heads, tails, gamma, strict=True))
        H = sum(share for h, _, share in rounds for _ in range(h))
        T = sum(share for _, t, share in rounds for _ in range(t))
        return tuple(H / (H + T))

    monkeypatch.setattr(coins, "m_step", by_toss)
    assert_allclose(two_coin_em(HEADS).theta, [0.79678907, 0.51958312])
