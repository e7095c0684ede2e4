"""From a table and the reader's settings to clusters, axes and outliers."""

import os
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pandas as pd

from lib import PCA, min_max_scale, standardize
from lib._support.languages import Text, fused
from lib._support.types import MAX_MAGNITUDE, Floats, Indices
from lib.course.workbench.clustering import Trials, try_cluster_counts
from lib.course.workbench.columns import CLUSTER, OUTLIER
from lib.course.workbench.outliers import find_outliers, find_strays
from lib.tables import TableError, columns_as_samples, save_table
from lib.tables.limits import MAX_COLUMNS
from lib.tables.matrices import Topic, sound_values
from lib.tables.source import named_rows

SCALINGS: dict[str, Callable[[Floats], Floats]] = {
    "standardize": standardize,
    "min-max": min_max_scale,
    "none": np.asarray,
}
NO_CLUSTER = -1
#: The first column of a saved file whose samples were columns.
SAMPLE = Text("Datenpunkt", "样本")
TOO_WIDE = Text(
    "Das wären {n} Merkmale, möglich sind höchstens {most}. "
    "Sind nicht eher die Zeilen die Datenpunkte?",
    "这样会有 {n} 个特征，而上限是 {most} 个。请确认是否每行才是一个样本。",
)
TOO_FEW = Text(
    "Nötig sind mindestens 3 Datenpunkte, hier sind es {n}.",
    "至少需要 3 个样本，而这里只有 {n} 个。",
)
OUT_OF_SCALE = Text(
    "Mit Zahlen der Größenordnung {size:.0e} lassen sich keine Abstände "
    "berechnen. Wähle eine andere Einheit.",
    "数量级为 {size:.0e} 的数无法用来计算距离。请换一个单位。",
)


@dataclass(frozen=True)
class Settings:
    """What the reader decides. Rows in doubt without a decision stop the analysis."""

    columns: Sequence[Hashable]
    samples_in_columns: bool = False
    scaling: str = "standardize"
    k: int | None = None
    threshold: float = 3
    skip_gaps: bool = False
    skip_summaries: bool | None = None
    #: Cluster also the few rows that lie far from all others.
    keep_strays: bool = False
    #: Whether to leave out the rows of each doubt: ``{-999: True, 0: False}``.
    skip: Mapping[Topic, bool] = field(default_factory=dict)
    #: Rows to leave out, by their numbers in the file: ``[7, 23]`` or ``"7, 23-25"``.
    skip_rows: Collection[int] | str = ()


@dataclass(frozen=True)
class Analysis:
    """Every result for one table and one set of settings, by position in ``table``."""

    settings: Settings
    #: One row a sample: the table that was read, or its chosen columns transposed.
    table: pd.DataFrame
    #: The features of the clustered rows, in their own units.
    features: pd.DataFrame
    pca: PCA
    #: The scores (n, 2), or (n, 1) for a single feature; NaN without a cluster.
    scores: Floats
    trials: Trials
    k: int
    #: ``NO_CLUSTER`` for a row that was left out or set apart.
    labels: Indices
    #: The rows set apart, as :func:`find_strays` returns them.
    strays: pd.DataFrame
    #: Those, and what :func:`find_outliers` finds among the others.
    outliers: pd.DataFrame
    #: The rows left out, by position in the table that was read.
    left_out: Indices

    @property
    def n_groups(self) -> int:
        """How many groups with gaps between them were found; 1 means none."""
        return self.trials.n_groups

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
        sample = SAMPLE.resolve(language) if language else fused(SAMPLE)
        added = {cluster: clusters, **scores, outlier: is_outlier}
        is_turned = self.settings.samples_in_columns
        table = self.table.rename_axis(sample) if is_turned else self.table
        return save_table(table, path, added)


def analyse(table: pd.DataFrame, settings: Settings) -> Analysis:
    """Run every step. Whatever the reader can mend is a :class:`TableError`."""
    if settings.samples_in_columns and len(table) > MAX_COLUMNS:
        raise TableError(TOO_WIDE.format(n=len(table), most=MAX_COLUMNS))
    skip: dict[Topic, bool | None] = {"summaries": settings.skip_summaries}
    skip |= {"gaps": settings.skip_gaps or None, **settings.skip}
    without = named_rows(table, settings.skip_rows)
    features = sound_values(table, settings.columns, skip.get, without)
    left_out = np.setdiff1d(np.arange(len(table)), features.index)
    if settings.samples_in_columns and len(features):
        allowed = {"allow_summaries": True, "allow_codes": True}  # settled above
        table = columns_as_samples(table.iloc[features.index], features, **allowed)
        features = table.reset_index(drop=True)
    if len(features) < 3:
        raise TableError(TOO_FEW.format(n=len(features)))
    largest = features.abs().to_numpy().max()
    if largest > MAX_MAGNITUDE or 0 < largest < 1 / MAX_MAGNITUDE:
        raise TableError(OUT_OF_SCALE.format(size=largest))

    # Even the rounding of a mean depends on the order of the rows.
    features = features.iloc[np.lexsort(features.to_numpy().T)]
    strays = find_strays(features).iloc[: 0 if settings.keep_strays else None]
    features = features.drop(index=strays.index)
    outliers = find_outliers(features, list(features), settings.threshold)
    outliers.index = features.index[outliers.index]

    X = SCALINGS[settings.scaling](features.to_numpy())
    trials = try_cluster_counts(X)
    k = settings.k or trials.best_k
    labels = np.full(len(table), NO_CLUSTER)
    labels[features.index] = trials.labels(X, k)
    pca = PCA(min(2, X.shape[1])).fit(X)
    scores = np.full((len(table), len(pca.components_)), np.nan)
    scores[features.index] = pca.transform(X)
    return Analysis(
        settings,
        table,
        features,
        pca,
        scores,
        trials,
        k,
        labels,
        strays,
        outliers=pd.concat([strays, outliers]),
        left_out=left_out,
    )
