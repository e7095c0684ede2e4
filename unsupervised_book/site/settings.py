"""Stop the build with file, line and cause if the book's settings are faulty."""

import sys
from pathlib import Path

from sphinx.application import Sphinx

from lib._support.settings import SettingsError
from unsupervised_book.checks.settings import check_settings, missing_pages


def register(app: Sphinx) -> None:
    """Exit, since Jupyter Book shows any exception with two tracebacks."""
    try:
        check_settings(Path(app.srcdir))
    except SettingsError as error:
        sys.exit(str(error))
    if missing := missing_pages(Path(app.srcdir)):
        print(*missing, sep="\n", file=sys.stderr)  # Sphinx's own warning has no line
