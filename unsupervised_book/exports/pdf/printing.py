"""Print the book with Chromium, and add page numbers to its links and bookmarks."""

import io
import sys
from pathlib import Path

from playwright.sync_api import Page
from pypdf import PdfReader, PdfWriter

from lib._support.paths import reader_book
from unsupervised_book.book.imprint import read_imprint
from unsupervised_book.exports import chromium
from unsupervised_book.exports.pdf.print_page import print_page

# A4 less the margins in print.css, so that the screen layout is the printed one.
TEXT_WIDTH = 642
MOST_PRINTS = 4


def write_pdf(site: Path, language: str, target: Path, route: str = "") -> None:
    """Print the built site in one language: all of it, or one route."""
    html, headings = print_page(site, language, route)
    author = read_imprint(reader_book()).author
    with chromium.new_page() as page:
        lay_out(page, html)
        page.evaluate("nameTheChapters()")
        printed, numbers = _print_numbered(page)
        pdf = PdfWriter()
        pdf.append(printed)
        pdf.add_metadata({"/Title": page.title(), "/Author": author})
    chapter = None
    for heading in headings:
        index = numbers[f"#{heading.anchor}"] - 1
        parent = chapter if heading.level > 1 else None
        item = pdf.add_outline_item(
            title=heading.title, page_number=index, parent=parent, is_open=False
        )
        chapter = item if parent is None else chapter
    target.parent.mkdir(parents=True, exist_ok=True)
    pdf.write(target)


def lay_out(page: Page, html: str) -> None:
    """Load the print page at the paper's width, and fit formulas and tables to it."""
    page.set_viewport_size({"width": TEXT_WIDTH, "height": 1000})
    chromium.load(page, html)
    page.evaluate("shrinkWhatIsTooWide()")


def _print_numbered(page: Page) -> tuple[PdfReader, dict[str, int]]:
    """Only a print tells where each link lands: repeat until it states what is so."""
    stated: dict[str, int] = {}
    for _ in range(MOST_PRINTS):
        printed = PdfReader(io.BytesIO(chromium.printed(page)))
        numbers = _page_numbers(printed)
        moved = sum(stated.get(link) != number for link, number in numbers.items())
        if not moved:
            break
        page.evaluate("numbers => numberTheLinks(numbers)", numbers)
        stated = numbers
    else:
        # The links and bookmarks themselves are right, so the print is worth keeping.
        print(
            f"{moved} of {len(numbers)} stated page numbers are off.", file=sys.stderr
        )
    return printed, numbers


def _page_numbers(pdf: PdfReader) -> dict[str, int]:
    return {
        name.replace("/", "#", 1): (pdf.get_destination_page_number(place) or 0) + 1
        for name, place in pdf.named_destinations.items()
    }
