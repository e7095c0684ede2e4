import runpy
from operator import attrgetter
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.spatial.distance import cdist
from sklearn import decomposition, manifold

import lib
from lib import ClassicalMDS
from lib.mds import double_center, eigenpairs

pytestmark = pytest.mark.filterwarnings("error")
ANSWERS = runpy.run_path(
    str(Path(__file__).parents[1] / "book/answers/10_nmf_mds_lle.py")
)


def test_us_cities_agree_with_r(reference, same_up_to_sign):
    cities = reference["us_cities"]
    mds = ClassicalMDS(metric="precomputed").fit(cities["distances"])
    same_up_to_sign(mds.embedding_, np.array(cities["points"]))
    values = mds.eigenvalues_
    assert_allclose(values, cities["eigenvalues"], atol=1e-6)
    assert (values < 0).sum() == 3
    totals = np.array([np.abs(values).sum(), values[values > 0].sum()])
    assert_allclose(values[:2].sum() / totals, cities["goodness_of_fit"])
    assert_allclose(mds.transform(cities["distances"]), mds.embedding_)


def test_double_centring_is_the_matrix_formula(rng):
    X = rng.normal(size=(6, 2))
    distances, Q = cdist(X, X), np.eye(6) - 1 / 6
    assert_allclose(double_center(distances), -0.5 * Q @ distances**2 @ Q)


def test_agrees_with_scikit_learn(rng):
    X = rng.normal(size=(30, 5))
    expected = manifold.ClassicalMDS(3).fit_transform(X)
    assert_allclose(ClassicalMDS(3).fit_transform(X), expected)


def test_manhattan_distances_agree_with_scikit_learn_and_warn(rng):
    X = rng.normal(size=(30, 5))
    expected = manifold.ClassicalMDS(3, metric="manhattan").fit_transform(X)
    with pytest.warns(UserWarning, match="not Euclidean"):
        Z = ClassicalMDS(3, metric="manhattan").fit_transform(X)
    assert_allclose(Z, expected)


def test_new_points_land_where_pca_puts_them(rng, same_up_to_sign):
    # Enough new rows for several blocks.
    X, new = rng.normal(size=(200, 4)), rng.normal(size=(6000, 4))
    expected = decomposition.PCA(2).fit(X).transform(new)
    same_up_to_sign(ClassicalMDS().fit(X).transform(new), expected)
    precomputed = ClassicalMDS(metric="precomputed").fit(cdist(X, X))
    same_up_to_sign(precomputed.transform(cdist(new, X)), expected)


@pytest.mark.parametrize("unit", [1, 1e-6, 1e6])
def test_distances_that_are_not_euclidean_warn(unit):
    distances = unit * np.array([[0, 1, 1], [1, 0, 3], [1, 3, 0]])
    with pytest.warns(UserWarning, match="not Euclidean"):
        mds = ClassicalMDS(3, metric="precomputed").fit(distances)
    assert_allclose(mds.eigenvalues_ / unit**2, [4.5, 0, -5 / 6])
    expected = [[0, 0, 0], [1.5, 0, 0], [-1.5, 0, 0]]
    assert_allclose(mds.embedding_ / unit, expected, atol=1e-12)
    assert_allclose(mds.transform(distances) / unit, expected, atol=1e-12)


def test_a_small_negative_eigenvalue_warns_once_it_outweighs_a_kept_one(reference):
    with pytest.warns(UserWarning, match="not Euclidean"):
        ClassicalMDS(3, metric="precomputed").fit(reference["us_cities"]["distances"])


def test_float32_distances_count_as_euclidean(rng):
    X = rng.normal(size=(50, 2))
    distances = cdist(X, X).astype(np.float32)
    Z = ClassicalMDS(3, metric="precomputed").fit_transform(distances)
    assert_allclose(cdist(Z, Z), distances, atol=1e-4)


@pytest.mark.parametrize(("unit", "offset"), [(1e-6, 0), (1e6, 0), (1, 1.7e9)])
def test_coordinates_follow_the_unit_and_ignore_an_offset(unit, offset, rng):
    X, new = rng.integers(0, 12, (2, 20, 3))
    plain, moved = ClassicalMDS().fit(X), ClassicalMDS().fit(X * unit + offset)
    assert_allclose(moved.embedding_ / unit, plain.embedding_)
    assert_allclose(moved.transform(new * unit + offset) / unit, plain.transform(new))


@pytest.mark.parametrize("rank", [0, 1])
def test_coordinates_beyond_the_rank_are_zero(rank, rng):
    X = rank * np.outer(rng.normal(size=300), [1, 2, 3]) + 0.1
    mds = ClassicalMDS(3).fit(X)
    assert np.count_nonzero(mds.eigenvalues_) == rank
    assert_array_equal(mds.embedding_[:, rank:], 0)
    assert_array_equal(mds.transform(rng.normal(size=(4, 3)))[:, rank:], 0)


@pytest.mark.parametrize(
    ("distances", "cause"),
    [
        ([[0, 1, 2], [1, 0, 2]], "square"),
        ([[0, -1], [-1, 0]], "Negative"),
        ([[0, 1e-9], [2e-9, 0]], "symmetric"),
        ([[1, 0.5], [0.5, 1]], "diagonal"),
    ],
)
def test_a_bad_distance_matrix_is_named(distances, cause):
    with pytest.raises(ValueError, match=cause):
        ClassicalMDS(1, metric="precomputed").fit(distances)


def test_an_unknown_metric_is_named():
    with pytest.raises(ValueError, match="metric"):
        ClassicalMDS(metric="cosine").fit(np.eye(3))


def test_rounding_alone_gives_no_coordinates():
    assert_array_equal(ClassicalMDS(1).fit_transform([[0.1 + 0.2], [0.3], [0.3]]), 0)


@pytest.mark.parametrize("name", [name for name in ANSWERS if "my_gram_right" in name])
def test_each_right_answer_to_the_exercise_runs_as_the_step(name, rng, monkeypatch):
    X, new = rng.normal(size=(2, 12, 3))
    expected = ClassicalMDS().fit(X).transform(new)
    monkeypatch.setattr("lib.mds.double_center", ANSWERS[name])
    assert_allclose(ClassicalMDS().fit(X).transform(new), expected)


@pytest.mark.parametrize(
    "step",
    [
        "mds.double_center",
        "pca.sorted_eigenpairs",
        "mds.coordinates",
        "mds.place_new_points",
    ],
)
def test_the_estimator_follows_a_replaced_step(step, rng, monkeypatch):
    X, new = rng.normal(size=(2, 12, 3))
    before = ClassicalMDS().fit(X).transform(new)
    plain = attrgetter(step)(lib)
    monkeypatch.setattr(f"lib.{step}", lambda first, *rest: plain(2 * first, *rest))
    assert not np.allclose(ClassicalMDS().fit(X).transform(new), before, rtol=0.1)


@pytest.mark.parametrize("rank", [3, 89, 95])
def test_a_gram_matrix_of_low_rank_keeps_its_whole_spectrum(rank, rng):
    V = np.linalg.qr(rng.normal(size=(501, rank))).Q
    values = np.geomspace(1, 1e-9, rank) * np.where(np.arange(rank) == 2, -1, 1)
    found, vectors = eigenpairs((V * values) @ V.T)
    assert_allclose(found, np.sort([*values, *np.zeros(501 - rank)])[::-1], rtol=1e-5)
    assert_allclose((vectors * found) @ vectors.T, (V * values) @ V.T, atol=1e-14)
