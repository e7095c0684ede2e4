"""A student replaces a step of the k-means family, and all that uses it follows."""

import runpy
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from lib import KMeans, KMedians, KMedoids, kmeans, kmedians, kmedoids, seeding
from lib.course.playgrounds import PLAYGROUNDS
from lib.course.playgrounds.outlier import solutions

X = np.array([[1.0], [2], [9], [20], [21], [40]])
START = np.array([[1.0], [20]])
ANSWERS = runpy.run_path(Path(__file__).parents[1] / "book/answers/06_kmeans.py")
both = pytest.mark.parametrize(
    ("kind", "module"), [(KMeans, kmeans), (KMedians, kmedians)]
)
pytestmark = pytest.mark.filterwarnings("error")


def halfway(update, start):
    """An update that takes each centre half of the way."""
    path = [start]

    def step(X, labels, k):
        path.append((path[-1] + update(X, labels, k)) / 2)
        return path[-1]

    return step


def first_members(X, labels, k):
    return [X[labels == j][0].tolist() for j in range(k)]


@pytest.mark.parametrize(
    ("kind", "module", "end"),
    [(KMeans, kmeans, [4, 27]), (KMedians, kmedians, [2, 21])],
)
def test_unchanged_labels_do_not_end_a_run(kind, module, end, monkeypatch):
    monkeypatch.setattr(module, "update", halfway(module.update, START))
    assert_allclose(kind(2, init=START).fit(X).cluster_centers_[:, 0], end)


@both
def test_centres_that_still_move_at_max_iter_warn(kind, module, monkeypatch):
    monkeypatch.setattr(module, "update", halfway(module.update, START))
    with pytest.warns(match="max_iter=5"):
        kind(2, init=START, max_iter=5).fit(X)


def test_the_playground_ends_where_the_replaced_update_does(monkeypatch):
    playground = PLAYGROUNDS["kmeans"]
    usual, start = playground.still(), playground.start().handles
    monkeypatch.setattr(kmeans, "update", halfway(kmeans.update, start))
    slow = playground.still()
    assert len(slow.memory["J"]) > 5 * len(usual.memory["J"])
    assert slow.memory["J"][-1] == pytest.approx(usual.memory["J"][-1])


@both
def test_an_update_sees_the_data_as_given_and_no_empty_cluster(
    kind, module, monkeypatch
):
    monkeypatch.setattr(module, "update", first_members)
    model = kind(3, init=[[2], [21], [500]]).fit(X)
    assert_array_equal(model.cluster_centers_[:, 0], [1, 20, 40])


@pytest.mark.parametrize(
    "answer",
    [
        ANSWERS["my_assign_right_1"],
        ANSWERS["my_assign_right_2"],
        lambda X, centers: tuple(ANSWERS["my_assign_right_1"](X, centers)),
        lambda X, centers: ANSWERS["my_assign_right_2"](X, centers).astype(float),
    ],
    ids=["list", "array", "tuple", "floats"],
)
@both
def test_whatever_the_exercise_accepts_runs_as_assign(
    kind, module, answer, monkeypatch
):
    usual = kind(3, init=[[1], [20], [500]]).fit(X)
    played = PLAYGROUNDS["kmeans"].still().to_json()
    monkeypatch.setattr(module, "assign", answer)
    model = kind(3, init=[[1], [20], [500]]).fit(X)
    assert_array_equal(model.labels_, usual.labels_, strict=True)
    assert_array_equal(model.predict(X), usual.labels_, strict=True)
    assert model.score(X) == -usual.inertia_
    assert PLAYGROUNDS["kmeans"].still().to_json() == played
    assert_array_equal(solutions(np.hstack([X, X]), 1)[1], [[14.5, 14.5]])


@pytest.mark.parametrize(
    ("model", "module", "calls"),
    [
        (KMeans(2), kmeans, {"fit": "k_means update mean sse", "score": "assign sse"}),
        (KMeans(2), kmeans, {"predict": "assign", "transform": "squared_distances"}),
        (KMeans(2), seeding, {"fit": "greedy_plus_plus seeding_probabilities"}),
        (KMeans(2, init="k-means++"), seeding, {"fit": "squared_distance_to_nearest"}),
        (KMedians(2), kmedians, {"fit": "k_medians update median absolute_error"}),
        (KMedians(2), kmedians, {"predict": "assign", "transform": "manhattan"}),
        (KMedoids(2), kmedoids, {"fit": "build best_addition totals_with best_swap"}),
        (KMedoids(2), kmedoids, {"fit": "pam assign", "predict": "assign"}),
        (KMedoids(2), kmedoids, {"fit": "total_distance", "score": "total_distance"}),
    ],
)
def test_no_estimator_gets_by_without_its_steps(model, module, calls):
    model.set_params(random_state=0).fit(X)
    for method, steps in calls.items():
        for step in steps.split():
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(module, step, lambda *args, **kwargs: 1 / 0)
                with pytest.raises(ZeroDivisionError):
                    getattr(model, method)(X)


@both
def test_an_update_may_return_a_data_frame(kind, module, monkeypatch):
    expected = kind(2, init=START).fit(X).cluster_centers_
    update = module.update
    monkeypatch.setattr(module, "update", lambda *args: pd.DataFrame(update(*args)))
    assert_allclose(kind(2, init=START).fit(X).cluster_centers_, expected)


def test_the_starts_follow_the_steps_of_k_means(monkeypatch, rng):
    monkeypatch.setattr(kmeans, "mean", lambda C: C.max(axis=0))
    assert seeding.random_partition(X, 1, rng) == 40
    only_the_last = np.eye(len(X))[-1:]
    monkeypatch.setattr(kmeans, "squared_distances", lambda X, centers: only_the_last)
    for draw in seeding.kmeans_plus_plus, seeding.greedy_plus_plus:
        assert_array_equal(draw(X, 4, rng)[1:], 40)


def test_an_empty_cluster_moves_by_the_replaced_distances(monkeypatch):
    points, start = np.array([[0.0, 0], [1, 9], [5, 0]]), np.array([[0.0, 0], [99, 0]])
    usual = kmeans.squared_distances
    monkeypatch.setattr(
        kmeans, "squared_distances", lambda X, centers: usual(X[:, :1], centers[:, :1])
    )
    _, (centers, _), *_ = kmeans.k_means(points, start)
    assert_array_equal(centers[1], [5, 0])


def test_the_outlier_playground_follows_all_three_methods(monkeypatch):
    points = np.hstack([X, X])
    monkeypatch.setattr(kmeans, "update", first_members)
    monkeypatch.setattr(kmedians, "median", lambda C: C.max(axis=0))
    monkeypatch.setattr(kmedoids, "build", lambda D, k: [1])
    monkeypatch.setattr(kmedoids, "best_swap", lambda D, medoids: medoids)
    assert [centers[0, 0] for centers in solutions(points, 1)] == [1, 40, 2]


def test_an_update_that_never_rests_hangs_nothing(monkeypatch, rng):
    monkeypatch.setattr(kmeans, "mean", lambda C: rng.normal(size=C.shape[1]))
    assert len(solutions(np.hstack([X, X]), 1)) == 3
    with pytest.warns(match="max_iter"):
        KMeans(1, n_init=1).fit(X)
