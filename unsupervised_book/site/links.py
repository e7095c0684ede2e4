"""Make links to a cell, ``03_pca.ipynb#cell-id=variance``, work in the site."""

import re

from unsupervised_book.book.addresses import CELL_LINK, anchor
from unsupervised_book.book.outline import Outline


def label_targets(outline: Outline) -> None:
    """Label each heading and card, and link to the labels, which Sphinx then checks."""
    for section in outline.sections:
        if section.id:
            section.cells[0].source = f"({section.anchor})=\n{section.cells[0].source}"
    cards = {card.id: card for card in outline.cards() if card.id}
    for cell in outline.cells:
        if card := cards.get(
            cell.get("id", "")
        ):  # on its title: raw HTML takes no label
            cell.source = cell.source.replace("**", f"({card.anchor})=\n**", 1)
        if cell.cell_type == "markdown":
            cell.source = with_references(cell.source)


def with_references(markdown: str) -> str:
    """Markdown whose links to cells lead to the labels."""
    return re.sub(
        rf"\]\({CELL_LINK}\)",
        lambda link: f"](#{anchor(link[1], link[2])})" if link[2] else link[0],
        markdown,
    )
