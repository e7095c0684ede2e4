"""A further language's catalogue: the gettext files in ``chapters/translations``."""

import io
import re
from functools import cache
from pathlib import Path
from typing import Any

from lib._support.paths import BOOK_ROOT

FOLDER = Path("chapters", "translations")

#: A German passage and, where it has several meanings, the Chinese one as its context.
Key = tuple[str, str | None]
_LINE = re.compile(r'\s*(#.*|(msg\w+ +)?"([^"\\]|\\.)*"\s*)?')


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
    return sorted((book / FOLDER / language).glob("[!.]*.po"))


def read_messages(path: Path) -> list[Any]:
    """Babel's messages in a ``.po`` file."""
    from babel.messages.pofile import PoFileError  # not in the page's Python

    try:
        return _parsed(path.read_text("utf-8-sig"))
    except (PoFileError, ValueError) as error:
        raise CatalogueError(f"{path} cannot be read: {error}") from error


@cache  # a working copy has the same files as the edition
def _parsed(text: str) -> list[Any]:
    from babel.messages.pofile import read_po

    # Babel would cut a line that lacks a quote, and drop the second of two entries.
    for number, line in enumerate(text.split("\n"), start=1):
        if not _LINE.fullmatch(line):
            raise ValueError(f'line {number} is not one "text" (write \\" for a quote)')
    catalog = read_po(io.StringIO(text), abort_invalid=True)
    messages = [message for message in catalog if message.id]
    if len(re.findall(r'(?m)^msgid +"(?!"\s+msgstr)', text)) > len(messages):
        raise ValueError("a msgid stands twice")
    return messages
