"""A further language's catalogue: the gettext files in ``chapters/translations``."""

import io
from functools import cache
from pathlib import Path
from typing import Any

from lib.paths import BOOK_ROOT

FOLDER = Path("chapters", "translations")

#: A German passage and, where it has several meanings, the Chinese one as its context.
Key = tuple[str, str | None]


class CatalogueError(ValueError):
    """A file that cannot be read; the message names it."""


@cache
def catalogue(book: Path, language: str) -> dict[Key, str]:
    """The translations that are in force: the book's own, else the edition's."""
    return {
        (message.id, message.context): message.string
        for folder in (BOOK_ROOT, book)
        for path in catalogue_files(folder, language)
        for message in read_messages(path)
        if message.string and not message.fuzzy
    }


def catalogue_files(book: Path, language: str) -> list[Path]:
    """The parts of one book's catalogue."""
    return sorted((book / FOLDER / language).glob("*.po"))


def read_messages(path: Path) -> list[Any]:
    """Babel's messages in a ``.po`` file."""
    from babel.messages.pofile import PoFileError  # not in the page's Python

    try:
        return _parsed(path.read_text("utf-8-sig"))
    except (PoFileError, UnicodeDecodeError) as error:
        raise CatalogueError(f"{path} is no catalogue in UTF-8: {error}") from error


@cache  # a working copy has the same files as the edition
def _parsed(text: str) -> list[Any]:
    from babel.messages.pofile import read_po

    messages = read_po(io.StringIO(text), abort_invalid=True)
    return [message for message in messages if message.id]
