"""Print the revision sheets, as the button on their pages does."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from unsupervised_book.book.reading import read_outlines
from unsupervised_book.exports import chromium
from unsupervised_book.revision import sheet_of


def print_sheets(
    book: Path, routes: Iterable[str], languages: Iterable[str]
) -> Iterator[Path]:
    """Write those of these routes that the book has, and yield each file."""
    pages = {sheet_of(cell): x.page for x in read_outlines(book) for cell in x.cells}
    with chromium.new_page() as page:
        for route in filter(pages.__contains__, routes):
            for language in languages:
                target = book / "_build" / "pdf" / f"revision-{route}-{language}.pdf"
                file = book / "_build" / "html" / f"{pages[route]}.html"
                chromium.print_from_site(page, file, language, target)
                yield target
