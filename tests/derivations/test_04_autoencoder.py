"""Chapter 4's gradients, and its claims from another initialisation."""

import numpy as np
import pytest
from scipy.optimize import approx_fprime
from scipy.spatial.distance import cdist
from sklearn.datasets import load_digits

from lib import PCA, Autoencoder


def slopes(loss, at):
    flat = approx_fprime(at.ravel(), lambda values: loss(values.reshape(at.shape)))
    return pytest.approx(flat.reshape(at.shape), abs=1e-5)


def test_the_step_by_hand():
    weights, gradient = np.array([0.5, 1.0]), np.array([-4.0, -2.0])
    assert gradient == slopes(lambda wv: (2 * wv.prod() - 2) ** 2, weights)
    assert 2 * np.prod(weights - 0.1 * gradient) == pytest.approx(2.16)


def test_the_rules_for_one_layer():
    rng = np.random.default_rng(0)
    H, W, b, X = (rng.normal(size=shape) for shape in [(5, 4), (4, 3), 3, (5, 3)])

    def loss(H, W, b):
        return np.mean((np.tanh(H @ W + b) - X) ** 2)

    out = np.tanh(H @ W + b)
    delta = 2 * (out - X) / X.size * (1 - out**2)
    assert H.T @ delta == slopes(lambda W: loss(H, W, b), W)
    assert delta.sum(axis=0) == slopes(lambda b: loss(H, W, b), b)
    assert delta @ W.T == slopes(lambda H: loss(H, W, b), H)


def test_the_gradient_of_a_linear_encoder():
    rng = np.random.default_rng(0)
    X, W1, W2 = (rng.normal(size=shape) for shape in [(5, 3), (3, 2), (2, 3)])
    delta = 2 * (X @ W1 @ W2 - X) / X.size
    assert X.T @ delta @ W2.T == slopes(lambda W: np.mean((X @ W @ W2 - X) ** 2), W1)


@pytest.mark.slow
def test_another_seed_also_beats_pca_and_needs_fitted_codes():
    images = np.random.default_rng(0).permutation(load_digits().data / 16)
    train, test = np.split(images, [1200])
    network = Autoencoder(2, max_iter=150, same_unit=True, random_state=1).fit(train)
    pca = PCA(2).fit(train)
    linear = np.mean((pca.inverse_transform(pca.transform(test)) - test) ** 2)
    assert 0.7 < network.reconstruction_error(test).mean() / linear < 0.8

    def uncovered(new):
        return cdist(test, new.clip(0, 1)).min(axis=1).mean()

    blind = network.inverse_transform(np.random.default_rng(1).normal(size=(597, 2)))
    assert uncovered(blind) > 1.3 * uncovered(network.sample(597))
