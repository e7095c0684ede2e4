"""The questions' words, from the YAML files in ``chapters/questions``."""

from pathlib import Path
from types import SimpleNamespace
from typing import Any

import yaml

from lib._support.paths import BOOK_ROOT, reader_book
from lib.course.quizzes.records import with_texts

FOLDER = Path("chapters", "questions")


def read(name: str) -> Any:
    """A file of the reader's own book if it has one, else the shipped one."""
    own = reader_book() / FOLDER / f"{name}.yaml"
    return _load(own) if own.is_file() else _shipped(name)


def read_named(name: str) -> dict[str, Any]:
    """A file of named entries. Those that the reader's lacks are the shipped ones."""
    return _shipped(name) | read(name)


def passages(name: str) -> SimpleNamespace:
    """A file of named passages, each as an attribute."""
    return SimpleNamespace(**read_named(name))


def _shipped(name: str) -> Any:
    return _load(BOOK_ROOT / FOLDER / f"{name}.yaml")


def _load(path: Path) -> Any:
    with path.open("rb") as file:  # so that a syntax error names the file
        return with_texts(yaml.load(file, yaml.CSafeLoader))
