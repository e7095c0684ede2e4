import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse

from lib import ClassicalMDS, KMedoids
from lib.estimators import _validation as check


@pytest.mark.parametrize(
    "seed_type", [int, np.random.default_rng, np.random.RandomState]
)
def test_equal_seeds_give_equal_draws(seed_type):
    first, again, other = (check.rng(seed_type(seed)).random() for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("seed", [-1, 0.5, "0", True])
def test_a_bad_seed_is_named(seed):
    with pytest.raises(ValueError, match="random_state"):
        check.rng(seed)


def test_a_huge_sparse_matrix_is_refused_before_it_is_unpacked():
    with pytest.raises(ValueError, match="at most 50,000,000 entries"):
        check.matrix(sparse.csr_array((100_000, 100_000)), accept_sparse="csr")


def cosine_distances(spread, dtype):
    """Of two groups of 300-dimensional vectors, each vector twice."""
    rng = np.random.default_rng(0)
    groups = np.repeat(rng.normal(size=(2, 300)), 15, axis=0)
    X = 1 + spread * (groups + 0.3 * rng.normal(size=(30, 300)))
    Z = np.repeat(X, 2, axis=0).astype(dtype)
    Z /= np.linalg.norm(Z, axis=1, keepdims=True)
    return 1 - Z @ Z.T


@pytest.mark.filterwarnings("ignore:The distances are not Euclidean")
@pytest.mark.parametrize(("spread", "unit"), [(9, 1), (9, 1e-6), (9, 1e6), (0.02, 1)])
def test_rounding_in_precomputed_distances_counts_as_nothing(spread, unit):
    D, exact = (unit * cosine_distances(spread, t) for t in (np.float32, np.float64))
    D[0, 40] += unit * 2**-23
    assert D.min() < 0 < D.diagonal().max() and (D != D.T).any()
    mds = ClassicalMDS(1, metric="precomputed")
    expected = abs(mds.fit_transform(exact))
    assert_allclose(abs(mds.fit_transform(D)), expected, atol=2e-6 * unit)
    assert_allclose(abs(mds.transform(D)), expected, atol=2e-6 * unit)

    model = KMedoids(2, metric="precomputed").fit(D)
    assert_array_equal(model.labels_ == model.labels_[0], np.arange(60) < 30)
    assert_array_equal([model.predict(row[None])[0] for row in D], model.labels_)
    every_point = KMedoids(30, metric="precomputed").fit(D)
    assert every_point.inertia_ >= 0 and every_point.transform(D).min() == 0


@pytest.mark.parametrize("kind", [ClassicalMDS, KMedoids])
@pytest.mark.parametrize("unit", [1, 1e-6, 1e6])
def test_a_small_fault_in_precomputed_distances_is_still_named(kind, unit):
    D = unit * np.array([[0.0, 0, 1], [0, 0, 1], [1, 1, 0]])
    model = kind(1, metric="precomputed")
    faults = [((0, 1), -1, "Negative"), ((0, 2), 1, "symmetric"), ((1, 1), 1, "diag")]
    for entry, sign, cause in faults:
        faulty = D.copy()
        faulty[entry] += sign * 1e-4 * unit
        with pytest.raises(ValueError, match=cause):
            model.fit(faulty)
    with pytest.raises(ValueError, match="Negative"):
        model.fit(D).transform(D - 1e-4 * unit)
