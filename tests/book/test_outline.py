"""A notebook's sections, and which notebooks are lessons."""

from copy import deepcopy

import pytest
from nbformat.v4 import new_code_cell
from nbformat.v4 import new_markdown_cell as prose

from lib._support.languages import Text
from tests.book.notebooks import LESSONS, NOTEBOOKS, cells, lessons, outline
from tests.small_book import write_notebook
from unsupervised_book.book.outline import Outline

BADGE = '\n\n<p class="scope {}">★</p>'


def code(*tags):
    return new_code_cell("# no heading", metadata={"tags": list(tags)})


def test_sections_nest_and_inherit_their_routes():
    page = Outline(
        "chapters/03_pca",
        [
            code(),
            prose('# 3 · <span lang="de">Titel</span> <span lang="zh">标题</span>'),
            prose("## A" + BADGE.format("exam textbook"), id="a"),
            prose("Text"),
            prose("### B" + BADGE.format("extra")),
            prose("#### C"),
            prose("### D"),
            prose("## E"),
        ],
    )
    both = {"exam", "textbook"}
    assert page.title == Text("Titel", "标题") and len(page.root.cells) == 1
    assert [(each.title, each.level, each.routes) for each in page.sections[1:]] == [
        ("A", 2, both),
        ("B", 3, {"extra"}),
        ("C", 4, {"extra"}),
        ("D", 3, both),
        ("E", 2, set()),
    ]
    a = page.section("a")
    assert [each.title for each in a.walk()] == list("ABCD") and len(a.cells) == 2
    assert (a.link, a.anchor) == ("03_pca.ipynb#cell-id=a", "pca-a")


@pytest.mark.parametrize(
    ("source", "titles"),
    [
        ("\n## A", ["A"]),
        ("(label)=\n## A", ["A"]),
        (" ##\tA\nText", ["A"]),
        ("#hashtag", []),
        ("    # code", []),
        ("Text\n\n## A", []),
    ],
)
def test_a_section_begins_with_a_cell_that_markdown_reads_as_a_heading(source, titles):
    assert [each.title for each in Outline("a", [prose(source)]).sections] == titles


@pytest.mark.parametrize(
    ("name", "number"),
    [("03_pca", 3), ("20-x", 20), ("7", 7), ("outliers", None), ("3d_plots", None)],
)
def test_a_chapter_need_not_have_a_number(name, number):
    assert Outline(f"chapters/{name}", []).number == number


def is_found(book, name, its_cells):
    (book / "_toc.yml").write_text(f"format: jb-book\nroot: {name}\n")
    write_notebook(book / f"{name}.ipynb", *its_cells)
    return lessons(book) == [book / f"{name}.ipynb"]


def test_the_lessons_are_the_chapters_with_exercises():
    practised = [path for path in NOTEBOOKS if outline(path).section("exercises")]
    assert LESSONS == practised != []


@pytest.mark.parametrize("name", ["20_x", "outliers"])
def test_a_new_lesson_is_found_even_without_goals_and_summary(tmp_path, name):
    title, _goals, *rest = deepcopy(cells(LESSONS[0]))
    kept = [title, *(cell for cell in rest if cell.id != "summary")]
    assert is_found(tmp_path, name, kept)


@pytest.mark.parametrize(
    ("its_cells", "is_lesson"),
    [
        ([code("exercise")], True),
        ([code("slide")], True),
        ([prose("## Aufgaben", id="exercises")], True),
        ([prose("## Idee" + BADGE.format("exam"))], True),
        ([prose("## Idee" + BADGE.format("extra")), code(), code("quiz")], True),
        ([prose("## Test" + BADGE.format("exam")), code("setup"), code("quiz")], False),
        ([prose("## Termine"), code()], False),
    ],
)
def test_one_sign_makes_a_lesson(tmp_path, its_cells, is_lesson):
    assert is_found(tmp_path, "draft", [prose("# Entwurf"), *its_cells]) == is_lesson
