"""The questions of a book's pages, of which every export is a view."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from nbclient import execute
from nbformat import NotebookNode

from lib._support.languages import Text
from lib.course.contents import LeftOut
from lib.course.quizzes.questions import Question
from unsupervised_book.book.outline import Outline, questions_in
from unsupervised_book.book.reading import notebook_pages, read_selected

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
    left_out = LeftOut.of(book)
    read = executed or (lambda path: _with_records(path, left_out))
    pages = notebook_pages(book).items()
    return placed_questions((Outline(n, read(at).cells) for n, at in pages), left_out)


def placed_questions(outlines: Iterable[Outline], left_out: LeftOut) -> list[Placed]:
    """Those of these pages, by the rules of `book_questions`."""
    found: dict[str, Placed] = {}
    everywhere = (
        Placed(question, outline.chapter, outline.title, section.id)
        for outline in outlines
        for section in outline.root.walk()
        for question in section.questions()
        if not left_out.teaches(question)
    )
    for placed in everywhere:
        if (first := found.setdefault(placed.question.id, placed)) is not placed:
            raise ValueError(
                f"Two questions have the id {placed.question.id!r}, in "
                f"{first.chapter} and in {placed.chapter}. Give one another id."
            )
    return list(found.values())


def _with_records(path: Path, left_out: LeftOut) -> NotebookNode:
    notebook = read_selected(path, left_out)
    code = (cell for cell in notebook.cells if cell.cell_type == "code")
    if any(QUIZ_CALL.search(cell.source) and not questions_in(cell) for cell in code):
        return execute(notebook, cwd=str(path.parent))
    return notebook
