"""The pictures of a chapter's questions, which its saved records leave out."""

import os
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory

from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode

from lib._support.paths import FRAMES_VARIABLE
from lib.course.contents import LeftOut
from lib.course.quizzes.questions import Question
from unsupervised_book.book.outline import questions_in, tags
from unsupervised_book.book.reading import notebook_pages, read_selected
from unsupervised_book.commands import Refusal
from unsupervised_book.questions import Placed


def with_pictures(chosen: list[Placed], book: Path) -> list[Question]:
    """The questions; those with a picture come from a new run of their cells."""
    pictured = {x.question.id: x.chapter for x in chosen if x.question.pictures}
    drawn = {
        question.id: question
        for path in notebook_pages(book).values()
        if path.stem in pictured.values()
        for question in _asked_anew(path, LeftOut.of(book))
    }
    if gone := sorted(pictured.keys() - drawn.keys()):
        raise Refusal(
            f"{pictured[gone[0]]} no longer asks the question {gone[0]} of its saved "
            "outputs. Run unsupervised-book refresh on it."
        )
    return [drawn[q.id] if q.pictures else q for q in (x.question for x in chosen)]


def _asked_anew(path: Path, left_out: LeftOut) -> list[Question]:
    print(f"Drawing the questions' pictures of {path.name}.", flush=True)
    notebook = read_selected(path, left_out)
    needed = [cell for cell in notebook.cells if _is_needed(cell)]
    try:
        return _run(NotebookNode(notebook, cells=needed), path)
    except CellExecutionError:  # a quiz builds on the chapter, which takes far longer
        return _run(notebook, path)


def _is_needed(cell: NotebookNode) -> bool:
    return "setup" in tags(cell) or any(each.pictures for each in questions_in(cell))


def _run(notebook: NotebookNode, path: Path) -> list[Question]:
    """As in the build, since only there a notebook draws in all languages."""
    with TemporaryDirectory() as frames:
        NotebookClient(notebook).execute(
            cwd=str(path.parent),
            env=os.environ | {FRAMES_VARIABLE: frames},
            stderr=DEVNULL,  # the kernel's own log; a cell's error is raised
        )
    return [question for cell in notebook.cells for question in questions_in(cell)]
