"""The formulas of chapter 3, and what it says about the two sets of stations."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.linear_model import LinearRegression
from sklearn.metrics import r2_score

from lib import PCA
from lib.datasets import load_health, load_weather
from tests.book.notebooks import ROOT, outline
from tests.spain import SPAIN, needs_spain

CHAPTER = ROOT / "chapters" / "03_pca.ipynb"


def errors(X, d):
    model = PCA(d).fit(X)
    return np.mean((model.inverse_transform(model.transform(X)) - X) ** 2, axis=1)


@pytest.fixture
def X():
    rng = np.random.default_rng(0)
    return rng.normal(size=(30, 5)) @ rng.normal(size=(5, 5)) + 3


def test_a_direction_has_a_weighted_mean_of_the_eigenvalues_as_its_variance(X):
    model, w = PCA().fit(X), np.array([1, 2, 0, -2, 4]) / 5
    weights = (model.components_ @ w) ** 2
    assert_allclose(weights.sum(), 1)
    assert_allclose(np.var(X @ w, ddof=1), weights @ model.explained_variance_)


@pytest.mark.parametrize("d", [1, 2, 4])
def test_the_error_is_the_dropped_eigenvalues_and_no_subspace_has_less(X, d):
    rng = np.random.default_rng(1)
    (n, p), model = X.shape, PCA().fit(X)
    least = (n - 1) / (n * p) * model.explained_variance_[d:].sum()
    assert_allclose(errors(X, d).mean(), least)
    centered = X - model.mean_
    for V in np.linalg.qr(rng.normal(size=(50, p, d)))[0]:
        h = np.sum((model.components_ @ V) ** 2, axis=1)
        error = np.mean((centered - centered @ V @ V.T) ** 2)
        assert_allclose(h.sum(), d)
        assert_allclose(n * p * error, (n - 1) * model.explained_variance_ @ (1 - h))
        assert error > least


def test_the_error_of_the_five_points():
    five = np.array([[1, 1], [3, 3], [4, 3], [5, 5], [7, 3]])
    assert_allclose(2 * errors(five, 1), np.array([1, 1, 0, 9, 9]) / 5, atol=1e-12)


@pytest.mark.parametrize("n", [6, 500])
def test_the_chapters_loadings_are_correlations_however_few_the_samples(n):
    cell = {"np": np, "PCA": PCA, "load_health": lambda: load_health().head(n)}
    exec(outline(CHAPTER).section("loadings").source("code").split("FEATURES")[0], cell)
    health, scores = cell["health"], cell["health_pca"].transform(cell["scaled"])
    assert_allclose(cell["loadings"], np.corrcoef(health.T, scores.T)[:6, 6:])
    explained = r2_score(
        health,
        LinearRegression().fit(scores, health).predict(scores),
        multioutput="raw_values",
    )
    assert_allclose(cell["communalities"], explained)


def test_dawson_is_furthest_from_the_plane():
    weather = load_weather("ca")
    assert weather.index[errors(weather.to_numpy(), 2).argmax()] == "Dawson"


@needs_spain
def test_the_reading_of_the_spanish_stations():
    weather = pd.read_csv(SPAIN, encoding="utf-8").T
    model = PCA(2).fit(weather.to_numpy())
    assert_allclose(model.explained_variance_ratio_, [0.856, 0.132], atol=5e-4)
    assert model.components_[1, 15] < 0 < model.components_[1, 195]
    first, second = weather.index.to_numpy()[model.transform(weather).argsort(0).T]
    assert list(first[[0, -1]]) == ["NAVACERRADA,PUERTO", "STA.CRUZ DE TENERIFE"]
    assert list(second[:2]) == ["ASTURIAS/AVILÉS", "A CORUÑA"]
    assert list(second[-2:]) == ["CIUDAD REAL", "CÓRDOBA/AEROPUERTO"]
