"""A book of two pages, with the own questions that docs/exams.md shows."""

import re
from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from lib._support.languages import Text
from lib.course.quizzes.questions import Question, right, wrong
from lib.course.quizzes.records import QUESTIONS_MIME, to_record
from tests.small_book import ROOT
from unsupervised_book.exports.exams.arguments import (
    add_selection_arguments,
    inside_book,
)
from unsupervised_book.exports.exams.selection import Slot, select

EXAM, OWN, *_ = re.findall(
    r"(?s)```yaml\n(.*?)```", (ROOT / "docs/exams.md").read_text("utf-8")
)


def write_exam_book(book):
    """Chapter 3 teaches pca and has a quiz; 6, on the exam's route, teaches kmeans."""
    options = [right("$a<b$", Text("So.")), wrong("$a>b$", Text("Not so."))]
    records = {QUESTIONS_MIME: to_record([Question("Which?", options, id="which")])}
    pages = {
        "00_start": [new_markdown_cell("# Start")],
        "03_pca": [
            new_markdown_cell("# PCA", id="top"),
            new_code_cell("quiz()", outputs=[new_output("display_data", records)]),
        ],
        "06_kmeans": [new_markdown_cell('# k\n<p class="scope exam">', id="top")],
        "15_practice": [
            cell
            for page in ("03_pca", "06_kmeans")
            for cell in (
                new_markdown_cell(f"# Practice\n[See]({page}.ipynb#cell-id=top)"),
                new_code_cell(f'practice("{page[3:]}")'),
            )
        ],
    }
    for name, cells in pages.items():
        nbformat.write(new_notebook(cells=cells), book / f"{name}.ipynb")
    listed = "".join(f"- file: {name}\n" for name in list(pages)[1:])
    toc = f"format: jb-book\nroot: 00_start\nchapters:\n{listed}"
    (book / "_toc.yml").write_text(toc, encoding="utf-8")
    (book / "_config.yml").write_text(
        "title: Muster / 模式\nlanguages: [de, zh, en]\n", encoding="utf-8"
    )
    (book / "exams").mkdir()
    (book / "exams/own.yaml").write_text(OWN, encoding="utf-8")
    return book


def selected(line):
    """The first language's selection for these options, in the current folder."""
    parser = ArgumentParser()
    add_selection_arguments(parser)
    options = parser.parse_args(line.split())
    with inside_book(options):
        return select(options)[0]


def asking(*questions):
    """A German selection of just these questions."""
    slots = [Slot(at, "own", [each]) for at, each in enumerate(questions, start=1)]
    return replace(selected("--quiz 1"), slots=slots)


def asked(selection):
    """Each place's first question, with its options as they were written."""
    return [slot.versions[0] for slot in selection.slots]


def with_own(text):
    """The German selection of a file with this text."""
    Path("exams/own.yaml").write_text(text, "utf-8")
    return selected("--own exams/own.yaml --language de --seed 1")


def calculation(*values, points=None):
    """An own question, whose first value stands in line 5."""
    numbers = "".join(f"  - label: no\n    value: {value}\n" for value in values)
    worth = f"  points: {points}\n" if points else ""
    return f"- prompt: a\n  solution: b\n  numbers:\n{numbers}{worth}"
