"""Name what an exam file or a homework can take from the book."""

from argparse import ArgumentParser, Namespace
from contextlib import chdir

from unsupervised_book.commands import add_book_argument, chosen_languages, require_book


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    add_book_argument(parser)
    parser.add_argument("--language", help="default: the book's first")


def run(options: Namespace) -> None:
    """Print each chapter's problems, questions and code exercises."""
    require_book(options.folder)
    with chdir(options.folder):
        from unsupervised_book.exports.exams.offer import offer

        print(*offer(options.folder, chosen_languages(options.language)[0]), sep="\n")
