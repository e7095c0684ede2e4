"""k-medoids with scikit-learn's interface."""

from dataclasses import KW_ONLY, dataclass
from itertools import islice
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.distance import cdist
from sklearn.base import BaseEstimator, ClusterMixin
from sklearn.utils import Tags

from lib import kmedoids
from lib._support.types import Floats, Indices, Seed
from lib.estimators import _validation as check
from lib.estimators._base import Transformer, warn, warn_of_duplicates

METRICS = ("euclidean", "manhattan", "sqeuclidean", "chebyshev", "precomputed")


@dataclass(eq=False, repr=False)
class KMedoids(Transformer, ClusterMixin, BaseEstimator):
    """Choose k samples as centres, with a small sum of distances to them.

    PAM builds a start greedily, then swaps a medoid for another sample while that
    lowers the cost. No single swap improves the result, but it need not be the best
    of all. Every tie goes to the lowest index. PAM holds all n × n distances and
    takes at most 5,000 samples.

    Args:
        n_clusters: The number k of clusters.
        metric: ``"euclidean"``, ``"manhattan"``, ``"sqeuclidean"``, ``"chebyshev"`` or
            ``"precomputed"``. With the last, each row of ``X`` holds the
            dissimilarities of one sample to the n training samples.
        init: The greedy ``"build"``, ``"random"`` samples, or k indices of samples.
        max_iter: The most searches for a swap.
        verbose: If not 0, print the cost after every swap.
        random_state: Seeds ``init="random"``.

    Attributes:
        medoid_indices_ (k,): The rows of ``X`` that are the medoids.
        cluster_centers_ (k, p): These rows; None if the distances were precomputed.
        labels_ (n,): The nearest medoid for each sample, from 0 to k − 1.
        inertia_: The sum of the distances to them, not squared.
        n_iter_: The number of searches for a swap, the last, fruitless one included.
        medoids_history_ (swaps + 1, k): The indices at the start and after each swap.
        inertia_history_ (swaps + 1,): The cost of each of these.

    >>> model = KMedoids(2).fit([[1], [2], [3], [10], [11]])
    >>> model.cluster_centers_.tolist(), model.inertia_
    ([[2.0], [10.0]], 3.0)
    """

    n_clusters: int = 8
    _: KW_ONLY
    metric: str = "euclidean"
    init: str | ArrayLike = "build"
    max_iter: int = 300
    verbose: int = 0
    random_state: Seed = None

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        """Cluster the rows of ``X`` (n, p). ``y`` is ignored."""
        X = check.fit_data(self, X)
        check.pairwise_size(len(X), "KMedoids")
        k = check.count("n_clusters", self.n_clusters, n_samples=len(X))
        check.integer("max_iter", self.max_iter)
        precomputed = check.choice("metric", self.metric, METRICS) == "precomputed"
        D = check.distance_matrix(X) if precomputed else self._measure(X, X)

        history, costs = [], []
        for medoids in islice(kmedoids.pam(D, self._start(D, k)), self.max_iter + 1):
            history.append(medoids)
            costs.append(kmedoids.total_distance(D, medoids))
            if self.verbose:
                print(f"Swap {len(costs) - 1}: inertia {costs[-1]:.6g}")
        if len(history) > self.max_iter:
            swaps = f"max_iter={self.max_iter} swaps"
            warn(f"KMedoids did not converge in {swaps}. Raise max_iter.")

        self.n_iter_ = min(len(history), self.max_iter)
        self.medoid_indices_ = np.array(medoids)
        self.cluster_centers_ = None if precomputed else X[medoids]
        self.labels_ = kmedoids.assign(D[medoids])
        self.inertia_ = costs[-1]
        self.medoids_history_ = np.array(history)
        self.inertia_history_ = np.array(costs)
        self._n_features_out = k
        n_used = len(np.unique(self.labels_))
        if n_used < k and self.inertia_ == 0:
            warn_of_duplicates(n_used, k)
        return self

    def predict(self, X: ArrayLike) -> Indices:
        """Index (n,) of the nearest medoid for each row of ``X`` (n, p)."""
        return kmedoids.assign(self._distances(X).T)

    def transform(self, X: ArrayLike) -> Floats:
        """Distances (n, k) from the rows of ``X`` (n, p) to the medoids."""
        return self._distances(X)

    def score(self, X: ArrayLike, y: object = None) -> float:
        """Minus the sum of distances from ``X`` (n, p) to the nearest medoids."""
        from_medoids = self._distances(X).T
        return -kmedoids.total_distance(from_medoids, list(range(len(from_medoids))))

    def _start(self, D: Floats, k: int) -> list[int]:
        n = len(D)
        rng = check.rng(self.random_state)
        if isinstance(self.init, str):
            if check.choice("init", self.init, ("build", "random")) == "build":
                return kmedoids.build(D, k)
            return rng.choice(n, k, replace=False).tolist()
        check.not_missing(self.init, "init")
        indices = np.asarray(self.init)
        if (
            indices.shape != (k,)
            or indices.dtype.kind not in "iu"
            or len(np.intersect1d(indices, np.arange(n))) < k
        ):
            raise ValueError(
                f"init must hold {k} different row indices from 0 to {n - 1}, "
                f"got {self.init!r}."
            )
        return indices.tolist()

    def _distances(self, X: ArrayLike) -> Floats:
        X = check.new_data(self, X)
        if self.cluster_centers_ is not None:
            return self._measure(X, self.cluster_centers_)
        return check.distances(X)[:, self.medoid_indices_]

    def _measure(self, X: Floats, Y: Floats) -> Floats:
        metric: Any = "cityblock" if self.metric == "manhattan" else self.metric
        return cdist(X, Y, metric)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.pairwise = self.metric == "precomputed"
        tags.input_tags.positive_only = self.metric == "precomputed"
        return tags
