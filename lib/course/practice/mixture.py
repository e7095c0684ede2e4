"""One step of EM for a mixture of two Gaussians on the line."""

from functools import cache, partial

import numpy as np
from numpy.random import Generator

from lib._support.types import Floats
from lib.course.practice.fields import answer, calculation
from lib.course.practice.paper import Paper, Worked, on_paper
from lib.course.practice.roundoff import Rough, Rounding, any_of
from lib.course.practice.shares import rounded_share
from lib.course.practice.wording import passages
from lib.course.practice.writing import formulas, numbered
from lib.course.quizzes.questions import Question
from lib.mixture import Mixture, e_step, log_joint, m_step

WORDS = passages("problems/mixture")
DENSITY_DIGITS = 4  # as the task asks, since densities are small


def _draw(rng: Generator) -> tuple[Floats, Mixture]:
    while True:
        X = np.sort(rng.choice(7, 3, replace=False)).astype(float)[:, None]
        means = np.sort(rng.choice(7, 2, replace=False)).astype(float)[:, None]
        variances = rng.choice([1.0, 2, 4], 2, replace=False)
        weight = rng.choice([2, 3, 4, 6, 7, 8]) / 10
        theta = Mixture(np.array([weight, 1 - weight]), means, variances[:, None, None])
        gamma = e_step(X, theta)[0][:, 0]
        lean = np.abs(gamma - 0.5)
        # Each component wins a point; no point is a toss-up, a certainty or far out.
        if (
            gamma.min() < 0.5 < gamma.max()
            and 0.051 < lean.min() < lean.max() < 0.451
            and np.abs(X - means.T).max() <= 4
            and _slips_show(X, theta)
        ):
            return X, theta


def _slips_show(X: Floats, theta: Mixture) -> bool:
    """Whether the old mean, hard labels and the other weight give other results."""
    gamma = e_step(X, theta)[0]
    new, hard = _asked(m_step(X, gamma)), _asked(m_step(X, gamma.round()))
    gaps = [(new[1] - theta.means[0, 0]) ** 2, *(new - hard)[1:3], 2 * new[0] - 1]
    return bool(np.abs(gaps).min() > 0.05)


def _asked(theta: Mixture) -> Floats:
    """π₁, m₁, m₂ and s₁²."""
    return np.array([theta.weights[0], *theta.means[:, 0], theta.covariances[0, 0, 0]])


