"""A notebook without what belongs to the chapters that the book leaves out."""

import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import nbformat

from lib._support.languages import languages
from lib.course.contents import LeftOut
from unsupervised_book.book.private import Cell, without_notes

NEEDS = "needs:"
INDEX = "index"
SWITCH = "several-languages"
LINK = re.compile(r"\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\(([^()\s]+)\)")
ENTRY = re.compile(rf"<div[^>]*>\s*<div[^>]*>\s*\*\*{LINK.pattern}|\*\*{LINK.pattern}")
TABLE_ROW = re.compile(r"^\|.*\n?", re.MULTILINE)
EMPTY_TABLE = re.compile(r"^\|.*\n\|[-:| ]+$(?!\n\|)", re.MULTILINE)


def read_selected(path: Path, left_out: LeftOut) -> nbformat.NotebookNode:
    """The notebook in this file, as `selected` leaves it, and without notes."""
    source = without_notes(path.read_text("utf-8"))
    return nbformat.reads(selected(source, left_out), as_version=4)


def selected(source: str, left_out: LeftOut) -> str:
    """A notebook's JSON, without the sections, entries and links that lead nowhere."""
    if not left_out and len(languages()) > 1:
        return source
    notebook = json.loads(source)
    if len(languages()) == 1:
        notebook["cells"] = without_switch(notebook["cells"])
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"])
    notebook["cells"] = list(_kept(notebook["cells"], left_out, in_index=False))
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            cell["source"] = unlinked(cell["source"], left_out)
    return json.dumps(notebook)


def without_switch(cells: list[Cell]) -> list[Cell]:
    """For a book of one language: the cells that do not speak of choosing one."""
    return [cell for cell in cells if SWITCH not in cell["metadata"].get("tags", [])]


def unlinked(markdown: str, left_out: LeftOut) -> str:
    """Links to what is left out become text; one to no section at all stays."""

    def is_gone(address: str) -> bool:
        page, _, cell_id = address.partition("#cell-id=")
        if not cell_id:
            return left_out.holds(address)
        path = left_out.get(Path(page).stem, left_out.folder / page)
        if not path.is_file():
            return False
        cells = _cells(path, path.stat().st_mtime_ns)
        # A chapter that stays loses the sections that need a left-out one.
        kept = [] if left_out.holds(address) else _kept(cells, left_out, in_index=False)
        gone = {cell.get("id") for cell in cells} - {cell.get("id") for cell in kept}
        return cell_id in gone

    return LINK.sub(lambda link: link[1] if is_gone(link[2]) else link[0], markdown)


@cache
def _cells(path: Path, changed: int) -> list[Cell]:
    """A notebook's cells without outputs; ``changed`` keeps the cache current."""
    return [
        cell | {"source": "".join(cell["source"]), "outputs": []}
        for cell in json.loads(path.read_bytes())["cells"]
    ]


def _level(cell: Cell) -> int:
    heading = cell["cell_type"] == "markdown" and re.match("#+(?= )", cell["source"])
    return len(heading[0]) if heading else 0


def _blocks(cells: list[Cell]) -> Iterator[tuple[Cell, list[Cell]]]:
    """A heading with its section, or another cell with the formulas after it."""
    at = 0
    while at < len(cells):
        level, end = _level(cells[at]), at + 1
        while end < len(cells) and (
            not 0 < _level(cells[end]) <= level
            if level
            else cells[end]["source"].startswith("$$")
        ):
            end += 1
        yield cells[at], cells[at + 1 : end]
        at = end


def _kept(cells: list[Cell], left_out: LeftOut, in_index: bool) -> Iterator[Cell]:
    for first, rest in _blocks(cells):
        tags = first["metadata"].get("tags", [])
        needed = {tag.removeprefix(NEEDS) for tag in tags if tag.startswith(NEEDS)}
        if needed and needed <= left_out.keys():
            continue
        if _level(first):
            section = list(_kept(rest, left_out, in_index or INDEX in tags))
            if section or not rest or _level(first) == 1:
                yield from (first, *section)
        elif not in_index or first["cell_type"] != "markdown":
            yield from (first, *rest)
        elif text := _index_text(first["source"], left_out):
            yield from (first | {"source": text}, *rest)


def _index_text(text: str, left_out: LeftOut) -> str:
    """Nothing of an entry named after a left-out section; a table's other rows."""
    if (entry := ENTRY.match(text)) and left_out.holds(entry[2] or entry[4]):
        return ""

    def kept(row: re.Match[str]) -> str:
        addresses = [address for _, address in LINK.findall(row[0])]
        return "" if addresses and all(map(left_out.holds, addresses)) else row[0]

    shorter = TABLE_ROW.sub(kept, text)
    return "" if shorter != text and EMPTY_TABLE.search(shorter) else shorter
