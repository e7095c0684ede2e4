"""Give each page the languages that come from a catalogue."""

from hashlib import sha256
from itertools import takewhile
from pathlib import Path

from docutils import nodes
from nbformat import NotebookNode
from sphinx.application import Sphinx
from sphinx.config import Config

from lib._support.catalogues import catalogue
from lib._support.languages import further_languages, languages
from unsupervised_book.copies.one_language import with_translations


def register(app: Sphinx) -> None:
    """Connect to Sphinx."""
    app.add_config_value("book_catalogues", "", "env")  # a change rereads every page
    app.connect("config-inited", note_catalogues)
    app.connect("doctree-read", keep_section_ids, priority=400)  # before the contents


def note_catalogues(app: Sphinx, config: Config) -> None:
    """Sphinx does not know that the pages depend on them."""
    known = [catalogue(Path(app.srcdir), language) for language in languages()]
    config.book_catalogues = sha256(repr(known).encode()).hexdigest()


def translated(markdown: str) -> str:
    """In each of the book's languages."""
    return with_translations(markdown, languages())


def translate_prose(notebook: NotebookNode) -> None:
    """Only the Markdown: outputs come from the kernel in every language."""
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = translated(cell.source)


def keep_section_ids(app: Sphinx, doctree: nodes.document) -> None:
    """An id comes from the heading as written, so that a translation breaks no link."""
    added = {f'<span lang="{code}">' for code in further_languages()}
    for section in doctree.findall(nodes.section):
        written = takewhile(
            lambda part: part.astext() not in added, section[0].children
        )
        words = (part.astext() for part in written if not isinstance(part, nodes.raw))
        name = nodes.make_id("".join(words))
        if name and name not in doctree.ids:
            section["ids"][0], doctree.ids[name] = name, section
