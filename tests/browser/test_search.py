"""The search, from the typed word to the highlighted passage, on file://."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from lib.course.glossary import TERM_TAGS, load_glossary
from lib.languages import languages
from tests.browser.switching import choose
from tests.foreign_words import strays
from unsupervised_book.site.links import anchor

FIND = """([queries, language]) => queries.map(query =>
  bookSearch.find(query, [language]).map(({ section: { page, id } }) => [page, id]))"""
LOADED = "Object.keys(bookSearch.indexes)"


@pytest.fixture
def search(visit, site):
    def open_results(query, locale="de", **options):
        address = f"{(site / 'search.html').as_uri()}?{urlencode({'q': query})}"
        page = visit(address, locale=locale, **options)
        expect(page.locator(".search-summary")).to_contain_text(
            re.compile("Treffer|结果|[Rr]esult|Foliennummer")
        )
        return page

    return open_results


def section_with(html, label):
    """The id of the section whose heading cell has this label."""
    start = html.rindex("<section ", 0, html.index(f' id="{label}"') + 1)
    return re.match(r'<section [^>]*id="([^"]+)"', html[start:])[1]


@pytest.mark.parametrize("language", languages())
def test_each_glossary_term_finds_its_section_among_the_first_three(
    search, site, language
):
    page = search("PCA", language)
    html = {path.stem: path.read_text("utf-8") for path in site.glob("chapters/*.html")}
    wanted = [
        (entry.term(code), entry.chapter, anchor(entry.chapter, entry.section))
        for entry in load_glossary()
        for code in {*TERM_TAGS, *languages()}
    ]
    found = page.evaluate(FIND, [[term for term, *_ in wanted], language])
    assert not [
        term
        for (term, chapter, label), hits in zip(wanted, found, strict=True)
        if [f"chapters/{chapter}.html", section_with(html[chapter], label)]
        not in hits[:3]
    ]


def test_what_students_type_finds_its_chapter_and_the_api_comes_last(search):
    page = search("PCA", "de")
    for language in ("zh", "en"):
        choose(page, language)
        page.wait_for_function(f"bookSearch.indexes.{language}")
    for language, query, chapter in [
        ("de", "Eigenwerte", "03_pca"),
        ("de", "eigenvektoren kovarianzmatrix", "03_pca"),
        ("de", "Ausreisser", "01_overview"),
        ("de", "unueberwachtes lernen", "01_overview"),
        ("de", "kmeans", "06_kmeans"),
        ("zh", "协方差矩阵特征值", "03_pca"),
        ("zh", "ＥＭ算法", "13_em"),
        ("en", "eigenvalues covariance matrix", "03_pca"),
        ("en", "outliers", "01_overview"),
    ]:
        (hits,) = page.evaluate(FIND, [[query], language])
        assert f"chapters/{chapter}.html" in dict(hits[:3]), query
    (hits,) = page.evaluate(FIND, [["PCA"], "de"])
    is_api = [name == "chapters/api.html" for name, _ in hits]
    assert any(is_api) and is_api == sorted(is_api)


@pytest.mark.parametrize(
    ("query", "scope"), [("9.23", r"9\.23"), ("Folie 9.36", r"9\.3[45]–9\.37|9\.36")]
)
def test_a_slide_number_finds_its_section(search, query, scope):
    page = search(query)
    page.locator(".search-hits a").first.click()
    page.wait_for_url("**/chapters/**")
    expect(page.locator("section:target > .scope")).to_contain_text(re.compile(scope))


def test_a_hit_opens_at_its_word_inside_a_folded_passage(search, site):
    page = search("Pythagoras", width=390)
    hit = page.locator('.search-hits li:has([href*="03_pca"])').first
    expect(hit.locator(".excerpt mark").first).to_contain_text("Pythagoras")
    hit.locator("a").click()
    page.wait_for_url("**/chapters/**")
    page.evaluate("MathJax.startup.promise")
    expect(page.locator("details[open] mark.found").first).to_be_in_viewport()
    page.go_back()
    expect(hit).to_be_visible()


@pytest.mark.parametrize(
    ("language", "title"), [("de", "Suchen"), ("zh", "搜索"), ("en", "Search")]
)
def test_the_results_are_in_one_language(search, site, language, title):
    page = search("eigenvalue", language)
    expect(page.locator(".search-hits mark").first).to_be_visible()
    expect(page).to_have_title(title)
    assert not strays(page.content(), language, site)


def test_an_index_loads_when_it_is_needed_and_again_after_a_failure(visit, hosted):
    page = visit(f"{hosted}/search.html")
    assert page.evaluate(LOADED) == []
    page.route("**/_search/*", lambda route: route.abort())
    page.locator(".bd-search-container input").fill("Varianz")
    expect(page.get_by_text("Die Suche ließ sich nicht laden.")).to_be_visible()
    page.unroute("**/_search/*")
    page.get_by_role("button", name="Erneut versuchen").click()
    expect(page.locator(".search-hits mark").first).to_have_text("Varianz")
    assert page.evaluate(LOADED) == ["de"]
    page.get_by_role("button", name="中文").click()
    expect(page.locator(".search-hits mark").first).to_have_text("方差")


def test_the_query_stays_text(search):
    query = '<img src=x onerror="throw 1"> (.* \\'
    page = search(query)
    expect(page.locator(".bd-search-container input")).to_have_value(query)
    expect(page.locator(".search-summary")).to_contain_text("Keine Treffer")
    assert not page.locator(".bd-search-container img").count()
