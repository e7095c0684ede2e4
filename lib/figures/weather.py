"""Temperature curves and labelled weather stations."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from lib._support.languages import Text
from lib.figures.labels import label_points
from lib.figures.plane import in_plane
from lib.figures.style import GREY

DAYS = np.arange(1, 366)


def plot_curves(
    ax: Axes, curves: ArrayLike, label: Text | str = "", **style: Any
) -> None:
    """Draw one curve (365,) or several (n, 365), under one legend entry."""
    style = {"color": GREY, "linewidth": 0.8, **style}
    lines = ax.plot(DAYS, np.asarray(curves).T, **style)
    lines[0].set_label(str(label))
    ax.set(xlabel=Text("Tag", "天"), ylabel="°C", xlim=(1, 365))


def plot_stations(ax: Axes, points: ArrayLike, names: Sequence[str]) -> None:
    """Scatter stations (n, d) with their names. Set the axis labels first."""
    plane = in_plane(points)
    x, y = plane.T
    ax.scatter(x, y, s=16)
    ax.margins(0.08)
    label_points(ax, plane, [name.split("/")[0] for name in names], fontsize=11)
