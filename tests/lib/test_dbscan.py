"""DBSCAN against scikit-learn, on hard inputs, and with its steps replaced."""

import runpy
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from scipy.spatial.distance import cdist
from sklearn.cluster import DBSCAN

from lib import dbscan

LINE = [1, 2, 3, 4, 8, 12, 13, 14]
ANSWERS = runpy.run_path(
    str(Path(__file__).parents[1] / "book" / "answers" / "08_more_clustering.py")
)


def on_a_grid(seed):
    """Whole numbers: duplicates, ties, and many pairs at exactly eps."""
    rng = np.random.default_rng(seed)
    X = rng.integers(0, 14, (rng.integers(1, 70), rng.integers(1, 4)))
    return X, int(rng.integers(1, 4)), int(rng.integers(1, 7))


def scattered(seed):
    rng = np.random.default_rng(seed)
    p = rng.choice([1, 2, 5, 20])
    X = rng.normal(size=(80, p)) + rng.normal(0, 3, (4, p)).repeat(20, axis=0)
    eps = np.quantile(cdist(X, X), rng.uniform(0.03, 0.15)) + 1e-9
    return X, eps, int(rng.integers(1, 9))


@pytest.mark.parametrize("draw", [on_a_grid, scattered])
def test_labels_and_core_points_are_scikit_learns(draw):
    for seed in range(60):
        X, eps, min_samples = draw(seed)
        model = DBSCAN(eps, min_samples=min_samples, metric="precomputed")
        model.fit(cdist(X, X))
        assert_array_equal(dbscan.cluster_labels(X, eps, min_samples), model.labels_)
        core = dbscan.core_points(X, eps, min_samples)
        assert_array_equal(np.flatnonzero(core), model.core_sample_indices_)


@pytest.mark.parametrize(
    ("unit", "offset"), [(1e-6, 0), (1e6, 0), (0.1, 0), (1, 1.7e9)]
)
def test_unit_and_offset_change_nothing_even_at_exactly_eps(unit, offset):
    for seed in range(20):
        X, eps, min_samples = on_a_grid(seed)
        assert_array_equal(
            dbscan.cluster_labels(unit * X + offset, unit * eps, min_samples),
            dbscan.cluster_labels(X, eps, min_samples),
        )


@pytest.mark.parametrize(
    ("start", "step", "dtype"),
    [(52.52, 0.001, "f8"), (20, 0.1, "f4"), (1.7e9, 0.1, "f8")],
)
def test_decimals_far_from_zero_are_still_eps_apart(start, step, dtype):
    chain = (start + step * np.arange(10)).round(3).astype(dtype)
    assert set(dbscan.cluster_labels(chain, step, min_samples=3)) == {0}
    assert set(dbscan.cluster_labels(chain, 0.99 * step, min_samples=3)) == {-1}


def test_the_loop_yields_the_start_and_each_cluster():
    assert [labels.tolist() for labels in dbscan.dbscan(LINE, 1.5, 3)] == [
        [-1, -1, -1, -1, -1, -1, -1, -1],
        [0, 0, 0, 0, -1, -1, -1, -1],
        [0, 0, 0, 0, -1, 1, 1, 1],
    ]


@pytest.mark.parametrize(
    ("X", "eps", "min_samples", "expected"),
    [
        ([5], 1, 1, [0]),
        ([5], 1, 2, [-1]),
        ([0, 10, 20], 1, 2, [-1, -1, -1]),
        ([7, 7, 7], 1e-9, 3, [0, 0, 0]),
        (np.array([0, 16, 240, 255], np.uint8), 16, 2, [0, 0, 1, 1]),
        # 4 borders on both clusters. It joins the first, and does not connect them.
        ([0, 1, 1, 2, 4, 6, 7, 7, 8], 2, 4, [0, 0, 0, 0, 0, 1, 1, 1, 1]),
        ([4, 8, 7, 7, 6, 2, 1, 1, 0], 2, 4, [0, 0, 0, 0, 0, 1, 1, 1, 1]),
    ],
)
def test_edge_cases(X, eps, min_samples, expected):
    assert dbscan.cluster_labels(X, eps, min_samples).tolist() == expected


def test_a_replaced_distance_is_the_one_that_runs(monkeypatch):
    X, eps, min_samples = np.random.default_rng(0).normal(size=(80, 2)), 0.4, 4
    before = dbscan.cluster_labels(X, eps, min_samples)
    monkeypatch.setattr(dbscan, "distance", lambda X, x: np.abs(X - x).sum(axis=1))
    after = dbscan.cluster_labels(X, eps, min_samples)
    model = DBSCAN(eps, min_samples=min_samples, metric="manhattan")
    assert_array_equal(after, model.fit_predict(X))
    assert (after != before).any()


@pytest.mark.parametrize(
    ("step", "replacement", "expected"),
    [
        ("neighborhood", lambda X, x, eps: abs(X - x)[:, 0] < eps, [-1] * 8),
        ("core_points", lambda X, *_: X[:, 0] == 8, [-1] * 4 + [0] + [-1] * 3),
        ("grow_cluster", lambda X, eps, core, i: core, [-1, 0, 0, -1, -1, -1, 0, -1]),
    ],
)
def test_a_replaced_step_is_the_one_that_runs(step, replacement, expected, monkeypatch):
    monkeypatch.setattr(dbscan, step, replacement)
    assert dbscan.cluster_labels(LINE, 1, 3).tolist() == expected


@pytest.mark.parametrize("name", [name for name in ANSWERS if "points_right" in name])
def test_a_right_answer_to_the_exercise_runs_as_the_step(name, monkeypatch):
    monkeypatch.setattr(dbscan, "core_points", ANSWERS[name])
    assert dbscan.cluster_labels(LINE, 1, 3).tolist() == [0, 0, 0, 0, -1, 1, 1, 1]


def test_all_steps_of_a_run_see_the_same_eps(monkeypatch):
    seen, neighborhood = set(), dbscan.neighborhood
    monkeypatch.setattr(
        dbscan,
        "neighborhood",
        lambda X, x, eps: seen.add(eps) or neighborhood(X, x, eps),
    )
    X = [1000.1, 1000.2, 1000.3]
    dbscan.cluster_labels(X, 0.1, 2)
    dbscan.core_points(X, 0.1, 2)
    assert len(seen) == 1
