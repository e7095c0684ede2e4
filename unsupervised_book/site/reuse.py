"""Spare a rebuild the slow passes over a page whose HTML has not changed."""

import json
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from lib.course.vendor import digest


def reused(app: Sphinx, job: Callable[[str, str], Any], page: str, html: str) -> Any:
    """``job(page, html)``, or its last result if nothing that it reads is new.

    Results are kept as JSON outside the site, so they publish nothing by themselves.
    """
    config = app.config
    inputs = [_code(), config.book_fingerprint, config.book_catalogues, html]
    key = sha256("\0".join(inputs).encode()).hexdigest()
    file = Path(app.doctreedir, job.__name__, f"{page}.json")
    if not (file.is_file() and file.read_text("ascii").endswith(key)):
        file.parent.mkdir(parents=True, exist_ok=True)
        # The key comes last, so that a half-written file matches none.
        file.write_text(json.dumps(job(page, html)) + key, "ascii")
    return json.loads(file.read_text("ascii").removesuffix(key))


@cache
def _code() -> str:
    return digest(Path(__file__).parents[1].rglob("*.py"))
