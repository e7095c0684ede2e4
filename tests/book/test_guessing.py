"""No simple strategy does better than chance in the choice questions."""

from collections import Counter
from math import comb

import pytest

from lib.course import Question, Text, right, wrong
from lib.course.practice import exam_questions
from lib.course.practice.exam import CHOICE_POINTS
from lib.course.practice.statements import SHOWN, TOPICS
from tests.book.guessing import right_count, tallies, winning_strategies
from tests.book.notebooks import LESSONS, NOTEBOOKS, every_lesson, questions

MINI_TEST = next(path for path in NOTEBOOKS if path.stem == "09_mini_test")
QUIZZED = [*LESSONS, MINI_TEST]


def choices(*paths):
    return [each for path in paths for each in questions(path) if each.options]


@pytest.mark.parametrize("path", QUIZZED, ids=lambda path: path.stem)
def test_a_chapter_cannot_be_guessed(path):
    assert not winning_strategies(choices(path))


def test_the_book_cannot_be_guessed():
    assert not winning_strategies(choices(*QUIZZED))


def test_the_mock_exams_of_the_site_cannot_be_guessed():
    exams = [each for number in range(1, 6) for each in exam_questions(number)]
    # Released numbers keep their statements, and four of three true and three false
    # ones most often hold two true ones. The next test bounds what that is worth.
    assert set(winning_strategies(exams)) <= {"always two"}
    assert {right_count(each) for each in exams if each.options} == {1, 2, 3}


def test_always_ticking_two_gains_under_half_a_point_in_a_mock_exam():
    exams = [each for number in range(1, 6) for each in exam_questions(number)]
    two = tallies(exams)["always two"]
    pairs = comb(SHOWN, 2)
    assert CHOICE_POINTS * (two.hits - two.chance) / pairs / 5 < 0.5


def test_no_wording_gives_a_statement_of_any_mock_exam_away():
    pools = [Question(topic.name, topic.statements) for topic in TOPICS]
    # An exam shuffles its statements, so their place in the pool tells nothing.
    assert set(winning_strategies(pools)) <= {"first", "second", "third"}


@every_lesson
def test_the_number_of_right_options_varies_in_a_lesson(path):
    assert len({right_count(each) for each in choices(path)}) >= 2


def test_one_two_and_three_right_options_are_all_common():
    counts = Counter(map(right_count, choices(*QUIZZED)))
    assert min(counts[1], counts[2], counts[3]) >= counts.total() / 10, counts


def asking(*options):
    why = Text("Darum.", "原因。")
    return Question("?", [kind(Text(de, zh), why) for kind, de, zh in options])


@pytest.mark.parametrize(
    ("options", "winners"),
    [
        ([(right, "a", "甲"), (wrong, "b", "乙")], {"first"}),
        (
            [(wrong, "a", "甲甲"), (right, "bb", "乙")],
            {"second", "last", "longest (de)", "shortest (zh)", "longest (en)"},
        ),
        (
            [(right, "gern", "喜欢"), (wrong, "Nie.", "总是")],
            {"first", "avoid always/never (de)", "avoid always/never (zh)"},
        ),
        (
            [(kind, "a", "甲") for kind in (right, right, wrong, wrong)],
            {"first", "second", "always two"},
        ),
    ],
)
def test_the_strategies_notice(options, winners):
    assert set(winning_strategies([asking(*options)] * 8)) == winners


def test_balanced_questions_pass():
    pair = [(right, "a", "甲"), (wrong, "b", "乙")]
    assert not winning_strategies([asking(*pair), asking(*pair[::-1])] * 8)
