"""Min-max scaling, and the distances before and after it."""

import numpy as np
from numpy.random import Generator
from scipy.spatial.distance import cdist

from lib._support.languages import Text
from lib._support.types import Floats
from lib.course.practice.drawing import has_clear_minimum
from lib.course.practice.fields import answer, calculation
from lib.course.practice.wording import passages
from lib.course.practice.writing import (
    equals,
    factor,
    formulas,
    num,
    numbered,
    points,
)
from lib.course.quizzes.questions import Question
from lib.scaling import to_unit_interval

WORDS = passages("problems/min-max")

# The story, then the possible minima and spans of each of its two features.
STORIES = [
    (
        WORDS.customers,
        [([18, 20, 25], [20, 30, 40, 50]), ([1000, 1500, 2000], [2000, 3000, 4000])],
    ),
    (
        WORDS.flats,
        [([400, 500, 600], [500, 1000]), ([30, 40, 45], [40, 50, 60])],
    ),
    (
        WORDS.parcels,
        [([10, 15, 20], [20, 40, 50]), ([200, 500, 800], [1000, 2000, 4000])],
    ),
]


def _draw(rng: Generator) -> tuple[Text, Floats]:
    story, features = STORIES[rng.integers(len(STORIES))]
    low, span = np.array([[rng.choice(each) for each in f] for f in features]).T
    changes = rng.random() < 0.8  # most problems should show that scaling matters
    while True:
        # The first sample is no extreme, so that scaling it takes a calculation.
        inner = [rng.choice(np.arange(1, 10), 2, replace=False) for _ in features]
        tenths = np.array([[a, *rng.permutation([0, b, 10])] for a, b in inner]).T
        X = low + tenths * span / 10
        scaled = to_unit_interval(X)
        before, after = _from_first(X), _from_first(scaled)
        if (before.argmin() != after.argmin()) != changes:
            continue
        # The unscaled neighbour must show without a calculator.
        is_plain = has_clear_minimum(before, span.max() / 20)
        if is_plain and has_clear_minimum(after, 0.03):
            return story, X


def _from_first(X: Floats, metric: str = "euclidean") -> Floats:
    return cdist(X[:1], X[1:], metric)[0]


def generate(rng: Generator) -> Question:
    """Scale four samples, and find the first one's neighbour before and after."""
    story, X = _draw(rng)
    low, high = X.min(axis=0), X.max(axis=0)
    scaled = to_unit_interval(X)
    raw, distances = _from_first(X), _from_first(scaled)
    before, after = int(raw.argmin()) + 2, int(distances.argmin()) + 2
    manhattan = _from_first(scaled, "cityblock")

    def worked(prime: str, data: Floats, digits: int) -> str:
        return formulas(
            *(
                rf"\|x{prime}_1-x{prime}_{i}\|&=\sqrt{{{factor(abs(a))}^2+{factor(abs(b))}^2}}\\&{equals(distance, digits)}"
                for i, (a, b), distance in zip(
                    (2, 3, 4), data[1:] - data[0], _from_first(data), strict=True
                )
            )
        )

    return calculation(
        [
            story,
            points(X),
            WORDS.task,
        ],
        numbers=[
            *(
                answer(
                    f"$x'_{{1{j + 1}}}$",
                    scaled[0, j],
                    [
                        ((X[0, j] - low[j]) / high[j], WORDS.by_maximum),
                        (X[0, j] / (high[j] - low[j]), WORDS.not_shifted),
                    ],
                )
                for j in range(2)
            ),
            *(
                answer(
                    rf"$\|x'_1-x'_{i + 2}\|$",
                    distance,
                    [(distance**2, WORDS.no_root), (manhattan[i], WORDS.manhattan)],
                )
                for i, distance in enumerate(distances)
            ),
            answer(
                WORDS.before_label,
                before,
                [
                    (
                        after,
                        WORDS.scaled_neighbor,
                    )
                ],
            ),
            answer(
                WORDS.after_label,
                after,
                [
                    (
                        before,
                        WORDS.raw_neighbor,
                    )
                ],
            ),
        ],
        hint=r"$$x'=\frac{x-x_{\min}}{x_{\max}-x_{\min}}$$",
        solution=[
            WORDS.scaling_step,
            formulas(
                *(
                    rf"x'_{{i{j + 1}}}&=\frac{{x_{{i{j + 1}}}-{num(low[j])}}}{{{num(high[j])}-{num(low[j])}}}"
                    for j in range(2)
                )
            ),
            numbered({"x'_{i1}": scaled[:, 0], "x'_{i2}": scaled[:, 1]}),
            WORDS.scaled_distance_step.format(after=after),
            worked("'", scaled, 3),
            WORDS.raw_distance_step.format(before=before),
            worked("", X, 0),
        ],
    )
