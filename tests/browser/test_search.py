"""The search's rules on the real index, and its page on file:// and a bad network."""

import random
import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect
from selectolax.lexbor import LexborHTMLParser

from lib._support.languages import languages
from lib.course.glossary import load_glossary
from tests.browser.switching import choose
from tests.foreign_words import strays
from unsupervised_book.book.addresses import anchor

FIND = """([queries, language]) => queries.map(query => {
  const { hits, meant } = bookSearch.find(query, [language]);
  return { meant, places: hits.map(({ section }) => `${section.page}#${section.id}`) };
})"""
LOADED = "Object.keys(bookSearch.indexes)"


@pytest.fixture(scope="module")
def find(browser, site):
    """For each query what was ``meant``, and the ``places`` found."""
    page = browser.new_page()
    page.goto((site / "search.html").as_uri())
    for language in languages():
        page.add_script_tag(path=site / "_search" / f"{language}.js")
    yield lambda language, *queries: page.evaluate(FIND, [queries, language])
    page.close()


@pytest.fixture(scope="module")
def explained(site):
    """Each entry of the glossary, and the place of its section."""
    html = {path.stem: path.read_text("utf-8") for path in site.glob("chapters/*.html")}
    return [
        (entry, f"chapters/{entry.chapter}.html#{section}")
        for entry in load_glossary()
        for section in [
            section_with(html[entry.chapter], anchor(entry.chapter, entry.section))
        ]
    ]


def section_with(html, label):
    """The id of the section whose heading cell has this label."""
    start = html.rindex("<section ", 0, html.index(f' id="{label}"') + 1)
    return re.match(r'<section [^>]*id="([^"]+)"', html[start:])[1]


def astray(find, language, wanted):
    """The queries whose place is not among their first three hits."""
    found = find(language, *(query for query, _ in wanted))
    return [
        query
        for (query, place), hits in zip(wanted, found, strict=True)
        if place not in hits["places"][:3]
    ]


@pytest.mark.parametrize("turn", range(len(languages())))
def test_each_name_of_a_term_finds_its_section(find, explained, turn):
    """Every index has its own terms; the other names are shared out among them."""
    language = languages()[turn]
    own = [(entry.term(language), place) for entry, place in explained]
    names = [(name, place) for entry, place in explained for name in entry.names("de")]
    assert not astray(find, language, {*own, *names[turn :: len(languages())]})


@pytest.mark.parametrize("language", ["de", "en"])
def test_a_term_with_one_slip_finds_its_section(find, explained, language):
    rng = random.Random(0)
    long = [each for each in explained if len(each[0].term(language)) > 7]
    wanted = []
    for entry, place in rng.sample(long, 30):
        term = entry.term(language).partition(" (")[0]
        at = rng.choice([at for at in range(len(term) - 1) if term[at].isalpha()])
        a, b = term[at : at + 2]
        slip = rng.choice([b + a, b, "x" + b, a + a + b])
        wanted.append((term[:at] + slip + term[at + 2 :], place))
    assert not astray(find, language, wanted)


@pytest.mark.parametrize(
    ("language", "query", "term", "meant"),
    [
        ("de", "Eigenwret", "Eigenwert", "Eigenwert"),
        ("de", "silouette", "Silhouettenkoeffizient", "silhouette"),
        ("de", "Klustering", "Clustering", "Clustering"),
        ("de", "Elbogen", "Ellenbogenmethode", "Ellbogenmethode"),
        ("de", "k-mens", "k-Means", "k-Means"),
        ("de", "PAC", "Hauptkomponentenanalyse", "PCA"),
        ("zh", "协方差距阵", "Kovarianzmatrix", "协方差矩阵"),
        ("zh", "特征直", "Eigenwert", "特征值"),
        ("de", "Eigenwerte", "Eigenwert", None),
        ("de", "Ausreisser", "Ausreißer", None),
        ("de", "unueberwachtes lernen", "unüberwachtes Lernen", None),
        ("de", "kmeans", "k-Means", None),
        ("de", "K均值", "k-Means", None),
        ("de", "k means ++", "k-Means++", None),
        ("zh", "K均值++", "k-Means++", None),
        ("zh", "ＥＭ算法", "EM-Algorithmus", None),
        ("zh", "什么是协方差矩阵", "Kovarianzmatrix", None),
        ("en", "outliers", "Ausreißer", None),
        ("en", "GANs", "GAN", None),
        ("en", "covariance matrices", "Kovarianzmatrix", None),
        ("en", "responsibilities", "Responsibility", None),
        ("en", "double centering", "doppelte Zentrierung", None),
        ("en", "nearest neighbors", "nächster Nachbar", None),
        ("en", "regularization", "Regularisierung", None),
    ],
)
def test_a_spelling_finds_its_term_first(find, explained, language, query, term, meant):
    (place,) = [place for entry, place in explained if entry.term("de") == term]
    (hits,) = find(language, query)
    assert (hits["places"][0], hits["meant"]) == (place, meant)


@pytest.mark.parametrize(
    ("language", "query"),
    [
        ("de", "eigenvektoren kovarianzmatrix"),
        ("de", "Eigenwret Kovarianz"),
        ("zh", "协方差矩阵特征值"),
        ("en", "eigenvalues covariance matrix"),
    ],
)
def test_several_words_find_their_chapter(find, language, query):
    assert "03_pca" in "".join(find(language, query)[0]["places"][:3])


@pytest.mark.parametrize("language", languages())
def test_nonsense_finds_nothing(find, language):
    nonsense = ["Pizza", "Hamster", "elephant", "asdf", "xyz", "火锅", "今天天气", "++"]
    found = dict(zip(nonsense, find(language, *nonsense), strict=True))
    assert not {query: hits for query, hits in found.items() if any(hits.values())}


def test_the_api_comes_last(find):
    is_api = ["api.html" in place for place in find("de", "PCA")[0]["places"]]
    assert any(is_api) and is_api == sorted(is_api)


@pytest.mark.parametrize(
    ("query", "scope"), [("9.23", r"9\.23"), ("Folie 9.36", r"9\.3[45]–9\.37|9\.36")]
)
def test_a_slide_number_finds_its_section(find, site, query, scope):
    page, section = find("de", query)[0]["places"][0].split("#")
    html = LexborHTMLParser((site / page).read_text("utf-8"))
    assert re.search(scope, html.css_first(f'[id="{section}"] > .scope').text())


def test_the_query_stays_text_and_the_results_are_in_one_language(visit, site):
    query = '<img src=x onerror="throw 1"> (.* \\'
    page = visit(f"{(site / 'search.html').as_uri()}?{urlencode({'q': query})}")
    field = page.locator(".bd-search-container input")
    expect(field).to_have_value(query)
    expect(page.locator(".search-summary")).to_contain_text("Keine Treffer")
    assert not page.locator(".bd-search-container img").count()
    field.fill("eigenvalue")
    for language, title in [("de", "Suchen"), ("zh", "搜索"), ("en", "Search")]:
        choose(page, language)
        expect(
            page.locator(f".search-hits [lang={language}] mark").first
        ).to_be_visible()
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
