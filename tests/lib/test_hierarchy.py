"""Agglomerative clustering against SciPy and exact fractions, and with other steps."""

from fractions import Fraction
from functools import wraps
from itertools import combinations

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.cluster import hierarchy as scipy_hierarchy
from sklearn.cluster import AgglomerativeClustering

from lib import hierarchy
from lib.hierarchy import agglomerate, cluster_labels, cut, linkage_matrix

POINTS = [1, 2, 4, 8, 13]
every_linkage = pytest.mark.parametrize(
    "name", ["single", "complete", "average", "ward"]
)


def scattered(seed):
    rng = np.random.default_rng(seed)
    return rng.normal(size=(rng.integers(8, 40), rng.choice([1, 2, 5, 20])))


def on_a_grid(seed, p):
    """Few different whole numbers: duplicates, and ties in most rounds."""
    return np.random.default_rng(seed).integers(0, 9, (14, p))


def centroid(A, B, D):
    return np.linalg.norm(A.mean(axis=0) - B.mean(axis=0))


def exact_linkage(name, A, B):
    """On a line. For Ward it is ΔJ, which orders the pairs as its root does."""
    gaps = [abs(a - b) for a in A for b in B]
    shift = Fraction(sum(A), len(A)) - Fraction(sum(B), len(B))
    return {
        "single": min(gaps),
        "complete": max(gaps),
        "average": Fraction(sum(gaps), len(gaps)),
        "ward": Fraction(len(gaps), len(A) + len(B)) * shift**2,
    }[name]


@every_linkage
def test_the_tree_is_scipys_and_its_cuts_are_scikit_learns(name):
    for seed in range(15):
        X, k = scattered(seed), 1 + seed % 8
        tree = linkage_matrix(X, getattr(hierarchy, name))
        assert_allclose(tree, scipy_hierarchy.linkage(X, name), rtol=1e-9)
        ours, theirs = cut(tree, k), AgglomerativeClustering(k, linkage=name).fit(X)
        assert list(dict.fromkeys(ours)) == list(range(k))
        assert len(set(zip(ours, theirs.labels_, strict=True))) == k


@every_linkage
def test_ties_go_to_the_lowest_numbers(name):
    """SciPy breaks ties in another order, so fractions are the oracle here."""
    for seed in range(8):
        X = on_a_grid(seed, 1)[:, 0]
        expected = np.arange(len(X))
        for labels, _ in agglomerate(X, getattr(hierarchy, name)):
            assert_array_equal(labels, expected)
            points = {i: X[labels == i].tolist() for i in np.unique(labels)}
            costs = [
                (exact_linkage(name, points[i], points[j]), i, j)
                for i, j in combinations(points, 2)
            ]
            _, i, j = min(costs, default=(0, 0, 0))
            expected[labels == j] = i
        assert not labels.any()


def test_single_linkage_joins_tied_points_at_scipys_heights():
    for seed in range(10):
        X = on_a_grid(seed, 2)
        assert_allclose(
            scipy_hierarchy.cophenet(linkage_matrix(X, hierarchy.single)),
            scipy_hierarchy.cophenet(scipy_hierarchy.linkage(X, "single")),
        )


@every_linkage
def test_unit_offset_and_type_change_nothing_even_with_ties(name):
    linkage = getattr(hierarchy, name)
    for seed in range(10):
        X = on_a_grid(seed, 1 + seed % 2)
        tree = linkage_matrix(X, linkage)
        for unit, other in [
            (1e-6, 1e-6 * X),
            (1e6, 1e6 * X),
            (1, X + 1.7e9),
            (30, (30 * X).astype(np.uint8)),
        ]:
            expected = tree * [1, 1, unit, 1]
            assert_allclose(linkage_matrix(other, linkage), expected, rtol=1e-12)


def test_wards_height_is_the_root_of_twice_the_increase():
    heights = [height for _, height in agglomerate(POINTS, hierarchy.ward)]
    assert_allclose(np.square(heights) / 2, [0, 0.5, 4.17, 12.5, 80.03], atol=0.005)


@every_linkage
def test_one_point_and_equal_points(name):
    linkage = getattr(hierarchy, name)
    assert linkage_matrix([[3, 4]], linkage).shape == (0, 4)
    assert cluster_labels([[3, 4]], 1, linkage).tolist() == [0]
    assert not linkage_matrix([0.1] * 9, linkage)[:, 2].any()
    assert cluster_labels([0.1] * 4, 3, linkage).tolist() == [0, 0, 1, 2]


