"""Publish of a page's source only what the page shows, and the code that makes it."""

from pathlib import Path
from typing import Any

import nbformat
from docutils import nodes
from sphinx.application import Sphinx

from lib.course.contents import LeftOut
from unsupervised_book.book.private import is_removed
from unsupervised_book.book.reading import read_selected

FOLDER = "_sources"
#: Other entries, such as the saved state of widgets, may hold an author's data.
METADATA = ("kernelspec", "language_info")


def register(app: Sphinx) -> None:
    """Connect to Sphinx."""
    # Before and after the theme makes its buttons.
    app.connect("html-page-context", offer_notebook, priority=100)
    app.connect("html-page-context", copy_no_source, priority=900)


def offer_notebook(
    app: Sphinx,
    name: str,
    template: str,
    context: dict[str, Any],
    doctree: nodes.document | None,
) -> None:
    """Write the notebook for the download button. Other pages get no such button."""
    if context.get("page_source_suffix") != ".ipynb":
        context.update(page_source_suffix="", sourcename="")
        return
    target = Path(app.outdir, FOLDER, context["sourcename"])
    target.parent.mkdir(parents=True, exist_ok=True)
    notebook = read_selected(Path(app.env.doc2path(name)), LeftOut.of(Path(app.srcdir)))
    nbformat.write(for_download(notebook), target)


def copy_no_source(
    app: Sphinx,
    name: str,
    template: str,
    context: dict[str, Any],
    doctree: nodes.document | None,
) -> None:
    """Sphinx would copy the file of this name as its author wrote it."""
    context["sourcename"] = ""


def for_download(notebook: nbformat.NotebookNode) -> nbformat.NotebookNode:
    """The notebook without the code cells and outputs that its tags remove."""
    notebook.metadata = {k: v for k, v in notebook.metadata.items() if k in METADATA}
    notebook.cells = [cell for cell in notebook.cells if not is_removed(cell)]
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = [
                output
                for output in cell.outputs
                if not is_removed(cell, "output")
                and not is_removed(cell, output.get("name", "output"))
            ]
    return notebook
