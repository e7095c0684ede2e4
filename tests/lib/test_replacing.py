"""A replaced step may return lists, keeps the sign rule, and can be taken back."""

import inspect
from collections.abc import Iterator
from unittest import mock

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse

import lib
from lib import dbscan, hierarchy, kmeans, lle, lsa, mds, mixture, pca
from lib._support.linkage_table import vectorized
from lib._support.replacing import is_replaced
from lib.course.listing import method_files

pytestmark = pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")

X = np.random.default_rng(0).gamma(2, size=(30, 4))
SHORT = {"max_iter": 3, "random_state": 0}
RESULTS = {
    "scaling": lambda: lib.min_max_scale(X) + lib.standardize(X),
    "projection": lambda: lib.RandomProjection(random_state=0).fit_transform(X),
    "PCA": lambda: lib.PCA(2).fit(X).sample(random_state=0),
    "wide PCA": lambda: lib.PCA(2).fit_transform(X.T),
    "autoencoder": lambda: lib.Autoencoder(noise=0.1, **SHORT).fit_transform(X),
    "k-means": lambda: lib.KMeans(3, n_init=1, **SHORT).fit_transform(X),
    "k-means++": lambda: lib.KMeans(3, init="k-means++", **SHORT).fit_predict(X),
    "k-medians": lambda: lib.KMedians(3, n_init=1, **SHORT).fit_transform(X),
    "k-medoids": lambda: lib.KMedoids(3).fit(X).predict(X),
    "hierarchy": lambda: hierarchy.cluster_labels(X[:12], 3, hierarchy.ward),
    "DBSCAN": lambda: dbscan.cluster_labels(X, 1.5, 3),
    "NMF": lambda: lib.NMF(random_state=0).fit_transform(X),
    "NMF, KL": lambda: lib.NMF(beta_loss="kullback-leibler", **SHORT).fit_transform(X),
    "MDS": lambda: lib.ClassicalMDS().fit(X).transform(X + 1),
    "LLE": lambda: lib.LocallyLinearEmbedding().fit(X).transform(X + 1),
    "eigenfaces": lambda: lib.Eigenfaces(2).fit(X, np.arange(30) % 3).predict(X + 1),
    "LSA": lambda: lib.LSA(tfidf=True).fit(X).similarity(X),
    "two coins": lambda: lib.two_coin_em([5, 9, 8], 10, start=(0.6, 0.5)).theta,
    "three coins": lambda: lib.three_coin_em([1, 1, 0], (0.4, 0.6, 0.7)).history[-1],
    "mixture": lambda: lib.GaussianMixture(2, **SHORT).fit(X).predict_proba(X),
    "GAN": lambda: lib.GAN(n_snapshots=2, batch_size=4, **SHORT).fit(X).sample(),
}
STEPS = [
    (module, name)
    for module in (getattr(lib, name.removeprefix("lib.")) for name in method_files())
    for name, value in vars(module).items()
    if inspect.isfunction(value) and value.__module__ == module.__name__
]


def as_lists(value):
    if isinstance(value, Iterator):
        return map(as_lists, value)
    if isinstance(value, tuple | list):
        return [as_lists(each) for each in value]
    value = value.toarray() if sparse.issparse(value) else value
    return value.tolist() if hasattr(value, "tolist") else value


def returning_lists(step):
    return lambda *args, **kwargs: as_lists(step(*args, **kwargs))


@pytest.mark.parametrize("method", RESULTS)
def test_every_step_may_return_lists(method, monkeypatch):
    expected = RESULTS[method]()
    for module, name in STEPS:
        if name != "parameters":  # Adam changes these very arrays
            monkeypatch.setattr(module, name, returning_lists(getattr(module, name)))
            assert is_replaced(f"{module.__name__.removeprefix('lib.')}.{name}")
    assert_allclose(RESULTS[method](), expected, atol=1e-6, strict=True)


def test_a_sparse_result_stays_sparse(monkeypatch):
    monkeypatch.setattr(lsa, "tf_idf", lambda counts, idf: counts * idf)
    assert sparse.issparse(lsa.tf_idf(sparse.csr_array(X), np.ones(4)))


def test_each_way_of_restoring_leaves_the_step_as_it_was():
    original = kmeans.mean
    with mock.patch("lib.kmeans.mean", return_value=[1]):
        outer = kmeans.mean
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(kmeans, "mean", lambda C: [2])
            assert kmeans.mean(X) == 2
        assert kmeans.mean is outer
        kmeans.mean = original
        assert not is_replaced("kmeans.mean")
        kmeans.mean = outer
        assert kmeans.mean(X) == 1
    assert kmeans.mean is original


def test_a_constant_or_a_helper_is_set_as_it_is(monkeypatch):
    for module, name, value in (dbscan, "NOISE", -2), (kmeans, "first_minimum", min):
        monkeypatch.setattr(module, name, value)
        assert getattr(module, name) is value


def test_a_replaced_linkage_can_be_vectorized(monkeypatch):
    monkeypatch.setattr("lib._support.linkage_table.MAX_POINTS_PAIR_BY_PAIR", 1)
    expected = hierarchy.linkage_matrix(X, hierarchy.complete)
    monkeypatch.setattr(hierarchy, "single", vectorized(lambda A, B, D: D.max((0, 1))))
    assert_array_equal(hierarchy.linkage_matrix(X, hierarchy.single), expected)


@pytest.mark.parametrize(
    ("result", "cause"),
    [
        (None, "return missing"),
        (([[1.0]], None), "return missing"),
        (np.ones((30, 2)), "30 parts, not 2"),
        (([[1], [1, 2]], [0]), "inhomogeneous"),
    ],
)
def test_a_result_of_another_form_names_the_step(result, cause, monkeypatch):
    monkeypatch.setattr(mixture, "e_step", lambda X, theta: result)
    with pytest.raises(TypeError, match=f"your mixture.e_step .*{cause}"):
        RESULTS["mixture"]()


def test_a_students_own_error_passes_unchanged(monkeypatch):
    monkeypatch.setattr(kmeans, "k_means", lambda X, centers: (int("?") for _ in X))
    with pytest.raises(ValueError, match="invalid literal"):
        RESULTS["k-means"]()


@pytest.mark.parametrize(
    ("model", "module", "step", "flip"),
    [
        (lib.PCA(), pca, "sorted_eigenpairs", lambda out: (out[0], -out[1])),
        (lib.LSA(), lsa, "truncated_svd", lambda out: (-out[0], out[1], -out[2])),
        (lib.ClassicalMDS(), mds, "classical_mds", lambda out: (-out[0], out[1])),
        (lib.LocallyLinearEmbedding(), lle, "embed", lambda Z: -Z),
    ],
)
def test_the_sign_rule_outlives_a_step(model, module, step, flip, monkeypatch):
    def results():
        model.fit(X)
        return [model.transform(X), getattr(model, "embedding_", 0)]

    expected, original = results(), getattr(module, step)
    monkeypatch.setattr(module, step, lambda *args: flip(original(*args)))
    for result, usual in zip(results(), expected, strict=True):
        assert_allclose(result, usual)
