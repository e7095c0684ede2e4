"""The probabilities with which k-means++ draws its next centre."""

from functools import partial

import numpy as np
from numpy.random import Generator
from scipy.spatial.distance import cdist

from lib._support.types import Floats, Indices
from lib.course.practice.drawing import grid_points, has_clear_minimum
from lib.course.practice.fields import answer, calculation, digits_asked
from lib.course.practice.roundoff import Rough, Rounding, any_of
from lib.course.practice.wording import passages
from lib.course.practice.writing import (
    equals,
    formulas,
    num,
    numbered,
    points,
    total,
)
from lib.course.quizzes.questions import Question
from lib.seeding import seeding_probabilities, squared_distance_to_nearest

WORDS = passages("problems/kmeans-plus-plus")


def _draw(rng: Generator) -> tuple[Floats, Indices]:
    n = int(rng.integers(5, 7))
    while True:
        X = grid_points(rng, n, 8)
        chosen = rng.choice(n, 2, replace=False)
        squared = cdist(X[chosen], X, "sqeuclidean")
        D2 = squared_distance_to_nearest(X, X[chosen])
        both_matter = np.bincount(squared.argmin(axis=0)).min() >= 2
        is_round = D2.sum() % 5 == 0 and D2.sum() <= 100
        if (
            both_matter
            and is_round
            and has_clear_minimum(squared)
            and has_clear_minimum(-D2)
        ):
            return X, chosen


def generate(rng: Generator) -> Question:
    """Two centres are chosen; find the chances for the third."""
    X, chosen = _draw(rng)
    squared = cdist(X[chosen], X, "sqeuclidean")
    D2 = squared_distance_to_nearest(X, X[chosen])
    P = seeding_probabilities(D2)
    asked = sorted(rng.choice(np.flatnonzero(D2), 2, replace=False).tolist())
    slips = [
        (np.sqrt(D2), WORDS.unsquared),
        (squared[1], WORDS.newest),
        (squared.max(axis=0), WORDS.farthest),
    ]
    first, second = (f"$m_{j + 1}=x_{i + 1}$" for j, i in enumerate(chosen))
    likeliest = int(P.argmax()) + 1

    def rounded_chance(i: int, r: Rounding) -> list[Rough]:
        squares = r.squared_again(D2)
        return [squares[i] / any_of([r.sum(squares)])]

    numbers = [
        answer(
            r"$\sum_hD^2(x_h)$",
            D2.sum(),
            [(D.sum(), why) for D, why in slips],
            lambda r: [r.squared_again(D2).sum()],
        ),
        *(
            answer(
                f"$P(x_{i + 1})$",
                P[i],
                [
                    *((seeding_probabilities(D)[i], why) for D, why in slips),
                    (1 / len(X), WORDS.uniform),
                    (100 * P[i], WORDS.percent),
                ],
                partial(rounded_chance, i),
            )
            for i in asked
        ),
        answer(
            WORDS.likeliest_label,
            likeliest,
        ),
    ]
    digits = max(3, digits_asked(numbers))
    return calculation(
        [
            WORDS.given.format(first=first, second=second),
            points(X),
            WORDS.task,
        ],
        numbers=numbers,
        hint=formulas(
            r"D(x)&=\min_j\|x-m_j\|", r"P(x_i)&=\frac{D^2(x_i)}{\sum_hD^2(x_h)}"
        ),
        solution=[
            WORDS.distance_step,
            numbered(
                {
                    r"\Vert x_i-m_1\Vert^2": squared[0],
                    r"\Vert x_i-m_2\Vert^2": squared[1],
                    "D^2": D2,
                }
            ),
            WORDS.probability_step,
            formulas(
                rf"\textstyle\sum_hD^2(x_h)&={total(D2[D2 > 0])}\\&={num(D2.sum())}",
                *(
                    f"P(x_{i + 1})&={num(D2[i])}/{num(D2.sum())}{equals(P[i], digits)}"
                    for i in np.flatnonzero(D2)
                ),
            ),
            WORDS.conclusion.format(likeliest=likeliest),
        ],
    )
