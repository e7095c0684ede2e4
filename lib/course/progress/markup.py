"""Buttons and messages that hold all their words, so that a script needs none."""

import re

from lib._support.languages import Text
from lib.course.text import block_html, inline_html


def message(name: str, text: Text, css_class: str = "notice", after: str = "") -> str:
    """Hidden until a script shows it, and writes a value into each ``{slot}``."""
    body = re.sub(r"\{(\w+)\}", r'<bdi data-slot="\1"></bdi>', block_html(text))
    return f'<div class="{css_class}" data-message="{name}" hidden>{body}{after}</div>'


def actions(labels: dict[str, Text], *main: str) -> str:
    """A row of buttons, by their values; the ``main`` ones stand out."""
    buttons = "".join(
        f'<button type="button" value="{value}" '
        f'class="{"main" if value in main else "plain"}">{inline_html(label)}</button>'
        for value, label in labels.items()
    )
    return f'<div class="actions">{buttons}</div>'


def panel(name: str, *parts: str) -> str:
    """One part of the page. Paper has no use for it."""
    return f'<div class="study {name} screen-only">{"".join(parts)}</div>'
