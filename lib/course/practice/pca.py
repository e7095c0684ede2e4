"""A whole PCA of a few points in the plane."""

from functools import cache, partial

import numpy as np
from numpy.random import Generator

from lib._support.types import Floats
from lib.course.practice.covariance import covariance_answer
from lib.course.practice.drawing import deviations, is_multiple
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
    factor,
    formulas,
    matrix,
    num,
    numbered,
    points,
    vector,
)
from lib.course.quizzes.questions import Question
from lib.pca import center, covariance_matrix, project, sorted_eigenpairs

WORDS = passages("problems/pca")

APPROXIMATELY = r"\approx"


def _draw(rng: Generator) -> tuple[Floats, tuple[int, int]]:
    n = int(rng.choice([4, 5, 5]))
    diagonal = rng.random() < 0.2  # otherwise most axes would be (1, ±1)
    candidates = deviations(rng, n, limit=5)
    while True:
        centered = next(candidates)
        direction = handy_direction(centered.T @ centered)
        if direction is None or (abs(direction[0]) == abs(direction[1])) != diagonal:
            continue
        S = covariance_matrix(centered)
        if is_multiple(S, 0.5) and is_multiple(np.trace(S), 1):
            return centered + rng.integers(5, 10, 2), direction


def generate(rng: Generator) -> Question:
    """The five steps, on points whose eigenvalues need no calculator."""
    X, direction = _draw(rng)
    centered, mean = center(X)
    S = covariance_matrix(centered)
    eigenvalues, W = sorted_eigenpairs(S)
    W = W * np.sign(W[0])
    Z = project(centered, W)
    i = rng.choice(np.flatnonzero(np.abs(Z[:, 0]) > 0.1))
    score, length = Z[i, 0], np.linalg.norm(direction)
    products = "+".join(
        rf"{factor(x)}\cdot{factor(w)}"
        for x, w in zip(centered[i], direction, strict=True)
    )

    axis = cache(partial(rounded_axis, S, direction))

    def rounded_entry(j: int, r: Rounding) -> list[Rough]:
        return [axis(r)[j]]

    def rounded_score(r: Rounding) -> list[Rough]:
        """Dividing last, by the unit vector, or centring after the projection."""
        w = axis(r)
        return [
            score * length / r(length),
            r.sum(centered[i] * w),
            r.sum(X[i] * w) - r.sum(mean * w),
        ]

    return calculation(
        [
            WORDS.given,
            points(X),
            WORDS.task.format(i=i + 1),
        ],
        numbers=[
            *(
                covariance_answer(f"$S_{{{j + 1}{other + 1}}}$", X, j, other)
                for j, other in [(0, 0), (0, 1), (1, 1)]
            ),
            *(
                answer(
                    rf"$\lambda_{j + 1}$",
                    eigenvalues[j],
                    [
                        (eigenvalues[1 - j], WORDS.order),
                        (np.sort(S.diagonal())[1 - j], WORDS.diagonal),
                    ],
                )
                for j in range(2)
            ),
            *(
                answer(
                    WORDS.axis_label.format(j=j + 1),
                    W[j, 0],
                    [
                        (direction[j], WORDS.not_unit),
                        (-W[j, 0], WORDS.flipped),
                        (W[j, 1], WORDS.second_axis),
                    ],
                    partial(rounded_entry, j),
                )
                for j in range(2)
            ),
            answer(
                WORDS.score_label.format(i=i + 1),
                score,
                [
                    (project(X, W)[i, 0], WORDS.not_centered),
                    (score * length, WORDS.not_unit),
                    (-score, WORDS.flipped),
                ],
                rounded_score,
            ),
        ],
        hint=WORDS.hint,
        solution=[
            WORDS.centering_step.format(mean=vector(mean)),
            numbered(
                {r"\tilde x_{i1}": centered[:, 0], r"\tilde x_{i2}": centered[:, 1]}
            ),
            WORDS.covariance_step,
            formulas(
                rf"S&=\frac1{len(X) - 1}{matrix(centered.T @ centered)}",
                f"&={matrix(S)}",
            ),
            WORDS.eigenvalue_step,
            eigenvalue_steps(S),
            WORDS.axis_step,
            eigenvector_steps(S, direction, "w_1"),
            rf"$$w_1^\top{'=' if is_multiple(W, 0.001) else APPROXIMATELY}{vector(W[:, 0])}$$",
            WORDS.projection_step,
            formulas(
                rf"\tilde x_{i + 1}^\top w_1&=\frac{{{products}}}{{\sqrt{{{num(length**2)}}}}}",
                f"&{equals(score)}",
            ),
        ],
    )
