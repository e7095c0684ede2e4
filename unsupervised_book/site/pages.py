"""Finish each page's HTML: alt texts, code in each language, links, line breaks."""

import re
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, NavigableString, Tag
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.highlighting import PygmentsBridge
from sphinx.util import logging

from lib._support.languages import languages
from lib.course.contents import LeftOut
from unsupervised_book.copies.one_language import code_in
from unsupervised_book.site.links import site_link

PUNCTUATION = tuple(",.;:?)，。；：？、）")
# The space in "1 128", in "88 %" and after a minus sign.
BINDING_SPACE = re.compile(r"(?<=\d)[ \u2009](?=\d{3}(?!\d)|%)|(?<=−) ")
VERBATIM = "pre, code, textarea, .math"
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
    body = BeautifulSoup(html, "html.parser")
    for cell in body.select("div.cell"):
        for image in cell.select(".pictures.figure > img, .cell_output > img"):
            _describe(image, cell.find_next_sibling(), name)
    for explorer in body.select(".explorer"):
        for image in explorer.select(".frames > img"):
            _describe(image, explorer.select_one(".description"), name)
    # Advice whose chapter is left out, and what an unsolved stub printed in the build.
    for useless in body.select(".reread:not(:has(a)), .tag_stub .output.stream"):
        useless.extract()
    for link in body.select(".cell_output a[href]"):
        link["href"] = site_link(str(link["href"]))
    for formula in body.select("span.math"):
        _attach_punctuation(formula, body)
    for listing in body.select("div.highlight:has(> pre)"):
        _add_each_language(listing)
    keep_numbers_whole(body)
    context["body"] = str(body)


def keep_numbers_whole(body: BeautifulSoup) -> None:
    """No line ends inside a number, whichever space its author typed."""
    for text in body.find_all(string=BINDING_SPACE):
        is_prose = type(text) is NavigableString  # not a script or a comment
        if is_prose and text.parent and not text.parent.css.closest(VERBATIM):
            text.replace_with(BINDING_SPACE.sub("\N{NO-BREAK SPACE}", text))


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


def _attach_punctuation(formula: Tag, body: BeautifulSoup) -> None:
    """Browsers would start a line with the comma that follows a formula."""
    after = formula.next_sibling
    if isinstance(after, NavigableString) and after.startswith(PUNCTUATION):
        formula.wrap(body.new_tag("span", attrs={"class": "unbroken"})).append(after[0])
        after.replace_with(after[1:])


def _describe(image: Tag, caption: Tag | None, page: str) -> None:
    """A figure's caption, or an explorer's description, is its alt text."""
    kinds = set(caption.get_attribute_list("class")) if caption else set()
    if caption is None or not kinds & {"caption", "description"}:
        logger.warning("a figure has no caption cell after it", location=page)
        return
    texts = {
        str(side["lang"]): " ".join(side.get_text().split())
        for side in caption.select("div[lang]")
        if side["lang"] in languages()
    }
    if image.has_attr("lang"):
        image["alt"] = texts[str(image["lang"])]
        return
    image["alt"] = " / ".join(texts.values())
    for language, text in texts.items():
        image[f"data-alt-{language}"] = text
