"""Make links to a cell, ``03_pca.ipynb#cell-id=variance``, work in the site."""

import json
import re
from pathlib import Path
from urllib.parse import quote, unquote

from docutils.nodes import make_id
from sphinx.application import Sphinx

from lib.course.contents import LeftOut
from unsupervised_book.book.selection import unlinked

CELL_LINK = r"([^\s:()#]+)\.ipynb(?:#cell-id=([\w-]+))?"


def register(app: Sphinx) -> None:
    """Connect to Sphinx."""
    # After the cells of left-out chapters have gone.
    app.connect("source-read", label_headings, priority=600)


def anchor(chapter: str, cell_id: str) -> str:
    """The id of a heading in the site: ``pca-variance``."""
    name = re.sub(r"^\d\d_", "", unquote(chapter).rpartition("/")[2])
    return make_id(quote(f"{name}-{cell_id}"))


def site_link(notebook_link: str) -> str:
    """The page that stands for a notebook; any other address stays as it is."""
    match = re.fullmatch(CELL_LINK, notebook_link)
    if not match:
        return notebook_link
    chapter, cell_id = match.groups()
    return f"{chapter}.html" + (f"#{anchor(chapter, cell_id)}" if cell_id else "")


def label_headings(app: Sphinx, docname: str, source: list[str]) -> None:
    """Label each heading cell and link to the labels, which Sphinx then checks."""
    path = Path(app.env.doc2path(docname))
    if path.suffix != ".ipynb":
        source[0] = _referring(unlinked(source[0], LeftOut.of(Path(app.srcdir))))
        return
    notebook = json.loads(source[0])
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            text = _referring("".join(cell["source"]))
            if text.startswith("#") and "id" in cell:
                text = f"({anchor(path.stem, cell['id'])})=\n{text}"
            cell["source"] = text
    source[0] = json.dumps(notebook)


def _referring(markdown: str) -> str:
    return re.sub(
        rf"\]\({CELL_LINK}\)",
        lambda link: f"](#{anchor(link[1], link[2])})" if link[2] else link[0],
        markdown,
    )
