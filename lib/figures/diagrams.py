"""Flow charts as figures, so that they show in the site and in JupyterLab alike."""

import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.text import Text as Label

from lib._support.languages import Text
from lib.figures.style import BLUE


def blank_chart(width: float, height: float) -> Axes:
    """An empty chart whose coordinates are inches from the lower left corner."""
    figure = plt.figure(figsize=(width, height), layout="constrained")
    # Only an engine that was switched off stays off after savefig.
    figure.set_layout_engine("none")
    ax = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(0, height))
    ax.set_axis_off()
    return ax


def box(
    ax: Axes,
    x: float,
    y: float,
    text: Text | str,
    color: str = BLUE,
    fontsize: float = 11,
) -> Label:
    """A labelled box around (x, y)."""
    frame = {"boxstyle": "round,pad=0.45", "fc": to_rgba(color, 0.13), "ec": color}
    return ax.text(
        x,
        y,
        str(text),
        ha="center",
        va="center",
        size=fontsize,
        linespacing=1.4,
        bbox=frame,
    )


def arrow(ax: Axes, start: Label, end: Label, bend: float = 0) -> None:
    """An arrow from one box's edge to another's; ``bend`` curves it."""
    style = {
        "arrowstyle": "-|>",
        "color": "#444444",
        "patchA": start.get_bbox_patch(),
        "patchB": end.get_bbox_patch(),
        "connectionstyle": f"arc3,rad={bend}",
    }
    ax.annotate("", end.get_position(), start.get_position(), arrowprops=style)
