"""Run an export of questions, and say what it has made."""

from argparse import Namespace
from collections.abc import Callable

from unsupervised_book.exports.exams.formal import GERMAN, says_du
from unsupervised_book.exports.exams.selection import Selection, select
from unsupervised_book.exports.secrecy import make_private, new_folder, require_private

SAFE_SEED_LENGTH = 12


def export(
    options: Namespace,
    name: str,
    view: Callable[[list[Selection]], dict[str, bytes]],
) -> None:
    """Write the files that ``view`` makes of the selection into a new folder."""
    book = options.folder
    for path in filter(None, (options.exam, options.own)):
        require_private(path, book)
    target = new_folder(options.output, name, book)
    selections = select(options)
    files = view(selections)
    make_private(target)
    for file, content in files.items():
        (target / file).write_bytes(content)
        print(target / file)
    first = selections[0]
    points = sum(question.points for question in first.variant(1))
    print(f"Each variant: {first.slots[-1].number} questions, {points:g} points.")
    print(f"Code: {first.code} (on every page, or in Moodle's categories)")
    again = "'seed:' in the file" if options.exam else "--seed"
    print(f"Seed: {first.seed} (keep it secret; {again} makes the same again)")
    if len(first.seed) < SAFE_SEED_LENGTH:
        print("Students can guess so short a seed. For an exam, give none.")
    if any(slot.source == "book" for slot in first.slots):
        print("The site shows the answers to the questions from the book's chapters.")
    german = (x for each in selections if each.language == GERMAN for x in each.slots)
    for slot in german:
        if slot.source != "own" and says_du(slot.versions[0]):
            print(f"Question {slot.label} still says du. Reword it as one of your own.")