@every_linkage
def test_a_linkage_also_takes_one_pair_of_clusters(name):
    linkage, X = getattr(hierarchy, name), scattered(0)

    @wraps(linkage)
    def pair_by_pair(A, B, D):
        return float(linkage(A, B, D))

    assert_allclose(linkage_matrix(X, pair_by_pair), linkage_matrix(X, linkage))


def test_an_own_linkage_may_even_merge_at_a_lower_height():
    X = np.random.default_rng(0).normal(size=(30, 5))
    tree = linkage_matrix(X, centroid)
    assert_allclose(tree, scipy_hierarchy.linkage(X, "centroid"))
    assert not scipy_hierarchy.is_monotonic(tree)


@pytest.mark.parametrize(
    ("metric", "distance"),
    [
        ("cityblock", lambda X, x: np.abs(X - x).sum(axis=1)),
        ("cosine", lambda X, x: 1 - X @ x / np.sqrt((X**2).sum(axis=1) * (x @ x))),
    ],
)
def test_a_replaced_distance_is_the_one_that_runs(metric, distance, monkeypatch):
    monkeypatch.setattr(hierarchy, "distance", distance)
    X = np.random.default_rng(0).normal(size=(15, 3))
    X = np.vstack([X, 3 * X])  # rounding puts some cosine distances below 0
    assert_allclose(
        scipy_hierarchy.cophenet(linkage_matrix(X, hierarchy.average)),
        scipy_hierarchy.cophenet(scipy_hierarchy.linkage(X, "average", metric)),
        atol=1e-12,
    )


@pytest.mark.parametrize(
    ("step", "replacement", "second_merge"),
    [
        ("closest_pair", lambda T: np.argwhere(np.isfinite(T))[-1], [0, 1, 2, 2, 2]),
        (
            "merge",
            lambda labels, i, j: np.where(labels == i, j, labels),
            [2, 2, 2, 3, 4],
        ),
    ],
)
def test_a_replaced_step_is_the_one_that_runs(
    step, replacement, second_merge, monkeypatch
):
    monkeypatch.setattr(hierarchy, step, replacement)
    labels, _ = list(agglomerate(POINTS, hierarchy.single))[2]
    assert labels.tolist() == second_merge
    assert scipy_hierarchy.is_valid_linkage(linkage_matrix(POINTS, hierarchy.single))


@pytest.mark.parametrize(
    ("linkage", "cause"),
    [
        ("ward", "such as hierarchy.ward"),
        (lambda A, B, D: np.nan, "returned nan"),
        (lambda A, B, D: -D.min(), "not negative"),
        (lambda A, B, D: D.min(axis=0), "one number for each pair"),
        (hierarchy.vectorized(lambda A, B, D: np.median(D)), "Remove @vectorized"),
    ],
)
def test_a_faulty_linkage_is_refused(linkage, cause):
    with pytest.raises(ValueError, match=cause):
        linkage_matrix(POINTS, linkage)


def merge_in_place(labels, i, j):
    labels[labels == j] = i
    return labels


@pytest.mark.parametrize(
    "merge", [merge_in_place, lambda labels, i, j: [i if x == j else x for x in labels]]
)
def test_a_merge_in_another_style_gives_the_same_tree(merge, monkeypatch):
    monkeypatch.setattr(hierarchy, "merge", merge)
    found = cluster_labels([1, 2, 9, 20, 21, 40], 3, hierarchy.average)
    assert found.tolist() == [0, 0, 0, 1, 1, 2]


def test_an_own_linkage_has_a_lower_limit():
    with pytest.raises(ValueError, match="at most 1,000"):
        linkage_matrix(np.arange(1001), centroid)


@pytest.mark.parametrize("k", [0, -1, 6, 2.5])
def test_an_impossible_cut_is_refused(k):
    with pytest.raises(ValueError, match=r"^k "):
        cluster_labels(POINTS, k, hierarchy.single)


@every_linkage
@pytest.mark.parametrize("offset", [1000, -1e6, 1.7e9])
def test_an_offset_leaves_the_ties_of_decimals(name, offset):
    linkage = getattr(hierarchy, name)
    for X in np.arange(20), on_a_grid(0, 1), on_a_grid(1, 2), on_a_grid(2, 3):
        expected = linkage_matrix(X, linkage) * [1, 1, 0.1, 1]
        assert_allclose(linkage_matrix(0.1 * X + offset, linkage), expected, atol=1e-5)
