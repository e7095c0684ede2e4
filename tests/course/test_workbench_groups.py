"""The search for gaps finds real groups, and none in noise."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score

from lib import standardize
from lib.course.workbench import clustering, try_cluster_counts
from lib.course.workbench.clustering import NO_GROUPS, UNDECIDED
from lib.course.workbench.separation import find_gaps, group_labels

NOISE = {
    "uniform": lambda rng, size: rng.random(size),
    "normal": lambda rng, size: rng.normal(size=size),
    "skewed": lambda rng, size: rng.lognormal(size=size),
    "heavy tails": lambda rng, size: rng.standard_t(2, size),
    "correlated": lambda rng, size: rng.normal(size=size).cumsum(axis=1),
    "ratings": lambda rng, size: rng.integers(1, 6, size),
    "capped": lambda rng, size: rng.normal(size=size).clip(max=1),
    "rain": lambda rng, size: rng.normal(size=size).clip(0).round(1),
}
# The centres in deviations, the rows of each group, and further columns of noise.
GROUPS = {
    "beside six of noise": ([[0, 0], [10, 10]], [150] * 2, 6),
    "stripes": ([[0], [10], [20]], [100] * 3, 1),
    "twelve": (20 * np.argwhere(np.ones((3, 4))), [20] * 12, 0),
    "unequal": ([[0], [10]], [285, 15], 3),
    "few rows": (10 * np.eye(3), [10] * 3, 0),
    "many columns": (9 * np.eye(3, 50) @ np.tri(50).T, [15] * 3, 0),
}


def groups(centers, sizes, n_noise, seed=0):
    truth = np.repeat(range(len(sizes)), sizes)
    X = np.pad(centers, [(0, 0), (0, n_noise)])[truth]
    return standardize(X + np.random.default_rng(seed).normal(size=X.shape)), truth


@pytest.mark.parametrize("kind", NOISE)
def test_noise_has_no_gaps(kind):
    rng = np.random.default_rng(0)
    for size in [(12, 2), (30, 50), (100, 1), (300, 2), (300, 8)]:
        assert find_gaps(standardize(NOISE[kind](rng, size))) == [], size


def test_marks_and_rounded_ages_have_no_gaps_in_a_long_table():
    rng = np.random.default_rng(0)
    marks = rng.choice([1, 1.3, 1.7, 2, 2.3, 2.7, 3, 3.3, 3.7, 4], 10_000)
    ages = rng.normal(45, 14, 10_000).round()
    ages[:4000] = ages[:4000].round(-1)
    assert find_gaps(standardize(np.c_[marks, ages])) == []


@pytest.mark.parametrize("kind", GROUPS)
def test_gaps_separate_the_groups(kind):
    for seed in range(3):
        X, truth = groups(*GROUPS[kind], seed)
        assert adjusted_rand_score(truth, group_labels(X, find_gaps(X))) == 1


@pytest.mark.parametrize("kind", ["stripes", "twelve"])
def test_the_groups_become_the_clusters(kind):
    X, truth = groups(*GROUPS[kind])
    trials = try_cluster_counts(X)
    assert adjusted_rand_score(truth, trials.labels(X, trials.best_k)) == 1
    (sentence,) = trials.verdict
    assert f"trennen {max(truth) + 1} Gruppen" in sentence.de


def test_groups_of_too_few_rows_are_neither_denied_nor_thought_complete():
    X, _ = groups(GROUPS["twelve"][0], [3] * 12, 0)
    verdict = " ".join(sentence.de for sentence in try_cluster_counts(X).verdict)
    assert "reichen die Punkte nicht" in verdict and "mehr Cluster" in verdict


def test_a_verdict_makes_one_claim(monkeypatch):
    trials = try_cluster_counts(groups([[0], [20], [40], [60]], [30] * 4, 0)[0])
    finer = replace(trials, gaps=trials.gaps[:2])
    assert [sentence.de for sentence in finer.verdict] == [UNDECIDED.format(k=4).de]
    monkeypatch.setattr(clustering, "MAX_K", 2)
    trials = try_cluster_counts(np.random.default_rng(0).random((150, 4)))
    assert trials.best_k == 2 and trials.verdict == [NO_GROUPS]
