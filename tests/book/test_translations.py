"""Each catalogue is complete and current, and says what the German says."""

import pytest

from lib._support.catalogues import catalogue
from lib._support.languages import Text
from tests.book.notebooks import ROOT, further_languages
from tests.book.parity import faults
from unsupervised_book.translating.renewing import missing, wanted

RENEW = "Run `unsupervised-book translate --write`, fill it in, and delete unused.po."


@further_languages
def test_every_passage_is_translated_and_no_translation_is_left_over(language):
    gaps = [f"{each.place}: {each.text.de:.60}" for each in missing(ROOT, language)]
    assert not gaps, "\n".join([RENEW, *gaps])
    assert not catalogue(ROOT, language).keys() - wanted(ROOT, language).keys(), RENEW


@pytest.mark.slow
@further_languages
def test_a_translation_has_the_same_formulas_numbers_and_links(language):
    problems = [
        f"{place}: {fault}"
        for text, _, place in wanted(ROOT, language).values()
        for fault in faults(text, text.template(language), language)
    ]
    assert not problems, "\n".join(problems)


@pytest.mark.parametrize(
    ("english", "problem"),
    [
        ("[4 616](a.ipynb) or 88.0% at $0.5$ for {k}", None),
        ("[4,616](a.ipynb) or 88.0% at $0.5$ for {k}", "numbers"),
        ("[4 616](a.ipynb) or 88,0% at $0.5$ for {k}", "numbers"),
        ("[4 616](a.ipynb) or 88.0% at $0.6$ for {k}", "formulas"),
        ("[4 616](b.ipynb) or 88.0% at $0.5$ for {k}", "links"),
        ("[4 616](a.ipynb) or 88.0% at $0.5$ for {n}", "placeholders"),
        ("[4 616](a.ipynb) or 88.0%\n\nat $0.5$ for {k}", "blocks"),
        ("[4 616](a.ipynb) **or 88.0% at $0.5$ for {k}", "stray markup"),
        ("[4 616](a.ipynb) 或 88.0% at $0.5$ for {k}", "Chinese"),
    ],
)
def test_the_comparison_notices(english, problem):
    text = Text(
        "[4 616](a.ipynb) oder 88,0 % bei $0{,}5$ für {k}",
        "[4 616](a.ipynb) 或 88.0% 于 $0.5$ 对 {k}",
    )
    found = list(faults(text, english, "en"))
    assert found[0].startswith(problem) if problem else not found
