"""k-means with restarts and input checks, which k-medians shares."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, ClusterMixin

from lib import kmeans, seeding
from lib._support.blocks import in_blocks, in_fast_order
from lib._support.empty_clusters import Loop, empty_clusters, relocate
from lib._support.ties import is_lower
from lib._support.types import Distances, Floats, Indices, Seed
from lib.estimators import _validation as check
from lib.estimators._base import Transformer, warn_of_duplicates, warn_of_max_iter

AGREEMENT = 0.01  # runs whose costs differ by at most this share count as equally good
PATIENCE = 10  # rounds in which a run must be able to catch up with the best
LEAST_GAIN = 0.001  # share of the best cost that is worth the end of another long run
EXACT_WORK = 1_000_000_000  # n × k × p × rounds: a second or two
LATE_TOL = 1e-5


class Steps(NamedTuple):
    """Where k-means and k-medians differ."""

    loop: Loop
    assign: Callable[[Floats, Floats], Indices]
    cost: Callable[[Floats, Indices, Floats], float]
    sample_costs: Distances  # what each sample would add at each centre
    power: int  # of the distance in that cost


class Run(NamedTuple):
    """The way from one start to its result."""

    centers: list[Floats]
    costs: list[float]
    labels: Indices
    converged: bool


@dataclass(eq=False, repr=False)
class CenterClustering(Transformer, ClusterMixin, BaseEstimator):
    """Run a step module's loop from several starts, and keep the best run."""

    n_clusters: int = 8
    _: KW_ONLY
    init: str | ArrayLike = "greedy-k-means++"
    n_init: int | str = "auto"
    max_iter: int = 300
    tol: float | str = "auto"
    verbose: int = 0
    random_state: Seed = None

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        """Cluster the rows of ``X`` (n, p). ``y`` is ignored."""
        X = in_fast_order(check.fit_data(self, X))
        k = check.count("n_clusters", self.n_clusters, n_samples=len(X))
        check.integer("max_iter", self.max_iter)
        if self.tol != "auto":
            check.number("tol", self.tol)
        best = self._best_run(X, k)
        if best.costs[-1] == 0 and (empty := empty_clusters(best.labels, k)):
            warn_of_duplicates(k - len(empty), k)
        elif not best.converged:
            warn_of_max_iter(type(self).__name__, self.max_iter)
        self.cluster_centers_ = best.centers[-1]
        self.labels_ = best.labels
        self.inertia_ = best.costs[-1]
        self.n_iter_ = len(best.centers) - 1
        self.centers_history_ = np.array(best.centers)
        self.inertia_history_ = np.array(best.costs)
        self._n_features_out = k
        return self

    def predict(self, X: ArrayLike) -> Indices:
        """Index (n,) of the nearest centre for each row of ``X`` (n, p)."""
        return self._steps().assign(check.new_data(self, X), self.cluster_centers_)

    def transform(self, X: ArrayLike) -> Floats:
        """Distances (n, k) from the rows of ``X`` (n, p) to the centres."""
        X, steps = check.new_data(self, X), self._steps()
        costs = in_blocks(steps.sample_costs, axis=1)(X, self.cluster_centers_)
        return costs.T ** (1 / steps.power)

    def score(self, X: ArrayLike, y: object = None) -> float:
        """Minus the cost of ``X`` (n, p) under the fitted centres."""
        X, centers = check.new_data(self, X), self.cluster_centers_
        steps = self._steps()
        return -steps.cost(X, steps.assign(X, centers), centers)

    def _best_run(self, X: Floats, k: int) -> Run:
        """Run from each start, or with ``"auto"`` until enough runs agree."""
        if self.n_init == "auto":
            by_size = min(300_000 // len(X), 3_000_000 // X.size)
            n_runs = max(min(int(np.clip(by_size, 3, 30)), 300 // k), 1)
            enough = max(10_000 // len(X), 5)
        else:
            n_runs = enough = check.integer("n_init", self.n_init)
        starts = self._starts(X, k, n_runs)
        best = self._run(X, next(starts))
        costs = [best.costs[-1]]
        runs_are_long = len(X) > 1_000 and X.size > 50_000
        for start in starts:
            to_beat = (1 - LEAST_GAIN) * best.costs[-1] if runs_are_long else np.inf
            run = self._run(X, start, to_beat)
            costs.append(run.costs[-1])
            if is_lower(run.costs[-1], min(best.costs[-1], to_beat)):
                best = run
            del run  # frees its labels before the next run
            if sum(cost <= (1 + AGREEMENT) * min(costs) for cost in costs) >= enough:
                break
        return best

    def _run(self, X: Floats, start: Floats, to_beat: float = np.inf) -> Run:
        """Follow the loop to its end, to ``tol`` or ``max_iter``, or until it has lost.

        It has lost if ``PATIENCE`` rounds at its present pace would miss ``to_beat``.
        """
        steps = self._steps()
        history: list[Floats] = []
        costs: list[float] = []
        updated_from = None  # the labels that the last update was given
        rounds = steps.loop(X, start)
        for centers, labels in rounds:
            history.append(np.array(centers, float))
            costs.append(steps.cost(X, labels, history[-1]))
            if self.verbose:
                print(f"Iteration {len(history) - 1}: inertia {costs[-1]:.6g}")
            empty = empty_clusters(labels, len(start))
            if updated_from is not None and not empty:
                pace = abs(costs[-2] - costs[-1])
                tol = self._tol(work=X.size * len(start) * len(history))
                if tol > 0 and pace <= tol * costs[-1]:
                    break
                if costs[-1] - PATIENCE * pace > to_beat:
                    return Run(history, costs, labels, converged=False)
            if len(history) > self.max_iter:
                # Only the loop knows if it is done. Asking it costs a round.
                is_calm = updated_from is None or np.array_equal(labels, updated_from)
                converged = is_calm and next(rounds, None) is None
                if empty:  # even a run that is cut short should use every centre
                    history[-1] = relocate(X, centers, empty, steps.sample_costs)
                    labels = steps.assign(X, history[-1])
                    costs[-1] = steps.cost(X, labels, history[-1])
                return Run(history, costs, labels, converged)
            updated_from = None if empty else labels
        return Run(history, costs, labels, converged=True)

    def _tol(self, work: int) -> float:
        """In large data, a few samples can change sides for hundreds of rounds."""
        if isinstance(self.tol, str):
            return LATE_TOL if work > EXACT_WORK else 0
        return self.tol

    def _starts(self, X: Floats, k: int, n_runs: int) -> Iterator[Floats]:
        """The starting centres (k, p) of each run."""
        rng = check.rng(self.random_state)
        if not isinstance(self.init, str):
            return iter([check.start("init", self.init, (k, X.shape[1]))])
        costs = in_blocks(self._steps().sample_costs, axis=1)
        rules: dict[str, Callable[..., Floats]] = {
            "greedy-k-means++": partial(seeding.greedy_plus_plus, distances=costs),
            "k-means++": seeding.kmeans_plus_plus,
            "forgy": seeding.forgy,
            "random": seeding.forgy,  # scikit-learn's name
            "random-partition": seeding.random_partition,
        }
        draw = rules[check.choice("init", self.init, rules)]
        return (draw(X, k, rng) for _ in range(n_runs))

    @abstractmethod
    def _steps(self) -> Steps:
        """Looked up at each use, so that a step which a student replaces counts."""


class KMeans(CenterClustering):
    """Find k centres with a small sum of squared errors (SSE), by Lloyd's algorithm.

    A sample that is equally near to several centres, to 12 digits, goes to the one
    with the lowest index. A centre that gets no sample moves to the sample
    farthest from all centres. Values must lie within ±1e100.

    Args:
        n_clusters: The number k of clusters.
        init: ``"greedy-k-means++"`` (the best of several draws for each centre), the
            lecture's ``"k-means++"``, ``"forgy"`` (also called ``"random"``),
            ``"random-partition"``, or the starting centres (k, p), which run once.
        n_init: The number of starts; the lowest SSE wins. With over 1,000 samples and
            50,000 entries, a run is given up once ten more rounds at its pace would
            not beat the best SSE by 0.1 %.
            ``"auto"`` is 30 for up to 10,000 samples and 100,000 entries, and falls to
            3 at ten times either; at most 300 / k, and at least 1. It ends sooner once
            10,000 / n runs, and at least 5, lie within 1 % of the best.
        max_iter: The most rounds in one run.
        tol: Also stop when a round changes the SSE by at most this share. With 0, a run
            ends only when no centre moves. ``"auto"`` is 0, and 1e-5 once
            n × k × p × rounds exceeds 1,000,000,000.
        verbose: If not 0, print the SSE of every round.
        random_state: Seeds the starts.

    Attributes:
        cluster_centers_ (k, p): The centres of the best run.
        labels_ (n,): The nearest of these centres for each sample.
        inertia_: Their SSE.
        n_iter_: The number of rounds that moved a centre in the best run.
        centers_history_ (n_iter + 1, k, p): Its start, then its centres after each.
        inertia_history_ (n_iter + 1,): Their SSE, each sample at its nearest centre.

    >>> model = KMeans(2, init=[[2], [10]]).fit([[1], [2], [3], [10], [11]])
    >>> model.cluster_centers_.tolist(), model.inertia_
    ([[2.0], [10.5]], 2.5)
    """

    def _steps(self) -> Steps:
        distances = kmeans.squared_distances
        return Steps(kmeans.k_means, kmeans.assign, kmeans.sse, distances, power=2)
