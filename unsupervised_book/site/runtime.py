"""Put Python and the browser libraries into the site.

Each folder is named after its content, so a browser's cache cannot mix two editions.
"""

import json
import re
import shutil
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util import logging

from lib._support.languages import variants
from lib.course import vendor
from lib.course.site_build import DATA_URL, frames_folder
from unsupervised_book.site import contents, worker
from unsupervised_book.site.runtime_words import SECONDS, WORDS

FOLDER = "_runtime"
#: A page with an element that has one of these attributes needs Python.
NEEDS_PYTHON = re.compile(r"<[^<>]* data-(?:python|declaration|playground)\b")
logger = logging.getLogger(__name__)


def register(app: Sphinx) -> None:
    """Connect to Sphinx."""
    app.add_config_value("book_runtime", "", "html")  # a change rewrites every page
    app.connect("config-inited", hand_over, priority=950)
    app.connect("build-finished", publish)


def hand_over(app: Sphinx, config: Config) -> None:
    """Fetch what is not yet cached, and tell every page where it will be."""
    libraries, python = "", None
    try:
        libraries = f"{FOLDER}/{vendor.npm_packages().name}"
        python = worker.python_files(FOLDER, config.book_fingerprint)
    except vendor.Missing as reason:
        lacking = "Python" if libraries else "Python and browser libraries"
        logger.info(f"The site is built without its {lacking}: {reason}.")
    words = {key: variants(text) for key, text in WORDS.items()}
    settings = {
        "python": python,
        "seconds": SECONDS,
        "words": words,
        "exercises": contents.syllabus(app).exercise_names(),
    }
    body = json.dumps(settings, ensure_ascii=False)
    config.book_runtime = json.dumps([libraries, settings])
    folder: dict[str, Any] = {"data-libraries": libraries}
    app.add_js_file(
        None, body=body, type="application/json", id="book-runtime", **folder
    )


def publish(app: Sphinx, error: Exception | None) -> None:
    """Make the site hold exactly what its pages can ask for."""
    if error or app.builder.format != "html":
        return
    site = Path(app.outdir)
    pages = "".join(
        (site / f"{name}.html").read_text("utf-8") for name in app.env.found_docs
    )
    if (site / FOLDER).exists():
        shutil.rmtree(site / FOLDER)
    for name in set(re.findall(rf"{DATA_URL}/(\w+\.\w+)", pages)):
        (site / FOLDER / "data").mkdir(parents=True, exist_ok=True)
        shutil.copyfile(frames_folder() / name, site / FOLDER / "data" / name)
    libraries, settings = json.loads(app.config.book_runtime)
    if libraries:
        shutil.copytree(vendor.npm_packages() / "libraries", site / libraries)
    if (files := settings["python"]) and NEEDS_PYTHON.search(pages):
        worker.install(site, files)
