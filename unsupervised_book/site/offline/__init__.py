"""Let a reader install the book and keep it on a device; see docs/offline.md."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config

from lib.course.assets import OFFLINE, assets
from lib.course.listing import FOLDER as LISTINGS
from lib.course.vendor import library_source
from unsupervised_book.book.passages import caption_text
from unsupervised_book.site.offline import markup
from unsupervised_book.site.offline.files import checksum, file_list
from unsupervised_book.site.offline.home_screen import write_manifests

HERE = Path(__file__).parent
PAGE = "offline"
FOLDER = "_offline"
#: In the site's root, since a worker serves only what lies beside or below it.
WORKER = "service-worker.js"


def register(app: Sphinx) -> None:
    """Connect to Sphinx."""
    app.connect("config-inited", add_to_menu)
    app.connect("html-collect-pages", own_page)
    app.connect("html-page-context", equip_page)  # before the theme drops empty parts
    app.connect("html-page-context", offer_download, priority=600)  # after its buttons
    app.connect("build-finished", publish, priority=999)  # it lists what others wrote


def add_to_menu(app: Sphinx, config: Config) -> None:
    """The menu's line brings along the notices that any page may have to show."""
    config.html_theme_options["primary_sidebar_end"] = ["offline-link.html"]


def own_page(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    """No chapter, so that a book keeps it whichever chapters it leaves out."""
    body = markup.page(has_worker=bool(library_source("workbox")))
    yield PAGE, {"title": app.config.html_title, "body": body}, "page.html"


def equip_page(
    app: Sphinx,
    name: str,
    template: str,
    context: dict[str, Any],
    doctree: nodes.document | None,
) -> None:
    """Every page links to the offline page, which alone downloads and installs."""
    context["offline_menu"] = markup.menu(context["pathto"](f"{PAGE}.html", True))
    if name == PAGE:
        for script in assets(OFFLINE, ".js"):
            app.add_js_file(script, loading_method="defer")


def offer_download(
    app: Sphinx, name: str, template: str, context: dict[str, Any], *_: object
) -> None:
    """Readers look under the download button first."""
    address = context["pathto"](f"{PAGE}.html", True)
    for group in context.get("header_buttons", ()):
        if group.get("label") == "download-buttons":
            group["buttons"].append(markup.download_entry(address))


def publish(app: Sphinx, error: Exception | None) -> None:
    """Write the manifests, and with Workbox the worker and the list of files."""
    if error or app.builder.format != "html":
        return
    site, start = Path(app.outdir), f"{app.config.root_doc}.html"
    folder = site / FOLDER
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir()
    write_manifests(folder, caption_text(app.config.html_title), f"../{start}")
    if not (workbox := library_source("workbox")):
        return
    own = (HERE.parent / "static" / "offline-copy.js", HERE / WORKER)
    scripts = [workbox, *(path.read_text("utf-8") for path in own)]
    (site / WORKER).write_text("\n".join(scripts), encoding="utf-8")
    names = (*app.env.found_docs, *app.config.html_additional_pages, PAGE)
    pages = [*(site / f"{name}.html" for name in names), *site.glob(f"{LISTINGS}/*")]
    write_edition(site, start, pages)


def write_edition(site: Path, start: str, pages: list[Path]) -> None:
    """List what these pages need. The list's checksum names the edition."""
    folder = site / FOLDER
    files = file_list(site, [*pages, *folder.glob("app-*"), *folder.glob("icon-*")])
    listed = json.dumps({"start": start, "files": files}, separators=(",", ":"))
    (folder / "files.json").write_text(listed, "ascii")
    edition = {"id": checksum(listed.encode())}
    (folder / "edition.json").write_text(json.dumps(edition), "ascii")
