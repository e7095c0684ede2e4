"""Pieces of HTML. The reader's text is escaped, and never Markdown."""

from collections.abc import Iterable
from html import escape
from itertools import islice

import numpy as np
from matplotlib.figure import Figure

from lib._support.languages import Text
from lib.course.lab.widgets import embedded
from lib.course.plain_text import each_language, plain_html
from lib.course.text import inline_html, pair
from lib.figures.rendering import render_all
from lib.tables.errors import excerpt

Row = Iterable[object]
MAX_ROWS = 500
CUT = Text("Hier stehen die ersten {n} Zeilen.", "这里只列出前 {n} 行。", n=MAX_ROWS)


def passage(*sentences: Text) -> str:
    """Plain text in every language."""
    sides = [each_language(sentence, escape) for sentence in sentences]
    joined = {code: " ".join(side[code] for side in sides) for code in sides[0]}
    return pair({code: text.replace("。 ", "。") for code, text in joined.items()})


def verdict(*sentences: Text, kind: str = "open") -> str:
    """Plain text in a box: ``"right"``, ``"wrong"`` or ``"open"``."""
    return f'<div class="verdict {kind}" role="status">{passage(*sentences)}</div>'


def heading(title: Text) -> str:
    """The title of a step or of a result."""
    return f"<h4>{inline_html(title)}</h4>"


def grid(head: Row, rows: Iterable[Row], kind: str = "") -> str:
    """A table that scrolls, or nothing without rows. An array is a histogram."""

    def line(cells: Row, tag: str) -> str:
        return "".join(f"<{tag}>{_content(cell)}</{tag}>" for cell in cells)

    lines = [line(head, "th"), *(line(row, "td") for row in islice(rows, MAX_ROWS))]
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    table = f'<div class="grid {kind}" tabindex="0"><table>{body}</table></div>'
    return table * (len(lines) > 1) + passage(CUT) * (len(lines) > MAX_ROWS)


def _content(cell: object) -> str:
    if not isinstance(cell, np.ndarray):
        return plain_html(cell if isinstance(cell, Text) else excerpt(cell, 200))
    heights = np.where(cell, np.maximum(10, 100 * cell / cell.max(initial=1)), 0)
    bars = "".join(f'<i style="height: {height:.0f}%"></i>' for height in heights)
    return f'<div class="histogram">{bars}</div>'


def image(figure: Figure, alt: Text) -> str:
    """The figure, embedded in every language."""
    return f"<div>{''.join(embedded(render_all(figure), alt).values())}</div>"


def number(value: float) -> str:
    """Five digits, or all before the point in groups of three."""
    if 1e4 <= abs(value) < 1e15:
        return f"{value:,.0f}".replace(",", "\N{NO-BREAK SPACE}")
    return f"{value:.5g}"
