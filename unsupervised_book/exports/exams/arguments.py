"""The options that ``sheet`` and ``moodle`` share."""

import shlex
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import chdir
from pathlib import Path

from unsupervised_book.commands import absolute, add_book_argument, require_book

MOST_VARIANTS = 500
#: The options that choose questions where no exam file does.
CHOOSING = ("chapters", "kinds", "route", "quiz", "own")


def add_selection_arguments(parser: ArgumentParser) -> None:
    """Declare what to ask, in how many variants, and where to write it."""
    add_book_argument(parser)
    add = parser.add_argument
    add(
        "--exam",
        type=absolute,
        metavar="FILE",
        help="a YAML file that describes it all",
    )
    for name, meaning in {
        "chapters": "these chapters' kinds of problem, such as: 3 5-7",
        "kinds": "these kinds of problem, such as: pca kmeans",
    }.items():
        add(f"--{name}", nargs="+", action="extend", default=[], help=meaning)
    add("--route", choices=("exam", "textbook"), help="only this route's material")
    add(
        "--quiz",
        type=lambda text: text if text == "all" else _count(text),
        metavar="N",
        help="add N (or all) of the chapters' questions, whose answers are public",
    )
    add("--own", type=absolute, metavar="FILE", help="add the questions of a YAML file")
    add("--language", help="default: each of the book's languages")
    add("--variants", type=_count, metavar="N", help="default: 1")
    add("--seed", help="default: a new, secret one")
    add("--title", help="the heading of a sheet, or the category in Moodle")
    parser.set_defaults(compact=False, due="")  # only paper has these
    add(
        "--output", type=absolute, metavar="FOLDER", help="default: a new one in exams/"
    )


def inside_book(options: Namespace) -> "chdir[Path]":
    """Enter the book before importing the generators, which read its words on load."""
    require_book(options.folder)
    return chdir(options.folder)


def repeating(options: Namespace) -> str:
    """The options that make the same questions again."""
    words = []
    for name in ("exam", *CHOOSING, "variants", "seed"):
        if value := getattr(options, name):
            if isinstance(value, Path) and value.is_relative_to(options.folder):
                value = value.relative_to(options.folder).as_posix()
            words += [f"--{name}", *(value if isinstance(value, list) else [value])]
    return shlex.join(map(str, words))


def _count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= MOST_VARIANTS:
        raise ArgumentTypeError(f"give a number from 1 to {MOST_VARIANTS}, not {text}")
    return int(text)
