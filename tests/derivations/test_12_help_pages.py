"""What chapter 12 says of the help pages holds for each language's version."""

from types import SimpleNamespace

import numpy as np
import pytest

from tests.book.notebooks import ROOT, cells

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("language", ["de", "zh", "en"])]

#: The cells that compute, each with the line at which it begins to show.
CELLS = {
    "cf3a7235": "\nsetup()",
    "cd0e01ad": None,
    "c1783ffa": "\nfig, ax",
    "cc5462aa": None,
    "c3cbded1": None,
    "ca993429": None,
    "c0141fbc": None,
    "ce7f4e55": None,
    "cebe15be": None,
    "c9f3a916": None,
    "own-search": None,
    "c4616c91": None,
    "c76dd4e4": "\nsay(",
    "c473e0b2": "\ndef hit_title",
    "cac138db": "\nKINDS",
    "c2a1ea4b": None,
}


@pytest.fixture(scope="module")
def lesson():
    sources = {cell.id: cell.source for cell in cells(ROOT / "chapters/12_lsa.ipynb")}
    variables = {}
    for cell, end in CELLS.items():
        exec(sources[cell].split(end)[0] if end else sources[cell], variables)
    return SimpleNamespace(**variables)


def test_lsa_finds_a_page_that_has_only_the_synonym(lesson, language):
    word, synonym = lesson.present[language]
    assert any(synonym[at] and not word[at] for at, _ in lesson.hits[language])
    assert np.mean(lesson.counts_of[language] == 0) > 0.9


def test_fifty_topics_classify_like_word_matching_and_two_hardly(lesson, language):
    fifty = lesson.with_lsa[language, 50]
    assert 0.8 < fifty < 0.85
    assert fifty == pytest.approx(lesson.with_words[language], abs=2.5 / 83)
    assert lesson.with_lsa[language, 2] < np.mean(lesson.truth == "writer") + 0.1


def test_the_summary_is_about_protection(lesson, language):
    signs = {"de": ["schütz"], "zh": ["保护", "密码"], "en": ["protect"]}[language]
    for sentence in lesson.summary[language]:
        assert any(sign in sentence.lower() for sign in signs)


def test_slides_go_with_presentations_and_printing_with_layout(lesson, language):
    expected = {
        "de": ["präsentation", "nebeneinander"],
        "zh": ["演示", "横向"],
        "en": ["presentation", "landscape"],
    }[language]
    model, terms = lesson.models[language], lesson.terms_of[language]
    for word, related in zip(lesson.example_terms[language], expected, strict=True):
        assert related in lesson.neighbours(model, terms, word)[:4]


def test_the_suggested_question_finds_its_page(lesson, language):
    question = lesson.example_question[language]
    hits = lesson.PageSearch(*lesson.searches)(question).hits
    assert lesson.example_title in [lesson.pages["title_de"][at] for at, _ in hits[:2]]


def test_the_small_dictionary_is_right(lesson, language):
    for entry in zip(*lesson.common_words.values(), strict=True):
        others = dict(zip(lesson.common_words, entry, strict=True))
        word = others.pop(language)
        assert lesson.translations(word) == f"{word} → {', '.join(others.values())}"


def test_the_answer_under_the_explorer(lesson, language):
    def best(query, d):
        at, _ = lesson.answers[query, language, d].hits[0]
        return lesson.test["title_en"].iloc[at]

    assert "Date" in best(0, 5) and "Inserting a Graphic" in best(0, 100)
    assert "Color" in best(1, 100) and "Printing" in best(3, 100)
    brochure = lesson.answers[3, language, 100]
    assert len(brochure.known) == len(brochure.unknown) == 1


def test_a_page_finds_its_translation(lesson, language):
    page, title = lesson.success.loc[language], lesson.success.loc[f"title_{language}"]
    assert page[100] > 90 and page["words"] < 100 / 3
    assert title[100] < page[100] - 30 and page[166] - page[50] < 5


def test_order_is_lost_and_the_first_meaning_wins(lesson, language):
    assert lesson.similarity(lesson.reordered[language], language) == pytest.approx(1)
    first, second = (
        lesson.similarity([lesson.ambiguous[language], meaning[language]], language)
        for meaning in lesson.meanings
    )
    assert first > 0.4 and second < 0.15
