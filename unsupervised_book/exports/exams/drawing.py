"""Problems that the site does not publish, drawn from a secret seed."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import replace
from hashlib import sha256

import numpy as np
from numpy.random import Generator

from lib._support.languages import fused, is_worded
from lib.course.practice.catalogue import KINDS, problem
from lib.course.practice.pager import EXAM_SERIES, TEXTBOOK_SERIES
from lib.course.quizzes.picture import Picture
from lib.course.quizzes.questions import Question, blocks_of, parts_of
from unsupervised_book.commands import Refusal
from unsupervised_book.site.progress import NUMBERS

#: After so many repeats in a row, a kind counts as used up.
PATIENCE = 200


def stream(seed: str, purpose: str) -> Generator:
    """Random numbers for one purpose, which no other part of a selection shifts."""
    return np.random.default_rng(list(sha256(f"{seed}\n{purpose}".encode()).digest()))


def unpublished(kinds: list[str], count: int, seed: str) -> list[list[Question]]:
    """For each kind, ``count`` different problems, each worth a point a field.

    A kind that is named again gets further ones.
    """
    if not kinds:
        return []
    times = Counter(kinds)
    public = {mark for each in published([*times]) for mark in _likeness(each)}
    drawn = {x: _draw(x, count * times[x], stream(seed, x), public) for x in times}
    return [drawn[x][kinds[:at].count(x) :: times[x]] for at, x in enumerate(kinds)]


def published(kinds: list[str]) -> Iterator[Question]:
    """The problems of the practice chapter, the rounds and the mock exams."""
    for kind in kinds:
        yield from (problem(kind, number) for number in range(1, NUMBERS.stop))
    for series in (EXAM_SERIES, TEXTBOOK_SERIES):
        for number in range(1, series.in_site + 1):
            yield from (each for each in series.questions(number) if each.numbers)


def _draw(
    kind: str, count: int, rng: Generator, public: set[Hashable]
) -> list[Question]:
    points = len(problem(kind, 1).numbers)
    drawn: list[Question] = []
    taken: set[Hashable] = set()
    repeats = 0
    while len(drawn) < count:
        question = KINDS[kind](rng)
        own = {_prompt(question), _answers(question)}
        if not (own & taken or _likeness(question) & public):
            name = f"{kind}/{len(drawn) + 1}"
            drawn.append(replace(question, points=points, id=name))
            taken |= own
            repeats = 0
        elif (repeats := repeats + 1) == PATIENCE:
            raise Refusal(
                f"The kind {kind} gave only {len(drawn)} different problems that the "
                f"site does not publish, and {count} are needed. Ask for fewer "
                "variants, or for other kinds."
            )
    return drawn


def _prompt(question: Question) -> str:
    return "\n".join([*map(fused, parts_of(question.prompt)), *_pictured(question)])


def _pictured(question: Question) -> list[str]:
    """The data in its figures, as their alt texts give them."""
    blocks = blocks_of(question.prompt)
    return [fused(each.alt) for each in blocks if isinstance(each, Picture)]


def _answers(question: Question) -> tuple[float, ...]:
    return tuple(round(number.value, 6) for number in question.numbers)


def _likeness(question: Question) -> set[Hashable]:
    """The given numbers and the answers: either, in any order, gives a problem away."""
    tables = [str(part) for part in parts_of(question.prompt) if not is_worded(part)]
    tables += _pictured(question)
    given = re.findall(r"[-−]?\d+(?:\.\d+)?", " ".join(tables) or _prompt(question))
    return {tuple(sorted(given)), tuple(sorted(_answers(question)))}
