"""A mock exam on the lecture's exam material: a point a minute."""

from dataclasses import replace

from lib.course.practice import sections
from lib.course.practice.catalogue import KINDS, seeded
from lib.course.practice.open_questions import OPEN_QUESTIONS
from lib.course.practice.statements import TOPICS, choice_question
from lib.course.quizzes.questions import Question

CHOICE_POINTS = 2
OPEN_POINTS = 3
CALCULATIONS = [
    ("min-max", 5, sections.SCALING),
    ("kmeans", 7, sections.KMEANS),
    ("kmeans-plus-plus", 4, sections.SEEDING),
    ("pca", 8, sections.PCA_STEPS),
    ("explained-variance", 3, sections.EXPLAINED_VARIANCE),
]


def exam_questions(number: int) -> list[Question]:
    """Exam ``number`` (1, 2, ...): six choices, two free answers, five calculations."""
    rng = seeded("exam", number)
    choices = [
        replace(choice_question(topic, rng), points=CHOICE_POINTS) for topic in TOPICS
    ]
    # The mini-test asks first for purposes and then for methods: take one of each.
    half = len(OPEN_QUESTIONS) // 2
    free = [
        replace(OPEN_QUESTIONS[first + rng.integers(half)], points=OPEN_POINTS)
        for first in (0, half)
    ]
    calculations = [
        replace(KINDS[kind](rng), hint=(), points=points, reread=section, id=kind)
        for kind, points, section in CALCULATIONS
    ]
    return [
        replace(question, id=f"exam/{number}/{question.id}")
        for question in (*choices, *free, *calculations)
    ]
