"""A tick that a release stored still finds its option, however that was reworded."""

import json
from pathlib import Path

from lib._support.languages import resolve
from lib.course.practice import KINDS, problem
from lib.course.practice.pager import EXAM_SERIES, TEXTBOOK_SERIES
from lib.course.quizzes.quizzes import stored_key
from tests.book.notebooks import ROOT
from unsupervised_book.questions import book_questions

# Written by 3647737, whose keys are those of 6723874: each question's options and
# criteria, in the book and in its Chinese and English copies. Never renew this file.
RELEASED = json.loads(Path(__file__).with_name("released_keys.json").read_bytes())


def test_every_released_option_keeps_its_key():
    questions = [placed.question for placed in book_questions(ROOT)]
    for number in range(1, 11):
        questions += [
            problem(kind, number) for kind in KINDS if f"{kind}/1" in RELEASED
        ]
        questions += [
            *EXAM_SERIES.questions(number),
            *TEXTBOOK_SERIES.questions(number),
        ]
    parts = {x.id: [*(each.text for each in x.options), *x.criteria] for x in questions}
    keys = {
        name: [
            " ".join(stored_key(resolve(text, language)) for text in parts[name])
            for language in ("de", "zh", "en")
        ]
        for name in RELEASED
    }
    assert keys == RELEASED, "Enter new key and old key in quizzes/reworded.json"
