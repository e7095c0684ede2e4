"""Join the scripts and stylesheets that every page has, so a phone asks for two."""

from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from lib._support.languages import languages
from lib.course.assets import ASSETS, DECK, SITE, assets
from lib.course.lab.switch_markup import language_list
from lib.course.vendor import digest

STATIC = Path(__file__).with_name("static")
#: Stands alone, since it is handed the languages, and a page needs no other script.
LANGUAGE = "language.js"
BUNDLES = {
    stem + suffix: [name for name in assets(medium, suffix) if name != LANGUAGE]
    for stem, medium in {"book": SITE, "deck": DECK}.items()
    for suffix in (".css", ".js")
}


def register(app: Sphinx) -> None:
    """Connect to Sphinx."""
    # A change rewrites every page, so that each names the new version.
    app.add_config_value("book_bundles", "", "html")
    app.config.book_bundles = digest(map(_source, assets(SITE)))
    app.add_css_file("book.css", priority=800)
    # In the head already, so that nothing hidden flashes up or loads.
    listed: dict[str, Any] = {"data-book-languages": language_list(languages())}
    app.add_js_file(LANGUAGE, **listed)
    app.add_js_file("book.js")
    app.connect("builder-inited", lambda app: write_bundles(Path(app.outdir)))


def write_bundles(site: Path) -> None:
    """Before the pages, which hold each file's checksum."""
    (site / "_static").mkdir(parents=True, exist_ok=True)
    for bundle, names in BUNDLES.items():
        parts = (_source(name).read_bytes() for name in names)
        (site / "_static" / bundle).write_bytes(b"\n".join(parts))


def _source(name: str) -> Path:
    return ASSETS / name if (ASSETS / name).is_file() else STATIC / name
