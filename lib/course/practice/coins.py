"""One step of EM for two coins."""

from functools import cache, partial

import numpy as np
from numpy.random import Generator

from lib._support.types import Floats
from lib.coins import FAIR, e_step, expected_counts, log_joint, m_step
from lib.course.practice.fields import answer, calculation
from lib.course.practice.paper import Paper, Worked, on_paper
from lib.course.practice.roundoff import Rough, Rounding, any_of
from lib.course.practice.shares import rounded_share
from lib.course.practice.wording import passages
from lib.course.practice.writing import equals, formulas, num, numbered
from lib.course.quizzes.questions import Question

WORDS = passages("problems/em")
LIKELIHOOD_DIGITS = 5  # all that they have; the task says not to round them


def _draw(rng: Generator) -> tuple[Floats, Floats, Floats]:
    tosses = int(rng.integers(4, 6))
    while True:
        heads = rng.choice(tosses + 1, 3, replace=False).astype(float)
        theta = rng.choice(np.arange(2, 9), 2, replace=False) / 10
        gamma = e_step(heads, tosses - heads, theta)[:, 0]
        lean = np.abs(gamma - 0.5)
        # Each coin wins a round, and no round is a toss-up or a certainty.
        if gamma.min() < 0.5 < gamma.max() and 0.031 < lean.min() < lean.max() < 0.471:
            return heads, tosses - heads, theta


def generate(rng: Generator) -> Question:
    """Responsibilities for three rounds, then the new chances of heads."""
    heads, tails, theta = _draw(rng)
    likelihoods = np.exp(log_joint(heads, tails, theta)) / FAIR
    gamma = e_step(heads, tails, theta)
    H, T = expected_counts(heads, tails, gamma)
    new = m_step(heads, tails, gamma)
    hard = m_step(heads, tails, gamma.round())
    heads_only = e_step(heads, 0 * tails, theta)

    @cache
    def rounded_gamma(i: int, r: Rounding) -> list[Rough]:
        return rounded_share(likelihoods[i], LIKELIHOOD_DIGITS, r)

    def rounded_theta(j: int, r: Rounding) -> list[Rough]:
        """From expected counts, or as the weighted mean of each round's share."""
        first = np.array([any_of(r(rounded_gamma(i, r))) for i in range(3)])
        weights, tosses = 1 - first if j else first, heads[0] + tails[0]
        counted, rounds = r.sum(weights * heads), r.sum(weights)
        return [
            counted / r(counted + r.sum(weights * tails)),
            counted / r.sum(weights * tosses),
            counted / r(rounds * tosses),
            r.sum(weights * heads / tosses) / rounds,
        ]

    numbers = [
        *(
            answer(
                rf"$\gamma_{{{i + 1}A}}$",
                gamma[i, 0],
                [
                    (gamma[i, 1], WORDS.other_coin),
                    (likelihoods[i, 0], WORDS.not_normalized),
                    (heads_only[i, 0], WORDS.no_tails),
                ],
                partial(rounded_gamma, i),
            )
            for i in range(3)
        ),
        *(
            answer(
                WORDS.theta_label.format(coin=coin),
                new[j],
                [
                    (hard[j], WORDS.hard),
                    (H[j] / (H + T).sum(), WORDS.all_tosses),
                    (new[1 - j], WORDS.other_coin),
                ],
                partial(rounded_theta, j),
            )
            for j, coin in enumerate("AB")
        ),
    ]
    return calculation(
        [
            WORDS.given,
            numbered({"h_i": heads, "t_i": tails}),
            WORDS.task,
            rf"$$\theta_A={num(theta[0])},\qquad\theta_B={num(theta[1])}$$",
        ],
        numbers,
        hint=formulas(
            r"P(x_i\mid A)&=\theta_A^{h_i}(1-\theta_A)^{t_i}",
            r"\gamma_{iA}&=\frac{P(x_i\mid A)}{P(x_i\mid A)+P(x_i\mid B)}",
            r"\theta_A&\leftarrow\frac{\sum_i\gamma_{iA}h_i}{\sum_i\gamma_{iA}(h_i+t_i)}",
        ),
        solution=on_paper(partial(_worked, heads, tails, theta, likelihoods), numbers),
    )


def _worked(
    heads: Floats, tails: Floats, theta: Floats, likelihoods: Floats, paper: Paper
) -> Worked:
    totals = likelihoods.sum(axis=1)
    first = paper(likelihoods[:, 0] / totals)
    gamma = {"A": first, "B": 1 - first}
    counts = {
        coin: (float(each @ heads), float(each @ tails)) for coin, each in gamma.items()
    }
    new = {coin: H / (H + T) for coin, (H, T) in counts.items()}
    return [*first, *new.values()], [
        WORDS.likelihood_step,
        formulas(
            *(
                rf"P(x_{i + 1}\mid {coin})&={num(theta[j])}^{num(heads[i])}\cdot{num(1 - theta[j])}^{num(tails[i])}\\&{equals(likelihoods[i, j], LIKELIHOOD_DIGITS)}"
                for i in range(3)
                for j, coin in enumerate("AB")
            )
        ),
        WORDS.e_step,
        numbered(
            {
                r"\sum": [num(each, LIKELIHOOD_DIGITS) for each in totals],
                **{rf"\gamma_{{i{coin}}}": paper.column(gamma[coin]) for coin in "AB"},
            }
        ),
        WORDS.counts_step,
        *(
            numbered(
                {
                    rf"\gamma_{{i{coin}}}h_i": paper.column(gamma[coin] * heads),
                    rf"\gamma_{{i{coin}}}t_i": paper.column(gamma[coin] * tails),
                }
            )
            for coin in "AB"
        ),
        WORDS.m_step,
        formulas(
            *(
                rf"\theta_{coin}&\approx\frac{{{paper.num(H)}}}{{{paper.num(H)}+{paper.num(T)}}}\approx{paper.result(new[coin])}"
                for coin, (H, T) in counts.items()
            )
        ),
    ]
