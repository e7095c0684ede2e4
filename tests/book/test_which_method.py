"""What the practice chapter's scatter plots claim, checked with scikit-learn."""

import numpy as np
import pytest
from scipy.optimize import linprog
from sklearn.cluster import DBSCAN, KMeans
from sklearn.metrics import adjusted_rand_score, pairwise_distances_argmin

from tests.book.notebooks import ROOT, cells


@pytest.fixture(scope="module")
def chapter():
    """The names that the set-up cell and the questions' cell define."""
    sources = {x.id: x.source for x in cells(ROOT / "chapters/15_exam_practice.ipynb")}
    names = {}
    exec(sources["cd865a04"].removesuffix("setup()"), names)
    exec(sources["which-method-task"].partition("\nquiz(")[0], names)
    return names


def labelled(groups):
    return np.vstack(groups), np.repeat(range(len(groups)), list(map(len, groups)))


@pytest.mark.parametrize("shape", ["ring_and_core", "moons", "spirals_and_strays"])
def test_density_finds_the_groups_that_no_line_separates(chapter, shape):
    X, truth = labelled(chapter[shape]())
    expected = np.where(truth == 2, -1, truth)  # the strays
    assert np.array_equal(DBSCAN(0.7, min_samples=4).fit_predict(X), expected)
    assert np.array_equal(chapter["by_density"](X), expected)
    sides = np.column_stack([X, np.ones(len(X))]) * (2 * truth - 1)[:, None]
    sides = sides[truth < 2]
    line = linprog(np.zeros(3), sides, -np.ones(len(sides)), bounds=(None, None))
    assert "infeasible" in line.message


def test_each_moon_s_inner_tip_is_nearer_to_the_other_s_mean(chapter):
    first, second = groups = chapter["moons"]()
    tips, means = [first[0], second[0]], [each.mean(axis=0) for each in groups]
    assert list(pairwise_distances_argmin(tips, means)) == [1, 0]
    labels = chapter["by_k_means"](np.vstack([*groups, *tips]))
    assert labels[-2] != labels[len(first) // 2] == labels[-1]


def test_only_k_means_divides_the_touching_blobs(chapter):
    X, truth = labelled(chapter["touching_blobs"]())
    assert adjusted_rand_score(truth, KMeans(3, random_state=0).fit_predict(X)) > 0.75
    assert chapter["by_density"](X).max() == 0
    for eps in np.arange(0.1, 1, 0.05):
        labels = DBSCAN(eps, min_samples=4).fit_predict(X)
        assert adjusted_rand_score(truth, labels) < 0.5 or np.mean(labels < 0) > 0.2
