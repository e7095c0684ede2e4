"""The browser that prints the book and the sheets, and runs the site's tests."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")


def find_browser() -> str | None:
    """The program named by ``BOOK_BROWSER``, or else a Chromium or Chrome on PATH."""
    chosen = os.environ.get("BOOK_BROWSER")
    return next(filter(None, map(shutil.which, [chosen] if chosen else NAMES)), None)


@contextmanager
def new_page() -> Iterator[Page]:
    """A page in a browser of its own, since threads cannot share Playwright."""
    if (program := find_browser()) is None:
        raise FileNotFoundError(
            "Found no Chromium or Chrome. Put one on PATH, or its path in BOOK_BROWSER."
        )
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program).new_page()


def load(page: Page, html: str) -> None:
    """Show a document from a file, so that it may use other local files."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "print.html")
        file.write_text(html, encoding="utf-8")
        page.goto(file.as_uri(), timeout=600_000)


def printed(page: Page) -> bytes:
    """The page as a PDF, on the paper that its stylesheet names."""
    return page.pdf(prefer_css_page_size=True, print_background=True)
