"""Finish each page's HTML: alt texts, code in each language, links, line breaks."""

from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.highlighting import PygmentsBridge
from sphinx.util import logging

from lib._support.languages import languages
from lib.course.contents import LeftOut
from unsupervised_book.book.addresses import site_link
from unsupervised_book.book.typography import attach_punctuation, keep_numbers_whole
from unsupervised_book.copies.one_language import code_in
from unsupervised_book.site.equations import number_equations
from unsupervised_book.site.reuse import reused
from unsupervised_book.site.routes import mark_lines

#: Advice whose chapter is left out, what an unsolved stub printed, and the imports.
USELESS = ".reread:not(:has(a)), .tag_stub .output.stream, .tag_setup details.hide"
logger = logging.getLogger(__name__)


def register(app: Sphinx) -> None:
    """Connect to Sphinx."""
    app.connect("html-page-context", finish_page)


def finish_page(
    app: Sphinx,
    name: str,
    template: str,
    context: dict[str, Any],
    doctree: nodes.document | None,
) -> None:
    """Rewrite the body of a page that was made from a source file."""
    if doctree is None:
        return
    html = LeftOut.of(Path(app.srcdir)).unlinked(context["body"])
    context["body"], uncaptioned = reused(app, finished, name, html)
    for _ in range(uncaptioned):
        logger.warning("a figure has no caption cell after it", location=name)


def finished(page: str, html: str) -> tuple[str, int]:
    """The body's HTML, and how many of its pictures lack a caption."""
    body = BeautifulSoup(html, "html.parser")
    described = [
        _describe(image, cell.find_next_sibling())
        for cell in body.select("div.cell")
        for image in cell.select(".pictures.figure > img, .cell_output > img")
    ] + [
        _describe(image, explorer.select_one(".description"))
        for explorer in body.select(".explorer")
        for image in explorer.select(".frames > img")
    ]
    for useless in body.select(USELESS):
        useless.extract()
    for fold in body.select("details.hide"):
        _make_plain(fold)
    for link in body.select(".cell_output a[href]"):
        link["href"] = site_link(str(link["href"]))
    for listing in body.select("div.highlight:has(> pre)"):
        _add_each_language(listing)
    number_equations(body)
    mark_lines(body)
    attach_punctuation(body)
    keep_numbers_whole(body)
    return str(body), described.count(False)


def _make_plain(fold: Tag) -> None:
    """MyST-NB's fold becomes one like ours, with one label, which labels.js rewords."""
    summary = Tag(name="summary")
    summary.string = fold.select("summary > .collapsed")[0].get_text()
    fold.select("summary")[0].replace_with(summary)
    fold["class"] = "fold hide"


def _add_each_language(listing: Tag) -> None:
    """Code with words stands as written side by side, and else in one language."""
    source = listing.get_text()
    for language in languages():
        if (code := code_in(source, language)) == source:
            continue
        html = PygmentsBridge().highlight_block(code, "python")
        (version,) = BeautifulSoup(html, "html.parser").select("div.highlight")
        version.attrs.update({"class": "highlight alone", "lang": language})
        listing.insert_before(version)
        listing["class"] = "highlight together"


def _describe(image: Tag, caption: Tag | None) -> bool:
    """Make a caption or an explorer's description the alt text; False without one."""
    kinds = set(caption.get_attribute_list("class")) if caption else set()
    if caption is None or not kinds & {"caption", "description"}:
        return False
    texts = {
        str(side["lang"]): " ".join(side.get_text().split())
        for side in caption.select("div[lang]")
        if side["lang"] in languages()
    }
    if image.has_attr("lang"):
        image["alt"] = texts[str(image["lang"])]
    else:
        image["alt"] = " / ".join(texts.values())
        image.attrs.update({f"data-alt-{code}": text for code, text in texts.items()})
    return True
