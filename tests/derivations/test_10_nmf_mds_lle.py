"""The formulas that chapter 10 derives, each against a computation of its own."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import approx_fprime, least_squares, minimize
from scipy.spatial.distance import cdist, pdist, squareform

from lib import lle, mds, nmf
from lib.datasets import load_us_cities


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def factors(rng):
    return [rng.uniform(0.5, 3, shape) for shape in [(4, 5), (4, 3), (3, 5)]]


def test_the_gradient_of_the_divergence(factors):
    X, Z, H = factors
    slope = approx_fprime(Z.ravel(), lambda z: nmf.kl_cost(X, z.reshape(Z.shape) @ H))
    assert_allclose(slope, (H.sum(axis=1) - X / (Z @ H) @ H.T).ravel(), atol=1e-4)


@pytest.mark.parametrize("kl", [False, True])
def test_an_update_minimises_a_bound_that_touches_the_cost(factors, rng, kl):
    X, Z, H = factors
    x, z, guess = X[0], Z[0], Z[0] @ H
    shares = z[:, None] * H / guess

    def f(t):
        return x * np.log(x / t) - x + t if kl else (x - t) ** 2

    def bound(q):
        return np.sum(shares * f(q[:, None] * guess))

    assert_allclose(bound(np.ones(3)), f(guess).sum())
    for q in rng.uniform(0.05, 3, (50, 3)):
        assert f((q * z) @ H).sum() <= bound(q)
    new = nmf.update_codes_kl(X / (Z @ H), Z, H) if kl else nmf.update_codes(X, Z, H)
    best = minimize(bound, np.ones(3), bounds=[(0.01, 9)] * 3, tol=1e-12).x
    assert_allclose(best * z, new[0], rtol=1e-4)


def test_the_divergence_update_restores_the_row_sums(factors):
    X, Z, H = factors
    new = nmf.update_codes_kl(X / (Z @ H), Z, H)
    assert_allclose((new @ H).sum(axis=1), X.sum(axis=1))


def test_double_centring_and_gowers_formula(rng):
    Z = rng.normal(size=(6, 2))
    Z -= Z.mean(axis=0)
    Z = Z @ np.linalg.svd(Z).Vh.T
    B, squares, Q = Z @ Z.T, cdist(Z, Z) ** 2, np.eye(6) - 1 / 6
    c, beta = squares.mean(axis=1), B.diagonal().mean()
    assert_allclose(c, B.diagonal() + beta)
    assert_allclose(squares - c[:, None] - c + 2 * beta, -2 * B)
    assert_allclose(Q @ squares @ Q, -2 * B)
    new = rng.normal(size=2)
    eigenvalues = np.linalg.eigvalsh(B)[[-1, -2]]
    assert_allclose((c - cdist([new], Z)[0] ** 2) @ Z / (2 * eigenvalues), new)


def weights(x, neighbors):
    return lle.reconstruction_weights(x[None], neighbors[None], reg=0)[0]


def test_the_weights_are_the_constrained_minimum_and_ignore_similarities(rng):
    x, neighbors = rng.normal(size=5), rng.normal(size=(3, 5))
    best = minimize(
        lambda a: np.sum((x - a @ neighbors) ** 2),
        np.ones(3) / 3,
        constraints={"type": "eq", "fun": lambda a: a.sum() - 1},
        tol=1e-12,
    )
    assert_allclose(weights(x, neighbors), best.x, atol=1e-5)
    R = np.linalg.qr(rng.normal(size=(5, 5))).Q
    assert_allclose(weights(3 * x @ R + 7, 3 * neighbors @ R + 7), best.x, atol=1e-5)
    assert_allclose(weights(np.zeros(2), np.diag([1.0, 2])), [4 / 5, 1 / 5])


def test_each_column_of_the_embedding_costs_its_eigenvalue(rng):
    Z, indices, a = lle.locally_linear_embedding(rng.normal(size=(20, 6)), 5, 2, 1e-3)
    A = lle.weight_matrix(indices, a).toarray()
    M = (np.eye(20) - A).T @ (np.eye(20) - A)
    assert_allclose([*M.sum(axis=1), *Z.sum(axis=0)], 0, atol=1e-9)
    assert_allclose(np.sum((Z - A @ Z) ** 2, axis=0), np.linalg.eigvalsh(M)[1:3])


def test_a_plane_map_of_least_stress_beats_classical_mds(rng):
    miles = load_us_cities().to_numpy(dtype=float)
    places, _ = mds.classical_mds(miles, 2)

    def errors(z):
        return pdist(z.reshape(-1, 2)) - squareform(miles)

    assert round(errors(places).max()) == 21
    assert np.mean(errors(places) > 0) > 0.5
    for start in places.ravel() + rng.normal(0, 50, (3, places.size)):
        assert round(np.abs(least_squares(errors, start).fun).max(), 1) == 7.5


def test_the_ring_road_fits_no_euclidean_space(rng):
    a, Z = np.array([1, -1, 1, -1]), rng.normal(size=(4, 3))
    assert_allclose(a @ cdist(Z, Z) ** 2 @ a, -2 * np.sum((a @ Z) ** 2))
    road = squareform([1, 2, 1, 1, 2, 1])
    assert a @ road**2 @ a == 8
    assert_allclose(np.linalg.eigvalsh(mds.double_center(road))[0], -1)
