"""Names beside points, placed so that they do not overlap."""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
from matplotlib.axes import Axes
from matplotlib.path import Path
from matplotlib.transforms import Bbox
from numpy.typing import ArrayLike
from scipy.spatial.distance import cdist

from lib._support.types import Floats
from lib.figures.style import GREY

ANGLES = np.radians([0, 180, 90, 270, *range(15, 360, 30)])  # tried in this order
NEAR = 4  # pixels; a name further away gets a line to its point
DISTANCES = (NEAR, 18, 30, 45, 60, 80, 105, 135)
GAP = 3  # pixels left and right of a name
SMALLEST_FONT = 9


def label_points(
    ax: Axes, points: ArrayLike, names: Sequence[str], fontsize: float = 9
) -> None:
    """Name the points (n, 2), in type of ``fontsize`` or as large as fits them all.

    A name that finds no place even in the smallest type is left out.
    Call it last: it fixes the places for the figure's present layout.
    """
    ax.figure.canvas.draw()
    ax.set_autoscale_on(False)
    pixels = ax.transData.transform(np.asarray(points))
    while True:
        before = {*ax.texts, *ax.lines}
        placed = _place_names(ax, pixels, names, fontsize)
        if placed == len(pixels) or fontsize <= SMALLEST_FONT:
            return
        for artist in {*ax.texts, *ax.lines} - before:
            artist.remove()
        fontsize -= 0.5


def _place_names(
    ax: Axes, pixels: Floats, names: Sequence[str], fontsize: float
) -> int:
    """Write the names, crowded ones first, and count those that found a place."""
    to_data = ax.transData.inverted().transform
    dots = [Bbox([pixel - 3, pixel + 3]) for pixel in pixels]
    boxes: list[Bbox] = []
    lines: list[Path] = []
    crowding = np.exp(-cdist(pixels, pixels) / 50).sum(axis=1)
    for at in np.argsort(-crowding):
        label = ax.text(
            0, 0, names[at], ha="center", va="center", size=fontsize, in_layout=False
        )
        size = label.get_window_extent().size + np.array([2 * GAP, 0])
        obstacles = boxes + dots[:at] + dots[at + 1 :]
        # A line must be free to leave its own dot and any that overlap it.
        barriers = boxes + [dot for dot in dots if not dot.overlaps(dots[at])]
        for box, line in _places(pixels[at], size):
            if (
                all(ax.bbox.contains(*corner) for corner in box.corners())
                and not box.count_overlaps(obstacles)
                and not any(each.intersects_bbox(box, False) for each in lines)
                and not any(line.intersects_bbox(each, False) for each in barriers)
            ):
                label.set_position(tuple(to_data(box.get_points().mean(axis=0))))
                ax.plot(*to_data(line.vertices).T, color=GREY, lw=0.7, zorder=0)
                boxes.append(box)
                lines.append(line)
                break
        else:
            label.remove()
    return len(boxes)


def _places(pixel: Floats, size: Floats) -> Iterator[tuple[Bbox, Path]]:
    """Boxes of that size around the pixel, nearest first, each with its line."""
    for distance, angle in product(DISTANCES, ANGLES):
        direction = np.array([np.cos(angle), np.sin(angle)])
        end = pixel + distance * direction
        middle = end + np.clip(2 * direction, -1, 1) * size / 2
        yield Bbox([middle - size / 2, middle + size / 2]), Path([pixel, end])
