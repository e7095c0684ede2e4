"""What runs in the page's worker, and the archive of `lib` that it gets."""

import json
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from lib._support.languages import languages
from lib.course.exercises.page_modules import LIB, lib_modules, page_modules
from unsupervised_book.translating.sources import code_texts

HERE = Path(__file__).parent


def write_archive(target: Path) -> None:
    """Zip `dispatch` and the modules of `lib` that import with NumPy alone.

    A package that needs more is left empty, so that its other modules still import.
    """
    files = {"dispatch.py": (HERE / "dispatch.py").read_bytes(), "words.json": _words()}
    for name, path in lib_modules().items():
        file = path.relative_to(LIB.parent).as_posix()
        if name in page_modules():
            files[file] = path.read_bytes()
        elif path.stem == "__init__":
            files[file] = b""
    with ZipFile(target, "w") as archive:
        for file, content in files.items():
            archive.writestr(ZipInfo(file), content, ZIP_DEFLATED)


def _words() -> bytes:
    """For each language, the entries of its catalogue that these modules need."""
    sources = (path.read_text("utf-8") for path in page_modules().values())
    texts = [text for source in sources for text in code_texts(source)]
    entries = {
        code: [
            [*text.written.values(), text.translation(code)]
            for text in texts
            if text.needs_catalogue(code)
        ]
        for code in languages()
    }
    return json.dumps(entries).encode()
