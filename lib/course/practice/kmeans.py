"""One round of k-means in the plane."""

import numpy as np
from numpy.random import Generator
from scipy.spatial.distance import cdist

from lib._support.types import Floats, Indices
from lib.course.practice.drawing import grid_points, has_clear_minimum, is_multiple
from lib.course.practice.fields import answer, calculation
from lib.course.practice.wording import passages
from lib.course.practice.writing import (
    formulas,
    num,
    numbered,
    points,
    total,
    vector,
)
from lib.course.quizzes.questions import Question
from lib.kmeans import assign, sse, update

WORDS = passages("problems/kmeans")


def _squared(centers: Floats, X: Floats) -> Floats:
    return cdist(centers, X, "sqeuclidean")


def _draw(rng: Generator) -> tuple[Floats, Indices]:
    n = int(rng.integers(5, 8))
    goes_on = rng.random() < 0.5  # otherwise nearly every problem would converge
    while True:
        X = grid_points(rng, n)
        start = np.sort(rng.choice(n, 2, replace=False))
        labels = assign(X, X[start])
        if not 2 <= labels.sum() <= n - 2:
            continue
        centers = update(X, labels, 2)
        if (
            is_multiple(centers, 0.5)
            and (centers != X[start]).any(axis=1).all()
            and has_clear_minimum(_squared(X[start], X))
            and has_clear_minimum(_squared(centers, X))
            and (assign(X, centers) != labels).any() == goes_on
        ):
            return X, start


def _assignment(X: Floats, centers: Floats) -> str:
    first, second = _squared(centers, X)
    clusters = [f"$C_{j + 1}$" for j in assign(X, centers)]
    return numbered(
        {
            r"\Vert x_i-m_1\Vert^2": first,
            r"\Vert x_i-m_2\Vert^2": second,
            r"x_i\in": clusters,
        }
    )


def generate(rng: Generator) -> Question:
    """Assign, update, add up the errors, and see whether k-means goes on."""
    X, start = _draw(rng)
    old = X[start]
    labels = assign(X, old)
    centers = update(X, labels, 2)
    clusters = [X[labels == j] for j in range(2)]
    errors = _squared(centers, X)[labels, np.arange(len(X))]
    J = sse(X, labels, centers)
    moved = np.flatnonzero(assign(X, centers) != labels) + 1
    starts = f"$m_1=x_{start[0] + 1}$", f"$m_2=x_{start[1] + 1}$"
    movers = ",".join(f"x_{i}" for i in moved)
    return calculation(
        [
            WORDS.given.format(first=starts[0], second=starts[1]),
            points(X),
            WORDS.task,
        ],
        numbers=[
            *(
                answer(
                    WORDS.center_label.format(j=j + 1, feature=f + 1),
                    centers[j, f],
                    [
                        (C[:, f].sum(), WORDS.not_divided),
                        (
                            (C[:, f].sum() + old[j, f]) / (len(C) + 1),
                            WORDS.counted_twice,
                        ),
                        (C[:, f].sum() / len(X), WORDS.by_all),
                    ],
                )
                for j, C in enumerate(clusters)
                for f in range(2)
            ),
            answer(
                "$J$",
                J,
                [
                    (sse(X, labels, old), WORDS.old_centers),
                    (np.sqrt(errors).sum(), WORDS.unsquared),
                ],
                lambda r: [r.squared_again(errors).sum()],
            ),
            answer(WORDS.movers_label, len(moved)),
        ],
        hint=WORDS.hint,
        solution=[
            WORDS.assignment_step,
            _assignment(X, old),
            WORDS.update_step,
            formulas(
                *(
                    rf"m_{j + 1}&=\frac1{len(C)}\binom{{{total(C[:, 0])}}}{{{total(C[:, 1])}}}\\&={vector(centers[j])}^\top"
                    for j, C in enumerate(clusters)
                )
            ),
            WORDS.distance_step,
            _assignment(X, centers),
            WORDS.error_step,
            formulas(
                f"J&={total(errors[labels == 0])}",
                rf"&\quad{{}}+{total(errors[labels == 1])}",
                f"&={num(J)}",
            ),
            WORDS.goes_on.format(movers=movers) if len(moved) else WORDS.converged,
        ],
    )
