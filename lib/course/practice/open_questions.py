"""The questions of the lecture's mini-test."""

from lib.course.practice import sections
from lib.course.practice.wording import read
from lib.course.quizzes.questions import Question

OPEN_QUESTIONS = [
    Question(**entry | {"reread": sections.BY_NAME[entry["reread"]]})
    for entry in read("mini_test")
]
