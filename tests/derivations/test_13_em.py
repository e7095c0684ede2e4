"""What chapter 13 derives about the bound, the three coins and the mixture."""

import numpy as np
from numpy.testing import assert_allclose
from scipy.optimize import minimize
from scipy.special import softmax
from scipy.stats import multivariate_normal, norm, poisson

from lib import coins, mixture, three_coins


def test_the_gap_below_the_likelihood_is_the_divergence():
    rng = np.random.default_rng(0)
    heads, tails = rng.integers(0, 8, (2, 5))
    q, theta = rng.dirichlet([1, 1], 5), np.array([0.3, 0.8])
    divergence = np.sum(q * np.log(q / coins.e_step(heads, tails, theta)))
    assert_allclose(
        coins.log_likelihood(heads, tails, theta),
        coins.lower_bound(heads, tails, q, theta) + divergence,
    )


def test_any_three_coin_m_step_reproduces_the_share_of_heads():
    y = np.array([1, 0, 0, 1, 1, 1, 0])
    pi, theta = three_coins.m_step(y, np.random.default_rng(0).random(7))
    assert_allclose(theta @ [pi, 1 - pi], y.mean())


def test_the_mixture_updates_maximise_q():
    rng = np.random.default_rng(0)
    X, gamma = rng.normal(size=(12, 2)), rng.dirichlet([1, 1], 12)

    def unpack(free):
        roots = np.tril(free[6:].reshape(2, 2, 2))
        covariances = roots @ roots.transpose(0, 2, 1)
        return softmax(free[:2]), free[2:6].reshape(2, 2), covariances

    def minus_q(free):
        return -sum(
            share @ (np.log(pi) + multivariate_normal.logpdf(X, m, S))
            for share, pi, m, S in zip(gamma.T, *unpack(free), strict=True)
        )

    best = minimize(minus_q, np.r_[np.zeros(6), 1, 0, 0, 1, 1, 0, 0, 1]).x
    for found, derived in zip(unpack(best), mixture.m_step(X, gamma), strict=True):
        assert_allclose(found, derived, atol=1e-4)


def test_a_shared_variance_pools_the_squares_of_all_components():
    rng = np.random.default_rng(0)
    x, gamma = rng.normal(size=(9, 1)), rng.dirichlet([1, 1], 9)
    best = minimize(
        lambda free: -np.sum(gamma * norm.logpdf(x, free[:2], np.exp(free[2] / 2))),
        np.zeros(3),
    ).x
    m = (gamma * x).sum(axis=0) / gamma.sum(axis=0)
    v = np.sum(gamma * (x - m) ** 2) / len(x)
    assert_allclose([*best[:2], np.exp(best[2])], [*m, v], atol=1e-4)


def test_the_mahalanobis_distance_standardises_along_the_principal_axes():
    S, x = np.array([[5, 2], [2, 2]]), np.array([0, 1])
    variances, axes = np.linalg.eigh(S)
    delta = np.sqrt(x @ np.linalg.solve(S, x))
    assert_allclose(np.linalg.norm(x @ axes / np.sqrt(variances)), delta)
    # The deviation in the direction of x itself gives another number.
    assert_allclose([delta, 1 / np.sqrt(x @ S @ x)], [0.913, 0.707], atol=5e-4)


def test_one_iteration_for_the_anglers():
    catches = np.array([0, 0, 0, 0, 1, 2, 2, 3])
    idle = (catches == 0) / ((catches == 0) + poisson.pmf(catches, 1))

    def minus_q(parameters):
        pi, rate = parameters
        fishing = np.log(1 - pi) + poisson.logpmf(catches, rate)
        return -np.sum(idle * np.log(pi) + (1 - idle) * fishing)

    best = minimize(minus_q, [0.5, 1], bounds=[(0.01, 0.99), (0.1, 9)]).x
    assert_allclose([idle[0], idle.sum()], [0.731, 2.924], atol=5e-4)
    assert_allclose(best, [0.37, 1.58], atol=5e-3)
