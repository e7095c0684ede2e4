"""The frame of all that is printed: paper.js deals sections onto copies of a page."""

import re
from collections.abc import Callable, Iterable
from html import escape

from lib._support.languages import Text
from unsupervised_book.exports.exams.selection import Selection
from unsupervised_book.exports.markup import Markup

VARIANT = Text("Variante {number}", "第 {number} 套")
#: No line may begin with its comma or full stop.
STOPPED_FORMULA = re.compile(r'<span class="math">[^<]*</span>[,.;:?，。；：？、]')


def document(
    selection: Selection,
    variants: Iterable[int],
    title: str,
    sections: Callable[[int], str],
    header: str = "",
    spare: str = "",
    in_columns: bool = False,
) -> str:
    """``header`` stands on every page, and ``spare`` fills one that is left over."""
    html = f"<title>{escape(title)}</title>"
    mains = f"<main>{spare}</main>" * (2 if in_columns else 1)
    for variant in variants:
        mark = Markup(selection.language).inline(VARIANT.format(number=variant))
        html += (
            f'<div class="variant{" columns" * in_columns}"><div class="page"><header>'
            f"<div><span>{escape(title)}</span><b>{selection.code} · {mark}</b></div>"
            f"{header}</header>{mains}<footer></footer></div>{sections(variant)}</div>"
        )
    return STOPPED_FORMULA.sub(r'<span class="unbroken">\g<0></span>', html)


def heading(title: str, html: str) -> str:
    """What opens a variant, and shares its page with the first question."""
    return f'<section class="heading"><h1>{escape(title)}</h1>{html}</section>'
