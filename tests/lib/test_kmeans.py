"""k-means, and the loop that it shares with k-medians."""

import tracemalloc
import warnings
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from numpy.testing import assert_allclose, assert_array_equal
from sklearn import cluster
from sklearn.datasets import load_iris, load_wine, make_blobs
from sklearn.exceptions import ConvergenceWarning
from sklearn.metrics import adjusted_rand_score

from lib import KMeans, KMedians, standardize
from lib.datasets import load_weather
from lib.kmeans import assign, k_means, sse, update

T = 1.7e9
INITS = ["greedy-k-means++", "k-means++", "forgy", "random-partition"]
both = pytest.mark.parametrize("kind", [KMeans, KMedians])
grids = arrays(float, (12, 2), elements=st.integers(-9, 9), fill=st.nothing())
pytestmark = pytest.mark.filterwarnings("error")


def column(*values):
    return np.array(values, dtype=float)[:, None]


def test_the_lectures_example():
    X, start = column(1, 2, 3, 10, 11), column(2, 10)
    labels = assign(X, start)
    assert_array_equal(labels, [0, 0, 0, 1, 1])
    assert_array_equal(update(X, labels, 2), column(2, 10.5))
    assert sse(X, labels, column(2, 10.5)) == 2.5
    model = KMeans(2, init=start).fit(X)
    assert_array_equal(model.centers_history_, [start, column(2, 10.5)])
    assert_array_equal(model.inertia_history_, [3, 2.5])
    assert_array_equal(model.transform([[4]]), [[2, 6.5]])
    assert (model.n_iter_, model.score(X)) == (1, -2.5)


@pytest.mark.parametrize(("start", "cost"), [([0, 1], 16), ([0, 2], 1)])
def test_the_start_decides_on_a_rectangle(start, cost):
    X = np.array([[0, 0], [0, 1], [4, 0], [4, 1]])
    assert KMeans(2, init=X[start]).fit(X).inertia_ == cost


@pytest.mark.parametrize("seed", range(8))
def test_default_restarts_find_the_best_iris_clusters(seed):
    model = KMeans(3, random_state=seed).fit(load_iris().data)
    assert model.inertia_ == pytest.approx(78.851441426146)
    order = model.cluster_centers_[:, 0].argsort()
    assert_array_equal(np.bincount(model.labels_)[order], [50, 62, 38])
    assert_allclose(model.cluster_centers_[order[0]], [5.006, 3.428, 1.462, 0.246])


@pytest.mark.parametrize(
    ("k", "cost"), [(2, 1384.046), (3, 728.507), (4, 483.483)], ids=str
)
def test_canadian_stations(k, cost):
    X = load_weather("ca").agg(["min", "max"], axis="columns")
    model = KMeans(k, n_init=100, random_state=0).fit(X)
    assert model.inertia_ == pytest.approx(cost, abs=1e-3)


@pytest.mark.parametrize(("n", "p", "k"), [(200, 5, 4), (20_000, 2, 5), (900, 3, 300)])
def test_agrees_with_scikit_learn(n, p, k, rng):
    X = rng.normal(size=(n, p))
    ours = KMeans(k, init=X[:k]).fit(X)
    theirs = cluster.KMeans(k, init=X[:k], n_init=1, tol=0).fit(X)
    assert_array_equal(ours.labels_, theirs.labels_)
    assert_allclose(ours.cluster_centers_, theirs.cluster_centers_, atol=1e-10)
    assert ours.inertia_ == pytest.approx(theirs.inertia_)


def test_a_tie_goes_to_the_lowest_index_despite_rounding():
    assert assign(column(2), column(1 / 3, 11 / 3)) == 0
    assert assign(column(2), column(11 / 3, 1 / 3)) == 0


@given(grids, arrays(int, 12, elements=st.integers(0, 2), fill=st.nothing()))
def test_a_round_matches_exact_fractions(X, labels):
    labels[:3] = range(3)
    exact = np.vectorize(Fraction)(X)
    centers = np.array([exact[labels == j].mean(axis=0) for j in range(3)])
    expected = [((centers - x) ** 2).sum(axis=1).argmin() for x in exact]
    assert_array_equal(assign(X, update(X, labels, 3)), expected)


