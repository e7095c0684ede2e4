"""Scaling, projection, PCA, eigenfaces and the networks follow a replaced step."""

import re
import runpy
from copy import deepcopy
from itertools import islice
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn import datasets

import lib
from lib import autoencoder, eigenfaces, gan, network, pca, random_projection, scaling
from lib.course.playgrounds import PLAYGROUNDS
from lib.datasets import load_weather

pytestmark = pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")

ANSWERS = Path(__file__).parents[1] / "book" / "answers"
WINE, GRAPES = datasets.load_wine(return_X_y=True)
TABLES = {
    "wine": WINE,
    "variances 1e12 apart": datasets.load_breast_cancer().data,
    "constant pixels": datasets.load_digits().data,
    "a repeated column": np.column_stack([WINE, WINE[:, 0]]),
    "wide": load_weather().to_numpy(),
}


def scene(name):
    playground = PLAYGROUNDS[name]
    return repr(playground.scene(deepcopy(next(iter(playground.presets.values())))))


def shown_eigenvalue():
    playground = PLAYGROUNDS["eigenvectors"]
    status = playground.scene(playground.start(3)).status  # a round S
    return re.findall(r"−?\d", status.de)[-3:]


def drawn_axes():
    playground = PLAYGROUNDS["pca"]
    return repr(playground.scene(playground.start()).lines)


def small_autoencoder():
    return lib.Autoencoder(max_iter=2, noise=0.1, random_state=0).fit(WINE)


def small_gan():
    return lib.GAN(max_iter=3, n_snapshots=2, random_state=0).fit(WINE)


def faces():
    return lib.Eigenfaces(3).fit(WINE[::2], GRAPES[::2])


RESULTS = {
    "min_max_scale": lambda: lib.min_max_scale(WINE),
    "standardize": lambda: lib.standardize(WINE),
    "projection": lambda: lib.RandomProjection(random_state=0).fit_transform(WINE),
    "scores": lambda: lib.PCA(2).fit(WINE).transform(WINE),
    "variances": lambda: lib.PCA(2).fit(WINE).explained_variance_,
    "rebuilt": lambda: lib.PCA(2).fit(WINE).inverse_transform(np.eye(2)),
    "samples": lambda: lib.PCA(2).fit(WINE).sample(random_state=0),
    "face scores": lambda: faces().transform(WINE),
    "persons": lambda: faces().predict(WINE),
    "codes": lambda: small_autoencoder().transform(WINE),
    "loss": lambda: small_autoencoder().loss_,
    "fakes": lambda: small_gan().sample(),
    "L_D": lambda: small_gan().discriminator_loss_history_,
    "L_g": lambda: small_gan().generator_loss_history_,
    "axes playground": drawn_axes,
    "eigenvector playground": shown_eigenvalue,
}


def distorted(result):
    """Other numbers in the same shapes: a reflection, or indices in reverse."""
    if isinstance(result, tuple | list):
        return type(result)(map(distorted, result))
    return result[::-1] if np.asarray(result).dtype.kind == "i" else -result


