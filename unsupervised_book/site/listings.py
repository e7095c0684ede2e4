"""A page for each method's whole file, to which the listings link."""

from collections.abc import Iterator
from typing import Any

from sphinx.application import Sphinx
from sphinx.highlighting import PygmentsBridge

from lib.course.listing import FOLDER, method_files


def register(app: Sphinx) -> None:
    """Connect to Sphinx."""
    app.connect("html-collect-pages", file_pages)


def file_pages(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    """The name, the content and the template of each."""
    for file in method_files().values():
        title, source = f"lib/{file.name}", file.read_text("utf-8")
        code = PygmentsBridge().highlight_block(source, "python", linespans="line")
        body = f'<h1>{title}</h1><div class="whole-file highlight-python">{code}</div>'
        yield f"{FOLDER}/{file.stem}", {"title": title, "body": body}, "page.html"
