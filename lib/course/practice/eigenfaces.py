"""Project a photo of four pixels onto two eigenfaces, and recognise it."""

import numpy as np
from numpy.random import Generator

from lib._support.types import Floats
from lib.course.practice.drawing import grid_points, has_clear_minimum
from lib.course.practice.fields import answer, calculation
from lib.course.practice.wording import passages
from lib.course.practice.writing import (
    factor,
    formulas,
    num,
    numbered,
    total,
    vector,
)
from lib.course.quizzes.questions import Question
from lib.eigenfaces import nearest_face
from lib.pca import project, reconstruct

WORDS = passages("problems/eigenfaces")

# Orthonormal columns: brightness, left–right, top–bottom and the diagonals.
PATTERNS = np.array([[1, 1, 1, 1], [1, -1, 1, -1], [1, 1, -1, -1], [1, -1, -1, 1]]) / 2


def _draw(rng: Generator) -> tuple[Floats, Floats, Floats, Floats]:
    W = PATTERNS[:, rng.choice(4, 2, replace=False)]
    while True:
        mean = rng.integers(3, 8, 4).astype(float)
        x = rng.integers(0, 10, 4).astype(float)
        known = grid_points(rng, 3, 11) - 5
        z = project(x - mean, W)
        squared = ((known - z) ** 2).sum(axis=1)
        rebuilt = reconstruct(z, W, mean)
        is_lossy = (rebuilt != x).any() and rebuilt.min() >= 0
        if z.all() and not (z % 1).any() and is_lossy and has_clear_minimum(squared):
            return x, mean, W, known


def generate(rng: Generator) -> Question:
    """Scores, reconstruction, its error, and the nearest known face."""
    x, mean, W, known = _draw(rng)
    z = project(x - mean, W)
    rebuilt = reconstruct(z, W, mean)
    error = np.sum((x - rebuilt) ** 2)
    person = nearest_face(z[None], known)[0] + 1
    pixel = rng.choice(np.flatnonzero(rebuilt != x))
    return calculation(
        [
            WORDS.given,
            numbered({"x": x, r"\bar x": mean, "w_1": W[:, 0], "w_2": W[:, 1]}, "j"),
            WORDS.known_faces,
            numbered({"z_{i1}": known[:, 0], "z_{i2}": known[:, 1]}),
            WORDS.task,
        ],
        numbers=[
            *(
                answer(
                    WORDS.score_label.format(j=j + 1),
                    z[j],
                    [(project(x, W)[j], WORDS.not_centered), (-z[j], WORDS.reversed)],
                )
                for j in range(2)
            ),
            answer(
                WORDS.pixel_label.format(pixel=pixel + 1),
                rebuilt[pixel],
                [((rebuilt - mean)[pixel], WORDS.no_mean), (x[pixel], WORDS.original)],
            ),
            answer(
                r"$\|x-\hat x\|^2$",
                error,
                [(np.sqrt(error), WORDS.root)],
                lambda r: [r.squared_again(error)],
            ),
            answer(WORDS.person_label, person),
        ],
        hint=r"$$z=W^\top(x-\bar x),\qquad\hat x=\bar x+Wz$$",
        solution=[
            WORDS.projection_step,
            formulas(
                rf"\tilde x&=x-\bar x={vector(x - mean)}^\top",
                *(
                    rf"w_{j + 1}^\top\tilde x&=\tfrac{{{total((x - mean) * 2 * W[:, j])}}}2={num(z[j])}"
                    for j in range(2)
                ),
            ),
            WORDS.reconstruction_step,
            rf"$$\hat x=\bar x+{factor(z[0])}\cdot w_1+{factor(z[1])}\cdot w_2$$",
            numbered(
                {
                    "Wz": rebuilt - mean,
                    r"\hat x": rebuilt,
                    r"(x-\hat x)^2": (x - rebuilt) ** 2,
                },
                "j",
            ),
            rf"$$\|x-\hat x\|^2={num(error)}$$",
            WORDS.recognition_step.format(person=person),
            formulas(
                *(
                    rf"\|z-z_{i + 1}\|^2&={factor(a)}^2+{factor(b)}^2={num(a * a + b * b)}"
                    for i, (a, b) in enumerate(z - known)
                )
            ),
        ],
    )
