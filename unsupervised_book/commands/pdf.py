"""Print a built book as one PDF for each language."""

from argparse import ArgumentParser, Namespace
from contextlib import chdir
from pathlib import Path

from unsupervised_book.commands import (
    Refusal,
    add_book_argument,
    chosen_languages,
    require_book,
)


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    add_book_argument(parser)
    parser.add_argument("--language", help="default: each of the book's")


def run(options: Namespace) -> None:
    """Print, and name each file."""
    try:
        from unsupervised_book.exports.pdf.printing import write_pdf
    except ModuleNotFoundError as error:
        raise Refusal(f"{error}. Run: pip install playwright pypdf") from error
    folder = options.folder
    require_book(folder)
    with chdir(folder):
        for language in chosen_languages(options.language):
            name = Path("_build", "pdf", f"unsupervised-book-{language}.pdf")
            write_pdf(folder / "_build" / "html", language, folder / name)
            print(name)
