"""Agglomerative clustering from a table of distances, and a cut through its tree."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure
from numpy.random import Generator
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist, squareform

from lib._support.languages import Text
from lib._support.types import Floats
from lib.course.practice.drawing import grid_points, has_clear_minimum, is_multiple
from lib.course.practice.fields import answer, calculation
from lib.course.practice.wording import passages
from lib.course.practice.writing import equals, formulas, num, table, total
from lib.course.quizzes.picture import Picture
from lib.course.quizzes.questions import Question
from lib.figures.style import BLUE, RED

WORDS = passages("problems/dendrogram")
POINTS = "ABCDE"  # a cluster is known by its points' letters
LINKAGES: dict[str, Callable[[Floats], float]] = {
    "single": np.min,
    "complete": np.max,
    "average": np.mean,
}


class Merge(NamedTuple):
    """Two clusters join at a height, beside the ``others``."""

    first: str
    second: str
    height: float
    others: list[str]
    is_clear: bool

    @property
    def joined(self) -> str:
        """The new cluster."""
        return "".join(sorted(self.first + self.second))

    @property
    def clusters(self) -> list[str]:
        """All that there are afterwards."""
        return sorted([self.joined, *self.others])


def _between(D: Floats, A: str, B: str) -> Floats:
    """The distance of each pair with one point in either cluster."""
    return np.array([D[POINTS.index(a), POINTS.index(b)] for a in A for b in B])


def _merges(D: Floats, linkage: str) -> Iterator[Merge]:
    clusters = list(POINTS)
    while len(clusters) > 1:
        pairs = list(combinations(clusters, 2))
        distances = np.array([LINKAGES[linkage](_between(D, *each)) for each in pairs])
        A, B = pairs[distances.argmin()]
        others = [each for each in clusters if each not in (A, B)]
        is_clear = not others or has_clear_minimum(distances)
        yield (merge := Merge(A, B, distances.min(), others, is_clear))
        clusters = merge.clusters


def _draw(rng: Generator, linkage: str) -> tuple[Floats, list[Merge]]:
    """Real distances, all different, on which the linkages disagree."""
    while True:
        distances = pdist(grid_points(rng, len(POINTS), 14), "cityblock")
        distances += rng.integers(1, 3, len(distances))  # and still a metric
        if len(set(distances)) < len(distances):
            continue
        merges = list(_merges(D := squareform(distances), linkage))
        heights = np.array([merge.height for merge in merges])
        is_readable = np.diff(heights).min() >= 1 and is_multiple(heights, 0.25)
        if is_readable and all(merge.is_clear for merge in merges):
            return D, merges


def _table(D: Floats, clusters: list[str], linkage: str) -> str:
    def distance(A: str, B: str) -> float:
        return 0 if A == B else LINKAGES[linkage](_between(D, A, B))

    rows = [[A, *(num(distance(A, B)) for B in clusters)] for A in clusters]
    return table(["$d$", *clusters], rows)


def _linkage_formula(D: Floats, A: str, B: str, linkage: str) -> str:
    pairs = _between(D, A, B)
    worked = rf"\frac{{{total(pairs)}}}{{{len(pairs)}}}"
    if linkage != "average":
        name = "min" if linkage == "single" else "max"
        worked = rf"\{name}({','.join(map(num, pairs))})"
    first, second = (r"\\&" * (len(pairs) > most) for most in (2, 4))  # for a phone
    result = equals(LINKAGES[linkage](pairs))
    return rf"{{}}&d(\mathrm{{{A}}},\mathrm{{{B}}}){first}={worked}{second}{result}"


def _steps(D: Floats, merges: list[Merge], linkage: str) -> Iterator[Text | str]:
    for number, merge in enumerate(merges, start=1):
        words = WORDS.merge_step if merge.others else WORDS.last_step
        yield words.format(number=number, first=merge.first, second=merge.second)
        yield formulas(
            f"&h_{number}={num(merge.height)}",
            *(_linkage_formula(D, merge.joined, B, linkage) for B in merge.others),
        )
        if len(merge.others) > 1:
            yield _table(D, merge.clusters, linkage)


def _figure(D: Floats, linkage: str, cut: float) -> Figure:
    figure = Figure(figsize=(3.4, 2.6))
    ax = figure.subplots()
    tree = hierarchy.linkage(squareform(D), linkage)
    hierarchy.dendrogram(
        tree, labels=list(POINTS), ax=ax, link_color_func=lambda _: BLUE
    )
    ax.axhline(cut, color=RED, linestyle="--")
    ax.locator_params(axis="y", integer=True)
    ax.set(ylabel="$h$")
    return figure


def generate(rng: Generator) -> Question:
    """Find the four heights under one linkage, then cut the tree."""
    linkage = str(rng.choice(list(LINKAGES)))
    D, merges = _draw(rng, linkage)
    heights = [merge.height for merge in merges]
    done = int(rng.integers(2, 4))  # merges below the cut
    cut = round(heights[done - 1] + heights[done]) / 2
    clusters = merges[done - 1].clusters
    point = POINTS[rng.integers(len(POINTS))]
    (home,) = (each for each in clusters if point in each)
    rivals = {"single": WORDS.took_nearest, "complete": WORDS.took_farthest}
    if linkage == "average":
        rivals["weighted"] = WORDS.mean_of_means
    slips = [
        (hierarchy.linkage(squareform(D), rival)[:, 2], why)
        for rival, why in rivals.items()
    ]
    if linkage == "single":
        slips.append((np.sort(squareform(D)), WORDS.same_cluster))
    order = ", ".join(merge.joined for merge in merges)
    return calculation(
        [
            WORDS.given,
            _table(D, list(POINTS), linkage),
            WORDS.task.format(linkage=getattr(WORDS, linkage)),
            WORDS.cut_task.format(point=point),
            formulas(f"h&={num(cut)}"),
        ],
        numbers=[
            *(
                answer(f"$h_{at + 1}$", height, [(h[at], why) for h, why in slips])
                for at, height in enumerate(heights)
            ),
            answer(WORDS.count_label, len(clusters), [(done, WORDS.counted_merges)]),
            answer(WORDS.size_label.format(point=point), len(home)),
        ],
        hint=[getattr(WORDS, f"{linkage}_hint"), WORDS.hint],
        solution=[
            *_steps(D, merges, linkage),
            Picture(partial(_figure, D, linkage, cut), WORDS.alt.format(order=order)),
            WORDS.cut_step.format(
                count=len(clusters),
                clusters=", ".join(clusters),
                point=point,
                home=home,
            ),
        ],
    )
