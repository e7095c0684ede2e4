"""Write questions in variants as Moodle XML, one file a language."""

from argparse import ArgumentParser, Namespace

from unsupervised_book.exports.exams.arguments import (
    add_selection_arguments,
    inside_book,
)


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    add_selection_arguments(parser)


def run(options: Namespace) -> None:
    """Write, and name the files and the seed."""
    with inside_book(options):
        from unsupervised_book.exports.exams.export import export
        from unsupervised_book.exports.exams.moodle import moodle_files

        export(options, "moodle", moodle_files)
