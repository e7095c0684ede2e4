"""Write the students' notebook of a homework."""

from argparse import ArgumentParser, Namespace
from contextlib import chdir, suppress
from pathlib import Path

from unsupervised_book.commands import (
    Refusal,
    add_homework_arguments,
    chosen_languages,
    homework_book,
)


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    add_homework_arguments(parser)
    add = parser.add_argument
    add(
        "--pick",
        nargs="+",
        metavar="NAME",
        help="start NOTEBOOK with these exercises of the book",
    )
    add("--language", help="default: each of the book's languages")


def run(options: Namespace) -> None:
    """Write, and say what the lecturer should know before handing it out."""
    book = homework_book(options.notebook)
    with chdir(book):
        import nbformat

        from lib.course.exercises.declaration import NotForThePage
        from unsupervised_book.checks.mutants import passing_mutants
        from unsupervised_book.exports import secrecy
        from unsupervised_book.exports.homework.handout import handout
        from unsupervised_book.exports.homework.picking import Picked
        from unsupervised_book.exports.homework.source import read_homework

        languages, name = chosen_languages(options.language), options.notebook.stem
        target = secrecy.new_folder(options.output, f"{name}-handout", book)
        if options.pick:
            secrecy.require_private(options.notebook, book)
            _start(options.notebook, options.pick)
        homework = read_homework(options.notebook, book)
        notebooks = {f"{name}-{x}.ipynb": handout(homework, x) for x in languages}
        secrecy.make_private(target)
        for file, notebook in notebooks.items():
            nbformat.write(notebook, target / file)
            print(target / file)
        print(f"Exercises: {len(homework.tasks)}. Points: {homework.points:g}.")
        for task in homework.tasks:
            if isinstance(exercise := task.exercise, Picked):
                print(f"{exercise.name} is the book's: the site shows its solution.")
                continue
            name = exercise.name
            # A lambda or a library's function cannot be altered.
            with suppress(NotForThePage, AttributeError):
                for line in passing_mutants(task.checker):
                    print(f"{name} passes with `{line}`. If wrong, add a case.")


def _start(path: Path, names: list[str]) -> None:
    from nbformat import v4, write

    from unsupervised_book.exports.homework import pick

    if path.exists():
        raise Refusal(f"{path} exists. Add pick(…) to it, and leave out --pick.")
    try:
        picked = [pick(name).name for name in dict.fromkeys(names)]
    except ValueError as error:
        raise Refusal(error) from error
    cells = [
        v4.new_markdown_cell(f"# {path.stem}"),
        v4.new_code_cell("from unsupervised_book.exports.homework import pick"),
        *(v4.new_code_cell(f'pick("{name}", points=1).show()') for name in picked),
    ]
    path.parent.mkdir(parents=True, exist_ok=True)
    write(v4.new_notebook(cells=cells), path)
    print(f"Your notebook, in which you can change title and points: {path}")
