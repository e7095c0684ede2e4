"""The autoencoder's four uses, each on held-out data."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.linalg import subspace_angles
from sklearn.datasets import load_digits, load_wine
from sklearn.decomposition import PCA
from sklearn.exceptions import ConvergenceWarning
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

from lib import Autoencoder, autoencoder
from lib.datasets import load_customers, load_weather

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(scope="module")
def digits():
    return train_test_split(load_digits().data / 16, random_state=0)


@pytest.fixture(scope="module")
def model(digits):
    return Autoencoder(random_state=0).fit(digits[0])


def test_it_beats_pca_at_the_same_width(model, digits):
    train, test = digits
    pca = PCA(2).fit(train)
    pca_error = np.mean((pca.inverse_transform(pca.transform(test)) - test) ** 2)
    assert -model.score(test) < 0.85 * pca_error


def test_errors_and_history_are_in_the_unit_of_the_data(model, digits):
    X = digits[0]
    X_hat = model.inverse_transform(model.transform(X))
    assert_allclose(model.reconstruct(X), X_hat)
    assert_allclose(model.reconstruction_error(X), np.mean((X - X_hat) ** 2, axis=1))
    assert model.loss_history_.shape == (201,)
    assert model.loss_history_[-1] == pytest.approx(np.mean((X - X_hat) ** 2))


def test_shuffled_pixels_are_outliers(model, digits, rng):
    test = digits[1]
    errors = model.reconstruction_error(np.vstack([test, rng.permuted(test, axis=1)]))
    assert roc_auc_score(np.repeat([0, 1], len(test)), errors) > 0.98


def test_training_with_noise_teaches_denoising(digits, rng):
    train, test = (16 * X for X in digits)
    noisy = test + rng.normal(scale=5, size=test.shape)
    models = (Autoencoder(32, noise=s, max_iter=40, random_state=0) for s in (0, 5))
    plain, denoising = (
        np.mean((m.fit(train).reconstruct(noisy) - test) ** 2) for m in models
    )
    assert denoising < 0.7 * plain
    assert denoising < 0.3 * np.mean((noisy - test) ** 2)


@pytest.mark.parametrize("hidden", [(), 8])
def test_a_linear_one_finds_and_samples_the_subspace_of_pca(hidden, rng):
    X = 7 + (rng.normal(size=(300, 4)) * [3, 2, 0.5, 0.2]) @ rng.normal(size=(4, 4))
    model = Autoencoder(hidden_layer_sizes=hidden, activation="linear", random_state=0)
    model.set_params(learning_rate_init=0.01, same_unit=True).fit(X)
    axes = model.inverse_transform(np.eye(2)) - model.inverse_transform([[0, 0]])
    assert subspace_angles(axes.T, PCA(2).fit(X).components_.T).max() < 0.02
    samples, X_hat = model.sample(50_000), model.reconstruct(X)
    assert_allclose(samples.mean(axis=0), X.mean(axis=0), atol=0.1)
    assert_allclose(np.cov(samples.T), np.cov(X_hat.T), atol=0.03 * X.var(axis=0).max())


def test_sampling_is_seeded(model):
    assert_array_equal(model.sample(3), model.sample(3))
    assert not np.allclose(model.sample(3, random_state=1), model.sample(3))


def test_identical_samples_are_rebuilt_exactly():
    X = np.full((10, 3), 0.1)
    assert_array_equal(Autoencoder(max_iter=3, random_state=0).fit(X).reconstruct(X), X)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"max_iter": 1}, "still falling"),
        ({"max_iter": 2, "learning_rate_init": 1e-9}, "worse than the mean"),
    ],
)
def test_poor_training_warns(options, cause, digits):
    with pytest.warns(ConvergenceWarning, match=cause):
        Autoencoder(random_state=0, **options).fit(digits[0])


def test_codes_of_the_wrong_width_are_refused(model):
    with pytest.raises(ValueError, match="3 columns"):
        model.inverse_transform(np.zeros((1, 3)))


@pytest.mark.parametrize("seed", range(2))
def test_age_and_income_are_both_rebuilt(seed):
    X = load_customers().to_numpy(float)
    X_hat = Autoencoder(random_state=seed).fit(X).reconstruct(X)
    assert (np.mean((X - X_hat) ** 2, axis=0) < 0.01 * X.var(axis=0)).all()


def test_each_feature_may_have_its_own_unit():
    X = load_wine().data
    model = Autoencoder(max_iter=10, random_state=0)
    codes = model.fit(X).transform(X)
    assert_allclose(model.fit_transform(X * np.logspace(-6, 6, 13)), codes, atol=1e-6)


def test_a_column_that_varies_only_by_rounding_takes_no_room_in_the_code(rng):
    shares = 100 * rng.dirichlet(np.ones(12), 100)
    X = np.column_stack([rng.uniform(size=100), shares.sum(axis=1)])
    model = Autoencoder(1, random_state=0).fit(X)
    assert model.scale_[1] == 0 < np.ptp(X[:, 1])
    assert model.loss_ < 0.01 * X[:, 0].var()


def test_the_default_rate_avoids_a_plateau_that_a_larger_one_warns_of():
    X = load_weather()
    with pytest.warns(ConvergenceWarning, match="PCA does better"):
        stuck = Autoencoder(learning_rate_init=0.01, random_state=0).fit(X)
    assert Autoencoder(random_state=0).fit(X).loss_ < 0.6 * stuck.loss_


@pytest.mark.parametrize(
    ("n", "options", "expected"),
    [
        (4992, {}, (200, 78, 0.003)),
        (20_000, {}, (100, 79, 0.012)),
        (64_000, {}, (100, 250, 0.012)),
        (64_000, {"max_iter": 200, "batch_size": 64}, (200, 1000, 0.003)),
    ],
)
def test_many_samples_get_fewer_and_longer_steps(n, options, expected, monkeypatch):
    def train(f, g, X, rng, *schedule):
        assert schedule[:3] == expected  # epochs, batches, rate
        raise InterruptedError

    monkeypatch.setattr(autoencoder, "train", train)
    with pytest.raises(InterruptedError):
        Autoencoder(**options).fit(np.eye(n, 4))


def test_a_tiny_learning_rate_still_trains():
    model = Autoencoder(max_iter=5, learning_rate_init=1e-7, random_state=0)
    with pytest.warns(ConvergenceWarning):
        model.fit(load_wine().data)
    assert (np.diff(model.loss_history_) < 0).all()
