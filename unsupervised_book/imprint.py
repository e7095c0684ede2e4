"""The book's title, author and edition, for the site's footer and the PDF's cover."""

from pathlib import Path
from typing import NamedTuple

import yaml

from lib.languages import Text
from unsupervised_book import __version__
from unsupervised_book.passages import caption_text

EDITION = Text("Ausgabe {version}", "版本 {version}", version=__version__)


class Imprint(NamedTuple):
    """Plain text, which may be empty."""

    title: Text
    author: str


def read_imprint(book: Path) -> Imprint:
    """From ``_config.yml``. In an author, " / " parts names and not languages."""
    config = yaml.safe_load((book / "_config.yml").read_bytes())
    title, author = (str(config.get(key) or "") for key in ("title", "author"))
    return Imprint(caption_text(title), author)
