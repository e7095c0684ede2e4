"""Words that follow the language switch, without Markdown, which the page lacks."""

from collections.abc import Callable, Mapping
from html import escape

from lib._support.languages import Text, is_worded, variants


def spans(sides: Mapping[str, str]) -> str:
    """HTML for each language, in a line; the switch shows the chosen ones."""
    return " ".join(
        f'<span lang="{code}">{side}</span>' for code, side in sides.items()
    )


def each_language(text: Text | str, render: Callable[[str], str]) -> dict[str, str]:
    """What ``render`` makes of the text in each language."""
    return {language: render(side) for language, side in variants(text).items()}


def plain_html(text: Text | str) -> str:
    """A label that is no Markdown, such as a cell of the reader's table."""
    return spans(each_language(text, escape)) if is_worded(text) else escape(str(text))
