"""The sizes past which a table is refused, before it fills a laptop's memory."""

from lib._support.languages import Text
from lib.tables.errors import TableError

MAX_FILE_MB = 250
MAX_UNPACKED_XLSX_MB = 100
MAX_CELLS = 40_000_000
MAX_COLUMNS = 16_384
#: Larger tables are saved as CSV: a sheet has no more rows, and would take minutes.
MAX_XLSX_CELLS = 1_000_000
MAX_XLSX_TEXT = 32_767


def check_shape(n_rows: int, n_columns: int) -> None:
    """Refuse a table with too many cells or columns."""
    if n_rows * n_columns > MAX_CELLS or n_columns > MAX_COLUMNS:
        message = Text(
            "Mehr als {cells} Zellen oder {columns} Spalten: Speichere einen Teil.",
            "表格超过了 {cells} 个单元格或 {columns} 列的上限。请只保存其中一部分。",
        )
        raise TableError(message.format(cells=MAX_CELLS, columns=MAX_COLUMNS))
