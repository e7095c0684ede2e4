"""Print exercise sheets or exams in variants, with a separate key."""

from argparse import ArgumentParser, Namespace
from importlib.util import find_spec

from unsupervised_book.commands import Refusal
from unsupervised_book.exports.exams.arguments import (
    add_selection_arguments,
    inside_book,
)


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    add_selection_arguments(parser)


def run(options: Namespace) -> None:
    """Print, and name the files and the seed."""
    if not all(map(find_spec, ("playwright", "pypdf"))):
        raise Refusal("Printing needs two packages. Run: pip install playwright pypdf")
    with inside_book(options):
        from unsupervised_book.exports.exams.export import export
        from unsupervised_book.exports.exams.printing import pdf_files

        export(options, "sheet", pdf_files)
