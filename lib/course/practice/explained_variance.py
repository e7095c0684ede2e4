"""Shares of the variance, and how many components a target needs."""

import numpy as np
from numpy.random import Generator

from lib._support.types import Floats
from lib.course.practice.fields import answer
from lib.course.practice.wording import passages
from lib.course.practice.writing import formulas, num, numbered, total
from lib.course.quizzes.questions import Question
from lib.pca import sorted_eigenpairs

WORDS = passages("problems/explained-variance")


def _draw(rng: Generator) -> tuple[Floats, int]:
    p = int(rng.integers(4, 7))
    variance = rng.choice([40, 50, 100, 200])
    target = int(rng.choice([75, 80, 85, 90, 95]))
    unit = rng.choice([1, 0.1])
    while True:
        parts = 1 + rng.multinomial(variance - p, rng.dirichlet(np.ones(p)))
        reached = 100 * np.sort(parts)[::-1].cumsum()
        is_open = reached[0] < target * variance < reached[-2]
        is_clear = len(set(parts)) == p and target * variance not in reached
        if is_open and is_clear and parts.argmax() > 0:
            return parts * unit, target


def generate(rng: Generator) -> Question:
    """Sort eigenvalues, add up their shares, and reach a target."""
    given, target = _draw(rng)
    eigenvalues, _ = sorted_eigenpairs(np.diag(given))
    shares = 100 * eigenvalues / eigenvalues.sum()
    reached = shares.cumsum()
    d = int(np.argmax(reached >= target)) + 1
    unsorted = 100 * given.cumsum() / given.sum()
    squared = 100 * np.cumsum(eigenvalues**2) / np.sum(eigenvalues**2)
    labels = [
        WORDS.first_label,
        WORDS.both_label,
    ]
    return Question(
        [
            WORDS.given,
            "$$" + r",\enspace ".join(map(num, given)) + "$$",
            WORDS.task.format(target=target),
        ],
        numbers=[
            *(
                answer(
                    label,
                    reached[j],
                    [
                        (unsorted[j], WORDS.unsorted),
                        (reached[j] / 100, WORDS.fraction),
                        (squared[j], WORDS.squared),
                    ],
                )
                for j, label in enumerate(labels)
            ),
            answer("$d$", d, [(d - 1, WORDS.one_short)]),
            answer(
                WORDS.loss_label,
                100 - reached[d - 1],
                [
                    (reached[d - 1], WORDS.kept),
                    (1 - reached[d - 1] / 100, WORDS.fraction),
                ],
            ),
        ],
        hint=WORDS.hint,
        solution=[
            WORDS.total_step,
            formulas(f"&{total(eigenvalues)}", f"&={num(eigenvalues.sum())}"),
            WORDS.share_step,
            numbered(
                {r"\lambda_j": eigenvalues, r"\%": shares, r"\sum\%": reached}, "j"
            ),
            WORDS.choice_step.format(target=target, d=d),
            rf"$$100\,\%-{num(reached[d - 1])}\,\%={num(100 - reached[d - 1])}\,\%$$",
        ],
    )
