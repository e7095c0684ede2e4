"""Open the book in JupyterLab, with its data folder in reach."""

from argparse import ArgumentParser, Namespace
from contextlib import chdir

from lib._support.settings import read_settings
from unsupervised_book.commands import add_book_argument, require_book


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    add_book_argument(parser)
    parser.epilog = "Any other option, such as --port=8899, goes to JupyterLab."
    parser.set_defaults(passed_on=[])


def run(options: Namespace) -> None:
    """Run the server until the reader stops it."""
    from jupyterlab.labapp import LabApp

    require_book(options.folder)
    start = read_settings(options.folder / "_toc.yml")["root"]
    with chdir(options.folder):
        LabApp.launch_instance(
            [f"{start}.ipynb", "--ServerApp.root_dir=.", *options.passed_on]
        )
