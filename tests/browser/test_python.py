"""The editor, the worker and the query box, in a book of one page."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell
from playwright.sync_api import expect

from tests.browser.firefox import ENTER
from tests.small_book import build, write_small_book
from unsupervised_book.server import serving

DECLARATION = """
import numpy as np
from lib.course import Exercise, Text

def solution(x):
    return np.var(x, ddof=1)

task = Exercise(
    "my_variance", Text("Varianz", "方差"), Text("Zentriere", "中心化"), solution,
    generate=lambda rng, size: (rng.normal(size=size),),
    mistakes={np.var: Text("Du hast durch $n$ geteilt.", "你除以了 $n$。")},
)
task.show()
"""
STARTER = "def my_variance(x):\n    ...\n"
RIGHT = "def my_variance(x): return np.var(x, ddof=1)"
QUERY_BOX = """
from lib import LSA
from lib.course.page_search import CrossSearch
from lib.course.query_box import query_box
from lib.datasets import load_help_pages
from lib.retrieval import Search, log_counts, shared_terms

pages = load_help_pages()
pairs = pages["de"] + " " + pages["zh"]
terms = shared_terms(pairs)
model = LSA(100, tfidf=True).fit(log_counts(pairs, terms))
find = CrossSearch(
    chinese_queries=Search(model, terms, pages["de"]),
    other_queries=Search(model, terms, pages["zh"]),
)
query_box(find, list(map(Text, pages["title_de"], pages["title_zh"])))
"""
SLOW = 60_000  # Python may have to load first, on a busy machine


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    book = tmp_path_factory.mktemp("python")
    page = write_small_book(book, DECLARATION, tags=["remove-input"])
    source = book / "chapters" / "01_page.ipynb"
    notebook = nbformat.read(source, 4)
    notebook.cells += [
        new_code_cell(f"{STARTER}\n\ntask.check(my_variance)"),
        new_code_cell(QUERY_BOX, metadata={"tags": ["remove-input"]}),
    ]
    nbformat.write(notebook, source)
    result = build(book)
    assert result.returncode == 0, result.stderr
    return page


@pytest.fixture(scope="module")
def url(file):
    with serving(file.parents[1]) as root:
        yield f"{root}/chapters/{file.name}"


def write(page, code):
    page.locator(".editor :is(textarea, .cm-content)").click()
    page.locator(".cm-content").press("Control+a")
    page.keyboard.insert_text(code)


def check(page, code=None):
    if code:
        write(page, code)
    page.locator(".exercise-check .check").click()
    verdict = page.locator(".exercise-check .verdict")
    verdict.wait_for(timeout=SLOW)
    return verdict


def shown_code(page):
    return "\n".join(page.locator(".cm-line").all_text_contents())


def test_reading_loads_none_of_it(visit, url):
    page = visit(url)
    page.locator(".query-box input").scroll_into_view_if_needed()
    loaded = page.evaluate("performance.getEntriesByType('resource').map(e => e.name)")
    heavy = ("pyodide", "codemirror", "_runtime/data", "_runtime/lib", "numpy")
    assert loaded and not [name for name in loaded if any(x in name for x in heavy)]
    assert not page.workers
    expect(page.locator(".cell_input")).to_be_hidden()
    expect(page.locator(".editor textarea")).to_have_value(STARTER)


def test_from_the_stub_to_a_pass_that_survives_a_reload_until_reset(visit, url):
    page = visit(url)
    expect(check(page)).to_contain_text("Noch nicht bearbeitet")
    verdict = check(page, "def my_variance(x):\n    return x.var()")
    expect(verdict).to_contain_text("Du hast durch")
    expect(verdict.locator("mjx-container:visible")).to_have_count(1)
    expect(check(page, "def my_variance(x:")).to_contain_text("SyntaxError")
    expect(check(page, f"print('<b>$x$</b>')\n{RIGHT}")).to_contain_class("right")
    expect(page.locator(".printed")).to_have_text("<b>$x$</b>")

    page.reload()
    assert page.locator(".editor textarea").input_value().endswith(RIGHT)
    expect(verdict).to_contain_class("right")
    write(page, "changed")
    expect(verdict).to_have_count(0)
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.locator(".reset").click()
    assert shown_code(page) == "changed"
    page.once("dialog", lambda dialog: dialog.accept())
    page.locator(".reset").click()
    assert shown_code(page) == STARTER
    page.reload()
    expect(page.locator(".editor textarea")).to_have_value(STARTER)


def test_no_run_spoils_the_next(visit, url):
    page = visit(url)
    for code, message in [
        ("np.var = lambda *a, **k: 0\nnp.extra = 1\nexit()", "SystemExit"),
        ("np.extra", "AttributeError"),
        ("def my_variance(x): return 0", "stimmt noch nicht"),
        ("def my_variance(x): return my_variance(x)", "RecursionError"),
        ("input()", "Error"),
        ("while True: print('x' * 1000)", "Sekunden abgebrochen"),
        ("a = []\nwhile True: a.append(np.ones(10**6))", "zu viel Speicher"),
    ]:
        expect(check(page, code)).to_contain_text(message)
    expect(check(page, RIGHT)).to_contain_class("right")


def test_tab_indents_yet_never_traps(visit, url):
    page = visit(url)
    page.locator(".editor textarea").focus()
    code, button = page.locator(".cm-content"), page.locator(".exercise-check .check")
    expect(code).to_be_focused()
    page.keyboard.press("Tab")
    expect(button).to_be_focused()
    write(page, "x")
    page.keyboard.press("Tab")
    assert shown_code(page) == "    x"
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(button).to_be_focused()


def test_a_phone_has_keys_for_indenting_and_symbols(visit, url):
    page = visit(url, width=320, locale="zh-CN", has_touch=True, is_mobile=True)
    write(page, "x")
    for sign in "[:]→→←":
        page.locator(f'.keys [value="{sign}"]').tap()
    assert shown_code(page) == "    x[:]"
    expect(page.locator(".cm-content")).to_be_focused()
    assert page.locator(".exercise-check .check").inner_text().strip() == "检查"
    assert page.locator(".keys").evaluate("e => e.scrollWidth <= e.clientWidth")


def test_a_failed_download_says_so_and_can_be_tried_again(visit, url, file):
    page = visit(url)
    (wasm,) = file.parents[1].glob("_runtime/*/*.wasm")
    away = wasm.rename(wasm.with_suffix(".away"))
    try:
        expect(check(page, RIGHT)).to_contain_text("ließ sich nicht laden")
    finally:
        away.rename(wasm)
    expect(check(page)).to_contain_class("right")


def test_from_a_file_the_stub_stays_and_the_page_says_how_to_get_more(visit, file):
    page = visit(file)
    expect(page.locator(".cell_input")).to_be_visible()
    expect(page.locator(".editor, .query-box input")).to_have_count(0)
    for place in (".exercise-check", ".query-box"):
        expect(page.locator(place)).to_contain_text("unsupervised-book serve")
    assert page.evaluate("bookLibrary('codemirror').then(cm => 'EditorView' in cm)")


def test_the_query_box_answers_as_on_the_desktop(visit, url):
    names = {}
    exec(QUERY_BOX.split("query_box(find")[0], names)
    page = visit(url)
    for query in ["Zellen schützen", "保护单元格"]:
        page.locator(".query-box input").fill(query)
        page.keyboard.press("Enter")
        hits = names["find"](query).hits
        titles = [names["pages"]["title_de"][at] for at, _ in hits]
        expect(page.locator(".query-box td [lang=de]")).to_have_text(
            titles, timeout=SLOW
        )
        cosines = [f"{cosine:.2f}" for _, cosine in hits]
        expect(page.locator(".query-box td:first-child")).to_have_text(cosines)
        assert "schutz" in titles[0].lower().replace("ü", "u")


def test_in_firefox(firefox, url):
    """Its first visit is in English."""

    def checked(line):
        firefox.click(".editor textarea")
        firefox.wait_for(".cm-content")
        firefox.type(f"\ue015\ue015{line}")  # down to the last line, which is empty
        firefox.click(".exercise-check .check")

    for line, state, message in [
        ("while True: pass", "wrong", "8"),
        ("a = [np.ones(10**6) for _ in range(10**6)]", "wrong", "memory"),
        (RIGHT, "right", "✓"),
    ]:
        firefox.goto(url)
        firefox.evaluate("bookStore.erase()")
        checked(line)
        assert message in firefox.wait_for(f".exercise-check .verdict.{state}")
    firefox.goto(url)
    assert RIGHT in firefox.evaluate("document.querySelector('.editor textarea').value")
    firefox.click(".language-switch [value=zh]")
    firefox.click(".query-box input")
    firefox.type(f"保护单元格{ENTER}")
    assert "保护" in firefox.wait_for(".query-box tbody tr")
