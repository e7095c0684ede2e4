"""From the sides of a triangle to its Gram matrix, as in classical MDS."""

from functools import cache, partial
from itertools import combinations_with_replacement

import numpy as np
from numpy.random import Generator

from lib._support.types import Floats
from lib.course.practice.fields import answer, calculation
from lib.course.practice.paper import Paper, Worked, on_paper
from lib.course.practice.roundoff import Rough, Rounding, any_of
from lib.course.practice.wording import passages
from lib.course.practice.writing import (
    equals,
    formulas,
    matrix,
    num,
    numbered,
    stands_for,
)
from lib.course.quizzes.questions import Question
from lib.mds import double_center

WORDS = passages("problems/double-centring")
ENTRIES = list(combinations_with_replacement(range(3), 2))


def _draw(rng: Generator) -> Floats:
    while True:
        a, b, c = sides = rng.choice(np.arange(2.0, 14), 3, replace=False)
        if 2 * sides.max() < sides.sum():  # else no triangle has these sides
            return np.array([[0, a, b], [a, 0, c], [b, c, 0]])


def generate(rng: Generator) -> Question:
    """The mean squared distance, then the upper half of B."""
    distances = _draw(rng)
    squares, B = distances**2, double_center(distances)
    rows, overall = squares.mean(axis=1), squares.mean()
    unsquared = double_center(np.sqrt(distances))

    @cache
    def rounded_entries(r: Rounding) -> dict[tuple[int, int], Rough]:
        """With the factor −½ last or first, and by means or by centring twice."""
        results: dict[tuple[int, int], list[Rough]] = {at: [] for at in ENTRIES}
        for before, after in [(1, -0.5), (-0.5, 1)]:
            A, means = before * squares, r(before * rows)
            mean = any_of([r(before * overall), r(means.sum() / 3)])
            centered = A - means
            again = r(centered.sum(axis=1) / 3)
            for i, j in ENTRIES:
                results[i, j] += [
                    after * (A[i, j] - means[i] - means[j] + mean),
                    after * (centered[i, j] - again[i]),
                    after * (centered[j, i] - again[j]),
                ]
        return {at: r(any_of(each)) for at, each in results.items()}

    def routes(i: int, j: int, r: Rounding) -> list[Rough]:
        """The last column also follows from the rest, as each row adds up to zero."""
        b = rounded_entries(r)
        last = [-b[0, 0] - b[0, 1], -b[0, 1] - b[1, 1]]
        last.append(-any_of([last[0], b[0, 2]]) - any_of([last[1], b[1, 2]]))
        return [b[i, j], last[i]] if j == 2 else [b[i, j]]

    numbers = [
        answer(
            WORDS.mean_label,
            overall,
            [
                (squares.sum() / 6, WORDS.no_diagonal),
                (distances.mean(), WORDS.unsquared),
            ],
            lambda r: [r(rows).sum() / 3],
        ),
        *(
            answer(
                f"$B_{{{i + 1}{j + 1}}}$",
                B[i, j],
                [
                    (unsquared[i, j], WORDS.unsquared),
                    (-2 * B[i, j], WORDS.no_factor),
                    (-B[i, j], WORDS.no_factor),
                    (B[i, j] + overall / 2, WORDS.no_overall),
                ],
                partial(routes, i, j),
            )
            for i, j in ENTRIES
        ),
    ]
    return calculation(
        [
            WORDS.given,
            numbered({rf"\Delta_{{i{j + 1}}}": distances[:, j] for j in range(3)}),
            WORDS.task,
        ],
        numbers,
        hint=[
            WORDS.hint,
            r"$$B_{ij}=-\tfrac12\bigl(\Delta_{ij}^2-r_i-r_j+\bar r\bigr)$$",
        ],
        solution=on_paper(partial(_worked, squares, B), numbers),
    )


def _worked(squares: Floats, B: Floats, paper: Paper) -> Worked:
    r, overall = paper(squares.mean(axis=1)), paper(squares.mean())
    reached = -(squares - r[:, None] - r + overall) / 2
    return [overall, *(reached[at] for at in ENTRIES)], [
        WORDS.square_step,
        rf"$$\Delta^{{\circ2}}={matrix(squares)}$$",
        WORDS.means_step,
        formulas(
            *(
                rf"r_{i}&={num(row.sum())}/3{equals(row.mean(), paper.digits)}"
                for i, row in enumerate(squares, 1)
            ),
            rf"\bar r&={num(squares.sum())}/9{equals(squares.mean(), paper.digits)}",
        ),
        WORDS.center_step,
        formulas(
            *(
                rf"B_{{{i + 1}{j + 1}}}&=-\tfrac12({num(squares[i, j])}-r_{i + 1}-r_{j + 1}+\bar r)\\&{stands_for(paper.result(reached[i, j]), B[i, j])}"
                for i, j in ENTRIES
            )
        ),
        WORDS.check_step,
    ]
