"""The textbook's mock exam: its points, and the formulas it derives."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import minimize
from scipy.special import softmax
from scipy.stats import norm

from lib import mixture
from lib.course.practice import textbook_questions
from lib.course.quizzes.quizzes import quiz_html
from tests.book.notebooks import LESSONS, outline
from tests.course.test_practice_pages import assert_well_written


@pytest.mark.parametrize("number", range(1, 5))
def test_a_paper_has_the_stated_points(number):
    paper = textbook_questions(number)
    short, calculations, derivations = paper[:5], paper[5:10], paper[10:]
    assert sum(each.points for each in short if len(each.criteria) == 3) == 30
    assert sum(each.points for each in calculations if each.numbers) == 40
    assert sum(each.points for each in derivations if len(each.criteria) == 5) == 30
    assert not any(each.hint for each in paper)
    assert_well_written(quiz_html(*paper, graded=True))


def test_the_two_papers_of_the_site_share_no_question():
    both = [*textbook_questions(1), *textbook_questions(2)]
    assert len({each.id.split("/")[-1] for each in both}) == len(both)


def test_every_question_asks_about_a_section_of_the_textbooks_route():
    route = {
        part.link
        for path in LESSONS
        for part in outline(path).sections
        if "textbook" in part.routes
    }
    asked = {each.reread.target for n in (1, 2) for each in textbook_questions(n)}
    assert not asked - route


def test_the_sum_of_squares_splits_at_the_mean():
    m, *C = np.random.default_rng(0).normal(size=(6, 3))
    center = np.mean(C, axis=0)
    split = np.sum((C - center) ** 2) + len(C) * np.sum((center - m) ** 2)
    assert np.sum((C - m) ** 2) == pytest.approx(split)


def test_the_small_matrix_gives_a_unit_eigenvector():
    X = np.random.default_rng(0).normal(size=(4, 9))
    X -= X.mean(axis=0)
    squares, U = np.linalg.eigh(X @ X.T)
    w = X.T @ U[:, -1] / np.sqrt(squares[-1])
    assert_allclose(np.cov(X.T) @ w, squares[-1] / 3 * w)
    assert_allclose([w @ w, squares[0]], [1, 0], atol=1e-12)


def test_the_mixtures_updates_maximise_q():
    rng = np.random.default_rng(0)
    X, gamma = rng.normal(size=(8, 1)), rng.dirichlet([1, 1], 8)

    def minus_q(free):
        logits, m, log_s = free.reshape(3, 2)
        logs = np.log(softmax(logits)) + norm.logpdf(X, m, np.exp(log_s))
        return -np.sum(gamma * logs)

    logits, m, log_s = minimize(minus_q, np.zeros(6)).x.reshape(3, 2)
    derived = [each.ravel() for each in mixture.m_step(X, gamma)]
    assert_allclose(derived, [softmax(logits), m, np.exp(2 * log_s)], atol=1e-4)
