"""The address of a heading in the notebooks, and what the site makes of it."""

import re
from urllib.parse import quote, unquote

from docutils.nodes import make_id

from lib.course.contents import LeftOut

CELL_LINK = r"([^\s:()#]+)\.ipynb(?:#cell-id=([\w-]+))?"


def address(chapter: str, cell_id: str) -> str:
    """As the notebooks write it: ``03_pca.ipynb#cell-id=variance``."""
    return f"{chapter}.ipynb#cell-id={cell_id}"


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


def with_site_links(html: str, left_out: LeftOut) -> str:
    """A question's HTML with links to pages, and none into a left-out chapter."""
    addresses = re.compile(r'(?<=href=")[^"]*')
    return addresses.sub(lambda link: site_link(link[0]), left_out.unlinked(html))
