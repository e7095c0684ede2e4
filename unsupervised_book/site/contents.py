"""What the book holds, read once a build for every part that needs it."""

from functools import cache
from pathlib import Path

from sphinx.application import Sphinx

from unsupervised_book.book.reading import built_outline
from unsupervised_book.book.syllabus import Item, Syllabus
from unsupervised_book.questions import Placed, placed_questions


@cache
def syllabus(app: Sphinx) -> Syllabus:
    """From the notebooks' sources, so it is known before any of them has run."""
    return Syllabus(Path(app.srcdir))


@cache
def questions(app: Sphinx) -> list[Placed]:
    """From what the build ran, since stored outputs may be older."""
    site, book = Path(app.outdir), syllabus(app)
    built = (built_outline(site, outline.page) for outline in book.outlines)
    return placed_questions(built, book.left_out)


@cache
def items(app: Sphinx) -> list[Item]:
    """All that a student can get right or wrong."""
    return syllabus(app).items(questions(app))
