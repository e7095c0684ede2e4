"""Print exercise sheets or exams in variants, with a separate key."""

from argparse import ArgumentParser, Namespace

from unsupervised_book.commands import require_playwright
from unsupervised_book.exports.exams.arguments import (
    add_selection_arguments,
    inside_book,
)


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    add_selection_arguments(parser)
    add = parser.add_argument
    add("--compact", action="store_true", help="two columns, and no room for answers")
    add("--due", metavar="TEXT", help="when the sheet is to be handed in")


def run(options: Namespace) -> None:
    """Print, and name the files and the seed."""
    require_playwright("Printing")
    with inside_book(options):
        from unsupervised_book.exports.exams.export import export
        from unsupervised_book.exports.exams.printing import paper_files

        export(options, "sheet", paper_files)
