"""k-means for every small k, on a sample where the table is long."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.spatial.distance import pdist, squareform
from sklearn.metrics import silhouette_score

from lib._support.languages import Text
from lib._support.types import Floats, Indices
from lib.estimators.kmeans import KMeans
from lib.tables import TableError

MAX_K = 10
#: The most samples on which each k is tried.
TRIAL_SAMPLE = 10_000
#: The most samples in a plot or a silhouette, which needs all their distances.
SHOWN_SAMPLE = 2_000


@dataclass(frozen=True)
class Trials:
    """One fit for each k from 1, and the measures to choose among them."""

    models: dict[int, KMeans]
    #: Indexed by k: ``SSE``, and ``silhouette``, which is NaN where undefined.
    scores: pd.DataFrame

    @property
    def best_k(self) -> int:
        """The smallest k with the highest silhouette; tiny clusters come last."""
        silhouettes = self.scores["silhouette"].iloc[1:].fillna(-1).round(9)
        sound = [k for k in silhouettes.index if not has_tiny(self.models[k].labels_)]
        return int((silhouettes[sound] if sound else silhouettes).idxmax())

    def labels(self, X: Floats, k: int) -> Indices:
        """The cluster of every row of the X of the trials; 0 is the largest."""
        if k not in self.models:
            raise TableError(
                Text(
                    "Hier sind höchstens {k} Cluster möglich.",
                    "这里最多只能分成 {k} 个簇。",
                    k=len(self.models),
                )
            )
        model = self.models[k]
        if len(X) > TRIAL_SAMPLE:
            model = KMeans(k, init=model.cluster_centers_, tol=1e-4).fit(X)
        labels = model.predict(X)
        by_size = np.argsort(-np.bincount(labels), kind="stable")
        return np.argsort(by_size)[labels]


def has_tiny(labels: Indices) -> bool:
    """Whether a cluster is just one or two rows, and at most a twentieth of all."""
    return bool(np.bincount(labels).min() <= min(2, len(labels) // 20))


def by_value(X: Floats) -> Indices:
    """An order of the rows that does not depend on their order in the file."""
    return np.lexsort(X.T)


def sample_rows(n: int, size: int = SHOWN_SAMPLE) -> Indices:
    """At most ``size`` of n positions, in order, and the same ones every time."""
    return np.sort(np.random.default_rng(0).choice(n, min(n, size), replace=False))


def try_cluster_counts(X: Floats) -> Trials:
    """Fit k-means to X (n, p) for k = 1 to 10, or as far as its distinct rows go."""
    X = X[by_value(X)]
    rows = sample_rows(len(X), TRIAL_SAMPLE)
    if len(_distinct(X[rows])) < MAX_K:  # the sample may have missed rare values
        rows = np.union1d(rows, _distinct(X))
    tried = X[rows]
    most = len(_distinct(tried))
    if most < 2:
        raise TableError(
            Text(
                "In den gewählten Spalten sind alle Datenpunkte gleich.",
                "在所选的列中，所有样本都完全相同。",
            )
        )
    models = {
        k: KMeans(k, n_init=10, max_iter=1000, random_state=0).fit(tried)
        for k in range(1, most + 1)
    }
    shown = sample_rows(len(tried))
    distances = squareform(pdist(tried[shown]))
    scores = pd.DataFrame(
        [
            (model.inertia_, _silhouette(distances, model.labels_[shown]))
            for model in models.values()
        ],
        index=pd.Index(models, name="k"),
        columns=["SSE", "silhouette"],
    )
    return Trials(models, scores)


def _distinct(X: Floats) -> Indices:
    """The positions of the first ``MAX_K`` different rows."""
    return np.flatnonzero(~pd.DataFrame(X).duplicated())[:MAX_K]


def _silhouette(distances: Floats, labels: Indices) -> float:
    if not 1 < len(set(labels)) < len(labels):
        return np.nan
    return silhouette_score(distances, labels, metric="precomputed")
