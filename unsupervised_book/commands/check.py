"""Check the book's settings, and say what the build will say of these chapters."""

from argparse import ArgumentParser, Namespace
from contextlib import chdir
from pathlib import Path

from lib._support.languages import setting
from lib._support.paths import reader_book
from unsupervised_book.commands import Refusal, require_book

SECONDS = 60


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    parser.add_argument(
        "notebooks",
        type=Path,
        nargs="*",
        metavar="FILE",
        help="default: only _config.yml and _toc.yml",
    )
    parser.add_argument(
        "--timeout",
        type=int,
        metavar="SECONDS",
        help=f"for each cell (default: {SECONDS}, or the build's limit if lower)",
    )


def run(options: Namespace) -> None:
    """Print what is found; fail if any of it is a fault."""
    from unsupervised_book.checks.settings import missing_pages

    books = {path: _book_of(path) for path in map(Path.resolve, options.notebooks)}
    failed = []
    for book in dict.fromkeys(books.values() or [reader_book()]):
        require_book(book)
        if missing_pages(book):
            failed.append("_toc.yml")
    for path, book in books.items():
        with chdir(book):
            if not _is_sound(path, book, options.timeout):
                failed.append(path.name)
    if failed:
        raise Refusal(f"Found faults in {', '.join(failed)}.")
    if not books:
        print("_config.yml, _toc.yml: no faults")


def _book_of(path: Path) -> Path:
    book = next((up for up in path.parents if (up / "_toc.yml").is_file()), None)
    if not path.is_file():
        raise Refusal(f"There is no file {path}.")
    if path.suffix != ".ipynb":
        raise Refusal(f"{path.name} is not a notebook. The build checks other pages.")
    if book is None:
        raise Refusal(f"{path} is not in a book's folder.")
    return book


def _is_sound(path: Path, book: Path, seconds: int | None) -> bool:
    from unsupervised_book.checks.proofreading import proofread

    in_build = (setting("execute") or {}).get("timeout", SECONDS)
    usual = in_build if in_build in range(1, SECONDS) else SECONDS
    faults, advice = proofread(path, book, seconds or usual)
    for line in [*faults, *(f"note: {each}" for each in advice)]:
        print(f"{path.name}: {line}")
    if not faults:
        print(f"{path.name}: no faults")
    return not faults
