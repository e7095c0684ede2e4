"""The reference chapter agrees with the chapters that it indexes."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import cache

import pytest
from bs4 import BeautifulSoup

from lib._support.languages import resolve
from lib._support.paths import FRAMES_VARIABLE
from lib.course import Text, glossary
from lib.course.glossary import Entry, glossary_html, load_glossary
from tests.book.notebooks import (
    HAN,
    LANGUAGES,
    LESSONS,
    ROOT,
    both_languages,
    cells,
    every_language,
    outline,
    outputs,
    render,
)
from unsupervised_book.copies.one_language import with_translations

REFERENCE = ROOT / "chapters" / "17_reference.ipynb"
MINI_TEST = ROOT / "chapters" / "09_mini_test.ipynb"
ENTRIES = load_glossary()


@cache
def section(path, cell_id):
    """The rendered Markdown of a section, with its subsections."""
    sources = (
        each.source("markdown") for each in outline(path).section(cell_id).walk()
    )
    return render(with_translations("\n\n".join(sources), LANGUAGES))


def sections(*paths):
    return [each for path in paths for each in outline(path).sections]


@cache
def badges():
    """For every section: is it exam material, and which slides its badge names."""
    found = {}
    for each in sections(*LESSONS, MINI_TEST):
        badge = render(each.cells[0].source).select_one(".scope")
        slides = slide_numbers(badge.text if badge else "")
        found[each.link] = "exam" in each.routes, slides
    return found


def slide_numbers(text):
    return {
        number
        for first, last in re.findall(r"9\.(\d+)(?:–9\.(\d+))?", text)
        for number in range(int(first), int(last or first) + 1)
    }


def test_the_glossary_is_complete():
    assert len({entry.id for entry in ENTRIES}) == len(ENTRIES) >= 130
    assert {entry.chapter for entry in ENTRIES} == {path.stem for path in LESSONS}
    for entry in ENTRIES:
        assert all(term and term == term.strip() for term in entry.terms.values())
        assert re.fullmatch(r"[^.]+\.", entry.definition.de), entry
        assert re.fullmatch(f"[^。]*{HAN}[^。]*。", entry.definition.zh), entry
        assert re.fullmatch(r"[a-z+]+( [a-z+]+)*", entry.pinyin), entry
        syllables = re.findall(f"{HAN}|[A-Za-z+]+", entry.terms["zh"])
        assert len(entry.pinyin.split()) == len(syllables), entry


@pytest.mark.parametrize("language", ["de", "zh", "en"])
def test_no_term_stands_twice(language):
    terms = [entry.terms[language].casefold() for entry in ENTRIES]
    assert [term for term in terms if terms.count(term) > 1] == []


def inflected(term):
    """A pattern that lets German words change their endings."""
    stems = (re.sub("(e[mnrs]?)$", "", word) for word in term.split())
    return r"\w{0,3} ".join(map(re.escape, stems))


@every_language
def test_each_term_occurs_in_the_section_that_it_links(language):
    missing = []
    for entry in ENTRIES:
        linked = section(ROOT / "chapters" / f"{entry.chapter}.ipynb", entry.section)
        text = " ".join(side.text for side in linked.select(f'[lang="{language}"]'))
        term = re.sub(r" \(\w+\)$", "", entry.terms[language])  # an abbreviation
        pattern = inflected(term) if language == "de" else re.escape(term)
        if not re.search(pattern, text, re.IGNORECASE):
            missing.append((term, entry.link))
    assert not missing


def test_the_page_shows_the_current_glossary(tmp_path, monkeypatch):
    (tmp_path / "_config.yml").write_text("languages: [de, zh]")  # as in a notebook
    monkeypatch.chdir(tmp_path)
    shown = [html for cell in cells(REFERENCE) for html in outputs(cell, "text/html")]
    assert glossary_html(ENTRIES) in shown


@every_language
def test_each_list_shows_all_three_terms_and_jumps_to_its_initials(language):
    page = BeautifulSoup(glossary_html(ENTRIES), "html.parser")
    terms = page.select(f'[lang="{language}"] dt')
    assert len(terms) == len(ENTRIES)
    for term in terms:
        tags = sorted(span["lang"] for span in term.select("[lang]"))
        assert tags == ["de-DE", "en-GB", "zh-Hans"]
    jumps = [link["href"] for link in page.select(f".by-{language} .initials a")]
    initials = page.select(f'[lang="{language}"] .initial')
    assert jumps == sorted({f"#{initial['id']}" for initial in initials})


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        (
            "de",
            ["Eigenwert", "erklärte Varianz", "E-Schritt", "Überanpassung", "Update"],
        ),
        ("zh", ["重构", "簇", "E 步", "离群点", "似然", "调整兰德指数", "质心"]),
    ],
)
def test_each_list_is_in_dictionary_order(language, expected):
    page = BeautifulSoup(glossary_html(ENTRIES), "html.parser")
    shown = [link.text for link in page.select(f'[lang="{language}"] dt > a')]
    assert [term for term in shown if term in expected] == expected


def test_terms_and_definitions_stay_text():
    terms = dict.fromkeys(["de", "zh", "en"], "a<i>&b")
    entry = Entry(terms, "a", Text("<i>x", "<i>x"), "03_pca", "variance", "a")
    entry = replace(entry, synonyms=('"><i>',))
    page = BeautifulSoup(glossary_html([entry]), "html.parser")
    assert not page.select("i")
    assert page.a.find_next("dt").a.text == "a<i>&b"


def test_outside_the_site_the_flashcards_are_named_and_not_linked(monkeypatch):
    shown = []
    monkeypatch.delenv(FRAMES_VARIABLE, raising=False)
    monkeypatch.setattr(glossary, "show_html", shown.append)
    glossary.show_flashcard_files()
    assert "href" not in shown[0]
    for path in glossary.flashcard_files().values():
        assert f"_build/html/{path}" in shown[0]


@both_languages
def test_the_slide_index_agrees_with_the_badges(language):
    slides, stars = defaultdict(set), {}
    for row in section(REFERENCE, "slides").select(f'[lang="{language}"] tbody tr'):
        for link in row.select('a[href*="#"]'):
            slides[link["href"]] |= slide_numbers(row.td.text)
            stars[link["href"]] = "★" in str(link.previous_sibling)
    indexed = {link: (stars[link], numbers) for link, numbers in slides.items()}
    assert indexed == {link: badge for link, badge in badges().items() if badge[1]}


@both_languages
def test_the_slide_index_names_each_section_by_its_heading(language):
    titles = {x.link: resolve(x.title, language) for x in sections(*LESSONS, MINI_TEST)}
    links = section(REFERENCE, "slides").select(f'[lang="{language}"] td a[href*="#"]')
    assert {a["href"]: a.text for a in links}.items() <= titles.items()


def test_the_errata_link_every_section_with_a_correction():
    corrected = {
        each.link
        for each in sections(*LESSONS)
        if '<div class="pair erratum">' in each.source("markdown")
    }
    listed = {link["href"] for link in section(REFERENCE, "errata").select("a")}
    assert corrected and not corrected - listed
