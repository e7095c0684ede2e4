"""The course's methods on the reader's own table, as functions and as a form."""

from lib.course.workbench.analysis import Analysis, Settings, analyse
from lib.course.workbench.clustering import sample_rows, try_cluster_counts
from lib.course.workbench.columns import suggested_columns, why_not_suggested
from lib.course.workbench.form import workbench
from lib.course.workbench.outliers import find_outliers

__all__ = [
    "Analysis",
    "Settings",
    "analyse",
    "find_outliers",
    "sample_rows",
    "suggested_columns",
    "try_cluster_counts",
    "why_not_suggested",
    "workbench",
]
