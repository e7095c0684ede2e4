"""Each route is closed, and each lesson gives the practice and the time it states."""

import re

import pytest
from nbformat.v4 import new_markdown_cell

from lib._support.languages import resolve
from lib.course.quizzes.questions import parts_of
from tests.book.notebooks import cells, every_lesson, outline, questions, render, tagged
from tests.book.routes import SIGNS, leaks, openings, reading_minutes
from unsupervised_book.book.outline import Outline
from unsupervised_book.copies.one_language import with_translations

NAMES = {
    "exam": {"de": "★ Prüfungsstoff", "zh": "★ 考试内容", "en": "★ Exam material"},
    "textbook": {
        "de": "◆ Lehrbuchstoff",
        "zh": "◆ 教材考点",
        "en": "◆ Textbook material",
    },
}


@every_lesson
def test_a_badge_names_exactly_its_routes(path):
    for section in outline(path).sections:
        heading = with_translations(section.cells[0].source, ["en"])
        for badge in render(heading).select("p.scope"):
            assert ("extra" in badge["class"]) != bool(section.routes & SIGNS.keys()), (
                section.id
            )
            for route, names in NAMES.items():
                for language, name in names.items():
                    words = badge.select_one(f'[lang="{language}"]').text
                    assert (name in words) == (route in section.routes), section.id


@every_lesson
def test_a_lesson_on_the_textbook_is_on_its_route(path):
    if "Lehrbuchabschnitt" in cells(path)[1].source:
        assert any("textbook" in section.routes for section in outline(path).sections)


@pytest.mark.parametrize("route", SIGNS)
@every_lesson
def test_a_route_is_closed(path, route):
    found = openings(path, route)
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("text", "leaking"),
    [
        ("Siehe [dort](x.ipynb).", True),
        ("Die lokalen Minima, ein lokales Minimum. 局部极小值", True),
        ("Im lokalen Minimum. 局部极小值", True),
        ("Ein lokales Minimum. 最小", False),
        ("Zur Vertiefung: [dort](x.ipynb).", False),
        ("◆ [dort](x.ipynb)", False),
        ("★ [dort](x.ipynb)", True),
        ("<details>\n\n[dort](x.ipynb)\n\n</details>", False),
    ],
)
def test_the_search_for_leaks_notices(text, leaking):
    sources = ['## A\n\n<p class="scope exam">★</p>', "### B", text]
    _, section = Outline("a", map(new_markdown_cell, sources)).sections
    term = {"de": "lokales Minimum", "zh": "局部极小值", "chapter": "x", "section": "y"}
    assert section.routes == {"exam"}
    assert any(leaks(section, "exam", {"x.ipynb"}, [term])) == leaking


@every_lesson
def test_a_lesson_has_three_code_exercises(path):
    assert len(tagged(path, "exercise")) >= 3


@every_lesson
def test_a_lesson_asks_for_a_proof(path):
    prompts = [
        resolve(passage, "de")
        for question in questions(path)
        if len(question.criteria) >= 2
        for passage in parts_of(question.prompt)
    ]
    assert re.search(r"\b(zeige|beweise|leite)\b", " ".join(prompts), re.I)


@every_lesson
def test_the_reading_time_agrees_with_the_length(path):
    stated = re.search(
        r'etwa <span class="minutes">(\d+)</span> Minuten', cells(path)[1].source
    )
    assert stated, "the goals state no time"
    assert int(stated[1]) == pytest.approx(reading_minutes(path), abs=5)
