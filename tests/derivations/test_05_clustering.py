"""Chapter 5's claims about scale, and its script in the lecture's style."""

import re

import numpy as np
import pytest
from scipy.spatial.distance import pdist
from sklearn.metrics import adjusted_rand_score

from lib import KMeans, min_max_scale
from lib.datasets import load_customers
from tests.book.notebooks import ROOT, cells


def test_the_mean_squared_distance_is_twice_the_summed_variances():
    X = min_max_scale(load_customers().to_numpy())
    assert pdist(X, "sqeuclidean").mean() == pytest.approx(2 * X.var(0, ddof=1).sum())


def test_min_max_scaling_forgets_the_unit():
    X = load_customers().to_numpy()
    assert min_max_scale(1.8 * X + 32) == pytest.approx(min_max_scale(X))


def test_the_printed_script_finds_the_chapters_segments(monkeypatch):
    text = "\n".join(c.source for c in cells(ROOT / "chapters" / "05_clustering.ipynb"))
    (script,) = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    monkeypatch.chdir(ROOT)
    names = {}
    exec(script, names)
    ours = KMeans(3, random_state=0).fit_predict(min_max_scale(load_customers()))
    assert adjusted_rand_score(ours, names["df"]["Cluster"]) == 1


@pytest.mark.parametrize("seed", range(3))
def test_the_segments_do_not_depend_on_the_seed(seed):
    X = load_customers().to_numpy()
    cluster = KMeans(3, random_state=seed).fit_predict
    assert adjusted_rand_score(cluster(X), cluster(X[:, 1:])) == 1
    assert sorted(np.bincount(cluster(min_max_scale(X)))) == [15, 61, 125]


@pytest.mark.parametrize("seed", range(3))
def test_k_means_ignores_a_common_shift_and_factor(seed):
    X = min_max_scale(load_customers().to_numpy())
    cluster = KMeans(3, n_init=1, random_state=seed).fit_predict
    assert adjusted_rand_score(cluster(X), cluster(10 * (X - X.mean(axis=0)))) == 1
