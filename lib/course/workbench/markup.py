"""Pieces of HTML. The reader's text is escaped, and never Markdown."""

from collections.abc import Iterable, Sequence
from html import escape

from matplotlib.figure import Figure

from lib._support.languages import Text
from lib.course.lab.widgets import embedded
from lib.course.text import each_language, inline_html, pair, plain_html
from lib.figures.rendering import render_all
from lib.tables import excerpt

MAX_LISTED = 12


def passage(*sentences: Text) -> str:
    """Plain text in every language."""
    sides = [each_language(sentence, escape) for sentence in sentences]
    return pair({code: " ".join(side[code] for side in sides) for code in sides[0]})


def verdict(*sentences: Text, kind: str = "open") -> str:
    """Plain text in a box: ``"right"``, ``"wrong"`` or ``"open"``."""
    return f'<div class="verdict {kind}" role="status">{passage(*sentences)}</div>'


def heading(title: Text) -> str:
    """The title of a step or of a result."""
    return f"<h4>{inline_html(title)}</h4>"


def grid(head: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    """A table of Texts and of the reader's cells, which are cut to length."""

    def line(cells: Sequence[object], tag: str) -> str:
        texts = (
            plain_html(cell if isinstance(cell, Text) else excerpt(cell))
            for cell in cells
        )
        return "<tr>" + "".join(f"<{tag}>{text}</{tag}>" for text in texts) + "</tr>"

    body = line(head, "th") + "".join(line(row, "td") for row in rows)
    return f'<div class="grid"><table>{body}</table></div>'


def image(figure: Figure, alt: Text) -> str:
    """The figure, embedded in every language."""
    return f"<div>{''.join(embedded(render_all(figure), alt).values())}</div>"


def listed(names: Iterable[object], most: int = MAX_LISTED) -> str:
    """The first names in a line."""
    texts = [excerpt(name) for name in names]
    return ", ".join(texts[:most]) + (", …" if len(texts) > most else "")


def count(number: int) -> str:
    """A whole number in groups of three."""
    return f"{number:,}".replace(",", "\N{NO-BREAK SPACE}")
