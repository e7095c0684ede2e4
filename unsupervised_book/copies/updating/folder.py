"""Merge the installed edition into a working copy, file by file."""

import json
import os
import shutil
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import nbformat

from lib._support.paths import BASE
from unsupervised_book import __version__
from unsupervised_book.commands import Refusal
from unsupervised_book.copies.updating.lines import merge_text
from unsupervised_book.copies.updating.notebooks import merge_cells
from unsupervised_book.copies.working_copy import (
    ABOUT,
    base_of,
    edition_files,
    write_about,
)

# Copies of the first edition kept no base of their own.
FIRST_BASE = Path(__file__).with_name("base-1.0.0.zip")


@dataclass
class Report:
    """What an update did."""

    backup: Path | None = None
    changed: list[str] = field(default_factory=list)
    conflicts: list[str] = field(default_factory=list)


def update(book: Path) -> Report:
    """Update the copy. After an interruption, a second call finishes the work."""
    about = _about(book)
    edition = edition_files(about["language"])
    base = {
        path.relative_to(book / BASE).as_posix(): path.read_bytes()
        for path in (book / BASE).rglob("*")
        if path.is_file() and path.name != ABOUT and path.suffix != ".part"
    }
    target = {name: base_of(name, content) for name, content in edition.items()}
    # The base has no outputs, and a new edition may have changed those alone.
    outdated = sorted(
        name
        for name in base | target
        if base.get(name) != target.get(name)
        or (name.endswith(".ipynb") and about["edition"] != __version__)
    )
    report = Report(_back_up(book, outdated) if outdated else None)
    for name in outdated:
        path = book / name
        mine = path.read_bytes() if path.is_file() else None
        try:
            merged, conflicts = _merge(path, base.get(name), mine, edition.get(name))
        except (ValueError, nbformat.ValidationError):
            _put(path.with_name(f"{path.name}.new"), edition.get(name))
            report.conflicts.append(f"{name}: unreadable, so left as it is")
            continue
        report.conflicts += [f"{name}: {conflict}" for conflict in conflicts]
        if merged != mine:
            _put(path, merged)
            report.changed.append(name)
        _put(book / BASE / name, target.get(name))
    write_about(book, about["language"])
    return report


def _about(book: Path) -> dict[str, Any]:
    """The copy's edition and language. Gives a first-edition copy its base."""
    if not (book / BASE).is_dir():
        if not (book / "_ext" / "book_site").is_dir():
            raise Refusal(
                f"{book} is no working copy from `unsupervised-book new`, or has lost "
                f"its {BASE} folder. Update a clone with Git."
            )
        unpacked = book / f"{BASE}.part"
        shutil.unpack_archive(FIRST_BASE, unpacked)
        unpacked.rename(book / BASE)
    about = json.loads((book / BASE / ABOUT).read_bytes())
    if _numbers(about["edition"]) > _numbers(__version__):
        raise Refusal(
            f"This copy is edition {about['edition']}, and the installed one is only "
            f"{__version__}. Install the newer package first."
        )
    return about


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]


def _back_up(book: Path, names: list[str]) -> Path:
    """Every file that may change, with its base, so that unpacking undoes it all."""
    backup = book / "backups" / f"before-{datetime.now():%Y-%m-%d-%H%M%S-%f}.zip"
    backup.parent.mkdir(exist_ok=True)
    part = backup.with_suffix(".part")
    paths = [folder / name for folder in (book, book / BASE) for name in names]
    with ZipFile(part, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in filter(Path.is_file, [*paths, book / BASE / ABOUT]):
            archive.write(path, path.relative_to(book))
    return part.rename(backup)


def _merge(
    path: Path, base: bytes | None, mine: bytes | None, new: bytes | None
) -> tuple[bytes | None, list[str]]:
    """The file's next content (None: no file), and the conflicts."""
    if mine is None:  # a file that the reader deleted stays deleted
        return new if base is None else None, []
    if base_of(path.name, mine) == base or mine == new:
        return new, []
    if new is None:
        return mine, ["left the book; kept because you changed it"]
    if base is not None and path.suffix == ".ipynb":
        old, own, notebook = (
            nbformat.reads(_text(each), 4) for each in (base, mine, new)
        )
        own = nbformat.v4.upgrade(own)  # gives ids to cells that have none
        notebook.cells, conflicts = merge_cells(old.cells, own.cells, notebook.cells)
        notebook.metadata |= own.metadata
        return f"{nbformat.writes(notebook)}\n".encode(), conflicts
    text, fits = _text(mine), False
    if base is not None:
        text, fits = merge_text(_text(base), text, _text(new))
    if fits:
        return text.encode(), []
    beside = path.with_name(f"{path.name}.new")
    _put(beside, new)
    return text.encode(), [f"where both differ, yours stays; compare {beside.name}"]


def _text(content: bytes) -> str:
    return content.decode("utf-8-sig").replace("\r\n", "\n")


def _put(path: Path, content: bytes | None) -> None:
    """Replace or remove a file in one step, so that none is ever half written."""
    if content is None:
        if path.is_file():
            path.unlink()
            shutil.rmtree(path.parent / "__pycache__", ignore_errors=True)
            if not any(path.parent.iterdir()):
                os.removedirs(path.parent)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_name(f"{path.name}.part")
    part.write_bytes(content)
    part.replace(path)
