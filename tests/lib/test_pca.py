from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from numpy.testing import assert_allclose, assert_array_equal
from scipy.linalg import circulant
from sklearn import decomposition

from lib import PCA, standardize
from lib.datasets import load_weather
from lib.pca import center, covariance_matrix, small_matrix_trick, sorted_eigenpairs

SPAIN = Path(__file__).parents[3] / "shared" / "spain" / "temperature_data_es.csv"
T = 1.7e9

tall_and_wide = pytest.mark.parametrize("shape", [(40, 6), (8, 30)])
# Small whole numbers give many duplicates, constant columns and low ranks.
matrices = arrays(
    float, array_shapes(min_dims=2, max_dims=2, min_side=2), elements=st.integers(-9, 9)
)


@tall_and_wide
def test_agrees_with_scikit_learn(shape, rng):
    X, new = rng.normal(size=(2, *shape)) + 3
    ours, theirs = PCA(4).fit(X), decomposition.PCA(4, svd_solver="full").fit(X)
    for name in (
        "mean_",
        "components_",
        "explained_variance_",
        "explained_variance_ratio_",
        "singular_values_",
    ):
        assert_allclose(getattr(ours, name), getattr(theirs, name), atol=1e-10)
    Z = ours.transform(new)
    assert_allclose(Z, theirs.transform(new), atol=1e-10)
    assert_allclose(ours.inverse_transform(Z), theirs.inverse_transform(Z))


@tall_and_wide
@pytest.mark.parametrize("share", [0.1, 0.7, 0.99])
def test_a_share_of_variance_chooses_d_like_scikit_learn(shape, share, rng):
    X = rng.normal(size=shape)
    expected = decomposition.PCA(share).fit(X).components_
    assert_allclose(PCA(share).fit(X).components_, expected, atol=1e-9)


@pytest.mark.parametrize("region", ["ca", "es"])
def test_weather_stations(region, reference):
    if region == "ca":
        curves = load_weather("ca")
    elif SPAIN.exists():
        curves = pd.read_csv(SPAIN, encoding="utf-8").T
    else:
        pytest.skip("The Spanish stations are not shipped.")
    expected = reference["weather"]
    pca = PCA(3).fit(curves)
    assert_allclose(
        pca.explained_variance_ratio_, expected["pca_ratio"][region], atol=1e-5
    )
    extreme = np.abs(pca.transform(curves)[:, 0]).argmax()
    assert curves.index[extreme] == expected["most_extreme_on_pc1"][region]


def test_the_small_matrix_gives_the_eigenpairs_of_the_large_one(rng):
    X_centered, _ = center(rng.normal(size=(6, 20)))
    eigenvalues, W = sorted_eigenpairs(covariance_matrix(X_centered))
    small_eigenvalues, small_W = small_matrix_trick(X_centered, 5)
    assert_allclose(small_eigenvalues, eigenvalues[:5])
    assert_allclose(small_W, W[:, :5], atol=1e-10)


def test_many_features_need_no_covariance_matrix(rng):
    pca = PCA(2).fit(rng.normal(size=(4, 300_000)))  # S would take 720 GB
    assert pca.components_.shape == (2, 300_000)


@given(matrices)
def test_all_components_are_orthonormal_and_lose_nothing(X):
    pca = PCA().fit(X)
    W = pca.components_.T
    assert_allclose(W.T @ W, np.eye(min(X.shape)), atol=1e-10)
    assert_allclose(pca.inverse_transform(pca.transform(X)), X, atol=1e-9)
    assert pca.explained_variance_.sum() == pytest.approx(X.var(axis=0, ddof=1).sum())
    assert np.count_nonzero(pca.explained_variance_) == np.linalg.matrix_rank(X - X[0])


@given(matrices, st.sampled_from([-5, 1e4, T]))
def test_a_shift_changes_only_the_mean(X, offset):
    plain, shifted = PCA().fit(X), PCA().fit(X + offset)
    assert_allclose(shifted.explained_variance_, plain.explained_variance_, atol=1e-9)
    assert_allclose(shifted.mean_ - offset, plain.mean_, atol=1e-6)


@tall_and_wide
@pytest.mark.parametrize(("unit", "offset"), [(1e-6, 0), (1e6, 0), (1, T)])
def test_scores_follow_the_unit_and_ignore_an_offset(shape, unit, offset, rng):
    X = rng.integers(0, 12, shape)
    Z = PCA(4).fit_transform(X * unit + offset)
    assert_allclose(Z / unit, PCA(4).fit_transform(X), atol=1e-6)


