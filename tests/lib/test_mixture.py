"""Gaussian mixtures."""

import warnings
from itertools import islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from numpy.testing import assert_allclose, assert_array_equal
from scipy.stats import multivariate_normal, special_ortho_group
from sklearn import mixture
from sklearn.datasets import load_iris
from sklearn.exceptions import ConvergenceWarning
from sklearn.metrics import adjusted_rand_score

from lib import GaussianMixture
from lib.estimators.mixture import INIT_PARAMS
from lib.mixture import Mixture, e_step, log_gaussian, m_step, run_em

T = 1.7e9
pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def X(rng):
    """Two groups of unequal size and shape."""
    tilted = rng.normal(size=(210, 2)) @ [[1, 0.8], [0, 0.5]]
    return np.vstack([tilted, rng.normal([3, -1], [0.5, 1], size=(90, 2))])


def test_log_gaussian_agrees_with_scipy(X):
    m, S = np.array([1.0, -2]), np.array([[2, 0.7], [0.7, 0.5]])
    assert_allclose(log_gaussian(X, m, S), multivariate_normal(m, S).logpdf(X))


@pytest.mark.parametrize("max_iter", [1, 15])
def test_agrees_with_scikit_learn_when_stopped_early(X, max_iter):
    options = {
        "weights_init": [0.2, 0.3, 0.5],
        "means_init": [[0, 0], [1, 2], [3, -1]],
        "precisions_init": [np.eye(2), [[2, 1], [1, 2]], 0.5 * np.eye(2)],
        "max_iter": max_iter,
        "tol": 0,
    }
    with pytest.warns(ConvergenceWarning, match="did not converge"):
        ours = GaussianMixture(3, **options).fit(X)
    with pytest.warns(ConvergenceWarning):
        theirs = mixture.GaussianMixture(3, reg_covar=0, **options).fit(X)
    for name in ("weights_", "means_", "covariances_"):
        assert_allclose(getattr(ours, name), getattr(theirs, name))
        history = getattr(ours, f"{name}history_")
        assert len(history) == max_iter + 1
        assert_array_equal(history[-1], getattr(ours, name))
    for name in ("predict", "predict_proba", "score_samples", "score", "aic", "bic"):
        assert_allclose(getattr(ours, name)(X), getattr(theirs, name)(X))
    assert ours.log_likelihood_ == pytest.approx(ours.score_samples(X).sum())
    assert not ours.converged_


@pytest.mark.parametrize("seed", range(5))
def test_the_default_start_finds_scikit_learns_iris_fit(seed):
    X = load_iris().data
    theirs = mixture.GaussianMixture(3, tol=1e-8, random_state=0).fit(X)
    ours = GaussianMixture(3, random_state=seed).fit(X)
    assert ours.score(X) == pytest.approx(theirs.score(X), abs=1e-5)


@given(
    arrays(float, (14, 2), elements=st.integers(-9, 9)),
    st.integers(1, 4),
    st.sampled_from(INIT_PARAMS),
)
def test_the_likelihood_never_falls_even_in_a_collapse(X, k, init):
    model = GaussianMixture(k, init_params=init, max_iter=30, random_state=0)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        model.fit(X)
    assert (np.diff(model.log_likelihood_history_) >= -1e-6).all()
    assert model.weights_.sum() == pytest.approx(1)


def test_more_starts_are_never_worse(X):
    options = {"init_params": "random_from_data", "tol": 1e-3, "random_state": 0}
    one, five = (GaussianMixture(4, n_init=n, **options).fit(X) for n in (1, 5))
    assert five.log_likelihood_ > one.log_likelihood_


@pytest.mark.parametrize("unit", [1, 1e-6, 1e6])
@pytest.mark.parametrize("offset", [0, T])
def test_collapse_meets_a_relative_floor(unit, offset):
    X = (np.array([[0], [0], [0], [5], [6], [7]]) + offset) * unit
    model = GaussianMixture(2, random_state=0).fit(X)
    order = model.means_[:, 0].argsort()
    variances = model.covariances_[order, 0, 0] / unit**2
    assert_allclose(model.means_[order, 0] / unit - offset, [0, 6], atol=1e-5)
    assert_allclose(variances, [1e-6, 2 / 3], rtol=1e-5)
    assert np.isfinite(model.log_likelihood_)


