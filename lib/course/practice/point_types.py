"""DBSCAN's core points, border points and noise, read from a figure."""

from functools import partial
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle
from numpy.random import Generator
from scipy.spatial.distance import cdist

from lib._support.types import Floats, Indices
from lib.course.practice.fields import Slip, answer
from lib.course.practice.wording import passages
from lib.course.practice.writing import formulas, num, table
from lib.course.quizzes.picture import Picture
from lib.course.quizzes.questions import Question
from lib.dbscan import Mask, cluster_labels
from lib.figures.style import BLACK, BLUE, GREY, RED

WORDS = passages("problems/dbscan")
POINTS = 12
#: The grid for each radius. No two points of a grid lie exactly that far apart.
GRIDS = {1.5: (8, 5), 2.5: (11, 8)}


class Types(NamedTuple):
    """Which points are of each type."""

    core: Mask
    border: Mask
    noise: Mask


def _types(near: Mask, min_samples: int) -> Types:
    core = near.sum(axis=1) >= min_samples
    reached = near[core].any(axis=0)
    return Types(core, reached & ~core, ~reached)


def _draw(rng: Generator, eps: float, min_samples: int) -> tuple[Floats, Mask, Indices]:
    """With the trap: noise next to a border point. No border point has a choice."""
    columns, rows = GRIDS[eps]
    count = rng.choice([1, 2, 2])
    while True:
        cells = rng.choice(columns * rows, POINTS, replace=False)
        X = np.column_stack(np.divmod(cells, rows)).astype(float)
        near = cdist(X, X) <= eps
        core, border, noise = _types(near, min_samples)
        if core.sum() < 2 or noise.sum() > 5 or not near[border][:, noise].any():
            continue
        labels = cluster_labels(X, eps, min_samples)
        is_clear = all(len(set(labels[each & core])) == 1 for each in near[border])
        if is_clear and labels.max() + 1 == count:
            return X, near, labels


def _grid(X: Floats, eps: float) -> tuple[Figure, Axes]:
    columns, rows = GRIDS[eps]
    figure = Figure(figsize=(3.8, 3.8 * (rows + 0.6) / (columns + 0.6)))
    ax = figure.subplots()
    ax.set(xticks=range(columns), yticks=range(rows), aspect="equal", axisbelow=True)
    ax.set(xlim=(-0.6, columns - 0.2), ylim=(-0.6, rows - 0.2))
    ax.grid(color="#dddddd")
    ax.tick_params(labelsize=9, labelcolor="#555555")
    for number, x in enumerate(X, start=1):
        ax.annotate(str(number), x, (4, 4), textcoords="offset points", size=10)
    return figure, ax


def _asked_figure(X: Floats, eps: float) -> Figure:
    figure, ax = _grid(X, eps)
    ax.plot(*X.T, "o", color=BLACK, markersize=5.5)
    return figure


def _solved_figure(X: Floats, eps: float, types: Types) -> Figure:
    figure, ax = _grid(X, eps)
    for x in X[types.core]:
        ax.add_patch(Circle(x, eps, fill=False, color=GREY, linewidth=0.7))
    ax.plot(*X[types.core].T, "o", color=BLUE)
    ax.plot(*X[types.border].T, "o", color=BLUE, markerfacecolor="white")
    ax.plot(*X[types.noise].T, "x", color=RED, markeredgewidth=1.5)
    return figure


def _listed(points: Mask) -> str:
    return ", ".join(map(str, np.flatnonzero(points) + 1))


def _counts(types: Types) -> list[int]:
    """Of each type, then two sums of numbers, which check which points were meant."""
    sums = (np.sum(np.flatnonzero(each) + 1) for each in (types.core, types.border))
    return [int(each) for each in (*map(np.sum, types), *sums)]


def generate(rng: Generator) -> Question:
    """Sort twelve points into the three types, and count the clusters."""
    # With 3, whatever lies between a core point and noise would be a core point.
    eps, min_samples = float(rng.choice(list(GRIDS))), int(rng.choice([4, 4, 5]))
    X, near, labels = _draw(rng, eps, min_samples)
    core, _, noise = types = _types(near, min_samples)
    spread = near[~noise].sum(axis=0) > 0
    mistaken = [
        (_types(near, min_samples + 1), WORDS.one_too_many),
        (Types(core, spread & ~core, ~spread), WORDS.border_spreads),
        (Types(core, core & ~core, ~core), WORDS.all_noise),
    ]

    def slips(at: int) -> list[Slip]:
        return [(_counts(wrong)[at], why) for wrong, why in mistaken]

    i, count = int(rng.choice(np.flatnonzero(~noise))), labels.max() + 1
    size = near[i].sum()
    places = "; ".join(f"{at}: ({x:g}, {y:g})" for at, (x, y) in enumerate(X, start=1))
    lists = {name: _listed(each) for name, each in types._asdict().items()}
    clusters = ", ".join(rf"\{{{_listed(labels == j)}\}}" for j in range(count))
    return Question(
        [
            WORDS.given.format(min_samples=min_samples),
            formulas(rf"\varepsilon&={num(eps)}"),
            Picture(partial(_asked_figure, X, eps), WORDS.alt.format(places=places)),
            WORDS.task,
        ],
        numbers=[
            answer(WORDS.size_label.format(i=i + 1), size, [(size - 1, WORDS.itself)]),
            *(
                answer(label, value, slips(at))
                for at, (label, value) in enumerate(
                    zip(WORDS.labels, _counts(types), strict=True)
                )
            ),
            answer(WORDS.count_label, count, [(count + 1, WORDS.noise_cluster)]),
        ],
        hint=WORDS.hint,
        solution=[
            WORDS.neighbour_step,
            formulas(rf"\varepsilon^2&={num(eps)}^2={num(eps**2)}"),
            table(
                ["$i$", "$N(x_i)$", r"$\vert N(x_i)\vert$"],
                [[at, _listed(N), N.sum()] for at, N in enumerate(near, start=1)],
            ),
            WORDS.type_step.format(min_samples=min_samples, **lists),
            WORDS.sums.format(core=_counts(types)[-2], border=_counts(types)[-1]),
            WORDS.trap.format(i=np.argmax(noise & spread) + 1),
            Picture(
                partial(_solved_figure, X, eps, types), WORDS.solved_alt.format(**lists)
            ),
            WORDS.cluster_step.format(count=count, clusters=clusters),
        ],
    )
