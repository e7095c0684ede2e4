"""The book's title, author and edition, for the site's footer and the PDF's cover."""

from pathlib import Path
from typing import NamedTuple

from lib._support.languages import Text
from lib._support.settings import read_settings
from unsupervised_book import __version__
from unsupervised_book.book.passages import caption_text

EDITION = Text("Ausgabe {version}", "版本 {version}", version=__version__)


class Imprint(NamedTuple):
    """Plain text, which may be empty."""

    title: Text
    author: str


def read_imprint(book: Path) -> Imprint:
    """From ``_config.yml``. In an author, " / " parts names and not languages."""
    config = read_settings(book / "_config.yml")
    title, author = (str(config.get(key) or "") for key in ("title", "author"))
    return Imprint(caption_text(title), author)