def test_underflow():
    theta = Mixture(np.full(2, 0.5), np.array([[0.0], [1]]), np.ones((2, 1, 1)))
    gamma, log_density = e_step(np.array([[100.0]]), theta)
    assert_allclose(gamma, [[6.13e-44, 1]], rtol=1e-3)
    assert log_density == pytest.approx(-4902.112086, abs=1e-6)


def test_each_column_may_have_its_own_unit(X):
    units = np.array([1e-6, 1e6])
    plain = GaussianMixture(2, means_init=[[0, 0], [3, -1]], tol=1e-12).fit(X)
    scaled = GaussianMixture(2, means_init=plain.means_ * units, tol=1e-12)
    scaled.fit(X * units)
    assert_allclose(scaled.predict_proba(X * units), plain.predict_proba(X), atol=1e-4)


@pytest.mark.parametrize("gap", [[T, 0], [T, T]])
def test_groups_far_apart_keep_their_own_covariances(X, gap):
    model = GaussianMixture(2, random_state=0).fit(np.vstack([X, X[:50] + gap]))
    expected = [np.cov(X[:50].T, bias=True), np.cov(X.T, bias=True)]
    assert_allclose(model.covariances_[model.weights_.argsort()], expected, atol=1e-5)


def test_one_component_may_span_groups_far_apart(X):
    X[:50] += T
    assert np.isfinite(GaussianMixture(1).fit(X).score_samples(X)).all()


@pytest.mark.parametrize("seed", range(8))
def test_random_starts_climb_to_groups_far_apart(seed):
    X = np.random.default_rng(seed).normal(size=(30, 3))
    X[:12] += T
    model = GaussianMixture(2, init_params="random_from_data", random_state=seed)
    assert (np.diff(model.fit(X).log_likelihood_history_) >= -1e-7).all()
    assert sorted(np.bincount(model.predict(X))) == [12, 18]


def test_a_dependent_column_does_no_harm(X):
    wider = np.column_stack([X, X.sum(axis=1)])
    plain = GaussianMixture(2, random_state=0).fit(X)
    model = GaussianMixture(2, random_state=0).fit(wider)
    assert_allclose(np.sort(model.weights_), np.sort(plain.weights_), atol=1e-3)


def test_an_empty_component_is_relocated():
    model = GaussianMixture(
        2, means_init=[[0], [1000]], precisions_init=np.ones((2, 1, 1))
    )
    assert_allclose(model.fit([[0], [1], [10], [11]]).means_, [[0.5], [10.5]])


@pytest.mark.parametrize("init", INIT_PARAMS)
def test_fewer_distinct_points_than_components(init):
    X = [[0], [0], [0], [5], [5]]
    with pytest.warns(ConvergenceWarning, match="distinct points"):
        model = GaussianMixture(3, init_params=init, random_state=0).fit(X)
    assert_allclose(model.means_[model.predict(X)], X, atol=1e-9)


def test_samples_follow_the_mixture(X):
    model = GaussianMixture(2, random_state=0).fit(X)
    samples, labels = model.sample(40_000)
    assert_allclose(np.bincount(labels) / len(labels), model.weights_, atol=0.01)
    for j in range(2):
        group = samples[labels == j]
        assert_allclose(group.mean(axis=0), model.means_[j], atol=0.04)
        assert_allclose(np.cov(group.T), model.covariances_[j], atol=0.04)


def test_huge_covariances_are_refused():
    with pytest.raises(ValueError, match="at most 2,000,000 entries"):
        GaussianMixture(2).fit(np.eye(3, 1001))


