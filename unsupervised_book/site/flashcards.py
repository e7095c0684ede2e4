"""Check the book's questions, and write the flashcards into the site."""

import shutil
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config

from lib.course.glossary import FLASHCARD_FOLDER, flashcard_files
from unsupervised_book.exports.flashcards import all_cards, write_deck
from unsupervised_book.site import contents


def register(app: Sphinx) -> None:
    """Connect to Sphinx."""
    app.connect("config-inited", allow_records)
    app.connect("build-finished", write_flashcards)


def allow_records(app: Sphinx, config: Config) -> None:
    """MyST-NB rightly leaves a quiz's data out of the page, but would warn."""
    config.suppress_warnings = [*config.suppress_warnings, "mystnb.unknown_mime_type"]


def write_flashcards(app: Sphinx, error: Exception | None) -> None:
    """Write every card anew."""
    if error or app.builder.format != "html":
        return
    site = Path(app.outdir)
    chapters, placed = contents.syllabus(app).outlines, contents.questions(app)
    folder = site / FLASHCARD_FOLDER
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir()
    for language, path in flashcard_files().items():
        write_deck(site / path, language, all_cards(chapters, placed, language))
