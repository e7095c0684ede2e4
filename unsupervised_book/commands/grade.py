"""Grade what students have handed in for a homework."""

from argparse import ArgumentParser, Namespace
from contextlib import chdir

from unsupervised_book.commands import (
    absolute,
    add_homework_arguments,
    chosen_languages,
    homework_book,
    require_playwright,
)


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    add_homework_arguments(parser)
    add = parser.add_argument
    add(
        "submissions",
        type=absolute,
        metavar="SUBMISSIONS",
        help="a folder, or Moodle's zip",
    )
    add(
        "--worksheet",
        type=absolute,
        metavar="FILE",
        help="Moodle's grading worksheet, to fill in",
    )
    add("--language", help="of the feedback (default: that of each student's notebook)")


def run(options: Namespace) -> None:
    """Grade, and list all that is left to the lecturer."""
    require_playwright("Grading")
    book = homework_book(options.notebook)
    with chdir(book):
        from unsupervised_book.exports.homework import grading
        from unsupervised_book.exports.homework.pages import tally
        from unsupervised_book.exports.homework.source import read_homework
        from unsupervised_book.exports.homework.submissions import read_submissions
        from unsupervised_book.exports.homework.worksheet import Worksheet
        from unsupervised_book.exports.secrecy import new_folder

        chosen_languages(options.language)
        target = new_folder(options.output, f"{options.notebook.stem}-grades", book)
        worksheet = options.worksheet and Worksheet(options.worksheet)
        submissions = read_submissions(options.submissions)
        homework = read_homework(options.notebook, book)
        results = grading.graded(homework, submissions)
        files = grading.write_results(results, homework, target, options.language)
        notes = [(x.submission.name, note) for x in results for note in x.notes()]
        if worksheet:
            content, missing = worksheet.filled(results, homework.points)
            files.append(target / "worksheet.csv")
            files[-1].write_bytes(content)
            notes += [
                (name, "The worksheet has no single row for them.") for name in missing
            ]
        print(
            *(grading.printable(f"{name}: {note}")[:300] for name, note in notes),
            sep="\n",
        )
        print(tally(results, homework), *files, sep="\n")
