"""A folder of the reader's own, with the chapters and what the site needs."""

import json
import re
from contextlib import chdir
from pathlib import Path

import nbformat
import yaml

from lib._support.catalogues import FOLDER as CATALOGUES
from lib._support.languages import WRITTEN
from lib._support.paths import BASE, BOOK_ROOT
from unsupervised_book import __version__
from unsupervised_book.book.passages import TITLE_LINE, caption_text
from unsupervised_book.copies.one_language import (
    code_in,
    markup_in,
    reduce_notebook,
    yaml_in,
)

FOLDERS = ("chapters",)
SETTINGS = ("_config.yml", "_toc.yml")
FILES = (*SETTINGS, "LICENSE", "data/README.md")
GITIGNORE = Path(__file__).with_name("working_copy.gitignore")
ABOUT = "about.json"


def write_working_copy(target: Path, language: str | None = None) -> None:
    """Copy the book, but neither ``lib`` nor its data, into a new or empty folder."""
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise FileExistsError(f"{target} exists and is not an empty folder.")
    for name, content in edition_files(language).items():
        copies = {target / name: content, target / BASE / name: base_of(name, content)}
        for path, written in copies.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(written)
    write_about(target, language)


def edition_files(language: str | None = None) -> dict[str, bytes]:
    """The content of each file of a working copy, in all languages or in one."""
    sources = [BOOK_ROOT / name for name in FILES] + [
        path
        for name in FOLDERS
        for path in (BOOK_ROOT / name).rglob("*")
        if path.is_file()
        and path.parent.name not in ("__pycache__", ".ipynb_checkpoints")
        and not (language and path.is_relative_to(BOOK_ROOT / CATALOGUES))
    ]
    files = {".gitignore": GITIGNORE.read_bytes()}
    for source in sources:
        with chdir(BOOK_ROOT):  # the edition's languages, not those of a book in use
            text = _file_in(source, language) if language else None
        content = source.read_bytes() if text is None else text.encode()
        files[source.relative_to(BOOK_ROOT).as_posix()] = content
    return files


def base_of(name: str, content: bytes) -> bytes:
    """A file as the base keeps it: a notebook without what running it changes."""
    if not name.endswith(".ipynb"):
        return content
    notebook = json.loads(content)
    notebook["metadata"] = {}
    for cell in notebook.get("cells", []):
        cell["metadata"] = {"tags": cell.get("metadata", {}).get("tags", [])}
        if cell["cell_type"] == "code":
            cell |= {"outputs": [], "execution_count": None}
    return json.dumps(notebook, ensure_ascii=False, indent=1, sort_keys=True).encode()


def write_about(target: Path, language: str | None) -> None:
    """Record which edition the base is."""
    part = target / BASE / f"{ABOUT}.part"
    part.write_text(json.dumps({"edition": __version__, "language": language}), "utf-8")
    part.replace(target / BASE / ABOUT)


def _file_in(path: Path, language: str) -> str | None:
    """The file's text in one language, if it is of a kind that holds several."""
    if path.name in SETTINGS:
        return _settings_in(path.read_text("utf-8"), language)
    match path.suffix:
        case ".ipynb":
            notebook = nbformat.read(path, as_version=4)
            reduce_notebook(notebook, language)
            return f"{nbformat.writes(notebook)}\n"
        case ".md":
            return markup_in(path.read_text("utf-8"), language)
        case ".py":
            return code_in(path.read_text("utf-8"), language)
        case ".yml" | ".yaml":
            return yaml_in(path.read_text("utf-8"), language)
    return None


def _settings_in(text: str, language: str) -> str:
    """Line by line, so that the comments stay."""

    def choose(line: re.Match[str]) -> str:
        caption = caption_text(yaml.safe_load(line[2])).resolve(language)
        return line[1] + json.dumps(caption, ensure_ascii=False)

    offer = f"languages: [{language}]"
    if language not in WRITTEN:
        offer += f"\n# What the notebooks are written in.\nnotebook_{offer}"
    return re.sub(r"(?m)^languages: .*", offer, TITLE_LINE.sub(choose, text))
