"""The centre of one cluster under k-medians and under k-medoids."""

import numpy as np
from numpy.random import Generator
from scipy.spatial.distance import cdist

from lib import kmeans, kmedians, kmedoids
from lib._support.types import Floats
from lib.course.practice.drawing import grid_points, has_clear_minimum
from lib.course.practice.fields import answer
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

WORDS = passages("problems/medians-medoids")


def _draw(rng: Generator) -> Floats:
    n = int(rng.choice([4, 5, 5]))
    while True:
        X = grid_points(rng, n, 8)
        X[rng.integers(n), rng.integers(2)] += rng.integers(12, 20)  # an outlier
        median = kmedians.update(X, np.zeros(n, dtype=np.intp), 1)
        sums = cdist(X, X, "cityblock").sum(axis=1)
        # The medoid must pay a price for being a sample.
        if has_clear_minimum(sums) and sums.min() > np.abs(X - median).sum():
            return X


def generate(rng: Generator) -> Question:
    """Find the median and the medoid of a cluster with an outlier."""
    X = _draw(rng)
    n = len(X)
    labels = np.zeros(n, dtype=np.intp)
    mean, median = kmeans.update(X, labels, 1), kmedians.update(X, labels, 1)
    cost = kmedians.absolute_error(X, labels, median)
    D = cdist(X, X, "cityblock")
    medoid = kmedoids.best_addition(D, [])
    medoid_cost = kmedoids.total_distance(D, [medoid])
    unsorted_middle = X[[(n - 1) // 2, n // 2]].mean(axis=0)
    to_mean = cdist(mean, X)[0].round(8)
    return Question(
        [
            WORDS.given,
            points(X),
            WORDS.task,
        ],
        numbers=[
            *(
                answer(
                    WORDS.median_label.format(feature=f + 1),
                    median[0, f],
                    [(mean[0, f], WORDS.mean), (unsorted_middle[f], WORDS.unsorted)],
                )
                for f in range(2)
            ),
            answer(
                WORDS.median_cost_label,
                cost,
                [(cdist(median, X).sum(), WORDS.euclidean)],
            ),
            answer(
                WORDS.medoid_label,
                medoid + 1,
                [(to_mean.argmin() + 1, WORDS.near_mean)],
            ),
            answer(
                WORDS.medoid_cost_label,
                medoid_cost,
                [(cdist(X, X)[medoid].sum(), WORDS.euclidean)],
            ),
        ],
        hint=WORDS.hint,
        solution=[
            WORDS.median_step,
            formulas(
                *(
                    rf"{vector(np.sort(X[:, f]))}&\to{num(median[0, f])}"
                    for f in range(2)
                )
            ),
            f"$${total(cdist(median, X, 'cityblock')[0])}={num(cost)}$$",
            WORDS.medoid_step.format(medoid=medoid + 1),
            numbered({f"x_{i + 1}": D[i] for i in range(n)} | {r"\sum": D.sum(axis=1)}),
            WORDS.comparison,
            rf"$$\bar x={vector(mean[0])}^\top$$",
        ],
    )
