import json

import numpy as np
import pytest

from lib._support.paths import BOOK_VARIABLE
from lib.course import Number, Question, Section, Text, right, wrong
from lib.course.practice import wording
from lib.course.quizzes.quizzes import quiz_html
from lib.course.quizzes.records import from_record, to_record

TEXT = Text("Text", "文字")


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({}, "exactly one"),
        ({"options": [right("a", TEXT)], "numbers": [Number("x", 1)]}, "exactly one"),
        ({"options": [wrong("a", TEXT)]}, "must be right"),
        ({"numbers": [Number("x", 1)]}, "needs a solution"),
        (
            {"numbers": [Number("x", 1, mistakes={1.001: TEXT})], "solution": TEXT},
            "equals the right answer",
        ),
    ],
)
def test_an_unanswerable_question_is_refused(parts, message):
    with pytest.raises(ValueError, match=message):
        Question(TEXT, **parts)


def test_a_question_without_an_id_is_named_after_what_it_asks():
    def name(prompt, option, why):
        return Question(prompt, [right(option, Text(why))]).id

    assert name("?", "a", "x") == name("?", "a", "reworded")
    assert len({name("?", "a", "x"), name("!", "a", "x"), name("?", "b", "x")}) == 3


def test_a_record_holds_the_whole_question():
    prompt = Text("{n:d} {what}", "{what} {n:d}", n=np.int64(3), what=TEXT)
    question = Question(
        [prompt, "$x$"],
        numbers=[Number("x", np.float64(0.5), 0.1, {2: TEXT})],
        hint=TEXT,
        solution=TEXT,
        points=3,
        reread=Section(TEXT, "03_pca.ipynb"),
        id='a"b',
    )
    copy = from_record(json.loads(json.dumps(to_record(question))))
    assert copy.prompt[0].written == prompt.written
    assert quiz_html(copy, graded=True) == quiz_html(question, graded=True)
    assert 'data-id="a&quot;b"' in quiz_html(copy)


def test_the_reader_s_own_words_come_first(tmp_path, monkeypatch):
    shipped = wording.passages("problems/pca")
    own = tmp_path / wording.FOLDER / "problems" / "pca.yaml"
    own.parent.mkdir(parents=True)
    own.write_text("given: {zh: 文字}", encoding="utf-8")
    monkeypatch.setenv(BOOK_VARIABLE, str(tmp_path))
    words = wording.passages("problems/pca")
    assert (words.given, words.hint) == (Text("文字"), shipped.hint)


@pytest.mark.parametrize(
    ("label", "in_percent"),
    [
        (Text("Anteil in %", "贡献率（%）"), True),
        ("PC1 (%)", True),
        ("$d$ für 90 %", False),
        (r"$d$ für $90\,\%$", False),
        ("Anteil", False),
    ],
)
def test_a_label_says_whether_its_field_is_in_percent(label, in_percent):
    assert Number(label, 1).in_percent == in_percent


@pytest.mark.parametrize(
    "answer",
    [
        {"options": [right("a", TEXT), wrong("b", TEXT)]},
        {"numbers": [Number("x", 1)]},
        {"criteria": [TEXT]},
    ],
)
def test_every_kind_of_question_shows_its_hint(answer):
    question = Question(TEXT, solution=TEXT, hint="Draw it.", **answer)
    assert quiz_html(question).count("Draw it.") == 1
