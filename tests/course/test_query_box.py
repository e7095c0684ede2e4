"""The search box: five hits, clear messages, and input that stays text."""

import pytest
from bs4 import BeautifulSoup

from lib import LSA
from lib._support.paths import FRAMES_VARIABLE
from lib.course import Text, text
from lib.course.lab import widgets
from lib.course.lab.widgets import WIDGET_VIEW
from lib.course.page_search import CrossSearch, PageSearch
from lib.course.query_box import (
    MAX_LENGTH,
    NO_HIT,
    NO_KNOWN_WORD,
    TOO_LONG,
    QueryBox,
    query_box,
)
from lib.datasets import load_help_pages
from lib.retrieval import Answer, Search, log_counts, shared_terms
from tests.book.notebooks import LANGUAGES

MARKUP = ["<b>fett</b>", "**fett**", "$x^2$", r"\(x\)", "[a](b)", "a &amp; b"]


@pytest.fixture(scope="module")
def help_search():
    pages = load_help_pages()
    pairs = pages["de"] + " " + pages["zh"]
    terms = shared_terms(pairs)
    model = LSA(100, tfidf=True).fit(log_counts(pairs, terms))
    titles = [
        Text.of({code: page[f"title_{code}"] for code in LANGUAGES})
        for page in pages.to_dict("records")
    ]
    return Search(model, terms, pages["zh"]).find, titles


def typed(box, query):
    box.field.value = query
    return BeautifulSoup(box.result.value, "html.parser")


def says(shown, message):
    german, chinese = (shown.select_one(f'[lang="{each}"]') for each in ("de", "zh"))
    return Text(german.text.strip(), chinese.text.strip()) == message


def test_a_query_shows_five_pages_in_each_language_best_first(help_search):
    rows = typed(QueryBox(*help_search), "Broschüre drucken").select("tbody tr")
    cosines = [float(row.td.text) for row in rows]
    assert len(rows) == 5 and cosines == sorted(cosines, reverse=True)
    best = [span.text for span in rows[0].select("span")]
    assert best == ["Drucken einer Broschüre", "打印小册子", "Printing a Brochure"]


def test_the_example_is_answered_at_once_and_clearing_removes_it(help_search):
    box = QueryBox(*help_search, example="打印")
    assert "<table" in box.result.value
    assert typed(box, "  ").text == ""


@pytest.mark.parametrize("query", ["Apfelkuchen", "饺子", "?!", "42", "🙂"])
def test_a_query_with_no_known_word_says_so(help_search, query):
    shown = typed(QueryBox(*help_search, example="drucken"), query)
    assert says(shown, NO_KNOWN_WORD) and not shown.table


def test_unknown_words_are_named_beside_the_hits(help_search):
    shown = typed(QueryBox(*help_search), "Apfelkuchen drucken")
    known, unknown = (line.contents[-1].strip() for line in shown.select("p"))
    assert (known, unknown) == ("drucken", "apfelkuchen") and shown.table


def search_in(*pages, tfidf=True):
    terms = shared_terms(pages * 2)
    return Search(
        LSA(len(pages), tfidf=tfidf).fit(log_counts(pages, terms)), terms, pages
    )


@pytest.mark.parametrize(
    ("query", "known", "best"),
    [
        ("Bilder in Calc", ["bilder", "calc"], 0),
        ("colour in Calc", ["color", "calc"], 1),
        ("怎样打印", ["打印"], 2),
        ("Text", ["text"], 1),  # German has it too, but on fewer pages
    ],
)
def test_the_words_of_a_query_choose_the_version(query, known, best):
    find = PageSearch(
        search_in("Bilder Calc", "Farbe", "drucken Text"),
        search_in("图片", "颜色", "打印"),
        search_in("images text insert file", "color text Calc text", "print"),
    )
    answer = find(query)
    assert answer.known == known
    assert answer.hits[0][0] == best


@pytest.mark.parametrize(
    ("query", "known", "unknown"),
    [
        ("今天吃什么", [], ["今天吃"]),
        ("怎么把图片打印", ["图片", "打印"], []),
        ("Was gibt es zu essen?", [], ["essen"]),
        ("What is my colour?", ["color"], []),
        ("What is it?", [], []),
    ],
)
def test_function_words_are_neither_searched_nor_reported(query, known, unknown):
    answer = PageSearch(
        search_in("Was gibt es", "Farbe"),
        search_in("什么", "把图片", "打印"),
        search_in("what is it", "my color"),
    )(query)
    assert (answer.known, answer.unknown) == (known, unknown)
    assert bool(answer.hits) == bool(known)


def test_searches_that_the_page_cannot_repeat_are_refused():
    with pytest.raises(ValueError, match="tfidf=True"):
        PageSearch(search_in("aa", "bb", tfidf=False))
    with pytest.raises(ValueError, match="same LSA"):
        CrossSearch(
            chinese_queries=search_in("aa", "bb"), other_queries=search_in("aa", "bb")
        )


def test_known_words_without_a_hit_say_so():
    shown = typed(QueryBox(lambda query: Answer([query], [], []), []), "wort")
    assert says(shown.select_one(".pair"), NO_HIT) and not shown.table


def test_the_length_limit(help_search):
    box = QueryBox(*help_search)
    assert typed(box, "drucken ".ljust(MAX_LENGTH, "x")).table
    assert says(typed(box, "drucken ".ljust(MAX_LENGTH + 1, "x")), TOO_LONG)


@pytest.mark.parametrize("markup", MARKUP)
def test_words_and_titles_stay_text(markup):
    box = QueryBox(
        lambda query: Answer([query], [query], [(0, 1)]), [Text(markup, markup)]
    )
    shown = typed(box, markup)
    assert shown.text.count(markup) == 2 + len(LANGUAGES)
    assert not shown.select("b, strong, a, .math")
    (wrapper,) = shown.children
    assert wrapper["class"] == ["tex2jax_ignore", "mathjax_ignore"]


@pytest.mark.parametrize("in_site", [False, True])
def test_a_widget_in_jupyterlab_and_for_a_plain_function_a_note_in_the_site(
    help_search, monkeypatch, tmp_path, in_site
):
    bundles = []
    for module in (widgets, text):
        monkeypatch.setattr(module, "display", lambda data, raw: bundles.append(data))
    monkeypatch.delenv(FRAMES_VARIABLE, raising=False)
    if in_site:
        monkeypatch.setenv(FRAMES_VARIABLE, str(tmp_path))
    query_box(*help_search)
    *views, bundle = bundles
    assert [list(view) for view in views] == ([] if in_site else [[WIDGET_VIEW]])
    note = "JupyterLab" if in_site else "Run All Cells"
    assert bundle["text/html"].count(note) == len(LANGUAGES)
