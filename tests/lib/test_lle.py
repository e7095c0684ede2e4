import warnings
from functools import partial
from unittest.mock import Mock

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.sparse.linalg import ArpackError
from scipy.spatial.distance import cdist
from scipy.stats import spearmanr
from sklearn import manifold
from sklearn.datasets import make_swiss_roll

from lib import LocallyLinearEmbedding as LLE
from lib import lle as steps
from lib.lle import nearest_neighbors, reconstruction_weights

pytestmark = pytest.mark.filterwarnings("error")


def assert_centered_and_orthonormal(Z):
    assert_allclose(Z.mean(axis=0), 0, atol=1e-9)
    assert_allclose(Z.T @ Z, np.eye(Z.shape[1]), atol=1e-9)


@pytest.mark.parametrize(("n", "p", "k"), [(12, 3, 6), (300, 3, 10), (60, 20, 8)])
def test_agrees_with_scikit_learn(n, p, k, rng, same_up_to_sign):
    X, new = rng.random((2, n, p))
    ours = LLE(n_neighbors=k).fit(X)
    theirs = manifold.LocallyLinearEmbedding(n_neighbors=k, eigen_solver="dense").fit(X)
    same_up_to_sign(ours.embedding_, theirs.embedding_, atol=1e-6)
    same_up_to_sign(ours.transform(new), theirs.transform(new), atol=1e-6)
    assert ours.reconstruction_error_ == pytest.approx(theirs.reconstruction_error_)


def test_unrolls_the_swiss_roll():
    X, position = make_swiss_roll(1500, random_state=0)  # several blocks
    lle = LLE(n_neighbors=12).fit(X)
    assert abs(spearmanr(lle.embedding_[:, 0], position).statistic) > 0.99
    assert_centered_and_orthonormal(lle.embedding_)
    assert not (lle.neighbors_ == np.arange(1500)[:, None]).any()


@given(
    n=st.sampled_from([6, 35, 250]),
    levels=st.integers(1, 5),
    k=st.integers(1, 5),
    d=st.integers(1, 5),
)
def test_heavy_duplication_gives_repeatable_orthonormal_coordinates(n, levels, k, d):
    X = np.random.default_rng(0).integers(0, levels, (n, 2))
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        Z, again = (
            LLE(n_neighbors=k, n_components=d).fit_transform(X) for _ in range(2)
        )
    assert_array_equal(Z, again)
    assert_allclose(Z.T @ Z, np.eye(d), atol=1e-9)


def test_a_stalled_sparse_solver_changes_nothing(rng, monkeypatch):
    X, lle = rng.random((250, 3)), LLE(n_neighbors=10)
    expected = lle.fit_transform(X)
    monkeypatch.setattr(
        "lib._support.eigenvectors.eigsh", Mock(side_effect=ArpackError(3))
    )
    assert_allclose(lle.fit_transform(X), expected, atol=1e-6)


def test_weights_by_hand():
    weights = reconstruction_weights(np.array([[1.0]]), np.array([[[0.0], [4]]]), 1e-9)
    assert_allclose(weights, [[0.75, 0.25]])


def test_the_first_of_tied_neighbors_wins():
    distances = np.array([[9, 0.1 + 0.2, 0.3, 0.1], [0, 0, 0, 0]])
    assert_array_equal(nearest_neighbors(distances, 2), [[3, 1], [0, 1]])


@pytest.mark.parametrize("n", [100, 300])
def test_a_double_eigenvalue_gives_both_coordinates(n):
    angle = np.linspace(0, 2 * np.pi, n, endpoint=False)
    circle = np.column_stack([np.cos(angle), np.sin(angle)])
    Z = LLE(n_neighbors=4).fit_transform(circle)
    assert_allclose(np.linalg.norm(Z, axis=1), np.sqrt(2 / n))


@pytest.mark.parametrize(("unit", "offset"), [(1e-6, 0), (1e6, 0), (1, 1.7e9)])
def test_unit_and_offset_do_not_matter(unit, offset, rng):
    X, new = rng.integers(0, 8, (2, 80, 3))  # many ties and some duplicates
    plain = LLE(n_neighbors=8).fit(X)
    moved = LLE(n_neighbors=8).fit(X * unit + offset)
    assert_allclose(moved.embedding_, plain.embedding_, atol=1e-6)
    assert_allclose(
        moved.transform(new * unit + offset), plain.transform(new), atol=1e-6
    )


