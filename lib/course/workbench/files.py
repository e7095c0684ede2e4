"""The file that the reader has chosen, and where its results go."""

from pathlib import Path
from typing import Any

import pandas as pd

from lib._support.paths import SHIPPED_DATA, reader_book, reader_data
from lib.tables import free_path, read_table
from lib.tables.limits import MAX_XLSX_CELLS


def typed_path(text: str) -> Path:
    """A path as typed or pasted; a relative one starts in the reader's data folder."""
    path = Path(text.strip().strip('"'))  # Windows' "Copy as path" adds the quotes
    if path.parts[:1] in [("data",), ("chapters",)]:  # as JupyterLab copies a path
        return reader_book() / path
    return reader_data() / (path.expanduser() if path.parts[:1] == ("~",) else path)


class ChosenFile:
    """A path or an upload, with the reader's answers to questions about it."""

    def __init__(self, path: Path, content: bytes | None = None) -> None:
        self.path, self.content = path, content
        self.answers: dict[str, Any] = {}
        self._stamp_when_read: tuple[int, int] | None = None

    @classmethod
    def at(cls, text: str) -> "ChosenFile":
        """The file at a typed path. A bare name may also be one of the book's."""
        own, shipped = (
            cls(typed_path(text)),
            cls(SHIPPED_DATA / text.strip().removeprefix("data/")),
        )
        return shipped if own._stamp() is None and shipped._stamp() else own

    def read(self) -> pd.DataFrame:
        """Read the table with the answers so far."""
        self._stamp_when_read = self._stamp()
        return read_table(self.path, content=self.content, **self.answers)

    def has_changed(self) -> bool:
        """Whether the file is no longer the one that was read."""
        return self._stamp() != self._stamp_when_read

    def result_name(self, table: pd.DataFrame) -> str:
        """A free name in the data folder for this table and five more columns."""
        suffix = "xlsx" if table.size + 5 * len(table) <= MAX_XLSX_CELLS else "csv"
        return free_path(reader_data() / f"{self.path.stem}_cluster.{suffix}").name

    def _stamp(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return (status.st_mtime_ns, status.st_size) if self.content is None else None