def test_a_constant_column_at_a_large_offset_has_no_variance(rng):
    X = np.column_stack([np.full(200_000, T + 0.1), rng.normal(0, 1e-3, 200_000)])
    pca = PCA().fit(X)
    assert_allclose(pca.explained_variance_ratio_, [1, 0], atol=1e-12)
    assert pca.mean_[0] == T + 0.1


@tall_and_wide
def test_constant_data_explain_nothing(shape):
    pca = PCA(2).fit(np.full(shape, 0.1))
    assert_array_equal(pca.explained_variance_ratio_, 0)
    assert_array_equal(pca.sample(3), 0.1)


@tall_and_wide
def test_a_huge_feature_does_not_drown_the_others(shape, rng):
    X = rng.normal(size=shape)
    X[:, 2] *= 1e8
    expected = decomposition.PCA(5, svd_solver="full").fit(X).explained_variance_
    assert_allclose(PCA(5).fit(X).explained_variance_, expected, rtol=1e-6)


@tall_and_wide
def test_scores_have_their_variances_across_twenty_orders(shape, rng):
    n, p = shape
    d = min(n - 1, p)
    sigma = np.logspace(5, -5, d)
    U = np.linalg.qr(center(rng.normal(size=(n, d)))[0]).Q
    X = U * sigma @ np.linalg.qr(rng.normal(size=(p, d))).Q.T
    pca = PCA(d).fit(X)
    assert_allclose(pca.singular_values_, sigma, rtol=1e-5)
    assert_allclose(np.linalg.norm(pca.transform(X), axis=0), sigma, rtol=1e-5)


def test_rank_below_n_components():
    pca = PCA(3).fit(np.eye(3, 5))
    assert_allclose(pca.explained_variance_, [0.5, 0.5, 0])
    assert_allclose(pca.components_ @ pca.components_.T, np.eye(3), atol=1e-12)


def test_rounding_does_not_decide_the_sign(rng):
    # Two standardised features always give the axes (1, 1) and (1, −1).
    for _ in range(20):
        pca = PCA().fit(standardize(rng.normal(size=(10, 2))))
        assert_allclose(pca.components_[:, 0], np.sqrt(0.5))


def test_samples_have_the_mean_and_covariance_of_the_data(rng):
    X = rng.normal(size=(50, 3)) @ [[3, 1, 0], [0, 2, 1], [0, 0, 0.5]] + 10
    pca = PCA().fit(X)
    samples = pca.sample(100_000, random_state=0)
    assert_allclose(samples.mean(axis=0), X.mean(axis=0), atol=0.05)
    assert_allclose(np.cov(samples.T), np.cov(X.T), atol=0.1)
    assert_array_equal(pca.sample(2, random_state=1), pca.sample(2, random_state=1))


@pytest.mark.parametrize("n_components", [0.0, 1.0, 2.0, np.nan, 4])
def test_bad_n_components_is_named(n_components):
    with pytest.raises(ValueError, match="n_components"):
        PCA(n_components).fit(np.eye(5, 3))


@pytest.mark.parametrize("unit", [1e-90, 1e90])
def test_a_few_axes_of_a_large_matrix_are_the_exact_ones(unit, rng):
    X = rng.normal(size=(1010, 1020)) * 0.9 ** np.arange(1020)
    X[:, 5] *= 1e8
    _, sigma, Vt = np.linalg.svd(center(X[:, :200])[0], full_matrices=False)
    pca = PCA(3).fit(X * unit)
    assert_allclose(pca.singular_values_ / unit, sigma[:3], rtol=1e-7)
    assert_allclose(np.abs(pca.components_[:, :200]), np.abs(Vt[:3]), atol=1e-6)


def test_a_large_matrix_keeps_both_axes_of_equal_variance():
    ring = circulant(np.arange(1010) < 50)
    radii = np.linalg.norm(PCA(2).fit_transform(ring), axis=1)
    assert_allclose(radii, radii[0], rtol=1e-4)


@pytest.mark.parametrize("rank", [0, 1])
def test_a_large_matrix_of_low_rank(rank):
    pca = PCA(3).fit(rank * np.diag(np.arange(1010) == 0))
    assert_allclose(pca.explained_variance_ratio_, [rank, 0, 0])
    assert_allclose(pca.components_ @ pca.components_.T, np.eye(3), atol=1e-12)


def test_what_would_exhaust_memory_is_refused(monkeypatch):
    monkeypatch.setattr("lib.estimators._validation.MAX_ENTRIES", 99)
    with pytest.raises(ValueError, match="at most 99 entries"):
        PCA(2).fit(np.eye(10))
    with pytest.raises(ValueError, match="at most 99 entries"):
        PCA(2).fit(np.eye(3)).sample(10**12)
