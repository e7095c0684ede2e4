"""Tokenising, counting and searching, by hand and on the help pages."""

import unicodedata

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.feature_extraction.text import CountVectorizer

from lib import LSA
from lib.datasets import load_help_pages
from lib.retrieval import (
    Search,
    best_first,
    count_terms,
    has_chinese,
    log_counts,
    match_terms,
    nearest_forms,
    partner_ranks,
    shared_terms,
    tokenize,
)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Kopf- und Fußzeilen ÄNDERN!", ["kopf", "und", "fußzeilen", "ändern"]),
        (unicodedata.normalize("NFD", "Größe"), ["größe"]),
        ("选择单元格。", ["选择", "单元格"]),
        ("在Calc中打印", ["在", "calc", "中", "打印"]),
        ("Ｃａｌｃ", ["calc"]),
        ("A1 + 42_x", []),
        ("", []),
    ],
)
def test_tokenize(text, words):
    assert tokenize(text) == words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("保护单元格", ["保护", "单元格"]),
        ("在表的单元", ["在", "表", "的", "单元"]),
        ("饺子，保护饺子", ["饺子", "保护", "饺子"]),
        ("Calc保护 ZELLEN", ["calc", "保护", "zellen"]),
        ("把表变宽", ["把", "表", "变宽"]),
        ("?", []),
    ],
)
def test_the_vocabulary_cuts_chinese(text, words):
    assert match_terms(text, ["保护", "单元", "单元格", "calc", *"在表的子"]) == words


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("drucke", "drucken"),
        ("colour", "color"),
        ("picture", "pictures"),
        ("zellen", "zellen"),
        ("zellenfarbe", "zellenfarbe"),
        ("apple", "apple"),
        ("rucken", "rucken"),
        ("form", "form"),
    ],
)
def test_only_another_ending_makes_another_form(typed, read):
    terms = ["applies", "color", "drucken", "forms", "pictures", "zelle", "zellen"]
    assert nearest_forms([typed], terms) == [read]


def test_has_chinese():
    assert has_chinese("Calc 表") and not has_chinese("Größe，")


def test_a_term_needs_two_texts_not_two_mentions():
    assert shared_terms(["zz zz aa bb", "bb aa", "cc"]) == ["aa", "bb"]


def test_counts_agree_with_scikit_learn():
    texts = load_help_pages()["zh"][:30]
    reference = CountVectorizer(analyzer=tokenize, min_df=2)
    expected = reference.fit_transform(texts).toarray()
    terms = shared_terms(texts)
    assert terms == list(reference.get_feature_names_out())
    assert_array_equal(count_terms(texts, terms), expected)
    assert_allclose(log_counts(texts, terms), np.log(1 + expected))


def test_a_bare_string_is_refused():
    with pytest.raises(TypeError, match="list of texts"):
        count_terms("drucken", ["drucken"])


def test_rounding_does_not_break_a_tie():
    assert best_first(np.array([0.1, 0.3, 0.1 + 0.2, 0.9])).tolist() == [3, 1, 2, 0]


def test_a_tie_counts_against_the_right_page():
    similarity = np.array([[0.9, 0.1, 0.2], [0.7, 0.5, 0.1], [0, 0, 0]])
    assert partner_ranks(similarity).tolist() == [1, 2, 3]


@pytest.fixture
def search():
    pages = ["computer software", "rechner software", "blume garten"]
    terms = ["blume", "computer", "garten", "rechner", "software"]
    return Search(LSA(2).fit(log_counts(pages, terms)), terms, pages)


def test_a_synonym_is_found_and_an_unrelated_page_is_not(search):
    answer = search.find("Computer kaputt, Computer!")
    assert (answer.known, answer.unknown) == (["computer"], ["kaputt"])
    assert_allclose(answer.hits, [(0, 1), (1, 1)])
    assert len(search.find("Computer", n_hits=1).hits) == 1


@pytest.mark.parametrize("query", ["", "Apfelkuchen"])
def test_no_known_word_finds_nothing(search, query):
    answer = search.find(query)
    assert not answer.known and not answer.hits


def test_the_number_of_hits_is_checked(search):
    with pytest.raises(ValueError, match="n_hits"):
        search.find("Computer", n_hits=-1)
