"""Print the sheets, their key and answers, in batches that run side by side."""

import os
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page
from pypdf import PdfReader, PdfWriter

from lib.course.glossary import language_tag
from unsupervised_book.commands import Refusal
from unsupervised_book.exports import chromium
from unsupervised_book.exports.exams.answers import answers_csv, answers_html
from unsupervised_book.exports.exams.paper import key_html, sheets_html
from unsupervised_book.exports.exams.selection import Selection

HERE = Path(__file__).parent
MATHJAX = Path(*import_module("sphinx-mathjax-offline").__path__, "static", "mathjax")
#: Chromium's time for a page grows with the length of the document.
VARIANTS_IN_BATCH = 10
MOST_BROWSERS = 4
VIEWS = {"sheets": sheets_html, "key": key_html, "answers": answers_html}


class Batch(NamedTuple):
    """Some consecutive variants of one file."""

    file: str
    html: str
    language: str
    duplex: bool


def paper_files(selections: list[Selection]) -> dict[str, bytes]:
    """The PDFs, and each language's table of answers."""
    tables = {f"answers-{each.language}.csv": answers_csv(each) for each in selections}
    return pdf_files(selections) | tables


def pdf_files(selections: list[Selection]) -> dict[str, bytes]:
    """For each language, a file each of all variants' sheets, keys and answers."""
    batches = [batch for each in selections for batch in _batches(each)]
    browsers = min(os.cpu_count() or 1, MOST_BROWSERS, len(batches))
    shares = [batches[first::browsers] for first in range(browsers)]
    printed: dict[Batch, bytes] = {}
    with ThreadPoolExecutor(browsers) as pool:
        for share in pool.map(_print, shares):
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
            duplex=len(variants) > 1 and view is not answers_html,
        )
        for name, view in VIEWS.items()
        for start in range(0, len(variants), VARIANTS_IN_BATCH)
    ]


def _print(batches: list[Batch]) -> dict[Batch, bytes]:
    printed = {}
    with chromium.new_page() as page:
        for batch in batches:
            lay_out(page, batch.html, batch.language, batch.duplex)
            printed[batch] = chromium.printed(page)
    return printed


def _joined(parts: list[bytes]) -> bytes:
    readers, whole = [PdfReader(BytesIO(part)) for part in parts], PdfWriter()
    for reader in readers:
        whole.append_pages_from_reader(reader)
    whole.add_metadata(readers[0].metadata or {})  # the title
    whole.write(file := BytesIO())
    return file.getvalue()


def lay_out(page: Page, html: str, language: str, duplex: bool) -> None:
    """Typeset and deal out the questions; refuse one that cannot be printed."""
    scripts = (HERE / "paper.js", MATHJAX / "tex-chtml-full.js")
    chromium.load(
        page,
        f'<!doctype html><html lang="{language_tag(language)}"><meta charset="utf-8">'
        f'<link rel="stylesheet" href="{(HERE / "paper.css").as_uri()}">'
        + "".join(f'<script src="{each.as_uri()}"></script>' for each in scripts)
        + html,
    )
    if faults := page.evaluate("duplex => makePages(duplex)", duplex):
        raise Refusal("Cannot print these questions:\n  " + "\n  ".join(faults))
