"""A small book as PDF and as decks; test_print_page.py checks the whole one."""

import re
import shutil
import unicodedata

import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell
from pypdf import PdfReader

from tests.small_book import ROOT, build, write_notebook, write_small_book
from unsupervised_book import __version__
from unsupervised_book.cli import main
from unsupervised_book.exports.pdf.printing import write_pdf

QUIZ = """from lib.course import Number, Question, Text, quiz, right, wrong
options = [right("Two", Text("Grund", "理由")), wrong("Six", "Too many")]
quiz(
    Question("How many?", options=options),
    Question("How much?", numbers=[Number("Share", 0.375)], solution="It is 0.375"),
    graded=True,
)"""
TAGGED = [
    "## Idea\n\nfirst",
    "second",
    "third",
    "fourth",
    "### Detail\n\nfifth",
    '<details class="fold"><summary>Answer</summary>\n\nsixth\n\n</details>',
]
PAGES = {
    "zuerst": "[onward](blatt1.ipynb#cell-id=top) [exam](03_exam.ipynb#cell-id=top)",
    "blatt1": "Sheet",
    "03_exam": "Secret",
}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    book = tmp_path_factory.mktemp("own")
    (book / "chapters").mkdir()
    config = shutil.copy(ROOT / "_config.yml", book / "_config.yml")
    text = config.read_text("utf-8").replace('author: ""', "author: Chair <KI>")
    config.write_text(re.sub("^title: .*", "title: Kurs / 课程", text), "utf-8")
    (book / "_toc.yml").write_text(
        "format: jb-book\nroot: chapters/zuerst\nchapters:\n- file: chapters/blatt1\n"
    )
    for name, prose in PAGES.items():
        cells = [new_markdown_cell(f"# Page {name}\n\n{prose}", id="top")]
        if name == "blatt1":
            cells.append(
                new_code_cell(QUIZ, metadata={"tags": ["remove-input", "slide"]})
            )
            cells.append(
                new_code_cell("6 * 7", metadata={"tags": ["slide", "hide-input"]})
            )
        if name == "zuerst":
            cells += [
                new_markdown_cell(x, metadata={"tags": ["slide"]}) for x in TAGGED
            ]
            cells.append(new_markdown_cell("not tagged"))
        write_notebook(book / "chapters" / f"{name}.ipynb", *cells)
    result = build(book)
    assert result.returncode == 0, result.stderr
    return book


def text_of(page):
    return re.sub(r"\s", "", unicodedata.normalize("NFKC", page.extract_text()))


def test_the_site_names_author_and_edition_and_links_only_what_it_has(book):
    page = (book / "_build/html/chapters/zuerst.html").read_text("utf-8")
    assert "Chair &lt;KI&gt;" in page and f"Ausgabe {__version__}" in page
    assert 'href="blatt1.html#blatt1-top"' in page and "03_exam" not in page


@pytest.mark.parametrize(
    ("language", "title", "why", "there", "here"),
    [
        ("de", "Kurs", "Grund", "Lösung1aufSeite5", "zurFrageaufSeite4"),
        # Some fonts give 见 and 页 back as the radicals of the same shape.
        ("zh", "课程", "理由", "答案1.第5", "题目.第4"),
        ("en", "[inGerman]Kurs", "[inGerman]Grund", "Solution1onpage5", "onpage4"),
    ],
)
def test_a_pdf_follows_the_settings_and_has_its_answers_at_the_back(
    book, browser_path, monkeypatch, language, title, why, there, here
):
    monkeypatch.chdir(book)
    write_pdf(book / "_build" / "html", language, book / "book.pdf")
    pdf = PdfReader(book / "book.pdf")
    cover, contents, first, sheet, back = map(text_of, pdf.pages)
    assert all(words in cover for words in (title, "Chair<KI>", __version__))
    assert "Pagezuerst3Idea3Pageblatt14" in contents
    chapters = [item for item in pdf.outline if not isinstance(item, list)]
    assert list(map(pdf.get_destination_page_number, chapters)) == [2, 3, 4]
    assert first.count("Pagezuerst") == 2  # the heading, and the running header
    assert re.search(there, sheet) and re.search(here, back)
    for answer in ["✓", "✗", why, "Toomany", "0.375"]:
        assert answer in back and answer not in sheet


def test_a_chapter_without_a_number_is_searched_and_examined_like_any(book, tmp_path):
    index = (book / "_build/html/_search/de.js").read_text("utf-8")
    assert '"lesson":true' in index and '"lesson":false' not in index
    chosen = ["--chapters", "blatt1", "--quiz", "all", "--language", "de"]
    main(["moodle", str(book), *chosen, "--output", str(tmp_path)])
    assert "How many?" in (tmp_path / "moodle-de.xml").read_text("utf-8")


def test_a_book_that_is_not_built_is_told_so(tmp_path):
    write_small_book(tmp_path, "1")
    with pytest.raises(SystemExit, match=r"lacks chapters/01_page. Run: .* build"):
        main(["slides", str(tmp_path)])


def test_tagged_cells_make_a_deck_that_leaves_with_its_chapter(book, tmp_path):
    book = shutil.copytree(book, tmp_path / "copy")
    # The answers are those of the page, not of what was saved after its build.
    emptied = new_markdown_cell("# Emptied", id="top")
    write_notebook(book / "chapters/blatt1.ipynb", emptied)
    main(["slides", str(book)])
    decks = book / "_build" / "html" / "slides" / "chapters"

    def slides(name):
        html = (decks / f"{name}.deck.html").read_text("utf-8")
        found = BeautifulSoup(html, "html.parser").select(".slide")
        return [slide.get_text(" ", strip=True) for slide in found]

    title, *quiz, result = (x.replace("Page blatt1", "") for x in slides("blatt1"))
    assert (title, result) == (" Kurs 课程 [in German] Kurs Chair <KI>", " 42")
    for asked, answered, why in [(*quiz[:2], "Too many"), (*quiz[2:], "It is 0.375")]:
        assert "How m" in asked and why not in asked and why in answered
    assert slides("zuerst") == [
        f"Page zuerst{title}",
        "Idea first second",
        "Idea third fourth",
        "Idea Detail fifth",
        "Idea Detail Answer sixth",
    ]
    (book / "_toc.yml").write_text("format: jb-book\nroot: chapters/zuerst\n")
    assert build(book).returncode == 0
    assert not (decks / "blatt1.deck.html").exists()
    main(["slides", str(book)])
    assert [deck.name for deck in decks.iterdir()] == ["zuerst.deck.html"]
