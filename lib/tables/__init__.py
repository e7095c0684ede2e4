"""Reading and saving the reader's own tables; docs/tables.md has the rules."""

from lib.tables.columns import number_columns, why_not_offered
from lib.tables.errors import TableError
from lib.tables.matrices import (
    columns_as_samples,
    gap_rows,
    leave_out,
    number_matrix,
    summary_rows,
)
from lib.tables.paths import free_path
from lib.tables.reading import read_table
from lib.tables.saving import guarded_cells, save_table
from lib.tables.source import Source

__all__ = [
    "Source",
    "TableError",
    "columns_as_samples",
    "free_path",
    "gap_rows",
    "guarded_cells",
    "leave_out",
    "number_columns",
    "number_matrix",
    "read_table",
    "save_table",
    "summary_rows",
    "why_not_offered",
]
