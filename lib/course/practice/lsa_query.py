"""A query is placed in LSA's latent space, and finds its document."""

from functools import partial

import numpy as np
from numpy.random import Generator

from lib._support.types import Floats
from lib.course.practice.drawing import has_clear_minimum
from lib.course.practice.fields import answer, calculation
from lib.course.practice.paper import Paper, Worked, on_paper
from lib.course.practice.roundoff import Rough, Rounding
from lib.course.practice.wording import passages
from lib.course.practice.writing import equals, formulas, num, numbered, total
from lib.course.quizzes.questions import Question
from lib.lsa import cosine_similarity, fold_in, lengths

WORDS = passages("problems/lsa-query")
# Orthonormal pairs in tenths. For a table of counts, the first has one sign.
TOPICS = [
    [[1, 7, 1, 7], [7, 1, -7, -1]],
    [[2, 4, 4, 8], [4, 8, -2, -4]],
    [[1, 5, 5, 7], [7, 5, -5, -1]],
]


def _draw(rng: Generator) -> tuple[Floats, Floats, Floats]:
    V = rng.permutation(np.transpose(TOPICS[rng.integers(len(TOPICS))])) / 10
    while True:
        query = rng.permutation([0.0, 0, 1, int(rng.integers(1, 3))])[None]
        Z = np.column_stack([rng.integers(1, 7, 3), rng.integers(-3, 4, 3)]).astype(
            float
        )
        z = fold_in(query, V)
        cosines = cosine_similarity(z, Z)[0]
        # Long documents must not win, and forgetting a length must show.
        if (
            has_clear_minimum(-cosines, 0.03)
            and has_clear_minimum(-Z @ z[0])
            and cosines.argmax() != (Z @ z[0]).argmax()
            and np.abs(cosines).min() > 0.2
            and np.abs(np.append(lengths(Z), lengths(z)) - 1).min() > 0.15
        ):
            return V, query[0], Z


def generate(rng: Generator) -> Question:
    """The query's coordinates, its cosine with three documents, and the best."""
    V, query, Z = _draw(rng)
    z = fold_in(query[None], V)[0]
    dots, cosines = Z @ z, cosine_similarity(z[None], Z)[0]
    length, sizes = np.sqrt(z @ z), lengths(Z)

    def routes(i: int, r: Rounding) -> list[Rough]:
        """By both lengths at once or in turn, under one root, or by unit vectors."""
        a, b = r(length), r(sizes[i])
        return [
            dots[i] / r(a * b),
            r(dots[i] / a) / b,
            r(dots[i] / b) / a,
            dots[i] / r(length * sizes[i]),
            r.sum(r(z / a) * r(Z[i] / b)),
        ]

    numbers = [
        *(
            answer(
                WORDS.code_label.format(j=j + 1),
                z[j],
                [(V[query > 0, j].sum(), WORDS.no_counts)],
            )
            for j in (0, 1)
        ),
        *(
            answer(
                rf"$\cos(z,z_{i + 1})$",
                cosines[i],
                [
                    (dots[i], WORDS.lengths),
                    (dots[i] / sizes[i], WORDS.lengths),
                    (dots[i] / (length * sizes[i]) ** 2, WORDS.no_root),
                ],
                partial(routes, i),
            )
            for i in range(3)
        ),
        answer(
            WORDS.best_label,
            1 + int(cosines.argmax()),
            [(1 + int(dots.argmax()), WORDS.by_dot)],
        ),
    ]
    return calculation(
        [
            WORDS.given,
            numbered({"v_1": V[:, 0], "v_2": V[:, 1], "x": query}, "j"),
            WORDS.documents,
            numbered({"z_{i1}": Z[:, 0], "z_{i2}": Z[:, 1]}),
            WORDS.task,
        ],
        numbers,
        hint=formulas(
            r"z&=V_2^\top x", r"\cos(z,z_i)&=\frac{z^\top z_i}{\|z\|\,\|z_i\|}"
        ),
        solution=on_paper(
            partial(_worked, (query[:, None] * V)[query > 0], Z), numbers
        ),
    )


def _worked(terms: Floats, Z: Floats, paper: Paper) -> Worked:
    """``terms`` holds the products that add up to the query's coordinates."""
    z = terms.sum(axis=0)
    length, sizes = np.sqrt(z @ z), lengths(Z)
    cosines = Z @ z / (paper(length) * paper(sizes))
    best = 1 + int(cosines.argmax())
    return [*z, *cosines, best], [
        WORDS.fold_step,
        formulas(
            *(rf"v_{j + 1}^\top x&={total(terms[:, j])}={num(z[j])}" for j in (0, 1)),
            rf"\|z\|&=\sqrt{{{num(z @ z)}}}{equals(length, paper.digits)}",
        ),
        WORDS.cosine_step,
        numbered(
            {
                r"z^\top z_i": Z @ z,
                r"\Vert z_i\Vert": paper.column(sizes),
                r"\cos": [paper.result(each) for each in cosines],
            }
        ),
        WORDS.best_step.format(best=best),
    ]
