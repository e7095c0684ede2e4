"""The week before the exam: a student's own route, and their revision sheet."""

import io
import re
import shutil

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.book.notebooks import LANGUAGES, LESSONS, outline
from tests.journeys.devices import PHONE
from tests.journeys.test_lecturer import run
from tests.small_book import ROOT, build, write_notebook
from unsupervised_book.server import serving

MOST_PAGES = {"exam": 8, "textbook": 14}
SHEETS = {"exam": "revision_lecture", "textbook": "revision_textbook"}


def section(page, anchor):
    return page.locator(f"section:has(> #{anchor})")


def test_a_student_of_the_lecture_sees_only_their_route(phone):
    page = phone.open("06_kmeans")
    whole_time = int(page.locator(".minutes:visible").inner_text())
    phone.open("00_start")
    phone.press(page.get_by_role("button", name="Die Klausur zu EKI09"))

    # The menu keeps the textbook's chapters behind one line.
    phone.press(page.locator(".primary-toggle:visible"))
    menu = page.locator("dialog")
    other = menu.get_by_role("link", name="Eigengesichter")
    expect(other).to_be_hidden()
    phone.press(menu.get_by_text("Weitere Kapitel"))
    expect(other).to_be_visible()
    phone.press(menu.get_by_role("link", name="k-Means-Algorithmus"))
    page.wait_for_url("**/06_kmeans.html")
    assert int(page.locator(".minutes:visible").inner_text()) < whole_time

    # A goal, a section and a question of the other exam take a line each.
    photo = section(page, "kmeans-compression")
    goal, question = (
        page.locator(f"{x}.off-exam:visible").first for x in ("li", ".question")
    )
    assert all(x.bounding_box()["height"] < 50 for x in (photo, goal, question))
    listed = page.locator(".page-toc a", has_text="Ein Foto mit")
    phone.press(page.locator(".secondary-toggle:visible"))
    expect(listed).to_be_hidden()
    page.keyboard.press("Escape")
    phone.press(photo.locator("h2"))
    expect(photo.locator("mjx-math:visible").first).to_be_visible()
    phone.press(photo.get_by_role("button", name="ausklappen"))
    assert photo.bounding_box()["height"] < 50
    for _ in range(2):
        phone.press(photo.locator("h2 > span:visible").first)
    assert photo.bounding_box()["height"] < 50
    for fold, line in ((goal, goal), (question, question.locator(".count"))):
        for is_open in ("true", "false"):
            phone.press(line)
            expect(fold.locator(".fold-route")).to_have_attribute(
                "aria-expanded", is_open
            )

    # An equation's number leads to it.
    phone.press(page.locator("a.equation:visible", has_text="(6.2)").last)
    expect(page.locator(".equation-number", has_text="(6.2)")).to_be_in_viewport()

    # A search hit opens its section.
    phone.press(page.locator(".bd-header-article .search-button"))
    page.keyboard.type("Forgy\n")
    phone.press(page.locator('.search-hits a[href*="06_kmeans"]').first)
    expect(page.locator("mark.found").first).to_be_in_viewport()

    # The next day, the mini-test leads on to the practice, past Part II.
    phone.come_back()
    page = phone.open("09_mini_test")
    expect(page.locator(".right-next")).to_contain_text("Klausurtraining")
    phone.press(page.locator("article").get_by_role("button", name="Alles"))
    expect(page.locator(".right-next")).to_contain_text("NMF")


def test_a_link_opens_what_is_folded_and_a_chapter_beside_the_route_is_whole(laptop):
    page = laptop.open("06_kmeans")
    laptop.press(page.get_by_role("button", name="◆ Lehrbuch"))
    laptop.open("03_pca")
    laptop.open("06_kmeans", "#kmeans-stations")
    expect(section(page, "kmeans-stations").locator("p.scope")).to_be_in_viewport()
    laptop.press(page.get_by_role("button", name="★ Vorlesung"))
    laptop.open("12_lsa")
    expect(page.get_by_text("gehört nicht zu deiner Prüfung")).to_be_visible()
    expect(page.locator(".lesson-card").first.locator(".pair").first).to_be_visible()


