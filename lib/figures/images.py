"""Many small grey images in one picture, which draws faster than one axes each."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.image import AxesImage
from numpy.typing import ArrayLike

from lib._support.types import Floats


def tile(images: Floats, gap: int) -> Floats:
    """Join images (rows, columns, height, width), with ``gap`` NaN pixels between."""
    rows, columns, height, width = images.shape
    margins = ((0, 0), (0, 0), (0, gap), (0, gap))
    padded = np.pad(images, margins, constant_values=np.nan)
    sheet = padded.swapaxes(1, 2).reshape(rows * (height + gap), -1)
    return sheet[: len(sheet) - gap, : columns * (width + gap) - gap]


def show_images(
    ax: Axes,
    images: ArrayLike,
    row_labels: Sequence[str] = (),
    column_labels: Sequence[str] = (),
    *,
    limits: tuple[float | None, float | None] = (None, None),
    cmap: str = "gray",
    gap: int = 1,
    fontsize: float = 10,
) -> AxesImage:
    """Draw images (rows, columns, height, width), or one row (columns, height, width).

    All share one colour scale, from ``limits[0]`` to ``limits[1]``; by default it
    spans their values. An image of NaN leaves its place empty.
    """
    grid = np.array(images, dtype=float, ndmin=4)
    height, width = grid.shape[2:]
    # Unsmoothed pixels show the data as they are, and make a much smaller file.
    picture = ax.imshow(tile(grid, gap), cmap=cmap, interpolation="nearest")
    picture.set_clim(*limits)
    for axis, labels, size in (
        (ax.yaxis, row_labels, height),
        (ax.xaxis, column_labels, width),
    ):
        centres = np.arange(len(labels)) * (size + gap) + (size - 1) / 2
        axis.set_ticks(centres, labels)
    ax.tick_params(length=0, labelsize=fontsize, labeltop=True, labelbottom=False)
    ax.spines[:].set_visible(False)
    return picture
