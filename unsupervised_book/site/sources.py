"""What Sphinx reads of a page: its source, parsed once and changed step by step."""

import json
from pathlib import Path

from nbformat import NotebookNode
from sphinx.application import Sphinx

from lib.course.contents import LeftOut
from unsupervised_book.book.outline import Outline
from unsupervised_book.book.private import drop_notes, without_comments
from unsupervised_book.book.selection import drop_left_out, parse, unlinked
from unsupervised_book.exports.slides.marks import with_marks
from unsupervised_book.revision import sheet_of, with_cards
from unsupervised_book.site.contents import syllabus
from unsupervised_book.site.execution import add_cache_key
from unsupervised_book.site.links import label_targets, with_references
from unsupervised_book.site.routes import apply_routes
from unsupervised_book.site.translations import translate_prose, translated


def register(app: Sphinx) -> None:
    """Connect to Sphinx."""
    app.connect("source-read", prepare_source)


def prepare_source(app: Sphinx, page: str, source: list[str]) -> None:
    """Any other kind of page takes those steps of a notebook that need no cells."""
    suffix, left_out = Path(app.env.doc2path(page)).suffix, LeftOut.of(Path(app.srcdir))
    if suffix == ".ipynb":
        notebook = parse(source[0])
        if any(map(sheet_of, notebook.cells)):
            book = syllabus(app).outlines
            notebook.cells = with_cards(notebook.cells, book)
            for lesson in book:
                app.env.note_dependency(app.env.doc2path(lesson.page))
        source[0] = json.dumps(prepared(page, notebook, left_out))
    else:
        text = without_comments(source[0]) if suffix == ".md" else source[0]
        source[0] = with_references(unlinked(translated(text), left_out))


def prepared(page: str, notebook: NotebookNode, left_out: LeftOut) -> NotebookNode:
    """The notebook from which MyST-NB makes the page."""
    drop_notes(notebook)  # first, so that nothing translates, links or indexes one
    translate_prose(notebook)  # while each passage is still the catalogue's key
    drop_left_out(notebook, left_out)
    add_cache_key(notebook)  # of the cells that are left
    outline = Outline(page, notebook.cells)
    apply_routes(outline)
    label_targets(outline)
    notebook.cells = with_marks(outline)
    return notebook
