"""One multiplicative update of NMF's basis vectors."""

from functools import partial
from itertools import product

import numpy as np
from numpy.random import Generator

from lib._support.types import Floats
from lib.course.practice.fields import answer, calculation
from lib.course.practice.roundoff import Rough, Rounding
from lib.course.practice.wording import passages
from lib.course.practice.writing import equals, formulas, matrix, num, total
from lib.course.quizzes.questions import Question
from lib.nmf import frobenius_cost, update_parts

WORDS = passages("problems/nmf")
ENTRIES = list(product(range(2), range(3)))


def _draw(rng: Generator) -> tuple[Floats, Floats, Floats]:
    while True:
        X = rng.integers(1, 10, (2, 3)).astype(float)
        Z = rng.integers(0, 3, (2, 2)).astype(float)
        H = rng.integers(1, 4, (2, 3)).astype(float)
        if Z[0, 0] * Z[1, 1] != Z[0, 1] * Z[1, 0] and np.count_nonzero(Z) >= 3:
            change = np.abs(update_parts(X, Z, H) / H - 1)
            if change.min() > 0.1001:  # every entry moves
                return X, Z, H


def generate(rng: Generator) -> Question:
    """The cost before the update, and the new H."""
    X, Z, H = _draw(rng)
    X_hat, new = Z @ H, update_parts(X, Z, H)
    squares = (X - X_hat) ** 2
    above, below, cost = Z.T @ X, Z.T @ X_hat, frobenius_cost(X, X_hat)

    def routes(i: int, j: int, r: Rounding) -> list[Rough]:
        return [H[i, j] * r(above[i, j] / below[i, j])]

    return calculation(
        [
            WORDS.given,
            formulas(f"X&={matrix(X)}", f"Z&={matrix(Z)}", f"H&={matrix(H)}"),
            WORDS.task,
        ],
        numbers=[
            answer(WORDS.cost_label, cost, [(np.sqrt(cost), WORDS.root)]),
            *(
                answer(
                    WORDS.new_label.format(symbol=f"H_{{{i + 1}{j + 1}}}"),
                    new[i, j],
                    [
                        (above[i, j] / below[i, j], WORDS.factor_only),
                        (H[i, j] * below[i, j] / above[i, j], WORDS.inverted),
                    ],
                    partial(routes, i, j),
                )
                for i, j in ENTRIES
            ),
        ],
        hint=[WORDS.hint, r"$$H\leftarrow H\odot\frac{Z^\top X}{Z^\top ZH}$$"],
        solution=[
            WORDS.cost_step,
            formulas(
                f"ZH&={matrix(X_hat)}",
                f"L&={total(squares[0])}",
                rf"&\quad+{total(squares[1])}={num(cost)}",
            ),
            WORDS.ratio_step,
            formulas(rf"Z^\top X&={matrix(above)}", rf"Z^\top ZH&={matrix(below)}"),
            WORDS.update_step,
            formulas(
                *(
                    rf"H_{{{i + 1}{j + 1}}}&\leftarrow{num(H[i, j])}\cdot{num(above[i, j])}/{num(below[i, j])}{equals(new[i, j])}"
                    for i, j in ENTRIES
                )
            ),
            WORDS.check_step,
            rf"$$L{equals(frobenius_cost(X, Z @ new))}<{num(cost)}$$",
        ],
    )
