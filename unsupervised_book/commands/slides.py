"""Make a deck for a projector from each lesson of a built book."""

from argparse import ArgumentParser, Namespace
from contextlib import chdir

from unsupervised_book.commands import Refusal, add_book_argument, require_book


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    add_book_argument(parser)


def run(options: Namespace) -> None:
    """Write the decks, and say how to show them."""
    from unsupervised_book.book.reading import notebook_pages
    from unsupervised_book.exports.slides.decks import FOLDER, write_decks

    book = options.folder
    require_book(book)
    site = book / "_build" / "html"
    build = f'jupyter-book build "{book}"'
    notebooks = notebook_pages(book)
    for name, path in notebooks.items():
        page = site / f"{name}.html"
        if not page.is_file():
            raise Refusal(
                f"Decks are cut from the site, which lacks {name}. Run: {build}"
            )
        if page.stat().st_mtime < path.stat().st_mtime:
            print(f"{name} was saved after the last build. To catch up, run: {build}")
    with chdir(book):
        counts = write_decks(site, list(notebooks))
    if not counts:
        raise Refusal(
            f"No built page has a cell tagged `slide`. Tag some, then: {build}"
        )
    for name, count in counts.items():
        print(f"{name}: {count} slides")
    print(
        f'\nTo present, run: unsupervised-book serve "{book}"\n'
        f"and open http://127.0.0.1:8000/{FOLDER}/\n"
        f"Without a server, playgrounds are stills: {site / FOLDER / 'index.html'}"
    )