@both
@given(grids, st.integers(1, 6), st.sampled_from(INITS), st.integers(0, 99))
def test_the_cost_never_rises_and_no_cluster_is_wasted(kind, X, k, init, seed):
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        model = kind(k, init=init, n_init=1, random_state=seed).fit(X)
    assert (np.diff(model.inertia_history_) <= 1e-9).all()
    assert len(set(model.labels_)) == min(k, len(np.unique(X, axis=0)))
    assert_array_equal(model.predict(X), model.labels_)


@both
def test_large_offset(kind):
    X = T + column(0, 1, 10, 11)
    model = kind(2, random_state=0).fit(X)
    assert_array_equal(np.sort(model.cluster_centers_, axis=0), T + column(0.5, 10.5))
    assert model.inertia_ == -model.score(X) == (1 if kind is KMeans else 2)
    assert_array_equal(model.predict(X), model.labels_[[0, 0, 2, 2]])
    assert_array_equal(model.transform(X).min(axis=1), 0.5)


def test_groups_far_apart_keep_their_fine_structure():
    X = column(0, 1, 10, 11, T, T + 1, T + 10, T + 11)
    assert KMeans(4, random_state=0).fit(X).inertia_ == 2


def test_long_sums_of_large_values_stay_exact():
    X = np.repeat(column(0.1, T + 0.1), 50_000, axis=0)
    assert KMeans(2, n_init=1, random_state=0).fit(X).inertia_ == 0


def test_narrow_types():
    model = KMeans(2, random_state=0).fit(column(0, 16, 240, 255).astype(np.uint8))
    assert sorted(model.cluster_centers_[:, 0]) == [8, 247.5]
    assert model.inertia_ == 240.5


@both
@pytest.mark.parametrize("init", INITS)
def test_fewer_distinct_points_than_clusters(kind, init):
    X = column(0.1, 0.1, 0.1, 5, 5)
    with pytest.warns(ConvergenceWarning, match="only 2 distinct points"):
        model = kind(3, init=init, random_state=0).fit(X)
    assert model.inertia_ == 0
    assert_array_equal(model.cluster_centers_[model.labels_], X)


def test_a_distinct_point_after_many_duplicates_is_found():
    X = np.vstack([np.zeros((70_000, 1)), [[1]]])
    assert KMeans(2, init=column(0, 0)).fit(X).labels_.sum() == 1


def test_an_empty_cluster_is_relocated():
    start = column(0, 10, 100)
    assert KMeans(3, init=start).fit(column(0, 1, 10, 11)).inertia_ == 0.5
    assert_array_equal(start, column(0, 10, 100))


@pytest.mark.parametrize("max_iter", [1, 300])
def test_a_cluster_that_runs_empty_later_is_relocated(max_iter):
    model = KMeans(3, init=column(0, 9, 43), max_iter=max_iter)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        labels = model.fit_predict(column(0, 4, 9, 25, 27, 28, 43))
    assert_array_equal(labels, [0, 0, 0, 2, 2, 2, 1])


@both
@pytest.mark.parametrize("max_iter", [1, 2, 3])
def test_stopping_early_warns_and_stays_consistent(kind, max_iter, rng):
    X = rng.normal(size=(500, 2))
    with pytest.warns(ConvergenceWarning, match="max_iter"):
        model = kind(6, init=X[:6], max_iter=max_iter).fit(X)
    distances = model.transform(X)
    power = 2 if kind is KMeans else 1
    assert model.centers_history_.shape == (max_iter + 1, 6, 2)
    assert_array_equal(model.labels_, distances.argmin(axis=1))
    assert model.inertia_ == pytest.approx(np.sum(distances.min(axis=1) ** power))


def test_tol_is_a_share_of_the_cost(rng):
    X = rng.normal(size=(500, 2))
    steps = [
        KMeans(6, init=data[:6], tol=tol).fit(data).n_iter_
        for data, tol in [(X, 0.01), (X * 1e-6, 0.01), (X, 0)]
    ]
    assert steps[0] == steps[1] < steps[2]


def test_extra_memory_is_at_most_three_times_the_input(rng):
    X = rng.random((200_000, 3))
    tracemalloc.start()
    KMeans(8, n_init=2, tol=0.05, random_state=0).fit(X)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak <= 3 * X.nbytes


