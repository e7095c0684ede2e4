"""The questions of a book's pages, of which every export is a view."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from nbclient import execute
from nbformat import NotebookNode

from lib._support.languages import Text
from lib.course.contents import LeftOut, page_names
from lib.course.quizzes.questions import Question
from lib.course.quizzes.records import QUESTIONS_MIME, from_record, with_texts
from unsupervised_book.book.private import is_removed
from unsupervised_book.book.selection import read_selected

HEADING = re.compile(r"#+ (.*)")
SIDE = re.compile(r'<span lang="(\w+)">(.*?)</span>')
QUIZ_CALL = re.compile(r"^quiz\(", re.MULTILINE)


@dataclass(frozen=True)
class Placed:
    """A question, and where it stands.

    ``chapter`` is the notebook's name, such as ``03_pca``, and ``title`` its first
    heading. ``section`` is the cell id of the last heading above the question.
    """

    question: Question
    chapter: str
    title: Text | str
    section: str


def book_questions(
    book: Path, executed: Callable[[Path], NotebookNode] | None = None
) -> list[Placed]:
    """The questions of the pages in the book's ``_toc.yml``, in reading order.

    They come from the notebooks' outputs as last saved, unless ``executed`` supplies
    the notebook for a path. One with a quiz whose data it does not store is run first.
    Questions on a chapter that the book leaves out are skipped.
    Two questions with one id raise a ValueError.
    """
    found: dict[str, Placed] = {}
    left_out = LeftOut.of(book)
    for name in page_names(book):
        source = book / f"{name}.ipynb"
        if not source.is_file():
            continue
        notebook = executed(source) if executed else _with_records(source, left_out)
        for placed in _questions(notebook, source.stem):
            if left_out.teaches(placed.question):
                continue
            if first := found.get(placed.question.id):
                raise ValueError(
                    f"Two questions have the id {placed.question.id!r}, in "
                    f"{first.chapter} and in {placed.chapter}. Give one another id."
                )
            found[placed.question.id] = placed
    return list(found.values())


def _with_records(path: Path, left_out: LeftOut) -> NotebookNode:
    notebook = read_selected(path, left_out)
    if any(map(_lacks_records, notebook.cells)):
        return execute(notebook, cwd=str(path.parent))
    return notebook


def _records(cell: NotebookNode) -> list[NotebookNode]:
    bundles = (output.get("data", {}) for output in cell.get("outputs", ()))
    return [record for data in bundles for record in data.get(QUESTIONS_MIME, ())]


def _lacks_records(cell: NotebookNode) -> bool:
    is_quiz = cell.cell_type == "code" and QUIZ_CALL.search(cell.source)
    return bool(is_quiz) and not _records(cell)


def _questions(notebook: NotebookNode, chapter: str) -> Iterator[Placed]:
    title: Text | str = ""
    section = ""
    for cell in notebook.cells:
        if is_removed(cell, "output"):
            continue
        if cell.cell_type == "markdown" and (heading := HEADING.match(cell.source)):
            title = title or with_texts(dict(SIDE.findall(heading[1]))) or heading[1]
            section = cell.get("id", "")
        for record in _records(cell):
            yield Placed(from_record(record), chapter, title, section)
