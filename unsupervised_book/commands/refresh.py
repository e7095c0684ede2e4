"""Execute notebooks and store their outputs."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from lib._support.paths import reader_book
from unsupervised_book.commands import Refusal, require_book


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    parser.add_argument(
        "notebooks",
        type=Path,
        nargs="*",
        metavar="FILE",
        help="default: every notebook in the book's chapters folder",
    )


def run(options: Namespace) -> None:
    """Refresh each notebook in turn; one that fails is left as it was."""
    from nbclient.exceptions import CellExecutionError

    from unsupervised_book.refresh import refresh

    if not options.notebooks or (reader_book() / "_toc.yml").is_file():
        require_book(reader_book())
    for path in options.notebooks or sorted(reader_book().glob("chapters/*.ipynb")):
        print(path.name, flush=True)
        try:
            refresh(path)
        except CellExecutionError as error:
            raise Refusal(f"{path.name} failed and is unchanged.\n{error}") from error
