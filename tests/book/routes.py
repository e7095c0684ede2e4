"""The routes through the lessons, and the time that they take."""

import csv
import re
from functools import cache

from bs4 import BeautifulSoup

from lib.course.routes import SIGNS
from tests.book.notebooks import (
    LESSONS,
    ROOT,
    outline,
    outputs,
    prose,
    render,
)
from unsupervised_book.book import reading_time

APPENDIX = ROOT / "chapters" / "19_basics.ipynb"


def unfolded(section):
    """What a reader meets without opening anything."""
    for cell in section.cells:
        found = [BeautifulSoup(x, "html.parser") for x in outputs(cell, "text/html")]
        for page in [render(cell.source)] if cell.cell_type == "markdown" else found:
            for hidden in page.select("details, p.scope"):
                hidden.extract()
            yield page


@cache
def bold_words(path, route):
    return " ".join(
        bold.get_text()
        for section in outline(path).sections
        if route in section.routes or path == APPENDIX
        for cell in section.cells
        if cell.cell_type == "markdown"
        for bold in render(cell.source).select("strong")
    )


def mentions(text, term):
    """In both languages, since in one alone a term may be an everyday word."""
    german = r"\w{0,2}\s".join(
        re.escape(re.sub(r"(?<=\w{4})e[rs]?$", "", word)) for word in term["de"].split()
    )
    return term["zh"] in text and re.search(rf"\b{german}\w{{0,2}}\b", text, re.I)


def beyond(route, path):
    """The links and the glossary's terms that a lesson cannot use on a route."""
    links = set()
    for lesson in LESSONS:
        off = [
            section
            for section in outline(lesson).sections
            if route not in section.routes
        ]
        links |= {
            section.link for section in off if section.id not in ("title", "summary")
        }
        cards = outline(lesson).cards()
        links |= {card.link for card in cards if route not in card.routes}
        if len(off) == len(outline(lesson).sections):
            links.add(lesson.name)
    read = [APPENDIX, *LESSONS[: LESSONS.index(path) + 1]]
    taught = " ".join(bold_words(each, route) for each in read)
    with (ROOT / "data" / "glossary.csv").open(encoding="utf-8") as file:
        terms = [
            term
            for term in csv.DictReader(file)
            if f"{term['chapter']}.ipynb#cell-id={term['section']}" in links
            and not mentions(taught, term)
        ]
    return links, terms


def leaks(section, route, links, terms):
    """Those that the section uses without saying that they lie beyond the route."""
    others = "".join(sign for name, sign in SIGNS.items() if name != route)
    for page in unfolded(section):
        for mark in page.select(f"span.scope:not(.{route})"):
            reading_time.marked_part(mark).extract()
        for question in page.select(".question:has(.reread a)"):
            if question.select(".reread a")[0]["href"] in links:
                question.extract()  # it folds with its section
        for block in page.select(".question, p, li, tr"):
            if re.search(f"Vertiefung|拓展|[{others}]", block.get_text()):
                block.extract()
        yield from (a["href"] for a in page.select("a[href]") if a["href"] in links)
        text = prose(page)
        for term in terms:
            if mentions(text, term):
                yield f"„{term['de']}“ from {term['chapter']}#{term['section']}"


def openings(path, route):
    links, terms = beyond(route, path)
    return sorted(
        {
            f"{SIGNS[route]} {section.id} uses {leak}"
            for section in outline(path).sections
            if route in section.routes
            for leak in leaks(section, route, links, terms)
        }
    )


def reading_minutes(path, route=""):
    return reading_time.reading_minutes(outline(path), route)
