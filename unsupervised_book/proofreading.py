"""Find the faults of one chapter, without building the book."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import nbformat
from bs4 import BeautifulSoup
from nbclient import execute
from nbformat import NotebookNode

from lib.course import Exercise
from lib.course.contents import LeftOut, page_names
from lib.course.text import markdown_renderer
from lib.languages import notebook_languages
from unsupervised_book.mutants import deaf_copies, mutants, survives
from unsupervised_book.questions import HEADING

# Runs behind each exercise's cell. Its output is advice, and its errors are faults.
PROBE = f"import {__name__}\n{__name__}.probe(globals())"
_markdown = markdown_renderer(allow_tags=True)
_probed: list[Exercise] = []


def proofread(path: Path, book: Path) -> tuple[list[str], list[str]]:
    """Run the notebook, without saving it. Return its faults, and advice."""
    notebook = nbformat.read(path, as_version=4)
    cells = []
    for number, cell in enumerate(notebook.cells, start=1):
        cells.append((f"cell {number}", cell))
        if "exercise" in cell.metadata.get("tags", []):
            cells.append((f"cell {number}", nbformat.v4.new_code_cell(PROBE)))
    notebook.cells = [cell for _, cell in cells]
    execute(notebook, cwd=str(path.parent), allow_errors=True)

    faults, advice = [], []
    if path.with_suffix("") not in [book / name for name in page_names(book)]:
        advice.append("not listed in _toc.yml, so not in the book")
    left_out = LeftOut.of(book)
    for place, cell in cells:
        found = dict.fromkeys(_faults(cell, path, left_out))
        faults += [f"{place}: {fault}" for fault in found]
        if cell.source == PROBE:
            printed = "".join(output.get("text", "") for output in cell.outputs)
            advice += [f"{place}: {line}" for line in printed.splitlines()]
    return faults, advice


def probe(names: dict[str, Any]) -> None:
    """In the kernel: print each altered solution that a new exercise accepts."""
    for exercise in names.values():
        if not isinstance(exercise, Exercise) or exercise in _probed:
            continue
        _probed.append(exercise)
        if exercise.grade(exercise.solution).state != "right":
            raise ValueError(f"{exercise.name} turns down its own solution")
        checker = replace(exercise.checker, mistakes={})
        for line, mutant in [*mutants(exercise.solution), *deaf_copies(checker)]:
            if survives(checker, mutant):
                print(f"{exercise.name} also passes with `{line}`")


def _faults(cell: NotebookNode, path: Path, left_out: LeftOut) -> Iterator[str]:
    html = _markdown.render(cell.source) if cell.cell_type == "markdown" else ""
    for output in cell.get("outputs", []):
        html += output.get("data", {}).get("text/html", "")
        if output.output_type == "error":
            yield f"{output.ename}: {output.evalue}"
        elif output.get("name") == "stderr":
            yield f"writes to stderr: {output.text.strip()}"
    shown = BeautifulSoup(html, "html.parser")
    for pair in shown.select(".pair:has(> [lang])"):
        for language in notebook_languages():
            if not pair.select_one(f'[lang="{language}"]'):
                yield f'a pair has no side with lang="{language}"'
    for link in shown.select("a[href]"):
        if _is_dead(str(link["href"]), path, left_out):
            yield f"the link to {link['href']} leads nowhere"


def _is_dead(address: str, source: Path, left_out: LeftOut) -> bool:
    url = urlsplit(address)
    if url.scheme or not url.path.endswith(".ipynb"):
        return False
    target = source.parent / unquote(url.path)
    target = left_out.get(target.stem, target)
    if not target.is_file():
        return True
    section = re.fullmatch("cell-id=(.*)", url.fragment)
    return section is not None and not any(
        cell.get("id") == section[1] and HEADING.match(cell.source)
        for cell in nbformat.read(target, as_version=4).cells
    )
