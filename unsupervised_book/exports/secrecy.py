"""Keep what an exam or a homework reads and writes out of the site and out of Git."""

from itertools import count
from pathlib import Path

from unsupervised_book.commands import Refusal

PRIVATE = "exams"


def require_private(path: Path, book: Path) -> None:
    """Refuse a place from which it could be published."""
    exposed = path.is_relative_to(book) and not path.is_relative_to(book / PRIVATE)
    if exposed or "_build" in path.parts:
        raise Refusal(
            f"{path} could be published with the site or through Git. "
            f"Use a place in {book / PRIVATE}, or outside the book."
        )
    if (book / PRIVATE).is_dir():
        make_private(book / PRIVATE)


def new_folder(wanted: Path | None, name: str, book: Path) -> Path:
    """The one that is wanted, or else the next free ``exams/NAME-N``."""
    folders = (book / PRIVATE / f"{name}-{number}" for number in count(1))
    target = wanted or next(each for each in folders if not each.exists())
    require_private(target, book)
    if target.exists() and (target.is_file() or any(target.iterdir())):
        raise Refusal(f"{target} exists and is not an empty folder. Name another.")
    return target


def make_private(folder: Path) -> None:
    """Make the folder, and have Git ignore it."""
    folder.mkdir(parents=True, exist_ok=True)
    if not (rules := folder / ".gitignore").exists():
        rules.write_text("*\n", encoding="utf-8")
