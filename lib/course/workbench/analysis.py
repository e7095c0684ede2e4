"""From a table and the reader's settings to clusters, axes and outliers."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from lib import PCA, min_max_scale, standardize
from lib._support.languages import Text, fused
from lib._support.types import Floats, Indices
from lib.course.workbench.clustering import (
    TRIAL_SAMPLE,
    Trials,
    by_value,
    sample_rows,
    try_cluster_counts,
)
from lib.course.workbench.columns import CLUSTER, OUTLIER
from lib.course.workbench.outliers import find_outliers, find_strays
from lib.course.workbench.samples import SAMPLE, Samples, Settings, take_samples
from lib.course.workbench.separation import count_separate_groups
from lib.estimators._validation import MAX_MAGNITUDE
from lib.tables import TableError, save_table

SCALINGS: dict[str, Callable[[Floats], Floats]] = {
    "standardize": standardize,
    "min-max": min_max_scale,
    "none": np.asarray,
}
NO_CLUSTER = -1
#: Below this silhouette, a common rule of thumb sees no real groups.
WEAK_SILHOUETTE = 0.25


@dataclass(frozen=True)
class Analysis(Samples):
    """Every result for one table and one set of settings, by position in ``table``."""

    settings: Settings
    pca: PCA
    #: The scores (n, 2), or (n, 1) for a single feature; NaN without a cluster.
    scores: Floats
    trials: Trials
    k: int
    #: ``NO_CLUSTER`` for a row that was left out or set apart.
    labels: Indices
    #: How many groups with gaps between them the clusters form; 1 means none.
    n_groups: int
    #: The rows set apart, as :func:`find_strays` returns them.
    strays: pd.DataFrame
    #: Those, and what :func:`find_outliers` finds among the others.
    outliers: pd.DataFrame

    def save(self, path: str | os.PathLike[str], language: str | None = None) -> Path:
        """Write the table with clusters, scores and outlier marks to a new file.

        The new columns are named in ``language``, or else for readers of any.
        """
        clusters = pd.Series(self.labels, dtype="Int64").mask(self.labels == NO_CLUSTER)
        is_outlier = clusters * 0
        is_outlier[self.outliers.index] = 1
        scores = {f"PC{j}": z for j, z in enumerate(self.scores.T, start=1)}
        cluster = CLUSTER.resolve(language) if language else "Cluster"
        outlier = OUTLIER.resolve(language) if language else fused(OUTLIER)
        added = {cluster: clusters, **scores, outlier: is_outlier}
        table = self.table
        if language and self.settings.samples_in_columns:
            table = table.rename_axis(SAMPLE.resolve(language))
        return save_table(table, path, added)


def analyse(table: pd.DataFrame, settings: Settings) -> Analysis:
    """Run every step. Whatever the reader can mend is a :class:`TableError`."""
    samples = take_samples(table, settings)
    X, names = samples.features.to_numpy(), list(samples.features.columns)
    used = np.flatnonzero(~np.isnan(X).any(axis=1))
    _check_usable(X[used])
    used = used[by_value(X[used])]  # even the rounding of a mean depends on the order
    strays = find_strays(X[used], names).iloc[: 0 if settings.keep_strays else None]
    strays.index, used = used[strays.index], np.delete(used, strays.index)
    outliers = find_outliers(X[used], names, settings.threshold)
    outliers.index = used[outliers.index]

    X_scaled = SCALINGS[settings.scaling](X[used])
    trials = try_cluster_counts(X_scaled)
    k = settings.k or trials.best_k
    labels = np.full(len(X), NO_CLUSTER)
    labels[used] = trials.labels(X_scaled, k)
    pca = PCA(min(2, len(names))).fit(X_scaled)
    scores = np.full((len(X), len(pca.components_)), np.nan)
    scores[used] = pca.transform(X_scaled)
    return Analysis(
        **vars(samples),
        settings=settings,
        pca=pca,
        scores=scores,
        trials=trials,
        k=k,
        labels=labels,
        n_groups=_count_groups(X_scaled, labels[used], trials),
        strays=strays,
        outliers=pd.concat([strays, outliers]),
    )


def _count_groups(X: Floats, labels: Indices, trials: Trials) -> int:
    # With many features and few rows, k-means finds a gap in any noise.
    if trials.scores["silhouette"].max() < WEAK_SILHOUETTE:
        return 1
    rows = sample_rows(len(X), TRIAL_SAMPLE)
    return count_separate_groups(X[rows], labels[rows])


def _check_usable(X: Floats) -> None:
    if len(X) < 3:
        raise TableError(
            Text(
                "Nötig sind mindestens 3 Datenpunkte, hier sind es {n}.",
                "至少需要 3 个样本，而这里只有 {n} 个。",
                n=len(X),
            )
        )
    largest = max(X.max(), -X.min())
    if largest > MAX_MAGNITUDE or 0 < largest < 1 / MAX_MAGNITUDE:
        raise TableError(
            Text(
                "Mit Zahlen der Größenordnung {size:.0e} lassen sich keine Abstände "
                "berechnen. Wähle eine andere Einheit.",
                "数量级为 {size:.0e} 的数无法用来计算距离。请换一个单位。",
                size=largest,
            )
        )
