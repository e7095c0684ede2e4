"""One step of EM for three coins."""

from functools import cache, partial

import numpy as np
from numpy.random import Generator

from lib._support.types import Floats
from lib.course.practice.fields import answer, calculation
from lib.course.practice.paper import Paper, Worked, on_paper
from lib.course.practice.roundoff import Rough, Rounding, any_of
from lib.course.practice.shares import rounded_share
from lib.course.practice.wording import passages
from lib.course.practice.writing import equals, formulas, num
from lib.course.quizzes.questions import Question
from lib.three_coins import e_step, joint, m_step

WORDS = passages("problems/three-coins")
SIDES = np.array([1.0, 0])


def _draw(rng: Generator) -> tuple[Floats, float, Floats]:
    while True:
        y = rng.integers(2, size=rng.integers(7, 11)).astype(float)
        tenths = rng.choice(np.arange(2, 9), 3, replace=False)
        pi, theta = tenths[0] / 10, tenths[1:] / 10
        # The prior and the counts must matter, and the start must not fit already.
        if (
            tenths[0] != 5
            and 2 <= y.sum() <= len(y) - 2
            and 2 * y.sum() != len(y)
            and abs(theta @ [pi, 1 - pi] - y.mean()) > 0.0501
        ):
            return y, pi, theta


def generate(rng: Generator) -> Question:
    """The responsibility for heads and for tails, then all three parameters."""
    y, pi, theta = _draw(rng)
    n, counts = len(y), np.array([y.sum(), len(y) - y.sum()])
    terms, gamma = joint(SIDES, pi, theta), e_step(SIDES, pi, theta)
    new_pi, new_theta = m_step(y, e_step(y, pi, theta))
    credited = counts * np.array([gamma, 1 - gamma])  # a row a coin: heads, tails

    @cache
    def rounded_update(r: Rounding) -> list[list[Rough]]:
        """For π and each θ. A coin's tosses are a sum, or n times its rounded share."""
        rounded = [any_of(r(rounded_share(each, 0, r))) for each in terms]
        by_b = r(counts * rounded)
        shares = [r.sum(by_b) / n, 1 - r.sum(counts - by_b) / n]
        share = r(any_of(shares))
        return [
            shares,
            *(
                [H / r(H + T), H / r(n * part)]
                for (H, T), part in [(by_b, share), (r(counts - by_b), 1 - share)]
            ),
        ]

    def routes(at: int, r: Rounding) -> list[Rough]:
        return rounded_update(r)[at]

    numbers = [
        *(
            answer(
                rf"$\gamma({num(side)})$",
                gamma[i],
                [
                    (1 - gamma[i], WORDS.other_coin),
                    (terms[i, 0], WORDS.not_normalized),
                    (e_step(SIDES, 0.5, theta)[i], WORDS.no_prior),
                ],
                partial(rounded_share, terms[i], 0),
            )
            for i, side in enumerate(SIDES)
        ),
        answer(
            WORDS.new_label.format(symbol=r"\pi"),
            new_pi,
            [(gamma.mean(), WORDS.no_counts), (n * new_pi, WORDS.size)],
            partial(routes, 0),
        ),
        *(
            answer(
                WORDS.new_label.format(symbol=rf"\theta_{coin}"),
                new_theta[j],
                [
                    (credited[j, 0] / n, WORDS.all_tosses),
                    (new_theta[1 - j], WORDS.other_coin),
                ],
                partial(routes, 1 + j),
            )
            for j, coin in enumerate("BC")
        ),
    ]
    return calculation(
        [
            WORDS.given,
            f"$$y=({','.join(map(num, y))})$$",
            WORDS.task,
            rf"$$\pi={num(pi)},\quad\theta_B={num(theta[0])},\quad\theta_C={num(theta[1])}$$",
        ],
        numbers,
        hint=formulas(
            r"\gamma(1)&=\frac{\pi\theta_B}{\pi\theta_B+(1-\pi)\theta_C}",
            r"\pi&\leftarrow\frac1n\sum_i\gamma(y_i)",
            r"\theta_B&\leftarrow\frac{\sum_i\gamma(y_i)\,y_i}{\sum_i\gamma(y_i)}",
        ),
        solution=on_paper(partial(_worked, counts, terms), numbers),
    )


def _worked(counts: Floats, terms: Floats, paper: Paper) -> Worked:
    exact = terms[:, 0] / terms.sum(axis=1)
    gamma = paper(exact)
    credited = counts * np.array([gamma, 1 - gamma])
    pi, theta = credited[0].sum() / counts.sum(), credited[:, 0] / credited.sum(axis=1)
    return [*gamma, pi, *theta], [
        WORDS.e_step,
        formulas(
            *(
                rf"\gamma({num(side)})&=\frac{{{num(b)}}}{{{num(b)}+{num(c)}}}{equals(g, paper.digits)}"
                for side, (b, c), g in zip(SIDES, terms, exact, strict=True)
            )
        ),
        WORDS.counts_step.format(heads=num(counts[0]), tails=num(counts[1])),
        formulas(
            *(
                rf"H_{coin}&\approx{paper.num(H)},\quad T_{coin}\approx{paper.num(T)}"
                for coin, (H, T) in zip("BC", credited, strict=True)
            )
        ),
        WORDS.m_step,
        formulas(
            rf"\pi&=(H_B+T_B)/{num(counts.sum())}\approx{paper.result(pi)}",
            *(
                rf"\theta_{coin}&=H_{coin}/(H_{coin}+T_{coin})\approx{paper.result(value)}"
                for coin, value in zip("BC", theta, strict=True)
            ),
        ),
    ]
