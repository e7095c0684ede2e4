"""The best rank-1 approximation of a small table of counts."""

from functools import cache, partial
from typing import Any

import numpy as np
from numpy.random import Generator

from lib._support.types import Floats
from lib.course.practice.eigen import (
    eigenvalue_steps,
    eigenvector_steps,
    handy_direction,
    rounded_axis,
)
from lib.course.practice.fields import answer, calculation
from lib.course.practice.roundoff import Rough, Rounding
from lib.course.practice.wording import passages
from lib.course.practice.writing import (
    equals,
    formulas,
    matrix,
    num,
    points,
)
from lib.course.quizzes.questions import Question
from lib.lsa import low_rank_matrix, truncated_svd

WORDS = passages("problems/rank-one")


def _draw(rng: Generator) -> tuple[Floats, tuple[int, int]]:
    n = int(rng.choice([3, 3, 4]))
    while True:
        X = rng.integers(0, 6, (n, 2)).astype(float)
        direction = handy_direction(X.T @ X)
        # Dividing by the squared length must leave at most two decimals.
        if (
            direction
            and 100 % np.dot(direction, direction) == 0
            and X.any(axis=1).all()
        ):
            return X, direction


def generate(rng: Generator) -> Question:
    """Singular values by way of XᵀX, then one row of the approximation."""
    X, direction = _draw(rng)
    U, sigma, V = truncated_svd(X, 2)
    approximation = low_rank_matrix(U[:, :1], sigma[:1], V[:, :1])
    rest = X - approximation
    error = np.sum(rest**2)
    i = rng.choice(np.flatnonzero(np.abs(rest[:, 0]) > 1e-6))
    row = np.array([direction], dtype=float)
    squared_length = np.sum(row**2)

    @cache
    def rounded_matrices(r: Rounding) -> list[Any]:
        """As (Xv)vᵀ, X(vvᵀ), σuvᵀ and uuᵀX."""
        v, s = rounded_axis(X.T @ X, direction, r), r(sigma[0])
        scores = r(r(X * v).sum(axis=1))
        u = r(scores / s)
        exact_u = r(X @ row[0] / r.length(X @ row[0]))
        return [
            np.outer(scores, v),
            X @ r(np.outer(v, v)),
            *(np.outer(r(s * each), v) for each in (u, exact_u)),
            *(s * r(np.outer(each, v)) for each in (u, exact_u)),
            np.outer(exact_u, r(exact_u @ X)),
        ]

    def rounded_entry(j: int, r: Rounding) -> list[Rough]:
        return [each[i, j] for each in rounded_matrices(r)]

    def rounded_error(r: Rounding) -> list[Rough]:
        by_entries = [r.sum(r(X - each).ravel() ** 2) for each in rounded_matrices(r)]
        return [r(sigma[1]) ** 2, np.sum(X**2) - r(r(sigma[0]) ** 2), *by_entries]

    return calculation(
        [
            WORDS.given,
            points(X),
            WORDS.task,
        ],
        numbers=[
            *(
                answer(
                    rf"$\sigma_{j + 1}$",
                    sigma[j],
                    [(sigma[j] ** 2, WORDS.no_root), (sigma[1 - j], WORDS.order)],
                )
                for j in range(2)
            ),
            *(
                answer(
                    rf"$\hat x_{{{i + 1}{j + 1}}}$",
                    approximation[i, j],
                    [
                        (approximation[i, j] * squared_length, WORDS.not_unit),
                        (rest[i, j], WORDS.second),
                    ],
                    partial(rounded_entry, j),
                )
                for j in range(2)
            ),
            answer(
                r"$\|X-\hat X\|_F^2$",
                error,
                [(sigma[1], WORDS.root), (sigma[0] ** 2, WORDS.second)],
                rounded_error,
            ),
        ],
        hint=WORDS.hint,
        solution=[
            WORDS.singular_value_step,
            rf"$$X^\top X={matrix(X.T @ X)}$$",
            eigenvalue_steps(X.T @ X),
            formulas(
                *(
                    rf"\sigma_{j + 1}&=\sqrt{{{num(sigma[j] ** 2)}}}{equals(sigma[j])}"
                    for j in range(2)
                )
            ),
            WORDS.direction_step,
            eigenvector_steps(X.T @ X, direction, "v_1"),
            WORDS.approximation_step,
            formulas(
                rf"\hat X&=(Xv_1)v_1^\top\\&=\frac1{{{num(squared_length)}}}{matrix(X @ row.T)}{matrix(row)}",
                f"&={matrix(approximation)}",
            ),
            WORDS.error_step,
            rf"$$\|X-\hat X\|_F^2=\sigma_2^2={num(error)}$$",
        ],
    )