def test_too_many_responsibilities_are_refused():
    with pytest.raises(ValueError, match="E-step together may have at most"):
        GaussianMixture(6000).fit(np.zeros((10_000, 1)))


def test_a_column_that_varies_only_by_rounding_is_ignored(X, rng):
    wider = np.column_stack([X, 100 + 1.5e-14 * rng.integers(-2, 3, len(X))])
    model = GaussianMixture(2, random_state=0)
    assert_array_equal(model.fit_predict(wider), model.fit_predict(X))


def test_noise_in_a_large_unit_does_not_hide_the_groups(rng):
    X = rng.normal(size=(200, 2)) * [1, 1e4]
    X[:80, 0] += 12
    labels = GaussianMixture(2, random_state=0).fit_predict(X)
    assert_array_equal(labels == labels[0], np.arange(200) < 80)


def test_a_sampled_start_finds_a_small_distant_group(rng):
    X = rng.normal(size=(20_000, 2))
    X[:4] += 500
    labels = GaussianMixture(2, random_state=0).fit_predict(X)
    assert sorted(np.bincount(labels)) == [4, 19_996]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("sizes", "p", "n_long"),
    [
        ([200, 200], 2, 1),
        ([30, 30], 2, 1),
        ([3000, 3000], 2, 1),
        ([100] * 5, 2, 1),
        ([400, 130, 80], 6, 3),
        ([200, 200], 20, 5),
    ],
)
def test_long_parallel_groups_are_found_at_any_angle(sizes, p, n_long, seed):
    rng = np.random.default_rng(seed)
    groups = np.repeat(range(len(sizes)), sizes)
    X = rng.normal(size=(len(groups), p))
    X[:, 0] += 10 * groups
    X[:, 1 : 1 + n_long] *= 30
    X = X @ special_ortho_group.rvs(p, random_state=rng)
    labels = GaussianMixture(len(sizes), random_state=seed).fit_predict(X)
    assert adjusted_rand_score(groups, labels) > 0.99


@pytest.mark.parametrize(("seed", "sigma"), [(0, 1), (1, 1), (2, 2)])
def test_long_tails_are_fitted_as_well_as_by_scikit_learn(seed, sigma):
    X = np.random.default_rng(seed).lognormal(0, sigma, (5000, 6))
    ours = GaussianMixture(4, random_state=seed).fit(X)
    theirs = mixture.GaussianMixture(4, random_state=seed).fit(X)
    assert np.exp((theirs.score(X) - ours.score(X)) / 6) < 1.02


def test_the_search_for_a_start_does_not_prefer_a_collapse(X, rng):
    X = np.column_stack([X, rng.integers(2, size=len(X))])
    X[:150, :2] += 20
    labels = GaussianMixture(2, random_state=0).fit_predict(X)
    assert_array_equal(labels == labels[0], np.arange(len(X)) < 150)


@pytest.mark.slow
def test_large_data_without_groups_take_few_iterations(rng):
    model = GaussianMixture(8, random_state=0).fit(rng.normal(size=(50_000, 8)))
    assert model.n_iter_ < 50


def test_a_component_that_explains_nothing_does_not_divide_by_zero():
    X = np.array([[0.0], [1], [2]])
    start = Mixture(np.full(2, 0.5), np.array([[1.0], [1e6]]), np.ones((2, 1, 1)))
    *_, (theta, ell) = islice(run_em(X, start, np.array([1e-6])), 5)
    assert_allclose(theta.means, [[1], [2]])
    assert ell == pytest.approx(multivariate_normal(1, 2 / 3).logpdf(X).sum())


def test_an_edited_step_shows_its_true_likelihood(X, monkeypatch):
    def too_wide(X, gamma):
        theta = m_step(X, gamma)
        return theta._replace(covariances=9 * theta.covariances)

    monkeypatch.setattr("lib.mixture.m_step", too_wide)
    model = GaussianMixture(means_init=[X.mean(axis=0)]).fit(X)
    assert model.log_likelihood_ < model.log_likelihood_history_[0] - 100
