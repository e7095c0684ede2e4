"""Each reader sees the data of their own language, and any other the English ones."""

import pandas as pd

from lib.course import corpus
from lib.course.corpus import own_version, page_title


def test_each_language_has_its_version_in_the_given_format():
    share = own_version({"de": 0.5, "zh": 0.25, "en": 1}, ".0%")
    assert [share.resolve(code) for code in ("de", "zh", "en")] == [
        "50%",
        "25%",
        "100%",
    ]


def test_a_language_without_a_version_gets_the_english_one_unmarked(monkeypatch):
    monkeypatch.setattr(corpus, "known_languages", lambda: ("de", "zh", "fr"))
    page = pd.Series({"title_de": "Drucken", "title_zh": "打印", "title_en": "Print "})
    assert page_title(page).resolve("fr") == "Print"
