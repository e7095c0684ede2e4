"""The silhouettes of two points on a line, and the coefficient of all."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from lib._support.types import Floats, Indices
from lib.course.practice.drawing import has_clear_minimum, is_multiple
from lib.course.practice.fields import (
    USUAL_DIGITS,
    Slip,
    answer,
    calculation,
    digits_asked,
)
from lib.course.practice.paper import Paper, Worked, on_paper
from lib.course.practice.wording import passages
from lib.course.practice.writing import formulas, num, numbered, stands_for, total
from lib.course.quizzes.questions import Number, Question

WORDS = passages("problems/silhouette")


class Point(NamedTuple):
    """Its distances to the rest of its cluster, and to each other cluster's points."""

    number: int
    own: Floats
    others: dict[int, Floats]

    @property
    def means(self) -> Floats:
        """The mean distance to each other cluster."""
        return np.array([each.mean() for each in self.others.values()])

    @property
    def a(self) -> float:
        """The mean distance within its cluster."""
        return float(self.own.mean())

    @property
    def b(self) -> float:
        """The mean distance to the nearest other cluster."""
        return float(self.means.min())

    @property
    def s(self) -> float:
        """Its silhouette."""
        return _silhouette(self.a, self.b)


def _silhouette(a: float, b: float) -> float:
    return (b - a) / max(a, b)


def _point(x: Floats, labels: Indices, i: int) -> Point:
    distances = {j: np.abs(x[labels == j] - x[i]) for j in sorted(set(labels))}
    own = distances.pop(labels[i])
    return Point(i + 1, own[own > 0], distances)


def _suits(point: Point) -> bool:
    is_clear = has_clear_minimum(point.means) and point.a != point.b
    return is_clear and is_multiple(point.means, 0.5)


def _draw(rng: Generator, misplaced: bool) -> tuple[Floats, Indices, Point, Point]:
    """The first point has two others in its cluster; the second may fit badly."""
    labels = np.repeat([1, 2, 3], rng.permutation([3, 2, 2]))
    in_largest = np.bincount(labels)[labels] == 3
    while True:
        x = np.sort(rng.choice(25, len(labels), replace=False)).astype(float)
        first, second = (
            _point(x, labels, int(rng.choice(np.flatnonzero(among))))
            for among in (in_largest, ~in_largest)
        )
        has_signs = first.s > 0 and (second.s < 0) == misplaced
        if has_signs and _suits(first) and _suits(second):
            return x, labels, first, second


def _slips(point: Point) -> tuple[list[Slip], list[Slip], list[Slip]]:
    """Those of a, of b and of the silhouette."""
    a, b, foreign = point.a, point.b, np.concatenate(list(point.others.values()))
    of_a = [(point.own.sum() / (len(point.own) + 1), WORDS.with_itself)]
    of_b = [
        (foreign.min(), WORDS.nearest_point),
        (foreign.mean(), WORDS.all_others),
        (point.means.max(), WORDS.farther_cluster),
    ]
    of_s = [
        (-point.s, WORDS.swapped),
        ((b - a) / min(a, b), WORDS.by_smaller),
        *((_silhouette(wrong, b), why) for wrong, why in of_a),
        *((_silhouette(a, wrong), why) for wrong, why in of_b),
    ]
    return of_a, of_b, of_s


def _fields(first: Point, second: Point, rest: float, n: int) -> list[Number]:
    of_a, of_b, _ = _slips(first)
    both = first.s + second.s
    return [
        answer(f"$a_{first.number}$", first.a, of_a),
        answer(f"$b_{first.number}$", first.b, of_b),
        *(answer(f"$s_{p.number}$", p.s, _slips(p)[2]) for p in (first, second)),
        answer(
            WORDS.coefficient_label,
            (both + rest) / n,
            [(both / 2, WORDS.two_only), ((both + rest) / 3, WORDS.by_clusters)],
            lambda r: [r(r(first.s) + r(second.s) + rest) / n],
        ),
    ]


def _steps(point: Point, paper: Paper) -> str:
    def mean(distances: Floats) -> str:
        worked = rf"\frac{{{total(distances)}}}{{{len(distances)}}}="
        return worked * (len(distances) > 1) + num(distances.mean())

    i, a, b = point.number, num(point.a), num(point.b)
    return formulas(
        f"a_{i}&={mean(point.own)}",
        *(rf"\bar d_{{{i},{j}}}&={mean(each)}" for j, each in point.others.items()),
        f"b_{i}&={b}",
        rf"s_{i}&=\frac{{{b}-{a}}}{{{num(max(point.a, point.b))}}}"
        + stands_for(paper.num(point.s), point.s),
    )


def generate(rng: Generator) -> Question:
    """Three clusters, so that the nearest has to be found."""
    misplaced = bool(rng.random() < 0.5)
    while True:
        x, labels, first, second = _draw(rng, misplaced)
        n, asked = len(x), (first.number, second.number)
        others = (_point(x, labels, i).s for i in range(n) if i + 1 not in asked)
        rest = float(num(sum(others), 2))
        numbers = _fields(first, second, rest, n)
        if digits_asked(numbers) == USUAL_DIGITS:
            break

    def work(paper: Paper) -> Worked:
        written = paper([first.s, second.s])
        mean = (written.sum() + rest) / n
        terms = "+".join(paper.column(np.append(written, rest))).replace("+-", "-")
        result = stands_for(paper.result(mean), numbers[-1].value)
        verdict = WORDS.misplaced if misplaced else WORDS.well_placed
        return [first.a, first.b, *written, mean], [
            WORDS.first_step.format(i=first.number),
            _steps(first, paper),
            WORDS.second_step.format(i=second.number),
            _steps(second, paper),
            verdict.format(i=second.number),
            WORDS.mean_step,
            formulas(rf"\bar s&=\frac{{{terms}}}{{{n}}}\\&{result}"),
        ]

    return calculation(
        [
            WORDS.given,
            numbered({"x_i": x, "j": labels}),
            WORDS.task.format(first=first.number, second=second.number),
            formulas(rf"\sum_{{i\ne{asked[0]},\,{asked[1]}}}s_i&\approx{num(rest)}"),
        ],
        numbers=numbers,
        hint=[WORDS.hint, formulas(r"s_i&=\frac{b_i-a_i}{\max(a_i,b_i)}")],
        solution=on_paper(work, numbers),
    )