def generate(rng: Generator) -> Question:
    """Responsibilities for three points, then a weight, the means and a variance."""
    X, theta = _draw(rng)
    x, means, variances = X[:, 0], theta.means[:, 0], theta.covariances[:, 0, 0]
    joint, gamma = np.exp(log_joint(X, theta)), e_step(X, theta)[0]
    new = _asked(m_step(X, gamma))
    hard = _asked(m_step(X, gamma.round()))
    sizes, sums = gamma.sum(axis=0), x @ gamma
    scatter = gamma[:, 0] * (x - new[1]) ** 2

    def first_share(terms: Floats) -> Floats:
        return np.asarray(terms[:, 0] / terms.sum(axis=1))

    @cache
    def gamma_routes(i: int, r: Rounding) -> list[Rough]:
        """With the factor 1/√(2π), which cancels, or without it."""
        small = partial(r, at_least=DENSITY_DIGITS)
        bells = small(np.exp(-((x[i] - means) ** 2) / (2 * variances)))
        results = []
        for spread in (2 * np.pi * variances, variances):
            heights = small(1 / small(np.sqrt(small(spread))))
            terms = [
                any_of([weight * small(height * bell), small(weight * height) * bell])
                for weight, height, bell in zip(
                    theta.weights, heights, bells, strict=True
                )
            ]
            results += rounded_share(terms, DENSITY_DIGITS, r)
        return results

    @cache
    def rounded_update(r: Rounding) -> list[list[Rough]]:
        """For π₁, m₁, m₂ and s₁². The divisor is a sum, or 3 times the rounded π."""
        first = np.array([any_of(r(gamma_routes(i, r))) for i in range(3)])
        size = r.sum(first)
        divisors = [size, 3 * r(size / 3)]
        sums = r.sum(first * x), r.sum((1 - first) * x)
        centers = [sums[0] / n for n in divisors], [sums[1] / (3 - n) for n in divisors]
        spread = r.sum(first * r((x - r(any_of(centers[0]))) ** 2))
        return [[size / 3], *centers, [spread / n for n in divisors]]

    def theta_routes(at: int, r: Rounding) -> list[Rough]:
        return rounded_update(r)[at]

    slips = [
        [(sizes[0], WORDS.size), (1 - new[0], WORDS.other)],
        *([(sums[j] / 3, WORDS.by_n), (hard[1 + j], WORDS.hard)] for j in (0, 1)),
        [
            (gamma[:, 0] @ (x - means[0]) ** 2 / sizes[0], WORDS.old_mean),
            (scatter.sum() / 3, WORDS.by_n),
        ],
    ]
    numbers = [
        *(
            answer(
                rf"$\gamma_{{{i + 1}1}}$",
                gamma[i, 0],
                [
                    (gamma[i, 1], WORDS.other),
                    (first_share(joint / theta.weights)[i], WORDS.no_weights),
                    (first_share(joint * np.sqrt(variances))[i], WORDS.no_factor),
                ],
                partial(gamma_routes, i),
            )
            for i in range(3)
        ),
        *(
            answer(
                WORDS.new_label.format(symbol=symbol),
                new[at],
                slips[at],
                partial(theta_routes, at),
            )
            for at, symbol in enumerate([r"\pi_1", "m_1", "m_2", "s_1^2"])
        ),
    ]
    return calculation(
        [
            WORDS.given,
            numbered({"x_i": x}),
            WORDS.task,
            numbered({r"\pi_j": theta.weights, "m_j": means, "s_j^2": variances}, "j"),
        ],
        numbers,
        hint=formulas(
            r"u_{ij}&=\frac{\pi_j}{\sqrt{2\pi s_j^2}}\,e^{-(x_i-m_j)^2/(2s_j^2)}",
            r"\gamma_{ij}&=\frac{u_{ij}}{u_{i1}+u_{i2}},\quad n_j=\sum_i\gamma_{ij}",
            r"\pi_j&\leftarrow\frac{n_j}n,\quad m_j\leftarrow\frac1{n_j}\sum_i\gamma_{ij}x_i",
            r"s_j^2&\leftarrow\frac1{n_j}\sum_i\gamma_{ij}(x_i-m_j)^2",
        ),
        solution=on_paper(partial(_worked, x, joint), numbers),
    )


def _worked(x: Floats, joint: Floats, paper: Paper) -> Worked:
    u = paper(100 * joint)  # so that the small ones keep enough digits
    first = paper(u[:, 0] / u.sum(axis=1))
    gamma = np.column_stack([first, 1 - first])
    sizes, sums = gamma.sum(axis=0), x @ gamma
    weight, means = sizes[0] / 3, sums / sizes
    squares = paper((x - paper(means[0])) ** 2)
    scatter = paper(first * squares)
    variance = scatter.sum() / sizes[0]
    n_1, n_2 = paper.column(sizes)
    return [*first, weight, paper(means[0]), means[1], variance], [
        WORDS.e_step,
        numbered({rf"100\,u_{{i{j + 1}}}": paper.column(u[:, j]) for j in (0, 1)}),
        numbered({rf"\gamma_{{i{j + 1}}}": paper.column(gamma[:, j]) for j in (0, 1)}),
        WORDS.m_step,
        formulas(
            rf"n_1&\approx{n_1}",
            rf"n_2&\approx{n_2}",
            rf"\pi_1&\approx{n_1}/3\approx{paper.result(weight)}",
            rf"m_1&\approx\frac{{{paper.num(sums[0])}}}{{{n_1}}}\approx{paper.num(means[0])}",
            rf"m_2&\approx\frac{{{paper.num(sums[1])}}}{{{n_2}}}\approx{paper.result(means[1])}",
        ),
        WORDS.variance_step,
        numbered(
            {
                "(x_i-m_1)^2": paper.column(squares),
                r"\gamma_{i1}(x_i-m_1)^2": paper.column(scatter),
            }
        ),
        rf"$$s_1^2\approx{paper.num(scatter.sum())}/{n_1}\approx{paper.result(variance)}$$",
    ]