def test_the_loop_yields_the_lectures_rounds():
    rounds = list(k_means(column(1, 2, 3, 10, 11), column(1, 2)))
    assert [(m.ravel().tolist(), labels.tolist()) for m, labels in rounds] == [
        ([1, 2], [0, 1, 1, 1, 1]),
        ([1, 6.5], [0, 0, 0, 1, 1]),
        ([2, 10.5], [0, 0, 0, 1, 1]),
    ]


def test_the_loop_ends_with_fewer_distinct_points_than_centres():
    X = column(0.1, 0.1, 0.1, 5, 5)
    *_, (centers, labels) = k_means(X, column(7, 7, 7))
    assert_array_equal(centers[labels], X)


@both
def test_a_run_that_ends_at_max_iter_does_not_warn(kind):
    model = kind(2, init=column(1, 2), max_iter=2).fit(column(1, 2, 3, 10, 11))
    assert_array_equal(model.cluster_centers_, column(2, 10.5))


def rounds_of_each_run(capsys):
    return [run.count("\n") for run in capsys.readouterr().out.split("Iteration 0")[1:]]


@pytest.mark.parametrize(
    ("n", "n_init", "runs"), [(40, "auto", 30), (3000, "auto", 5), (3000, 6, 6)]
)
def test_auto_stops_restarting_on_a_large_table_once_runs_agree(
    n, n_init, runs, rng, capsys
):
    KMeans(3, n_init=n_init, verbose=1, random_state=0).fit(
        rng.integers(5, size=(n, 25))
    )
    assert len(rounds_of_each_run(capsys)) == runs


def test_auto_goes_on_while_runs_disagree(capsys):
    X, _ = make_blobs(3000, 5, centers=8, random_state=0)
    KMeans(init="forgy", verbose=1, random_state=0).fit(X)
    assert len(rounds_of_each_run(capsys)) > 5


def test_giving_up_lost_runs_saves_rounds_and_costs_little(rng, capsys):
    X = rng.lognormal(size=(3000, 20))
    model = KMeans(n_init=5, verbose=1, random_state=0).fit(X)
    same_starts = np.random.default_rng(0)
    whole = [KMeans(n_init=1, random_state=same_starts).fit(X) for _ in range(5)]
    assert_array_equal(update(X, model.labels_, 8), model.cluster_centers_)
    assert model.inertia_ <= 1.01 * min(run.inertia_ for run in whole)
    assert sum(rounds_of_each_run(capsys)) < 0.8 * sum(run.n_iter_ for run in whole)


def test_a_relocation_is_not_taken_for_a_stall():
    model = KMeans(3, init=column(-5, 15, 100), tol=1e6).fit(column(0, 1, 2, 10, 11))
    assert model.inertia_ < 3


@both
@pytest.mark.parametrize("seed", range(3))
def test_defaults_find_many_planted_groups(kind, seed):
    X, groups = make_blobs(1000, 10, centers=20, random_state=1)
    labels = kind(20, random_state=seed).fit_predict(X)
    assert adjusted_rand_score(groups, labels) == 1


@pytest.mark.parametrize("scaled", [False, True])
@pytest.mark.parametrize("load", [load_iris, load_wine])
@pytest.mark.parametrize("seed", range(2))
def test_defaults_are_as_good_as_scikit_learns(load, scaled, seed):
    X = standardize(load().data) if scaled else load().data
    ours = KMeans(random_state=seed).fit(X)
    assert ours.inertia_ <= 1.05 * cluster.KMeans(random_state=seed).fit(X).inertia_
    assert_array_equal(update(X, ours.labels_, 8), ours.cluster_centers_)


def test_a_start_whose_squares_overflow_is_refused():
    with pytest.raises(ValueError, match="init has values too large"):
        KMeans(1, init=[[1e200]]).fit(column(0, 1))


def test_only_a_long_run_on_auto_ends_before_its_centres_rest(rng, monkeypatch):
    X = rng.normal(size=(3000, 5))
    exact = KMeans(8, init=X[:8], tol=0).fit(X)
    assert KMeans(8, init=X[:8]).fit(X).n_iter_ == exact.n_iter_
    monkeypatch.setattr("lib.estimators.kmeans.EXACT_WORK", 10 * 8 * X.size)
    early = KMeans(8, init=X[:8]).fit(X)
    assert 10 <= early.n_iter_ < exact.n_iter_
    assert early.inertia_ < 1.001 * exact.inertia_
    assert KMeans(8, init=X[:8], tol=0).fit(X).n_iter_ == exact.n_iter_
