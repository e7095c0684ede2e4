"""The built site as one HTML page in one language, with the answers at the back."""

import json
from dataclasses import dataclass
from html import escape
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from bs4 import BeautifulSoup, Tag

from lib._support.languages import Text, languages
from lib._support.paths import reader_book
from lib.course.assets import PRINT, assets
from lib.course.contents import page_names
from lib.course.routes import BADGES
from unsupervised_book.book.imprint import EDITION, read_imprint
from unsupervised_book.book.reading import built_outline
from unsupervised_book.copies.one_language import without_others
from unsupervised_book.exports.pdf.answers import PAGE, take_answers, write_answers
from unsupervised_book.exports.shown import QUESTION, Shown, keep_route, keep_signature

STYLE = Path(__file__).with_name("print.css")
SCRIPT = Path(__file__).with_name("print.js")
CONTENTS = Text("Inhalt", "目录")
# What needs a screen or a kernel, and code that only sets up or draws.
NOT_PRINTED = (
    "script, style, [hidden], button, .headerlink, .toctree-wrapper, .screen-only, "
    ".tag_hide-input details.hide, details.hide > summary, .verdict, .score, .reread, "
    ".tag_stub .cell_output, .together, .pg-view"
)
# Marks the progress page and the API reference, which are of no use on paper, and
# the revision sheets, which are printed apart.
SCREEN_PAGE = ".study, dl.py, .print-sheet"


@dataclass(frozen=True)
class Heading:
    """An entry of the contents and of the bookmarks."""

    level: int
    title: str
    anchor: str


def print_page(site: Path, language: str, route: str = "") -> tuple[str, list[Heading]]:
    """Return the HTML of the book in use, and its chapter and section headings."""
    book = reader_book()
    pages = _articles(site, page_names(book), language, route)
    _join_links(pages)
    articles = list(pages.values())
    if answers := take_answers(articles, language):
        articles.append(answers)
    for number, heading in enumerate(h for a in articles for h in a.select("h1, h2")):
        heading["id"] = f"heading-{number}"
    headings = [
        Heading(
            int(title.name[1]), " ".join(title.get_text().split()), str(title["id"])
        )
        for article in articles
        for title in article.select("h1, h2")
    ]
    contents = "".join(
        f'<a class="level-{each.level}" href="#{each.anchor}">'
        f"<span>{escape(each.title)}</span>{PAGE}</a>"
        for each in headings
    )
    imprint = read_imprint(book)
    title, author = escape(imprint.title.resolve(language)), escape(imprint.author)
    static = (site / "_static").resolve().as_uri()
    shared = ("pygments.css", *assets(PRINT))
    sheets = (*(f"{static}/{name}" for name in shared), STYLE.as_uri())
    html = (
        f'<!doctype html><html lang="{language}" data-theme="light">'
        f'<meta charset="utf-8"><title>{title}</title>'
        + "".join(f'<link rel="stylesheet" href="{sheet}">' for sheet in sheets)
        + f'<script src="{SCRIPT.as_uri()}"></script>'
        f'<script src="{static}/mathjax/tex-chtml.js"></script>'
        f"<header><h1>{title}</h1><p>{author}</p>"
        f"<p>{BADGES[route].resolve(language) if route else ''}</p>"
        f"<p><small>{EDITION.resolve(language)}</small></p></header>"
        f"<nav><h1>{CONTENTS.resolve(language)}</h1>{contents}</nav>"
        + "".join(map(str, articles))
    )
    return html, headings


def _articles(
    site: Path, names: list[str], language: str, route: str
) -> dict[Path, Tag]:
    articles = {}
    for name in names:
        if not (page := site / f"{name}.html").is_file():
            raise FileNotFoundError(
                f"{page} is not built yet. Run jupyter-book build first."
            )
        # Cut as text, since parsing the other languages would take most of the time.
        html = page.read_text("utf-8")
        html = html[html.index("<article") : html.rindex("</article>")]
        parsed = BeautifulSoup(without_others(html, language), "html.parser")
        article = parsed.select("article")[0]
        keep_route(article, route)
        if article.select_one(SCREEN_PAGE) or not article.h1:
            continue
        if article.select_one(QUESTION):
            write_answers(article, Shown(built_outline(site, name)), language)
        _put_on_paper(article, page, language)
        articles[page.resolve()] = article
    return articles


def _put_on_paper(article: Tag, page: Path, language: str) -> None:
    for element in article.select(NOT_PRINTED):
        element.extract()
    for cell in article.select("details.hide"):
        cell.unwrap()
    for folded in article.select("details"):
        folded["open"] = ""
    keep_signature(article)
    for explorer in article.select(".explorer"):
        _freeze(explorer, language)
    for image in article.select("img"):
        image["src"] = urljoin(page.resolve().as_uri(), str(image["src"]))
        image["loading"] = "eager"
        alts = {code: image.attrs.pop(f"data-alt-{code}", "") for code in languages()}
        image["alt"] = alts[language] or image.get("alt") or ""


def _freeze(explorer: Tag, language: str) -> None:
    """Show the frame chosen for paper, and each control as its label and value."""
    frame = 0
    for control in explorer.select(".control"):
        at = int(str(control["data-printed"]))
        frame = frame * int(str(control["data-size"])) + at
        label, *choices = control.select("legend, label")
        if choices:
            value = choices[at].get_text()
        else:
            value = json.loads(str(control["data-captions"]))[at]
        control.string = f"{label.get_text().strip()}: {value.strip()}"
    (image,) = explorer.select("img")
    image["src"] = json.loads(str(explorer["data-frames"]))[language][frame]


def _join_links(pages: dict[Path, Tag]) -> None:
    """Make ids unique in the whole book, and turn links between pages into jumps."""
    places = {}
    for number, (page, article) in enumerate(pages.items()):
        for element in article.select("[id]"):
            name = str(element["id"])
            element["id"] = places[page, name] = f"page-{number}-{name}"
        article["id"] = places[page, ""] = f"page-{number}"
    for page, article in pages.items():
        for link in article.select("a[href]"):
            url = urlsplit(str(link["href"]))
            if url.scheme:
                continue
            target = (page.parent / unquote(url.path)).resolve() if url.path else page
            if place := places.get((target, url.fragment)) or places.get((target, "")):
                link["href"] = f"#{place}"
            else:
                link.unwrap()  # a file or page of the site, which a PDF does not carry
