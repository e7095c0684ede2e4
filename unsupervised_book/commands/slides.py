"""Make a deck for a projector from each lesson of a built book."""

from argparse import ArgumentParser, Namespace
from contextlib import chdir
from pathlib import Path

from unsupervised_book.commands import (
    Refusal,
    add_book_argument,
    add_route_argument,
    chosen_languages,
    require_book,
)


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    add_book_argument(parser)
    add_route_argument(parser)
    parser.add_argument("--pdf", action="store_true", help="also print each deck")
    parser.add_argument("--language", help="of the PDFs (default: each of the book's)")


def run(options: Namespace) -> None:
    """Write the decks, and say how to show them."""
    from lib.course.routes import fixed_route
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
        languages = chosen_languages(options.language)
        counts = write_decks(site, list(notebooks), options.route or fixed_route())
    if not counts:
        raise Refusal(
            f"No built page has a card or the tag `slide`. Add some, then: {build}"
        )
    for name, count in counts.items():
        print(f"{name}: {count} slides")
    if options.pdf:
        _print(book, list(counts), languages)
    print(
        f'\nTo present, run: unsupervised-book serve "{book}"\n'
        f"and open http://127.0.0.1:8000/{FOLDER}/\n"
        f"Without a server, playgrounds are stills: {site / FOLDER / 'index.html'}"
    )


def _print(book: Path, names: list[str], languages: tuple[str, ...]) -> None:
    try:
        from unsupervised_book.exports.slides.printing import print_decks
    except ModuleNotFoundError as error:
        raise Refusal(f"{error}. Run: pip install playwright pypdf") from error
    with chdir(book):
        for file in print_decks(book / "_build" / "html", names, languages):
            print(file.relative_to(book))
