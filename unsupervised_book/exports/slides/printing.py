"""Print decks with Chromium: a page for each screen."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from unsupervised_book.exports import chromium
from unsupervised_book.exports.slides.decks import deck_file


def print_decks(
    site: Path, names: Iterable[str], languages: Iterable[str]
) -> Iterator[Path]:
    """Write the PDFs into ``pdf/slides`` beside the site, and yield each."""
    with chromium.new_page() as page:
        for name in names:
            for language in languages:
                target = (
                    site.parent / "pdf" / "slides" / f"{Path(name).name}-{language}.pdf"
                )
                chromium.print_from_site(page, deck_file(site, name), language, target)
                yield target
