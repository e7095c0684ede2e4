"""The file that the reader has chosen, and where its results go."""

from pathlib import Path
from typing import Any

import pandas as pd

from lib._support.paths import SHIPPED_DATA, reader_data
from lib.tables import MAX_XLSX_CELLS, read_table


def typed_path(text: str) -> Path:
    """A path as typed or pasted; a relative one starts in the reader's data folder."""
    # Windows' "Copy as path" adds the quotes.
    path = Path(text.strip().strip('"'))
    return reader_data() / (path.expanduser() if path.parts[:1] == ("~",) else path)


class ChosenFile:
    """A path or an upload, with the reader's answers to questions about it."""

    def __init__(self, path: Path, content: bytes | None = None) -> None:
        self.path = path
        self.content = content
        self.answers: dict[str, Any] = {}
        self._stamp_when_read: tuple[int, int] | None = None

    @classmethod
    def at(cls, text: str) -> "ChosenFile":
        """The file at a typed path. A bare name may also be one of the book's."""
        own, shipped = cls(typed_path(text)), cls(SHIPPED_DATA / text.strip())
        return shipped if own._stamp() is None and shipped._stamp() else own

    def read(self) -> pd.DataFrame:
        """Read the table with the answers so far."""
        self._stamp_when_read = self._stamp()
        return read_table(self.path, content=self.content, **self.answers)

    def has_changed(self) -> bool:
        """Whether the file is no longer the one that was read."""
        return self._stamp() != self._stamp_when_read

    def result_name(self, shape: tuple[int, int]) -> str:
        """A name for a result of this shape that is free in the data folder."""
        n_rows, n_columns = shape
        n_cells = n_rows * (n_columns + 5)  # at most five columns are added
        suffix = ".xlsx" if n_cells <= MAX_XLSX_CELLS else ".csv"
        name, number = f"{self.path.stem}_cluster{suffix}", 1
        while (reader_data() / name).exists():
            number += 1
            name = f"{self.path.stem}_cluster_{number}{suffix}"
        return name

    def _stamp(self) -> tuple[int, int] | None:
        if self.content is not None:
            return None
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size
