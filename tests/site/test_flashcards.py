"""The flashcards are whole, in Anki's format, and never stale."""

import csv
import re

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_markdown_cell

from lib.course import Number, Question, Section, Text, right, wrong
from lib.course.contents import LeftOut
from lib.course.glossary import flashcard_files, load_glossary
from tests.book.notebooks import (
    HAN,
    LESSONS,
    NOTEBOOKS,
    ROOT,
    both_languages,
    outline,
    outputs,
)
from tests.small_book import build, write_small_book
from unsupervised_book.book.outline import Outline
from unsupervised_book.book.reading import built_outline, notebook_pages
from unsupervised_book.exports.flashcards import (
    all_cards,
    question_card,
    term_card,
    write_deck,
)
from unsupervised_book.questions import Placed, placed_questions

QUIZ = """
from lib.course import Question, Text, quiz, right, wrong
why = Text("Darum.", "因此。")
quiz(Question(Text("{prompt}", "问题"), options=[right("ja", why), wrong("nein", why)]))
"""


def read_deck(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    headers = [line for line in lines if line.startswith("#")]
    assert lines[: len(headers)] == headers
    assert {"#separator:Tab", "#html:true", "#tags column:3"} <= set(headers)
    rows = list(csv.reader(lines[len(headers) :], delimiter="\t", strict=True))
    assert {len(row) for row in rows} == {4}
    assert len(rows) == len(lines) - len(headers)
    assert len({row[3] for row in rows}) == len(rows)
    return [row[:3] for row in rows]


def text(html):
    return " ".join(BeautifulSoup(html, "html.parser").get_text(" ").split())


@pytest.fixture(scope="module")
def decks(site, tmp_path_factory):
    """The cards of the real chapters. Only a build has their pictures."""
    folder = tmp_path_factory.mktemp("decks")
    chapters = list(map(outline, NOTEBOOKS))
    built = (built_outline(site, page) for page in notebook_pages(ROOT))
    placed = placed_questions(built, LeftOut())
    for language in flashcard_files():
        write_deck(folder / language, language, all_cards(chapters, placed, language))
    return {language: read_deck(folder / language) for language in flashcard_files()}


def card_of(question, folder, language="de"):
    placed = Placed(question, "03_pca", Text("Titel", "标题"), "quiz")
    write_deck(folder / "deck", language, [question_card(placed, language)])
    return read_deck(folder / "deck")[0]


def test_a_choice_shows_its_options_and_hides_the_answer(tmp_path):
    question = Question(
        Text('Gilt $d<p$ "immer"?', "成立吗？"),
        options=[
            wrong(Text("nie", "从不"), Text("Doch.", "不对。")),
            right("$a$", Text("Genau.", "对。")),
            right("$b$", Text("Auch.", "也对。")),
        ],
        reread=Section(Text("Varianz", "方差"), "03_pca.ipynb#cell-id=variance"),
    )
    front, back, tags = card_of(question, tmp_path)
    assert text(front) == (
        r'Titel Gilt \(d<p\) "immer"? Mehrere Antworten sind richtig. '
        r"A) nie B) \(a\) C) \(b\)"
    )
    assert text(back) == r"✓ B) \(a\) Genau. ✓ C) \(b\) Auch. ✗ A) nie Doch."
    assert tags == "03_pca quiz"


def test_a_calculation_asks_for_each_number(tmp_path):
    question = Question(
        [Text("Gegeben.", "已知。"), "$$x=1$$"],
        numbers=[
            Number(Text("Anteil", "比例"), 0.25, mistakes={4: Text("Nein", "不")})
        ],
        solution=Text("Teile.", "相除。"),
    )
    front, back, _ = card_of(question, tmp_path, "zh")
    assert text(front) == r"标题 已知。 \[x=1\] 比例: ?"
    assert text(back) == r"比例: \(0.25\) 相除。"


def test_a_free_answer_keeps_its_model_answer_without_links(tmp_path):
    question = Question(
        Text("Warum?", "为什么？"),
        criteria=[Text("Punkt", "要点")],
        solution=[Text("Siehe [PCA](03_pca.ipynb).", "见上。"), "```\nif a:\n  b\n```"],
    )
    front, back, _ = card_of(question, tmp_path)
    assert (text(front), text(back)) == ("Titel Warum?", "Siehe PCA. if a: b")
    assert "if&nbsp;a:<br>&nbsp;&nbsp;b" in back


@pytest.mark.parametrize(
    ("page", "named"), [("03_pca", "Kapitel 3"), ("far_points", "Ausreißer")]
)
def test_a_term_names_its_chapter_by_number_or_else_by_title(page, named):
    chapter = Outline(page, [new_markdown_cell("# Ausreißer")])
    assert text(term_card(load_glossary()[0], chapter, "de").back).endswith(named)


@both_languages
def test_every_term_and_question_but_the_paper_exercises_has_a_card(decks, language):
    tags = [row[2] for row in decks[language]]
    assert sum(each.endswith(" glossary") for each in tags) == len(load_glossary())
    for path in NOTEBOOKS:
        short = (each for each in outline(path).sections if each.id != "paper")
        cells = (cell for section in short for cell in section.cells)
        quizzes = (cell for cell in cells if re.search(r"(?m)^quiz\(", cell.source))
        html = "".join(each for cell in quizzes for each in outputs(cell, "text/html"))
        assert tags.count(f"{path.stem} quiz") == html.count('"question"'), path.stem
    assert all(tags.count(f"{path.stem} quiz") >= 4 for path in LESSONS)


@both_languages
def test_a_card_stands_alone(decks, language):
    elsewhere = (
        r"\b(siehe oben|obige\w*|vorige[nr]? (Frage|Aufgabe))\b|上一题|上图|上表"
    )
    for front, back, tags in decks[language]:
        assert text(back), front
        assert not re.search(elsewhere, text(front)), front
        for side in (front, back):
            assert not re.search(r"<(a|input|button|details)\b|display:|\$", side)
            assert side.count("<img") == side.count('src="data:image/')
            assert side.count(r"\(") == side.count(r"\)"), side
        if tags.endswith("quiz"):
            assert bool(re.search(HAN, front + back)) == (language == "zh"), front


def test_no_two_fronts_are_equal_since_the_first_deck_is_matched_by_them(decks):
    fronts = [text(row[0]) for rows in decks.values() for row in rows]
    assert len(set(fronts)) == len(fronts)


def test_a_working_copy_links_its_cards_and_keeps_them_current(tmp_path):
    """The small book has no data folder, and its notebooks store no outputs."""
    site = write_small_book(tmp_path, QUIZ.format(prompt="Erste Fassung")).parents[1]
    reference = nbformat.read(tmp_path / "chapters" / "01_page.ipynb", as_version=4)
    reference.cells[
        1
    ].source = "from lib.course import glossary\nglossary.show_flashcard_files()"
    nbformat.write(reference, tmp_path / "chapters" / "17_reference.ipynb")
    with (tmp_path / "_toc.yml").open("a", encoding="utf-8") as toc:
        toc.write("chapters:\n- file: chapters/17_reference\n")

    def questions():
        result = build(tmp_path)
        assert result.returncode == 0, result.stderr
        rows = read_deck(site / flashcard_files()["de"])
        assert len(rows) == 1  # the glossary's chapters are not in this book
        return [text(front) for front, _, tags in rows if tags == "01_page quiz"]

    assert questions() == ["Page Erste Fassung A) ja B) nein"]
    page = site / "chapters" / "17_reference.html"
    links = BeautifulSoup(page.read_text("utf-8"), "html.parser").select("a[download]")
    targets = {(page.parent / link["href"]).resolve() for link in links}
    assert targets == {path.resolve() for path in (site / "flashcards").iterdir()}
    assert len(targets) == 3

    write_small_book(tmp_path, QUIZ.format(prompt="Zweite Fassung"))
    assert questions() == ["Page Zweite Fassung A) ja B) nein"]
