"""Run an export, and keep what it reads and writes out of the site and out of Git."""

from argparse import Namespace
from collections.abc import Callable
from itertools import count
from pathlib import Path

from unsupervised_book.commands import Refusal
from unsupervised_book.exports.exams.selection import Selection, select

PRIVATE = "exams"
SAFE_SEED_LENGTH = 12


def export(
    options: Namespace,
    name: str,
    view: Callable[[list[Selection]], dict[str, bytes]],
) -> None:
    """Write the files that ``view`` makes of the selection into a new folder."""
    book = options.folder
    folders = (book / PRIVATE / f"{name}-{number}" for number in count(1))
    target = options.output or next(each for each in folders if not each.exists())
    for path in filter(None, (options.own, options.output)):
        _require_private(path, book)
    if target.exists() and (target.is_file() or any(target.iterdir())):
        raise Refusal(f"{target} exists and is not an empty folder. Name another.")
    if (book / PRIVATE).is_dir():
        _hide_from_git(book / PRIVATE)
    selections = select(options)
    files = view(selections)
    target.mkdir(parents=True, exist_ok=True)
    _hide_from_git(target)
    for file, content in files.items():
        (target / file).write_bytes(content)
        print(target / file)
    questions = selections[0].variant(1)
    points = sum(question.points for question in questions)
    print(f"Each variant: {len(questions)} questions, {points:g} points.")
    print(f"Code: {selections[0].code} (on every page, or in Moodle's categories)")
    print(f"Seed: {options.seed} (keep it secret; --seed makes the same again)")
    if len(options.seed) < SAFE_SEED_LENGTH:
        print("Students can guess so short a seed. For an exam, leave out --seed.")
    if options.quiz:
        print("The site shows the answers to the questions that --quiz added.")


def _require_private(path: Path, book: Path) -> None:
    exposed = path.is_relative_to(book) and not path.is_relative_to(book / PRIVATE)
    if exposed or "_build" in path.parts:
        raise Refusal(
            f"{path} could be published with the site or through Git. "
            f"Use a place in {book / PRIVATE}, or outside the book."
        )


def _hide_from_git(folder: Path) -> None:
    if not (rules := folder / ".gitignore").exists():
        rules.write_text("*\n", encoding="utf-8")
