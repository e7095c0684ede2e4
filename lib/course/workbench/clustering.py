"""k-means for every small k and the search for gaps, on a sample of a long table."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.spatial.distance import pdist, squareform
from sklearn.metrics import silhouette_score

from lib._support.languages import Text
from lib._support.types import Floats, Indices
from lib.course.workbench.separation import MAX_GROUPS, Gap, find_gaps, group_labels
from lib.estimators.kmeans import KMeans
from lib.tables import TableError

MAX_K = 10
#: The most samples on which each k is tried.
TRIAL_SAMPLE = 10_000
#: The most samples in a plot or a silhouette, which needs all their distances.
SHOWN_SAMPLE = 2_000
#: Above this silhouette, clusters may be groups with too few rows to prove a gap.
STRONG_SILHOUETTE = 0.7

GROUPS = Text(
    "Zwischenräume trennen {n} Gruppen: Dort liegen die Punkte höchstens {share} % so "
    "dicht wie zu beiden Seiten.",
    "空隙把数据分成了 {n} 组：每处空隙里，点的密度至多是两侧的 {share}%。",
)
NO_GROUPS = Text(
    "Keine klaren Gruppen gefunden: In keiner geprüften Richtung zeigt sich ein "
    "deutlicher Zwischenraum zwischen den Punkten. Feste Stufen, wie bei Noten oder "
    "Codes, zählen dabei nicht.",
    "没有找到清晰的分组：在检查过的各个方向上，点与点之间都没有明显的空隙。"
    "等级、代码这类固定取值之间的间隔不算在内。",
)
UNDECIDED = Text(
    "Die Silhouette spricht für {k} Cluster, aber um alle Zwischenräume nachzuweisen, "
    "reichen die Punkte nicht.",
    "轮廓系数支持分成 {k} 个簇，但样本太少，无法逐一确认簇与簇之间的空隙。",
)
MORE = Text(
    "Weiter wurde nicht gesucht; es kann mehr Cluster geben.",
    "没有再往上尝试，实际的簇可能更多。",
)


@dataclass(frozen=True)
class Trials:
    """One fit for each k from 1, and the measures to choose among them."""

    models: dict[int, KMeans]
    #: Indexed by k: ``SSE``, and ``silhouette``, which is NaN where undefined.
    scores: pd.DataFrame
    gaps: list[Gap]

    @property
    def n_groups(self) -> int:
        """How many groups the gaps set apart; 1 means none."""
        return len(self.gaps) + 1

    @property
    def best_k(self) -> int:
        """The number of groups, or else the smallest k with the highest silhouette."""
        silhouettes = self.scores["silhouette"].iloc[1:].fillna(-1).round(9)
        labels = [self.models[k].labels_ for k in silhouettes.index]
        # A cluster of one or two rows flatters the silhouette, so its k comes last.
        is_tiny = [np.bincount(y).min() <= min(2, len(y) // 20) for y in labels]
        k = int(silhouettes.sub(np.multiply(is_tiny, 2)).idxmax())
        is_finer = k > self.n_groups and silhouettes[k] > STRONG_SILHOUETTE
        return self.n_groups if self.gaps and not is_finer else k

    @property
    def is_undecided(self) -> bool:
        """Whether the silhouette shows groups that are too small to prove each gap."""
        if self.gaps:
            return self.best_k > self.n_groups
        sizes = np.bincount(self.models[self.best_k].labels_)
        is_strong = self.scores["silhouette"][self.best_k] > STRONG_SILHOUETTE
        return bool(is_strong and 2 < sizes.min() <= sizes.max() < 20)  # no long tail

    @property
    def verdict(self) -> list[Text]:
        """What the search for gaps has measured, in sentences."""
        k = self.best_k
        if self.is_undecided:
            return [UNDECIDED.format(k=k)] + [MORE] * (k == MAX_K)
        if not self.gaps:
            return [NO_GROUPS]
        share = int(100 * max(gap.density for gap in self.gaps)) + 1
        return [GROUPS.format(n=k, share=share)] + [MORE] * (k == MAX_GROUPS)

    def labels(self, X: Floats, k: int) -> Indices:
        """The groups if there are k, or else k-means' clusters; 0 is the largest."""
        if k == self.n_groups:
            labels = group_labels(X, self.gaps)
        elif k in self.models:
            model = self.models[k]
            if len(X) > TRIAL_SAMPLE:
                start = model.cluster_centers_
                model = KMeans(k, init=start, n_init=1, tol=1e-4).fit(X)
            labels = model.predict(X)
        else:
            message = Text(
                "Hier sind höchstens {k} Cluster möglich.",
                "这里最多只能分成 {k} 个簇。",
            )
            raise TableError(message.format(k=len(self.models)))
        by_size = np.argsort(-np.bincount(labels), kind="stable")
        return np.argsort(by_size)[labels]


def sample_rows(n: int, size: int = SHOWN_SAMPLE) -> Indices:
    """At most ``size`` of n positions, in order, and the same ones every time."""
    return np.sort(np.random.default_rng(0).choice(n, min(n, size), replace=False))


def try_cluster_counts(X: Floats) -> Trials:
    """Fit k-means to X (n, p) for k = 1 to 10, and look for groups with gaps."""
    X = X[np.lexsort(X.T)]  # so that the order of the file has no effect
    rows = sample_rows(len(X), TRIAL_SAMPLE)
    distinct = np.flatnonzero(~pd.DataFrame(X).duplicated())[:MAX_K]
    if len(distinct) < 2:
        message = Text(
            "In den gewählten Spalten sind alle Datenpunkte gleich.",
            "在所选的列中，所有样本都完全相同。",
        )
        raise TableError(message)
    if len(np.unique(X[rows], axis=0)) < MAX_K:  # the sample may miss rare values
        rows = np.union1d(rows, distinct)
    tried, shown = X[rows], sample_rows(len(rows))
    distances = squareform(pdist(tried[shown]))
    models, scores = {}, pd.DataFrame(columns=["SSE", "silhouette"], dtype=float)
    for k in range(1, len(distinct) + 1):
        models[k] = KMeans(k, n_init=10, max_iter=1000, random_state=0).fit(tried)
        scores.loc[k, "SSE"], labels = models[k].inertia_, models[k].labels_[shown]
        if 1 < len(set(labels)) < len(labels):
            silhouette = silhouette_score(distances, labels, metric="precomputed")
            scores.loc[k, "silhouette"] = silhouette
    return Trials(models, scores.rename_axis("k"), find_gaps(tried))