@pytest.mark.parametrize(
    "points",
    [
        [0, 1, 2, 100, 101, 102],
        [0, 1, 2, 51, 100, 101, 102],  # 51 looks both ways, but nothing looks back
        [0, 0, 0, 0, 5, 5, 5, 9, 9, 9],
    ],
)
@pytest.mark.parametrize("d", [1, 2])
def test_a_disconnected_graph_warns_and_stays_finite(points, d):
    X = np.reshape(points, (-1, 1))
    with pytest.warns(UserWarning, match="disconnected"):
        lle = LLE(n_neighbors=2, n_components=d).fit(X)
    assert_centered_and_orthonormal(lle.embedding_)
    assert_allclose(lle.embedding_[:3, 0], lle.embedding_[0, 0], atol=1e-6)
    assert np.isfinite(lle.transform(X)).all()


@pytest.mark.parametrize(
    ("n", "k", "d"), [(2, 1, 1), (4, 3, 3), (30, 5, 2), (300, 5, 2)]
)
def test_identical_points_get_equal_weights_and_a_repeatable_result(n, k, d):
    X = np.full((n, 2), 0.1)
    lle = LLE(n_neighbors=k, n_components=d)
    Z = lle.fit_transform(X)
    assert_allclose(lle.weights_, 1 / k)
    assert_centered_and_orthonormal(Z)
    assert_array_equal(lle.fit_transform(X), Z)


@pytest.mark.parametrize(
    "settings",
    [{"n_neighbors": 8}, {"n_neighbors": 0}, {"n_components": 8}, {"reg": 0}],
)
def test_bad_settings_are_named(settings):
    with pytest.raises(ValueError, match=next(iter(settings))):
        LLE(**settings).fit(np.eye(8))


@pytest.mark.parametrize("seed", range(3))
def test_the_defaults_unroll_the_swiss_roll(seed):
    X, position = make_swiss_roll(1000, random_state=seed)
    assert abs(spearmanr(LLE().fit_transform(X)[:, 0], position).statistic) > 0.95


def test_known_points_keep_their_coordinates(rng):
    X = rng.random((60, 3))
    X[50:] = X[:10]
    lle = LLE()
    Z = lle.fit_transform(X)
    assert_allclose(lle.transform(X), Z, atol=1e-12)
    assert_centered_and_orthonormal(Z)


def test_a_column_that_varies_only_by_rounding_is_ignored(rng):
    X = rng.random((40, 2)) * 1e-14
    wider = np.column_stack([X, 100 + 1.5e-14 * rng.integers(-2, 3, 40)])
    assert_allclose(LLE().fit(wider).transform(wider), LLE().fit_transform(X))


def test_huge_neighborhoods_are_refused(rng):
    with pytest.raises(ValueError, match="n_neighbors=501 must not exceed"):
        LLE(n_neighbors=501).fit(rng.random((600, 2)))


def test_the_estimator_follows_replaced_steps(rng, monkeypatch):
    X, new = rng.random((2, 30, 3))
    manhattan = partial(cdist, metric="cityblock")
    monkeypatch.setattr(steps, "pairwise_distances", manhattan)
    monkeypatch.setattr(
        steps, "nearest_neighbors", lambda D, k: D.argsort()[:, 1 : k + 1]
    )
    monkeypatch.setattr(
        steps, "reconstruction_weights", lambda X, near, reg: np.full((len(X), 5), 0.2)
    )
    monkeypatch.setattr(steps, "embed", lambda A, d: A @ X[:, :d])
    lle = LLE(n_neighbors=5).fit(X)
    neighbors = manhattan(X, X).argsort()[:, 2:7]
    assert_allclose(lle.embedding_, X[neighbors, :2].mean(axis=1))
    neighbors = manhattan(new, X).argsort()[:, 1:6]
    assert_allclose(lle.transform(new), lle.embedding_[neighbors].mean(axis=1))


def test_distances_and_neighbours_are_right_across_blocks(rng):
    X, Y = rng.integers(0, 2, (300, 200)) * 0.1, rng.integers(0, 2, (400, 200)) * 0.1
    distances = steps.pairwise_distances(X, Y)
    assert_allclose(distances, cdist(X, Y))
    expected = distances.round(9).argsort(stable=True)[:, :7]
    assert_array_equal(np.sort(nearest_neighbors(distances, 7)), np.sort(expected))
