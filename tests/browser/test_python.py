"""The query box against the desktop's Python, and the worker in Firefox."""

import pytest
from playwright.sync_api import expect

from lib import LSA
from lib.course.page_search import CrossSearch
from lib.datasets import load_help_pages
from lib.retrieval import Search, log_counts, shared_terms
from tests.browser.firefox import ENTER
from unsupervised_book.server import serving

SLOW = 60_000  # Python may have to load first, on a busy machine


@pytest.fixture(scope="module")
def url(site):
    with serving(site) as root:
        yield f"{root}/chapters/12_lsa.html"


def test_the_query_box_answers_as_on_the_desktop(visit, url):
    pages = load_help_pages()
    pairs = pages[["de", "zh", "en"]].agg(" ".join, axis=1)[pages.index % 3 != 0]
    terms = shared_terms(pairs)
    model = LSA(100, tfidf=True).fit(log_counts(pairs, terms))
    find = CrossSearch(
        chinese_queries=Search(model, terms, pages["de"]),
        other_queries=Search(model, terms, pages["zh"]),
    )
    page = visit(url)
    box = page.locator(".query-box").last
    for query in ["Zellen schützen", "保护单元格"]:
        box.locator("input").fill(query)
        page.keyboard.press("Enter")
        hits = find(query).hits
        titles = [pages["title_de"][at] for at, _ in hits]
        expect(box.locator("td [lang=de]")).to_have_text(titles, timeout=SLOW)
        cosines = [f"{cosine:.2f}" for _, cosine in hits]
        expect(box.locator("td:first-child")).to_have_text(cosines)
        assert "schutz" in titles[0].lower().replace("ü", "u")


def test_in_firefox(firefox, url):
    """Its first visit is in English. Each exercise here meets another fate."""
    firefox.goto(url)
    hungry = "a = [np.ones(10**6) for _ in range(10**6)]"
    for name, line, message in [
        ("my_search", "while True: print(1 / 4)", "0.25"),
        ("my_next_topic", hungry, "memory"),
        ("my_missing_terms", "my_missing_terms = lambda *_: -1", "Your result"),
    ]:
        place = f"[data-exercise={name}]"
        firefox.click(f"{place} textarea")
        firefox.wait_for(f"{place} .cm-content")
        firefox.type("\ue015" * 9 + line)  # down to the last line, which is empty
        firefox.click(f"{place} .check")
        assert message in firefox.wait_for(f"{place} .result:has(.wrong)")
    firefox.goto(url)
    editor = "document.querySelector('[data-exercise=my_next_topic] textarea')"
    assert firefox.evaluate(f"{editor}.value").endswith(hungry)
    firefox.click(".language-switch [value=zh]")
    firefox.click(".query-box input")
    firefox.type(f"保护单元格{ENTER}")
    assert "保护" in firefox.wait_for(".query-box tbody tr")
