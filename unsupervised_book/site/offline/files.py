"""Which files of the finished site a reader needs, and in which language."""

import json
import re
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Iterator
from hashlib import sha256
from html import unescape
from pathlib import Path
from typing import Any

from lib.course.site_build import FRAMES_URL
from unsupervised_book.site import runtime
from unsupervised_book.site.search import INDEX_FOLDER

#: What the build has cut down to the pages' needs, and what MathJax names at run time.
WHOLE = (
    f"{Path(FRAMES_URL).name}/*",
    f"{runtime.FOLDER}/*/*",
    f"{INDEX_FOLDER}/*",
    "_images/*",
    "_static/mathjax/*.js",
    "_static/mathjax/input/tex/extensions/*",
    "_static/mathjax/output/chtml/fonts/*/*",
)
#: Named somewhere, but no page asks for them.
UNUSED = ("*.map", "*.txt", "webfonts/*.ttf", "all-packages.js", "workbox.js")
TEXTS = (".html", ".css", ".js")
FRAME = re.compile(rf"{FRAMES_URL}/(\w+\.webp)")
#: An explorer's frames, a picture with its attributes, or any other mention.
FRAME_USE = re.compile(rf"""data-frames=(["'])(.*?)\1|<img [^>]*>|{FRAME.pattern}""")


def checksum(content: bytes) -> str:
    """As a browser's check of integrity writes it."""
    return b64encode(sha256(content).digest()).decode()


def file_list(site: Path, pages: list[Path]) -> dict[str, list[Any]]:
    """By path: the checksum, the size, and the languages unless all need the file."""
    html = _text(pages)
    only_in = _frame_languages(html)
    only_in |= {index.name: {index.stem} for index in site.glob(f"{INDEX_FOLDER}/*")}
    whole = _used(file for pattern in WHOLE for file in site.glob(pattern))
    static = set(site.glob("_static/**/*")) - set(site.glob("_static/mathjax/**/*"))
    named = _named(_used(static), html)
    listed = {}
    for file in sorted({*pages, *whole, *named}):
        content, codes = file.read_bytes(), only_in.get(file.name, ())
        path = file.relative_to(site).as_posix()
        listed[path] = [checksum(content), len(content), *sorted(codes)]
    return listed


def _used(files: Iterable[Path]) -> set[Path]:
    return {
        file for file in files if file.is_file() and not any(map(file.match, UNUSED))
    }


def _text(files: Iterable[Path]) -> str:
    texts = (file for file in files if file.suffix in TEXTS)
    return "".join(file.read_text("utf-8", errors="replace") for file in texts)


def _named(files: set[Path], text: str) -> set[Path]:
    """The files whose names stand in the text, or in another of those files."""
    found = {file for file in files if file.name in text}
    return found and found | _named(files - found, _text(found))


def _frame_languages(html: str) -> dict[str, set[str]]:
    """By name, the pictures that only some languages show."""
    shown_in = defaultdict(set)
    for language, addresses in _frame_uses(html):
        for name in FRAME.findall(addresses):
            shown_in[name].add(language)
    return {name: codes for name, codes in shown_in.items() if "" not in codes}


def _frame_uses(html: str) -> Iterator[tuple[str, str]]:
    for use in FRAME_USE.finditer(html):
        if use[2]:
            for code, addresses in json.loads(unescape(use[2])).items():
                yield code, " ".join(addresses)
        else:
            language = re.search(r' lang="([^"]+)"', use[0])
            yield (language[1] if language else ""), use[0]
