"""Every passage of a book, with the part of the catalogue that it belongs in."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import nbformat
import yaml

import lib
import unsupervised_book
from lib._support.languages import WRITTEN, Text
from lib.course.glossary import load_glossary
from lib.course.practice.wording import FOLDER as QUESTIONS
from unsupervised_book.book.passages import (
    TITLE_LINE,
    called_text,
    caption_text,
    group_text,
    mapped_text,
    side_groups,
    text_calls,
    yaml_passages,
)
from unsupervised_book.book.private import without_comments


class Passage(NamedTuple):
    """``part`` names a file of the catalogue; ``place`` is for the translator."""

    text: Text
    part: str
    place: str


def passages(book: Path, language: str) -> Iterator[Passage]:
    """Those that need the language's catalogue: first what all pages share."""
    for passage in [*shared_passages(book), *_page_passages(book)]:
        if passage.text.needs_catalogue(language):
            yield passage


def shared_passages(book: Path) -> Iterator[Passage]:
    """Those outside the pages, which any notebook may show."""
    for package in (lib, unsupervised_book):
        root = Path(str(package.__file__)).parent
        for path in sorted(root.rglob("*.py")):
            if "_book" not in (name := path.relative_to(root.parent)).parts[1:]:
                for text in code_texts(path.read_text("utf-8")):
                    yield Passage(text, "interface", name.as_posix())
    for settings in ("_config.yml", "_toc.yml"):
        for _, value in TITLE_LINE.findall((book / settings).read_text("utf-8-sig")):
            yield Passage(
                caption_text(str(yaml.safe_load(value))), "interface", settings
            )
    for entry in load_glossary():
        for text in (Text.of(entry.terms), entry.definition):
            yield Passage(text, "glossary", f"data/glossary.csv {entry.id}")
    for path in sorted((book / QUESTIONS).rglob("*.yaml")):
        for node in yaml_passages(yaml.compose(path.read_bytes(), yaml.CSafeLoader)):
            place = path.relative_to(book).as_posix()
            yield Passage(mapped_text(node), "questions", place)
    for path in sorted(book.glob("chapters/*.py")):
        for text in code_texts(path.read_text("utf-8")):
            yield Passage(text, path.stem, f"chapters/{path.name}")


def code_texts(source: str) -> list[Text]:
    """The passages in Python."""
    return [text for call in text_calls(source) if (text := called_text(call))]


def markup_texts(source: str) -> list[Text]:
    """The passages in Markdown."""
    groups = side_groups(without_comments(source))
    return [group_text(group) for group in groups if WRITTEN[0] in group]


def _page_passages(book: Path) -> Iterator[Passage]:
    for path in sorted(book.glob("chapters/**/*.*")):
        name = path.relative_to(book).as_posix()
        if path.suffix == ".md":
            for text in markup_texts(path.read_text("utf-8")):
                yield Passage(text, path.stem, name)
        elif path.suffix == ".ipynb" and ".ipynb_checkpoints" not in path.parts:
            for cell in nbformat.read(path, as_version=4).cells:
                find = {"markdown": markup_texts, "code": code_texts}.get(
                    cell.cell_type
                )
                for text in find(cell.source) if find else ():
                    yield Passage(text, path.stem, f"{name} {cell.get('id', '')}")
