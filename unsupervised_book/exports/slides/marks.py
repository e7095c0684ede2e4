"""Which cells a deck shows, and the comments by which it finds them in the page."""

import re
from itertools import count, pairwise

from nbformat import NotebookNode

from unsupervised_book.book.outline import Outline, Section, heading, tags
from unsupervised_book.book.private import is_removed
from unsupervised_book.revision import sheet_of

TAG = "slide"
#: Comments, so that the page looks and nests as it would without them.
BEGIN, END = "<!--slide {}-->", "<!--/slide-->"
_BEGIN = BEGIN.format(r"(\d+)")


def with_marks(outline: Outline) -> list[NotebookNode]:
    """The cells, with a numbered pair of comments around each that the deck shows."""
    shown = {id(cell) for cell in _shown(outline)}
    cells, numbers = [], count()
    for cell in outline.cells:
        if id(cell) not in shown:
            cells.append(cell)
            continue
        begin = BEGIN.format(number := next(numbers))
        if found := heading(cell):
            cell.source = f"{found[0]}\n{begin}\n\n{cell.source[found.end() :]}"
        else:
            cells.append(_comment(begin, f"slide-{number}-begin"))
        cells += [cell, _comment(END, f"slide-{number}-end")]
    return cells


def _shown(outline: Outline) -> list[NotebookNode]:
    """Cards and tagged cells, what belongs to them, and then also the goals."""
    is_sheet = any(map(sheet_of, outline.cells))  # its cards are other lessons'
    cards = {card.id for card in outline.cards() if not is_sheet}
    cells = [cell for cell in outline.cells if not is_removed(cell)]
    chosen = [cell for cell in cells if TAG in tags(cell) or cell.get("id") in cards]
    chosen += [
        cell
        for before, cell in pairwise(cells)
        if TAG in tags(before) and (_is_pair(cell, "caption") or "stub" in tags(cell))
    ]
    return chosen and chosen + [cell for cell in cells if _is_pair(cell, "goals")]


def _is_pair(cell: NotebookNode, kind: str) -> bool:
    return bool(cell.source.startswith(f'<div class="pair {kind}">'))


def _comment(source: str, cell_id: str) -> NotebookNode:
    return NotebookNode(
        cell_type="markdown", id=cell_id, metadata=NotebookNode(), source=source
    )


def marked_in(section: Section) -> list[str]:
    """The numbers of the shown cells in a section of a built notebook."""
    return re.findall(_BEGIN, section.source("markdown"))


def rendered_cells(html: str) -> dict[str, str]:
    """What the page made of each shown cell, by its number."""
    return dict(re.findall(f"(?s){_BEGIN}(.*?){END}", html))
