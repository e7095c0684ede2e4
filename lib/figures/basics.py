"""Arrays and vectors, drawn for the appendix."""

from collections.abc import Sequence

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle
from numpy.typing import ArrayLike

from lib._support.types import Floats
from lib.figures.style import SKY


def draw_arrays(
    arrays: Sequence[Floats], names: Sequence[str], repeat: int | None = None
) -> None:
    """Matrices side by side. Number ``repeat`` is broadcast to the first's shape."""
    n, p = arrays[0].shape
    _, axes = plt.subplots(1, len(arrays), figsize=(1.7 * len(arrays), 0.5 * n + 0.4))
    for k, (ax, array, name) in enumerate(zip(axes, arrays, names, strict=True)):
        shown = np.broadcast_to(array, (n, p)) if k == repeat else array
        for (i, j), value in np.ndenumerate(shown):
            alpha = 0.5 if i < array.shape[0] and j < array.shape[1] else 0.12
            ax.add_patch(Rectangle((j, i), 0.94, 0.94, facecolor=SKY, alpha=alpha))
            label = f"{value:g}".replace("-", "−")
            ax.text(j + 0.47, i + 0.5, label, ha="center", va="center")
        ax.set(xlim=(0, p), ylim=(n, 0), aspect="equal", title=name)
        ax.set_axis_off()


def plane(ax: Axes, xlim: tuple[float, float], ylim: tuple[float, float]) -> None:
    """Equal scales, so that right angles look right, and lines through the origin."""
    ax.set(xlim=xlim, ylim=ylim, aspect="equal")
    for line in (ax.axhline, ax.axvline):
        line(0, color="#dddddd", linewidth=0.8, zorder=0)


def vector(
    ax: Axes, tip: ArrayLike, name: str, color: str, start: ArrayLike = (0, 0)
) -> None:
    """An arrow, named above its tip if it points upward and below it otherwise."""
    (x, y), (x0, y0) = np.asarray(tip), np.asarray(start)
    style = {"arrowstyle": "-|>", "color": color, "lw": 2, "shrinkA": 0, "shrinkB": 0}
    ax.annotate("", (x, y), (x0, y0), arrowprops=style)
    ax.annotate(
        name,
        (x, y),
        (0, 11 if y > y0 else -11),
        textcoords="offset points",
        color=color,
        ha="center",
        va="center",
    )
