"""A notebook without what belongs to the chapters that the book leaves out."""

import re
from functools import cache
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from lib._support.languages import languages
from lib.course.contents import LeftOut
from lib.course.routes import fixed_route
from unsupervised_book.book.outline import Outline, Section, tags

NEEDS = "needs:"
INDEX = "index"
SWITCH = "several-languages"
ROUTE_SWITCH = "several-routes"
LINK = re.compile(r"\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\(([^()\s]+)\)")
ENTRY = re.compile(rf"<div[^>]*>\s*<div[^>]*>\s*\*\*{LINK.pattern}|\*\*{LINK.pattern}")
TABLE_ROW = re.compile(r"^\|.*\n?", re.MULTILINE)
EMPTY_TABLE = re.compile(r"^\|.*\n\|[-:| ]+$(?!\n\|)", re.MULTILINE)


def parse(source: str | bytes) -> NotebookNode:
    """A notebook's JSON. Jupyter and the build validate it, so this does not."""
    return nbformat.v4.reads(source)


def drop_left_out(notebook: NotebookNode, left_out: LeftOut) -> None:
    """Take out the sections, entries and links that would lead nowhere."""
    if len(languages()) == 1:
        notebook.cells = without_switch(notebook.cells)
    if fixed_route():
        notebook.cells = [x for x in notebook.cells if ROUTE_SWITCH not in tags(x)]
    if left_out:
        notebook.cells = _kept(Outline("", notebook.cells).root, left_out)
        for cell in notebook.cells:
            if cell.cell_type == "markdown":
                cell.source = unlinked(cell.source, left_out)


def without_switch(cells: list[NotebookNode]) -> list[NotebookNode]:
    """For a book of one language: the cells that do not speak of choosing one."""
    return [cell for cell in cells if SWITCH not in tags(cell)]


def unlinked(markdown: str, left_out: LeftOut) -> str:
    """Links to what is left out become text; one to no section at all stays."""

    def is_gone(address: str) -> bool:
        page, _, cell_id = address.partition("#cell-id=")
        if not cell_id:
            return left_out.holds(address)
        path = left_out.get(Path(page).stem, left_out.folder / page)
        if not path.is_file():
            return False
        outline = _outline(path, path.stat().st_mtime_ns)
        # A chapter that stays loses the sections that need a left-out one.
        kept = [] if left_out.holds(address) else _kept(outline.root, left_out)
        return cell_id in _ids(outline.cells) - _ids(kept)

    return LINK.sub(lambda link: link[1] if is_gone(link[2]) else link[0], markdown)


@cache
def _outline(path: Path, changed: int) -> Outline:
    """``changed`` keeps the cache current."""
    return Outline(path.stem, parse(path.read_bytes()).cells)


def _ids(cells: list[NotebookNode]) -> set[str]:
    return {cell.get("id", "") for cell in cells}


def _kept(
    section: Section, left_out: LeftOut, in_index: bool = False
) -> list[NotebookNode]:
    """With its subsections. A heading that loses all under it goes, but no title."""
    heading = section.cells[:1] if section.level else []
    if any(_serves_only(cell, left_out) for cell in heading):
        return []
    in_index = in_index or any(INDEX in tags(cell) for cell in heading)
    own = section.cells[len(heading) :]
    kept = [cell for block in _blocks(own) for cell in _left(block, left_out, in_index)]
    for below in section.subsections:
        kept += _kept(below, left_out, in_index)
    is_emptied = not kept and (own or section.subsections)
    return [] if is_emptied and section.level > 1 else heading + kept


def _serves_only(cell: NotebookNode, left_out: LeftOut) -> bool:
    needed = {tag.removeprefix(NEEDS) for tag in tags(cell) if tag.startswith(NEEDS)}
    return bool(needed) and needed <= left_out.keys()


def _blocks(cells: list[NotebookNode]) -> list[list[NotebookNode]]:
    """Each cell with the formulas after it."""
    blocks: list[list[NotebookNode]] = []
    for cell in cells:
        if not (blocks and cell.source.startswith("$$")):
            blocks.append([])
        blocks[-1].append(cell)
    return blocks


def _left(
    block: list[NotebookNode], left_out: LeftOut, in_index: bool
) -> list[NotebookNode]:
    first, *formulas = block
    if _serves_only(first, left_out):
        return []
    if not in_index or first.cell_type != "markdown":
        return block
    text = _index_text(first.source, left_out)
    return [NotebookNode(first, source=text), *formulas] if text else []


def _index_text(text: str, left_out: LeftOut) -> str:
    """Nothing of an entry named after a left-out section; a table's other rows."""
    if (entry := ENTRY.match(text)) and left_out.holds(entry[2] or entry[4]):
        return ""

    def kept(row: re.Match[str]) -> str:
        addresses = [address for _, address in LINK.findall(row[0])]
        return "" if addresses and all(map(left_out.holds, addresses)) else row[0]

    shorter = TABLE_ROW.sub(kept, text)
    return "" if shorter != text and EMPTY_TABLE.search(shorter) else shorter
