"""Samples and features in one picture of the first two principal components."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from lib._support.languages import Text
from lib.figures.plane import in_plane
from lib.figures.style import BLUE, GREY

ARROW = {"arrowstyle": "-|>", "color": BLUE, "shrinkA": 0, "shrinkB": 0}


def plot_biplot(
    ax: Axes, points: ArrayLike, loadings: ArrayLike, names: Sequence[Text | str]
) -> None:
    """Points (n, d), and the loadings (p, d) as named arrows in the unit circle."""
    turn = np.linspace(0, 2 * np.pi, 200)
    ax.plot(np.cos(turn), np.sin(turn), ":", color=GREY, linewidth=1)
    x, y = in_plane(points).T
    ax.scatter(x, y, s=6, color=GREY, alpha=0.5, linewidths=0)
    for name, tip in zip(names, in_plane(loadings), strict=True):
        ax.annotate("", tip, (0, 0), arrowprops=ARROW)
        # Outside the circle, the names of short and long arrows do not collide.
        x, y = 1.08 * tip / np.linalg.norm(tip)
        ax.plot([tip[0], x], [tip[1], y], ":", color=BLUE, linewidth=0.7)
        side = "center" if abs(x) < 0.2 else "left" if x > 0 else "right"
        ax.text(x, y, str(name), color=BLUE, ha=side, va="center")
    ax.set(xlabel="PC1", ylabel="PC2", aspect="equal", ylim=(-1.2, 1.2))
