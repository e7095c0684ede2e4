"""Write a working copy of the book into an empty folder."""

from argparse import ArgumentParser, Namespace
from contextlib import chdir
from pathlib import Path

from lib._support.languages import WRITTEN, known_languages
from lib._support.paths import BOOK_ROOT


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    parser.add_argument("folder", type=Path, metavar="DIR")
    with chdir(BOOK_ROOT):
        shipped = known_languages()
    parser.add_argument(
        "--language", choices=shipped, help="write it in this language alone"
    )


def run(options: Namespace) -> None:
    """Write the copy and say what to do next."""
    from unsupervised_book.copies.working_copy import write_working_copy

    write_working_copy(options.folder, options.language)
    print(
        "The working copy is ready. In its folder, run\n"
        "  unsupervised-book lab   to work through it, or\n"
        "  jupyter-book build .    to build the site."
    )
    if options.language not in (None, *WRITTEN):
        print(
            "Its notebooks hold no outputs yet. Run → Run All Cells fills one, and\n"
            "  unsupervised-book refresh   fills them all."
        )
