"""Print the sheets and their key, in batches that run side by side."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib import import_module
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright
from pypdf import PdfReader, PdfWriter

from lib.course.glossary import language_tag
from unsupervised_book.commands import Refusal
from unsupervised_book.exports.chromium import find_browser
from unsupervised_book.exports.exams.paper import key_html, sheets_html
from unsupervised_book.exports.exams.selection import Selection

HERE = Path(__file__).parent
MATHJAX = Path(*import_module("sphinx-mathjax-offline").__path__, "static", "mathjax")
#: Chromium's time for a page grows with the length of the document.
VARIANTS_IN_BATCH = 10
MOST_BROWSERS = 4


class Batch(NamedTuple):
    """Some consecutive variants of one file."""

    file: str
    html: str
    language: str
    duplex: bool


def pdf_files(selections: list[Selection]) -> dict[str, bytes]:
    """For each language, all variants in one file and their keys in another."""
    if (program := find_browser()) is None:
        raise Refusal("Printing needs Chromium or Chrome, on PATH or in BOOK_BROWSER.")
    batches = [batch for each in selections for batch in _batches(each)]
    browsers = min(os.cpu_count() or 1, MOST_BROWSERS, len(batches))
    shares = [batches[first::browsers] for first in range(browsers)]
    printed: dict[Batch, bytes] = {}
    with ThreadPoolExecutor(browsers) as pool:
        for share in pool.map(partial(_print, program), shares):
            printed |= share
    return {
        file: _joined([printed[each] for each in batches if each.file == file])
        for file in dict.fromkeys(each.file for each in batches)
    }


def _batches(selection: Selection) -> list[Batch]:
    language, variants = selection.language, range(1, selection.count + 1)
    return [
        Batch(
            f"{name}-{language}.pdf",
            view(selection, variants[start : start + VARIANTS_IN_BATCH]),
            language,
            duplex=len(variants) > 1,
        )
        for name, view in {"sheets": sheets_html, "key": key_html}.items()
        for start in range(0, len(variants), VARIANTS_IN_BATCH)
    ]


def _print(program: str, batches: list[Batch]) -> dict[Batch, bytes]:
    """In a browser of its own, since threads cannot share Playwright."""
    printed = {}
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=program).new_page()
        for batch in batches:
            lay_out(page, batch.html, batch.language, batch.duplex)
            printed[batch] = page.pdf(prefer_css_page_size=True)
    return printed


def _joined(parts: list[bytes]) -> bytes:
    first, *others = (PdfReader(BytesIO(part)) for part in parts)
    whole = PdfWriter(clone_from=first)  # with its title
    for other in others:
        whole.append_pages_from_reader(other)
    whole.write(file := BytesIO())
    return file.getvalue()


def lay_out(page: Page, html: str, language: str, duplex: bool) -> None:
    """Typeset and deal out the questions; refuse one that cannot be printed."""
    scripts = (HERE / "paper.js", MATHJAX / "tex-chtml-full.js")
    with TemporaryDirectory() as folder:
        file = Path(folder, "paper.html")
        file.write_text(
            f'<!doctype html><html lang="{language_tag(language)}">'
            '<meta charset="utf-8">'
            f'<link rel="stylesheet" href="{(HERE / "paper.css").as_uri()}">'
            + "".join(f'<script src="{each.as_uri()}"></script>' for each in scripts)
            + html,
            encoding="utf-8",
        )
        page.goto(file.as_uri(), timeout=0)
    if faults := page.evaluate("duplex => makePages(duplex)", duplex):
        raise Refusal("Cannot print these questions:\n  " + "\n  ".join(faults))
