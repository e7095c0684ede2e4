"""k-means with restarts and input checks, which k-medians shares."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Literal, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.distance import cdist
from sklearn.base import BaseEstimator, ClusterMixin

from lib import kmeans, seeding
from lib._support.ties import is_lower
from lib._support.types import Floats, Indices, Seed
from lib.estimators import _validation as check
from lib.estimators._base import Transformer, warn_of_duplicates, warn_of_max_iter


class Steps(NamedTuple):
    """Where k-means and k-medians differ."""

    loop: Callable[[Floats, Floats], Iterator[tuple[Floats, Indices]]]
    assign: Callable[[Floats, Floats], Indices]
    cost: Callable[[Floats, Indices, Floats], float]
    sample_costs: kmeans.Distances  # what each sample would add at each centre
    metric: Literal["euclidean", "cityblock"]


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
    tol: float = 0.0
    verbose: int = 0
    random_state: Seed = None

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        """Cluster the rows of ``X`` (n, p). ``y`` is ignored."""
        X = check.fit_data(self, X, order="C")
        k = check.count("n_clusters", self.n_clusters, n_samples=len(X))
        check.integer("max_iter", self.max_iter)
        check.number("tol", self.tol)
        starts = self._starts(X, k)
        best = self._run(X, next(starts))
        for start in starts:
            run = self._run(X, start)
            if is_lower(run.costs[-1], best.costs[-1]):
                best = run
            del run  # frees its labels before the next run
        if best.costs[-1] == 0 and (empty := kmeans.empty_clusters(best.labels, k)):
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
        X = check.new_data(self, X)
        return cdist(X, self.cluster_centers_, self._steps().metric)

    def score(self, X: ArrayLike, y: object = None) -> float:
        """Minus the cost of ``X`` (n, p) under the fitted centres."""
        X, centers = check.new_data(self, X), self.cluster_centers_
        steps = self._steps()
        return -steps.cost(X, steps.assign(X, centers), centers)

    def _run(self, X: Floats, start: Floats) -> Run:
        """Follow the loop until it ends, or until ``tol`` or ``max_iter`` ends it."""
        steps = self._steps()
        history: list[Floats] = []
        costs: list[float] = []
        updated_from = None  # the labels that the last update was given
        for centers, labels in steps.loop(X, start):
            history.append(centers)
            costs.append(steps.cost(X, labels, centers))
            if self.verbose:
                print(f"Iteration {len(history) - 1}: inertia {costs[-1]:.6g}")
            empty = kmeans.empty_clusters(labels, len(start))
            if updated_from is not None and not empty:
                stalled = self.tol > 0 and costs[-2] - costs[-1] <= self.tol * costs[-1]
                if stalled or np.array_equal(labels, updated_from):
                    break
            if len(history) > self.max_iter:
                if empty:  # even a run that is cut short should use every centre
                    history[-1] = kmeans.relocate(X, centers, empty, steps.sample_costs)
                    labels = steps.assign(X, history[-1])
                    costs[-1] = steps.cost(X, labels, history[-1])
                return Run(history, costs, labels, converged=False)
            updated_from = None if empty else labels
        return Run(history, costs, labels, converged=True)

    def _starts(self, X: Floats, k: int) -> Iterator[Floats]:
        """The starting centres (k, p) of each run."""
        rng = check.rng(self.random_state)
        if self.n_init == "auto":
            by_size = int(np.clip(300_000 // len(X), 3, 30))
            n_runs = max(min(by_size, 300 // k), 1)
        else:
            n_runs = check.integer("n_init", self.n_init)
        if isinstance(self.init, str):
            costs = self._steps().sample_costs
            rules: dict[str, Callable[..., Floats]] = {
                "greedy-k-means++": partial(seeding.greedy_plus_plus, distances=costs),
                "k-means++": seeding.kmeans_plus_plus,
                "forgy": seeding.forgy,
                "random": seeding.forgy,  # scikit-learn's name
                "random-partition": seeding.random_partition,
            }
            draw = rules[check.choice("init", self.init, rules)]
            return (draw(X, k, rng) for _ in range(n_runs))
        return iter([check.start("init", self.init, (k, X.shape[1]))])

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
        n_init: The number of starts; the lowest SSE wins. ``"auto"`` is 30 for up to
            10,000 samples and falls to 3 at 100,000; at most 300 / k, and at least 1.
        max_iter: The most rounds in one run.
        tol: Also stop when a round lowers the SSE by at most this share. With 0, a run
            ends only when no centre moves.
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
        return Steps(kmeans.k_means, kmeans.assign, kmeans.sse, distances, "euclidean")
