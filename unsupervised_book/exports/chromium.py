"""Finding the browser that prints the PDFs and runs the site's tests."""

import os
import shutil

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")


def find_browser() -> str | None:
    """The program named by ``BOOK_BROWSER``, or else a Chromium or Chrome on PATH."""
    chosen = os.environ.get("BOOK_BROWSER")
    return next(filter(None, map(shutil.which, [chosen] if chosen else NAMES)), None)
