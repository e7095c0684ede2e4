"""Where the reader's files are."""

import os
from itertools import count
from pathlib import Path

from lib._support.paths import reader_book


def located(path: str | os.PathLike[str]) -> Path:
    """The path; ``data/x.csv`` is the book's also from within ``chapters``."""
    path = Path(path).expanduser()
    is_books = path.parts[:1] == ("data",) and not path.parent.exists()
    return reader_book() / path if is_books else path


def free_path(path: str | os.PathLike[str]) -> Path:
    """The path, or if a file has it, the first free one of ``x_2``, ``x_3`` …"""
    path = located(path)
    stems = (f"{path.stem}_{n}" if n > 1 else path.stem for n in count(1))
    return next(free for free in map(path.with_stem, stems) if not free.exists())