@pytest.mark.parametrize(
    ("module", "step", "results"),
    [
        (scaling, "to_unit_interval", ["min_max_scale"]),
        (scaling, "z_scores", ["standardize"]),
        (random_projection, "random_matrix", ["projection"]),
        (random_projection, "project_randomly", ["projection"]),
        (pca, "center", ["standardize", "scores", "face scores", "axes playground"]),
        (pca, "covariance_matrix", ["variances", "persons"]),
        (pca, "sorted_eigenpairs", ["variances", "eigenvector playground"]),
        (pca, "principal_components", ["scores", "face scores"]),
        (pca, "project", ["scores", "face scores", "axes playground"]),
        (pca, "reconstruct", ["rebuilt", "samples", "axes playground"]),
        (pca, "sample_scores", ["samples"]),
        (eigenfaces, "nearest_face", ["persons"]),
        (eigenfaces, "recognize", ["persons"]),
        (network, "forward", ["codes", "fakes"]),
        (network, "backward", ["codes", "fakes"]),
        (network, "cooled", ["codes", "fakes"]),
        (autoencoder, "add_noise", ["codes"]),
        (autoencoder, "loss_gradients", ["codes"]),
        (autoencoder, "reconstruct", ["loss"]),
        (autoencoder, "squared_errors", ["loss"]),
        (gan, "discriminator_loss", ["L_D"]),
        (gan, "generator_loss", ["L_g"]),
        (gan, "discriminator_step", ["fakes"]),
        (gan, "generator_step", ["fakes"]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_replaced_step_changes_the_results(module, step, results, monkeypatch):
    before = {name: RESULTS[name]() for name in results}
    original = getattr(module, step)
    monkeypatch.setattr(module, step, lambda *args: distorted(original(*args)))
    assert not [name for name in results if np.all(RESULTS[name]() == before[name])]


def ascending(S):
    return np.linalg.eigh(S)


def not_normalised(X_centered, d):
    squares, U = pca.sorted_eigenpairs(X_centered @ X_centered.T)
    return squares[:d] / (len(X_centered) - 1), X_centered.T @ U[:, :d]


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize(
    ("step", "replacement"),
    [
        ("center", lambda X: (X, np.zeros(X.shape[1]))),
        ("center", lambda X: (X - np.median(X, axis=0), np.median(X, axis=0))),
        ("covariance_matrix", lambda X: X.T @ X / len(X)),
        ("covariance_matrix", lambda X: np.diag(X.var(axis=0))),
        ("covariance_matrix", lambda X: np.cov(lib.standardize(X).T)),
        ("sorted_eigenpairs", ascending),
        ("small_matrix_trick", not_normalised),
    ],
)
def test_pca_undoes_nothing_but_rounding_and_signs(
    table, step, replacement, monkeypatch
):
    X = np.asfortranarray(TABLES[table])
    monkeypatch.setattr(pca, step, replacement)
    mean, W, variances, _ = pca.principal_components(X, min(X.shape))
    W = W * pca.axis_signs(W)
    model = lib.PCA().fit(X)
    assert_allclose(model.mean_, mean)
    assert_allclose(model.explained_variance_, variances, atol=1e-13 * variances.max())
    clear = variances > 1e-8 * variances.max()
    assert_allclose(model.components_[clear], W.T[clear], atol=1e-6)


def test_the_shares_are_those_of_the_replaced_matrix(monkeypatch):
    expected = lib.PCA().fit(lib.standardize(WINE)).explained_variance_ratio_
    monkeypatch.setattr(pca, "covariance_matrix", lambda X: np.corrcoef(X.T))
    assert_allclose(lib.PCA().fit(WINE).explained_variance_ratio_, expected)


def test_the_correction_of_rounding_leaves_an_edited_centring_alone():
    halfway = pca.removes_leftover_mean(lambda X: (X - X.mean(0) / 2, X.mean(0) / 2))
    assert_array_equal(halfway(np.array([[2.0], [6]]))[0], [[0], [4]])


@pytest.mark.parametrize(
    ("chapter", "exercise", "module", "step", "result"),
    [
        ("03_pca", "my_covariance", pca, "covariance_matrix", RESULTS["scores"]),
        ("04_autoencoder", "my_errors", autoencoder, "squared_errors", RESULTS["loss"]),
        (
            "05_clustering",
            "my_min_max",
            scaling,
            "to_unit_interval",
            lambda: lib.min_max_scale(WINE[:, 0]),
        ),
    ],
)
def test_right_answers_run_as_steps(
    chapter, exercise, module, step, result, monkeypatch
):
    expected = result()
    answers = runpy.run_path(str(ANSWERS / f"{chapter}.py"))
    right = [answers[name] for name in answers if name.startswith(f"{exercise}_right")]
    assert right
    for answer in right:
        monkeypatch.setattr(module, step, answer)
        assert_allclose(result(), expected, strict=True)
        assert "PC1" in scene("pca")


def test_the_autoencoders_loop_yields_the_start_and_each_batch(rng):
    f, g = (network.make_network(sizes, "tanh", rng) for sizes in ([13, 2], [2, 13]))
    start = f[0].W.copy()
    run = autoencoder.train(f, g, WINE, rng, epochs=2, n_batches=3, learning_rate=0.1)
    weights = [f[0].W.copy() for f, _ in run]
    assert_array_equal(weights[0], start)
    assert len(np.unique(weights, axis=0)) == len(weights) == 7


def test_the_gans_loop_yields_the_start_and_each_step(rng):
    g, D = (network.make_network(sizes, "tanh", rng) for sizes in ([2, 13], [13, 1]))
    start = g[0].W.copy()
    run = gan.train(g, D, lib.standardize(WINE), rng, 3, 8, 0.1, 0.1)
    weights = [g[0].W.copy() for g, *_ in run]
    assert_array_equal(weights[0], start)
    assert len(np.unique(weights, axis=0)) == len(weights) == 4


@pytest.mark.parametrize(
    ("module", "fit", "states"),
    [(autoencoder, small_autoencoder, 9), (gan, small_gan, 2)],
)
def test_a_loop_that_stops_early_is_reported_so(module, fit, states, monkeypatch):
    train = module.train
    monkeypatch.setattr(module, "train", lambda *args: islice(train(*args), states))
    assert fit().n_iter_ == 1
