"""Printed results that follow the language switch. nbval compares them."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

from IPython.display import display

from lib._support.languages import Text, is_worded
from lib.course.plain_text import each_language, plain_html
from lib.course.text import pair


def say(*lines: Text | str) -> None:
    """Like ``print``, one argument a line, for lines that have words in them."""
    text = "\n".join(map(str, lines))
    body = pair(each_language(text, escape)) if is_worded(text) else escape(text)
    _show(f'<div class="said">{body}</div>', text)


def show_table(
    rows: Iterable[Sequence[Any]],
    columns: Sequence[Text | str],
    formats: Sequence[str] | str = "",
) -> None:
    """Display a table whose cells and column heads may be Texts.

    ``formats`` are format specifications such as ``".2f"``: one for each column, or
    one for all floats.
    """
    body = [_formatted(row, formats) for row in rows]
    head = [str(column) for column in columns]
    if any(len(row) != len(head) for row in body):
        raise ValueError(f"Every row needs {len(head)} cells, one for each column.")
    _show(
        f'<div class="results"><table><thead>{_row_html(head, "th")}</thead><tbody>'
        f"{''.join(_row_html(row, 'td') for row in body)}</tbody></table></div>",
        "\n".join(" | ".join(row) for row in [head, *body]),
    )


def _formatted(row: Sequence[Any], formats: Sequence[str] | str) -> list[str]:
    if isinstance(formats, str):
        formats = [formats if isinstance(cell, float) else "" for cell in row]
    return [format(cell, spec) for cell, spec in zip(row, formats, strict=True)]


def _row_html(cells: Sequence[str], tag: str) -> str:
    def cell_html(cell: str) -> str:
        return f"<{tag}>{plain_html(cell)}</{tag}>" if cell else "<td></td>"

    return f"<tr>{''.join(map(cell_html, cells))}</tr>"


def _show(html: str, text: str) -> None:
    display({"text/html": html, "text/plain": text}, raw=True)