def test_the_lecture_takes_at_most_170_screens(device, book):
    phone = device(book, **PHONE | {"viewport": {"width": 390, "height": 800}})
    page = phone.open("00_start")
    phone.press(page.get_by_role("button", name="Die Klausur zu EKI09"))
    height = 0
    for path in (each for each in LESSONS if not outline(each).is_off("exam")):
        phone.open(path.stem).evaluate("bookFormulas.typesetAll()")
        height += page.locator("body").bounding_box()["height"]
    assert height / 800 <= 170


@pytest.mark.parametrize("route", SHEETS)
def test_a_revision_sheet_has_every_card_of_its_route_on_a_few_pages(laptop, route):
    cards = [x for path in LESSONS for x in outline(path).cards() if route in x.routes]
    page = laptop.open(SHEETS[route])
    for language in LANGUAGES:
        laptop.press(page.locator(f".language-switch button[value={language}]"))
        pdf = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True)))
        assert len(pdf.pages) <= MOST_PAGES[route], language
        assert round(pdf.pages[0].mediabox.width / 72 * 25.4) == 210
    titles = page.locator(".lesson-card > p:first-child a")
    expect(titles).to_have_count(len(cards))
    laptop.press(titles.last)
    expect(page.locator(f".lesson-card > #{cards[-1].anchor}")).to_be_in_viewport()


LESSON = [
    "# Lesson",
    '## Both\n\n<p class="scope exam textbook">★ Slide 3 · ◆ Page 7</p>',
    '<div class="lesson-card result">\n\n**Mean**\n\n$$m\\tag{1.1}$$\n\n</div>',
    '- shared\n- proof <span class="scope textbook">◆</span>',
    '## Other\n\n<p class="scope textbook">◆ Page 8</p>',
    '<div class="lesson-card result">\n\n**Bound**\n\nJensen\n\n</div>',
]


def test_a_lecturer_fixes_their_copy_to_a_route(device, browser_path, tmp_path):
    (tmp_path / "chapters").mkdir()
    config = shutil.copy(ROOT / "_config.yml", tmp_path / "_config.yml")
    text = config.read_text("utf-8").replace('route: ""', "route: exam")
    text = text.replace('author: ""', "author: Chair of Data")
    config.write_text(text + "html:\n  baseurl: https://example.org/book/\n", "utf-8")
    (tmp_path / "_toc.yml").write_text(
        "format: jb-book\nroot: chapters/lesson\nchapters:\n- file: chapters/sheet\n"
    )
    write_notebook(tmp_path / "chapters/lesson.ipynb", *map(new_markdown_cell, LESSON))
    show = 'from unsupervised_book.revision import show_cards\nshow_cards("exam")'
    write_notebook(
        tmp_path / "chapters/sheet.ipynb",
        new_markdown_cell("# Sheet"),
        new_code_cell(show, metadata={"tags": ["remove-input"]}),
    )
    assert (result := build(tmp_path)).returncode == 0, result.stderr

    with serving(tmp_path / "_build/html") as address:
        phone = device(address, **PHONE)
        page = phone.open("lesson")
        expect(page.locator(".route-switch")).to_have_count(0)
        expect(page.get_by_text("Jensen")).to_be_hidden()
        phone.press(page.get_by_role("heading", name="Other"))
        expect(page.get_by_text("Jensen")).to_be_visible()
        badges = page.locator("p.scope")
        expect(badges).to_have_text(["★ Slide 3", "Vertiefung"], use_inner_text=True)
        assert "◆" not in page.locator("body").inner_text()

    # The commands have a browser of their own, which cannot share this thread.
    for line in ("pdf", "pdf --revision", "slides --pdf"):
        run(tmp_path, f"{line} --language de")
    names = ("unsupervised-book-de", "revision-exam-de", "slides/lesson-de")
    whole, sheet, deck = (PdfReader(tmp_path / f"_build/pdf/{x}.pdf") for x in names)
    for pdf in (whole, sheet, deck):
        words = " ".join(each.extract_text() for each in pdf.pages)
        assert "Mean" in words and "(1.1)" in words
        assert not re.search("Jensen|proof|◆", words)
    (link,) = sheet.pages[0].annotations
    assert link["/A"]["/URI"].startswith(
        "https://example.org/book/chapters/lesson.html#"
    )
    title, _ = deck.pages
    assert "Chair of Data" in title.extract_text()
