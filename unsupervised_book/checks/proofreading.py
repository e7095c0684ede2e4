"""Find the faults of one chapter, without building the book."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import nbformat
from bs4 import BeautifulSoup
from nbformat import NotebookNode

from lib._support.languages import notebook_languages
from lib.course import Exercise
from lib.course.contents import LeftOut, page_names
from lib.course.text import markdown_renderer
from unsupervised_book.book.cards import KINDS, read_card
from unsupervised_book.book.outline import Outline, questions_in, tags
from unsupervised_book.book.private import is_removed, mistyped_tags, without_comments
from unsupervised_book.book.reading import read_selected
from unsupervised_book.checks.mutants import passing_mutants
from unsupervised_book.checks.rehearsal import Stopped, run_cells, sphinx_warnings
from unsupervised_book.questions import book_questions

# Runs behind each exercise's cell. Its output is advice, and its errors are faults.
PROBE = f"import {__name__}\n{__name__}.probe(globals())"
PROBE_SECONDS = 900
NO_CAPTION = 'a figure has no caption cell after it (<div class="pair caption">)'
NO_CARD = (
    "a card is a whole cell, opens with its title in bold, and is one of: "
    + ", ".join(KINDS)
)
TITLE = re.compile(r"^#+ \S|^=+$", re.MULTILINE)
_markdown = markdown_renderer(allow_tags=True)
_probed: list[Exercise] = []


def proofread(path: Path, book: Path, seconds: int) -> tuple[list[str], list[str]]:
    """Run the notebook, without saving it. Return its faults, and advice."""
    try:
        notebook = nbformat.read(path, as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        return [f"cannot be read as a notebook: {error}"], []
    cells = list(_with_probes(notebook.cells))
    notebook.cells = [cell for _, cell in cells]
    faults = sphinx_warnings(path, book)
    try:
        run_cells(notebook, path, book, seconds)
    except Stopped as stop:
        faults.append((cells[stop.at][0] if cells else 0, str(stop)))

    advice = []
    if path.with_suffix("") not in [book / name for name in page_names(book)]:
        advice.append("not listed in _toc.yml, so not in the book")
    left_out = LeftOut.of(book)
    faults += [(0, fault) for fault in _page_faults(notebook, path, book, left_out)]
    faults += _uncaptioned(cells)
    for number, cell in cells:
        faults += [(number, fault) for fault in _faults(cell, path, left_out)]
        if cell.source == PROBE:
            printed = "".join(output.get("text", "") for output in cell.outputs)
            advice += [f"cell {number}: {line}" for line in printed.splitlines()]
    in_order = sorted(dict.fromkeys(faults), key=lambda fault: fault[0])
    return [f"cell {at}: {fault}" if at else fault for at, fault in in_order], advice


def _with_probes(cells: list[NotebookNode]) -> Iterator[tuple[int, NotebookNode]]:
    """Each cell with its number, which a probe shares with its exercise."""
    for number, cell in enumerate(cells, start=1):
        yield number, cell
        if "exercise" in tags(cell):
            limit = {"seconds": PROBE_SECONDS}
            yield number, nbformat.v4.new_code_cell(PROBE, metadata=limit)


def probe(names: dict[str, Any]) -> None:
    """In the kernel: print each altered solution that a new exercise accepts."""
    for exercise in names.values():
        if not isinstance(exercise, Exercise) or exercise in _probed:
            continue
        _probed.append(exercise)
        if exercise.grade(exercise.solution).state != "right":
            raise ValueError(f"{exercise.name} turns down its own solution")
        for line in passing_mutants(exercise.checker):
            print(f"{exercise.name} also passes with `{line}`")


def _prose(cell: NotebookNode) -> str:
    is_shown = cell.cell_type == "markdown" and not is_removed(cell)
    return without_comments(cell.source) if is_shown else ""


def _shown(cell: NotebookNode) -> BeautifulSoup:
    """What the page has of a cell, apart from its code."""
    parts = [_markdown.render(_prose(cell))]
    for data in (output.get("data", {}) for output in cell.get("outputs", [])):
        if "text/html" in data:
            parts.append(data["text/html"])
        elif any(kind.startswith("image/") for kind in data):
            parts.append('<div class="pictures figure"><img></div>')
    html = "" if is_removed(cell, "output") else "".join(parts)
    return BeautifulSoup(html, "html.parser")


def _page_faults(
    notebook: NotebookNode, path: Path, book: Path, left_out: LeftOut
) -> Iterator[str]:
    if not any(TITLE.search(_prose(cell)) for cell in notebook.cells):
        yield "the page has no title. Begin with a Markdown cell '# Title'"
    if any(map(questions_in, notebook.cells)):
        try:
            book_questions(
                book, lambda at: notebook if at == path else read_selected(at, left_out)
            )
        except ValueError as error:
            yield str(error)


def _uncaptioned(
    cells: list[tuple[int, NotebookNode]],
) -> Iterator[tuple[int, str]]:
    """The site takes a figure's alt text from the element that follows its cell."""
    on_page = [
        (number, cell)
        for number, cell in cells
        if _prose(cell).strip()
        or (cell.cell_type == "code" and not is_removed(cell) and cell.source != PROBE)
    ]
    for (number, cell), after in zip_longest(on_page, on_page[1:]):
        if cell.cell_type == "code" and _shown(cell).select(".pictures.figure > img"):
            first = after and _prose(after[1]) and _shown(after[1]).find()
            if not (first and first.css.match(".caption:has(div[lang])")):
                yield number, NO_CAPTION


def _faults(cell: NotebookNode, path: Path, left_out: LeftOut) -> Iterator[str]:
    for tag in mistyped_tags(cell):
        yield f"the unknown tag {tag} takes the whole cell out of the site"
    for output in cell.get("outputs", []):
        if output.output_type == "error" and "raises-exception" not in tags(cell):
            yield f"{output.ename}: {output.evalue}"
        elif output.get("name") == "stderr" and "remove-stderr" not in tags(cell):
            yield f"writes to stderr: {output.text.strip()}"
    shown = _shown(cell)
    if (
        shown.select(".lesson-card")
        and _prose(cell)
        and not read_card(cell, "", frozenset())
    ):
        yield NO_CARD
    for pair in shown.select(".pair:has(> [lang])"):
        for language in notebook_languages():
            if not pair.select_one(f'[lang="{language}"]'):
                yield f'a pair has no side with lang="{language}"'
    for link in shown.select("a[href]"):
        if _is_dead(str(link["href"]), path, left_out, cell.cell_type == "markdown"):
            yield f"the link to {link['href']} leads nowhere"


def _is_dead(address: str, source: Path, left_out: LeftOut, is_prose: bool) -> bool:
    url = urlsplit(address)
    if url.scheme or not url.path or url.path.startswith("/"):
        return False
    target = source.parent / unquote(url.path)
    if target.suffix != ".ipynb":
        return is_prose and not left_out.holds(address) and _is_absent(target)
    target = left_out.get(target.stem, target)
    if not target.is_file():
        return True
    section = re.fullmatch("cell-id=(.*)", url.fragment)
    return section is not None and section[1] not in _outline(target).targets()


def _outline(path: Path) -> Outline:
    return Outline(path.stem, read_selected(path, LeftOut()).cells)


def _is_absent(target: Path) -> bool:
    """Without a suffix it may be a label, and the build writes pages and decks."""
    is_source = target.suffix not in ("", ".html", ".txt", ".tsv", ".apkg")
    return is_source and not target.exists()
