"""Variance, covariance and correlation of two features."""

import numpy as np
from numpy.random import Generator

from lib._support.types import Floats
from lib.course.practice.drawing import deviations, is_multiple
from lib.course.practice.fields import answer, calculation
from lib.course.practice.roundoff import Rough, Rounding
from lib.course.practice.wording import passages
from lib.course.practice.writing import (
    equals,
    formulas,
    num,
    numbered,
    total,
)
from lib.course.quizzes.questions import Number, Question
from lib.pca import center, covariance_matrix

WORDS = passages("problems/covariance")


def covariance_answer(label: str, X: Floats, j: int, other: int) -> Number:
    """The field for one entry of the covariance matrix of X (n, p)."""
    n = len(X)
    value = covariance_matrix(center(X)[0])[j, other]
    mistakes = [
        (value * (n - 1) / n, WORDS.by_n),
        (value * (n - 1), WORDS.not_divided),
        (covariance_matrix(X)[j, other], WORDS.not_centered),
    ]
    return answer(
        label, value, mistakes if j == other else [*mistakes, (-value, WORDS.sign)]
    )


def _draw(rng: Generator) -> Floats:
    n = int(rng.integers(4, 7))
    candidates = deviations(rng, n)
    while True:
        centered = next(candidates)
        S = covariance_matrix(centered)
        if is_multiple(S, 0.1) and S[0, 1] != 0 and np.linalg.det(S) > 1e-6:
            return centered + rng.integers(4, 13, 2)


def generate(rng: Generator) -> Question:
    """From a few pairs with whole means to the correlation."""
    X = _draw(rng)
    n = len(X)
    centered, mean = center(X)
    S = covariance_matrix(centered)
    correlation = S[0, 1] / np.sqrt(S[0, 0] * S[1, 1])
    a, b = centered.T
    entries = [("s_x^2", 0, 0), ("s_y^2", 1, 1), ("s_{xy}", 0, 1)]

    def rounded_correlation(r: Rounding) -> list[Rough]:
        """From S or from the undivided sums, and from standardised values."""
        results = []
        for M in (S, (n - 1) * S):
            s_x, s_y = r(np.sqrt(M.diagonal()))
            results += [
                M[0, 1] / r(s_x * s_y),
                M[0, 1] / r(np.sqrt(M[0, 0] * M[1, 1])),
                r(M[0, 1] / s_x) / s_y,
                r(M[0, 1] / s_y) / s_x,
            ]
        z_x, z_y = r(centered / r(np.sqrt(S.diagonal()))).T
        return [*results, r.sum(z_x * z_y) / (n - 1)]

    return calculation(
        [
            WORDS.task,
            numbered({"x_i": X[:, 0], "y_i": X[:, 1]}),
        ],
        numbers=[
            *(
                covariance_answer(f"${name}$", X, j, other)
                for name, j, other in entries
            ),
            answer(
                "$r$",
                correlation,
                [
                    (S[0, 1] / (S[0, 0] * S[1, 1]), WORDS.no_root),
                    (-correlation, WORDS.sign),
                ],
                rounded_correlation,
            ),
        ],
        hint=formulas(
            r"s_{xy}&=\frac1{n-1}\sum_i(x_i-\bar x)(y_i-\bar y)",
            r"s_x^2&=s_{xx},\qquad r=\frac{s_{xy}}{s_xs_y}",
        ),
        solution=[
            WORDS.mean_step,
            formulas(
                *(
                    rf"\bar {name}&={num(X[:, j].sum())}/{n}={num(mean[j])}"
                    for j, name in enumerate("xy")
                )
            ),
            WORDS.deviation_step,
            numbered({"a": a, "b": b, "a^2": a * a, "b^2": b * b, "ab": a * b}),
            WORDS.covariance_step.format(divisor=n - 1),
            formulas(
                *(
                    rf"{name}&=\tfrac{{{total(centered[:, j] * centered[:, other])}}}{n - 1}{equals(S[j, other])}"
                    for name, j, other in entries
                )
            ),
            WORDS.correlation_step,
            rf"$$r=\frac{{{num(S[0, 1])}}}{{\sqrt{{{num(S[0, 0])}\cdot{num(S[1, 1])}}}}}{equals(correlation)}$$",
        ],
    )
