"""A mock exam of the textbook's kind: short answers, calculations and derivations."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from lib.course.practice import sections
from lib.course.practice.catalogue import KINDS, seeded
from lib.course.practice.wording import passages
from lib.course.quizzes.questions import Question

Entry = TypeVar("Entry")

NAME = "textbook-exam"
SHORT_POINTS, CALCULATION_POINTS, DERIVATION_POINTS = 6, 8, 10
WORDS = passages("textbook_exam")
# Each place on the paper has two alternatives, so neighbouring numbers share nothing.
CALCULATIONS = [
    [("pca", "pca_steps"), ("kmeans", "kmeans")],
    [("nmf", "nmf"), ("double-centring", "mds")],
    [("eigenfaces", "eigenfaces"), ("rank-one", "svd")],
    [("lsa-query", "lsa"), ("em", "coins")],
    [("three-coins", "three_coins"), ("mixture", "mixture")],
]


def textbook_questions(number: int) -> list[Question]:
    """Paper ``number`` (1, 2, ...): 30 + 40 + 30 points."""
    rng = seeded(NAME, number)

    def chosen(places: Sequence[Sequence[Entry]]) -> list[Entry]:
        return [place[(number - 1) % len(place)] for place in places]

    calculations = [
        replace(
            KINDS[kind](rng),
            hint=(),
            points=CALCULATION_POINTS,
            reread=sections.BY_NAME[section],
            id=kind,
        )
        for kind, section in chosen(CALCULATIONS)
    ]
    paper = [
        *(_free(entry, SHORT_POINTS) for entry in chosen(WORDS.short_answers)),
        *calculations,
        *(_free(entry, DERIVATION_POINTS) for entry in chosen(WORDS.derivations)),
    ]
    return [replace(each, id=f"{NAME}/{number}/{each.id}") for each in paper]


def _free(entry: dict[str, Any], points: int) -> Question:
    parts: dict[str, Any] = entry | {"reread": sections.BY_NAME[entry["reread"]]}
    return Question(**parts, points=points)
