"""The reader's settings, and the samples that they take from a table."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import pandas as pd

from lib._support.languages import Text, fused
from lib.tables import (
    MAX_COLUMNS,
    TableError,
    columns_as_samples,
    gap_rows,
    number_matrix,
    summary_rows,
)

#: The first column of a saved file whose samples were columns.
SAMPLE = Text("Datenpunkt", "样本")


@dataclass(frozen=True)
class Settings:
    """What the reader decides. Without ``k``, the highest silhouette does."""

    columns: Sequence[Hashable]
    samples_in_columns: bool = False
    scaling: str = "standardize"
    k: int | None = None
    threshold: float = 3
    #: Leave out the rows in which a chosen column holds no number.
    skip_gaps: bool = False
    #: Leave out rows that are sums or means of others, or not; ``None`` stops there.
    skip_summaries: bool | None = None
    #: Cluster also the few rows that lie far from all others.
    keep_strays: bool = False


class RowsInDoubt(TableError):
    """Rows that stop the analysis, with the changes of settings that let it go on."""

    def __init__(self, message: Text, ways_on: dict[Text, dict[str, bool]]) -> None:
        super().__init__(message)
        self.ways_on = ways_on


@dataclass(frozen=True)
class Samples:
    """The numbers to analyse, and how many rows of the file were left out."""

    #: One row a sample: the table that was read, or its chosen columns transposed.
    table: pd.DataFrame
    #: Its features in their own units, indexed by position; NaN in a row left out.
    features: pd.DataFrame
    n_gaps: int
    n_summaries: int


def take_samples(table: pd.DataFrame, settings: Settings) -> Samples:
    """Whatever the reader can mend is a :class:`TableError`."""
    columns = list(settings.columns)
    if settings.samples_in_columns and len(table) > MAX_COLUMNS:
        raise TableError(
            Text(
                "Das wären {n} Merkmale, möglich sind höchstens {most}. "
                "Sind nicht eher die Zeilen die Datenpunkte?",
                "这样会有 {n} 个特征，而上限是 {most} 个。请确认是否每行才是一个样本。",
                n=len(table),
                most=MAX_COLUMNS,
            )
        )
    # A table put together in code may repeat its labels.
    rows = table if table.index.is_unique else table.reset_index(drop=True)
    summaries = _summaries_to_skip(rows, settings)
    gaps = _gaps_to_skip(rows.drop(index=summaries), settings)
    used = rows.drop(index=[*summaries, *gaps])
    if settings.samples_in_columns:
        table = columns_as_samples(used, columns, allow_summaries=True)
        table, features = table.rename_axis(fused(SAMPLE)), table
    else:
        X = number_matrix(used, columns, allow_summaries=True)
        features = pd.DataFrame(X, used.index, columns).reindex(rows.index)
    return Samples(table, features.reset_index(drop=True), len(gaps), len(summaries))


def _summaries_to_skip(table: pd.DataFrame, settings: Settings) -> list[Hashable]:
    if settings.skip_summaries is False:
        return []
    found = summary_rows(table)
    if found and settings.skip_summaries is None:
        raise RowsInDoubt(
            Text("{rows}", rows=" ".join(map(str, list(found.values())[:5]))),
            {
                Text("Auslassen ({n})", "略去这 {n} 行", n=len(found)): {
                    "skip_summaries": True
                },
                Text("Als Datenpunkt nehmen", "当作样本"): {"skip_summaries": False},
            },
        )
    return list(found)


def _gaps_to_skip(table: pd.DataFrame, settings: Settings) -> list[Hashable]:
    gaps = list(gap_rows(table, settings.columns))
    if gaps and not settings.skip_gaps:
        try:
            number_matrix(table, settings.columns, allow_summaries=True)
        except TableError as first_gap:
            skip = Text(
                "Zeilen mit Lücken auslassen ({n})", "略去有缺失的 {n} 行", n=len(gaps)
            )
            ways_on = {skip: {"skip_gaps": True}}
            raise RowsInDoubt(first_gap.message, ways_on) from None
    return gaps
