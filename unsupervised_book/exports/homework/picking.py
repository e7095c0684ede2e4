"""An exercise of the book, taken into a homework."""

import linecache
import re
from dataclasses import dataclass, fields
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager
from IPython.utils.capture import capture_output

from lib._support.paths import BOOK_ROOT, reader_book
from lib.course.exercises.exercise import Exercise, collecting
from unsupervised_book.book.reading import read_outlines
from unsupervised_book.book.syllabus import EXERCISE_CALL


@dataclass(frozen=True)
class Picked(Exercise):
    """``stub`` is the cell that the chapter gives its reader."""

    stub: str = ""


def pick(name: str, points: float = 1) -> Picked:
    """The book's exercise with this function name. The site shows its solution."""
    places = (reader_book(), *reader_book().resolve().parents, BOOK_ROOT)
    book = next(each for each in places if (each / "_toc.yml").is_file())
    homes = {
        each: (outline, cell)
        for outline in read_outlines(book)
        for cell in outline.cells
        if cell.cell_type == "code"
        for each in EXERCISE_CALL.findall(cell.source)
    }
    if name not in homes:
        guesses = "".join(f"Is it {x}? " for x in get_close_matches(name, homes, n=1))
        raise ValueError(
            f"The book has no exercise {name}. {guesses}"
            "`unsupervised-book list` names all."
        )
    outline, cell = homes[name]
    names: dict[str, Any] = {"__name__": "__main__"}
    with collecting() as declared:
        for each in (*outline.tagged("setup"), cell):
            run_cell(each.source, Path(f"{outline.chapter}-{each.get('id')}"), names)
    exercise = next(each for each in declared if each.name == name)
    stubs = (x.source for x in outline.tagged("stub") if defines(x.source, name))
    parts = {x.name: getattr(exercise, x.name) for x in fields(exercise) if x.init}
    parts["points"] = points
    return Picked(**parts, stub=next(stubs, ""))


def defines(source: str, name: str) -> bool:
    """Whether the code has a function of this name."""
    return bool(re.search(rf"(?m)^def {name}\(", source))


def run_cell(source: str, file: Path, names: dict[str, Any]) -> None:
    """Run an author's cell in this process, silently and without its magics."""
    lines = TransformerManager().transform_cell(source).splitlines(keepends=True)
    lines = [re.sub(r"^(\s*)get_ipython\(\).*", r"\1pass", line) for line in lines]
    linecache.cache[f"<{file}>"] = (0, None, lines, f"<{file}>")
    with capture_output():
        exec(compile("".join(lines), f"<{file}>", "exec"), names)
