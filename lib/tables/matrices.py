"""Turn a table into the matrix of numbers that the methods take."""

import numpy as np
import pandas as pd

from lib._support.types import Floats
from lib.tables.columns import Names, as_floats, chosen_values, number_columns
from lib.tables.doubts import Topic, sound_values


def number_matrix(
    table: pd.DataFrame,
    columns: Names = None,
    *,
    allow_summaries: bool = False,
    allow_codes: bool = False,
) -> Floats:
    """Return the named columns, by default all, as finite floats (n_rows, n_chosen).

    A :class:`TableError` names the first summary row, code such as -999, or gap.
    """

    def skips(topic: Topic) -> bool | None:
        is_allowed = allow_summaries if topic == "summaries" else allow_codes
        return False if is_allowed and topic != "gaps" else None

    return sound_values(table, columns, skips).to_numpy(copy=True)


def columns_as_samples(
    table: pd.DataFrame, columns: Names = None, **allowed: bool
) -> pd.DataFrame:
    """Turn a table with one column a sample into one with one row a sample.

    The first column labels the features if it holds text or dates, or counts up
    by one over at least ten rows. Otherwise the features are numbered from 1.
    ``columns`` names the samples, which :func:`number_matrix` checks, as ``allowed``.
    """
    first = table.iloc[:, 0]
    counts_up = len(first) >= 10 and all(np.diff(as_floats(first)) == 1)
    has_labels = counts_up or not number_columns(first.to_frame())
    if columns is None:
        columns = table.columns[1:] if has_labels else table.columns
    names = chosen_values(table, columns).columns
    is_labelled = has_labels and first.name not in names
    features = pd.Index(first if is_labelled else range(1, len(first) + 1))
    samples = pd.DataFrame(number_matrix(table, names, **allowed).T, names, features)
    samples.attrs = table.attrs  # so that it is saved in the file's dialect
    return samples
