"""The one exception that a reader sees when a table cannot be used."""

from collections.abc import Iterable

from lib._support.languages import Text, variants


class TableError(ValueError):
    """A problem with the reader's file. It may quote cells: escape it for HTML.

    ``message`` is for people, and also there as the strings ``de`` and ``zh``. If a
    keyword settles the matter, ``option`` names it and ``choices`` lists its values.
    """

    def __init__(
        self, message: Text, option: str | None = None, choices: Iterable[object] = ()
    ) -> None:
        super().__init__(message)
        self.message, self.de, self.zh = message, message.de, message.zh
        self.option, self.choices = option, tuple(choices)

    def __str__(self) -> str:
        answers = " / ".join(f"{self.option}={choice!r}" for choice in self.choices)
        return "\n".join([*variants(self.message).values(), answers]).rstrip()


def excerpt(cell: object, most: int = 40) -> str:
    """Shorten a cell so that a message can quote it."""
    text = str(cell)
    return text if len(text) <= most else text[: most - 1] + "…"
