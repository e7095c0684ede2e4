"""Bring a working copy to the installed edition, and keep your work in it."""

from argparse import ArgumentParser, Namespace
from contextlib import chdir

from unsupervised_book import __version__
from unsupervised_book.commands import add_book_argument, require_book


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    add_book_argument(parser)
    parser.epilog = "Save and close the notebooks in JupyterLab first."


def run(options: Namespace) -> None:
    """Update, and name the backup and every conflict."""
    from unsupervised_book.copies.updating.folder import update

    require_book(options.folder)
    with chdir(options.folder):
        report = update(options.folder)
    if report.backup is None:
        print(f"This copy is already edition {__version__}.")
        return
    print(f"Backup: {report.backup.relative_to(options.folder)}")
    print(f"Updated {len(report.changed)} files to edition {__version__}.")
    if report.conflicts:
        print("Please look at these conflicts:", *report.conflicts, sep="\n  ")
