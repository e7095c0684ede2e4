"""The chapters' calculations state their conventions and take honest rounding."""

from functools import cache

import numpy as np
import pytest

from lib.course.quizzes.questions import parts_of
from tests.book.notebooks import NOTEBOOKS, questions
from tests.course.solvers import dot, german
from tests.course.students import Hands, shares, unit_eigenvector

# A student returns what goes into each field, or None where nothing can be rounded.


def five_points(r):
    w = unit_eigenvector(r, np.array([[2.5, 2], [2, 2.5]]))
    score = r.either(r.add([2 * w[0], w[1]]), 3 / r(2**0.5))
    return None, None, None, None, score


def forward_pass(r):
    return None, None, r.either(5 / 3, r.add([1 / 3, 4 / 3]), 5 * r(1 / 3))


def nearest_customer(r):
    return None, None, None, r.norm([1, r(0.00075)]), r.norm([0.3, 0.4])


def kmeans_plane(r):
    X = [(1, 1), (4, 1), (1, 4), (8, 5), (9, 3)]
    J = sum(map(r.square, X, 3 * [(2, 2)] + 2 * [(8.5, 4)]))
    return None, r.square(X[1], (1, 2.5)), None, None, J


def seeding(r):
    X = [(0, 0), (1, 1), (0, 3), (4, 2), (5, 2)]
    first = [r.square(x, X[0]) for x in X]
    then = [np.minimum(d, r.square(x, X[3])) for x, d in zip(X, first, strict=True)]
    return sum(first), first[3] / sum(first), then[2] / sum(then)


def mds(r):
    starts = [(-5, -2, 7), (r(-5 / 7), r(-2 / 7), 1), (-1, -0.4, 1.4)]
    entry = r(r.either(*(v[2] / r.norm(v) for v in starts)))
    return None, None, None, None, r(78**0.5) * entry


def lle_weights(r):
    near, far, both = r.norm([2, 1]), r.norm([6, 3]), r.norm([8, 4])
    weight = r(far / r.either(both, near + far))
    return weight, 10 * weight + 30 * (1 - weight)


def first_layer(r, X, u, sigma, v):
    """The entries of σuvᵀ, and the sum of their squared errors."""
    layer = {
        (i, j): r(
            r.either(
                r(sigma * u[i]) * v[j], sigma * r(u[i] * v[j]), r(dot(X[i], v)) * v[j]
            )
        )
        for i, j in np.ndindex(X.shape)
    }
    return layer, r.add((X[at] - each) ** 2 for at, each in layer.items())


def svd(r):
    X = np.array([[3, 0], [4, 5]])
    sigma, v = r(45**0.5), unit_eigenvector(r, X.T @ X)
    other_u = unit_eigenvector(r, np.array([[9, 12], [12, 41]]))
    u = [r.either(r(r(dot(x, v)) / sigma), b) for x, b in zip(X, other_u, strict=True)]
    layer, by_entries = first_layer(r, X, u, sigma, v)
    error = r.either(by_entries, r(5**0.5) ** 2, 50 - sigma**2)
    return sigma, v[0], u[1], layer[0, 0], error


def three_photos(r):
    entry, sigma = r(1 / r(2**0.5)), r(50**0.5)
    w = [r(r(each * entry) / sigma) for each in (2, 4, -4, 8)]
    return None, None, sigma**2 / 2, w[3], r.add(np.c_[[2, 1, -1, 1]] * w), None


def lsa(r):
    X = np.array([[1, 0, 2], [0, 1, 2]])
    u, length = unit_eigenvector(r, X @ X.T), r(18**0.5)
    v = [r(r.either(r(dot(column, u)) / 3, sum(column) / length)) for column in X.T]
    layer, error = first_layer(r, X, u, 3, v)
    query = r.either(v[0] + v[2], 5 / length, 5 * r(1 / length))
    return 4 / r(r.norm(X[0]) * r.norm(X[1])), None, layer[0, 1], error, query


def two_coins(r):
    likely, even, unlikely = r(9 / 16), r(3 / 16), r(1 / 16)
    HH, TT = shares(r, likely, unlikely), shares(r, unlikely, likely)
    HT = r(even / (even + even))
    H, T = (
        [r(weight * g + HT) for g in rounds] for weight, rounds in [(4, HH), (2, TT)]
    )
    return HH[0], HT, H[0], H[0] / (H[0] + T[0]), H[1] / (H[1] + T[1])


def gan(r):
    best = r(1 / 3)
    real, fake = r(-np.log(best)), r(-np.log(r.either(1 - best, 2 / 3)))
    return best, None, real, r(real / 2) + fake


STUDENTS = {
    "pca-five-points-by-hand": five_points,
    "autoencoder-forward-pass-by-hand": forward_pass,
    "clustering-nearest-customer": nearest_customer,
    "kmeans-plane-by-hand": kmeans_plane,
    "variants-seeding-by-hand": seeding,
    "embedding-mds-by-hand": mds,
    "embedding-lle-weights": lle_weights,
    "eigenfaces-svd-by-hand": svd,
    "eigenfaces-three-photos-by-hand": three_photos,
    "lsa-rank-one-by-hand": lsa,
    "em-one-iteration-by-hand": two_coins,
    "gan-best-discriminator-by-hand": gan,
}
CONVENTIONS = {
    "reduction-distances-by-hand": "euklidisch",
    "pca-five-points-by-hand": "Nenner $n-1$",
    "autoencoder-forward-pass-by-hand": "über die Merkmale",
    "clustering-nearest-customer": "euklidisch",
    "variants-three-centres": "Betrag der Differenz",
    "methods-dbscan-by-hand": "höchstens",
    "methods-ward-by-hand": "Fehlerquadratsumme",
    "embedding-nmf-update-by-hand": r"\|X-ZH\|_F^2",
    "embedding-mds-by-hand": "quadrierten Abstände",
    "eigenfaces-svd-by-hand": r"X_1=\sigma_1u_1v_1^\top",
    "eigenfaces-three-photos-by-hand": "Nenner $n-1$",
    "eigenfaces-variance-from-singular-values": "Nenner $n-1$",
    "lsa-rank-one-by-hand": "Skalarprodukt mit",
    "gan-best-discriminator-by-hand": r"-\log\mathcal D^*",
}


@cache
def calculations():
    asked = (each for path in NOTEBOOKS for each in questions(path))
    return {each.id: each for each in asked if each.numbers}


def wording(question):
    return " ".join(map(german, parts_of(question.prompt)))


@pytest.mark.parametrize("name", STUDENTS)
def test_every_way_of_rounding_passes(name):
    r = Hands()
    for _ in range(10):  # each time, the students decide differently
        results = STUDENTS[name](r)
        for field, result in zip(calculations()[name].numbers, results, strict=True):
            if result is not None:
                error = np.abs(r(result) - field.value).max()
                assert error <= field.tolerance + 1e-9, german(field.label)


def test_no_slip_can_be_rounded_into_a_right_answer():
    for question in calculations().values():
        for field in question.numbers:
            gaps = [abs(wrong - field.value) for wrong in field.mistakes]
            assert all(gap > 2 * field.tolerance for gap in gaps), question.id


@pytest.mark.parametrize("name", CONVENTIONS)
def test_a_calculation_states_its_convention(name):
    assert CONVENTIONS[name] in wording(calculations()[name])


def test_no_calculation_asks_for_a_fraction_which_moodle_would_refuse():
    assert not [name for name, q in calculations().items() if "Bruch" in wording(q)]
