"""A book's notebooks as outlines: as they are saved, or as the last build ran them."""

from pathlib import Path

from nbformat import NotebookNode

from lib.course.contents import LeftOut, page_names
from unsupervised_book.book.outline import Outline
from unsupervised_book.book.private import drop_notes
from unsupervised_book.book.selection import drop_left_out, parse

#: MyST-NB's folder beside the site. It is not published.
BUILT = "jupyter_execute"


def notebook_pages(book: Path) -> dict[str, Path]:
    """The notebooks in ``_toc.yml``, by their names there, in reading order."""
    paths = {name: book / f"{name}.ipynb" for name in page_names(book)}
    return {name: path for name, path in paths.items() if path.is_file()}


def read_selected(path: Path, left_out: LeftOut) -> NotebookNode:
    """The notebook without notes, and without what needs a left-out chapter."""
    notebook = parse(path.read_bytes())
    drop_notes(notebook)
    drop_left_out(notebook, left_out)
    return notebook


def read_outlines(book: Path) -> list[Outline]:
    """Each of the `notebook_pages`, as `read_selected` leaves it."""
    left_out = LeftOut.of(book)
    return [
        Outline(name, read_selected(path, left_out).cells)
        for name, path in notebook_pages(book).items()
    ]


def built_file(site: Path, page: str) -> Path:
    """The notebook from which the page was made, with the build's outputs."""
    return site.parent / BUILT / f"{page}.ipynb"


def built_outline(site: Path, page: str) -> Outline:
    """What the site's page shows, whatever has been saved since."""
    if not (path := built_file(site, page)).is_file():
        raise FileNotFoundError(
            f"{path} is missing. Run jupyter-book build with --all to make it again."
        )
    return Outline(page, parse(path.read_bytes()).cells)
