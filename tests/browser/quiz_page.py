"""A page with the book's quiz scripts around any HTML, without a build."""

import shutil

from lib._support.languages import languages
from lib.course import Number, Question, Section, Text, right, wrong
from lib.course.assets import ASSETS, LAB, SITE, assets
from lib.course.lab.switch_markup import language_switch
from lib.course.vendor import library_source, npm_packages
from tests.book.notebooks import ROOT


def text(words):
    return Text(words, "文字")


def calculation(*values, **parts):
    numbers = [Number(f"x{at}", value) for at, value in enumerate(values)]
    return Question(text("Rechne"), numbers=numbers, solution=text("Weg"), **parts)


A, B, C = (
    right("a", text("Grund A")),
    wrong("b", text("Grund B")),
    right("c", text("C")),
)
CHOICE = Question(
    text("Wähle"), [A, B, C], reread=Section(text("Auswahl"), "choice.html"), id="abc"
)
FREE = Question(
    text("Erkläre"),
    criteria=[text("eins"), text("zwei")],
    solution=text("Muster"),
    points=2,
    reread=Section(text("Gewusst"), "known.html"),
    id="free",
)


def write_page(folder, body, name="page", parser=True):
    """Writing it again is a new edition, at the same address."""
    static = shutil.copytree(ASSETS, folder / "_static", dirs_exist_ok=True)
    shutil.copy(ROOT / "unsupervised_book/site/static/practice.js", static)
    npm_packages()  # fetches the parser
    source = library_source("jsep") if parser else ""
    (static / "jsep.js").write_text(source, encoding="utf-8")
    scripts = "".join(
        f'<script src="_static/{script}"></script>'
        for script in ("jsep.js", *assets(SITE | LAB, ".js"), "practice.js")
    )
    page = folder / f"{name}.html"
    page.write_text(
        '<!doctype html><meta charset="utf-8">'
        f'<link rel="stylesheet" href="_static/course.css">{scripts}'
        f"<body>{language_switch(languages())}<main>{body}\n</main>",
        encoding="utf-8",
    )
    return page


def results(page, name):
    """The shares on record for a question, from the first on."""
    return page.evaluate("x => bookStore.keys(`result/${x}@`).map(bookStore.get)", name)


def scores(page, sheet):
    """The points on record for a graded quiz, from the first on."""
    return page.evaluate("x => bookResults.scores(x).map(each => each.earned)", sheet)
