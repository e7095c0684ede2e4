"""The start page's moving picture: a real run of k-means, as an SVG that repeats it."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from lib._support.languages import Text
from lib._support.paths import building_site
from lib._support.types import Floats
from lib.course.text import block_html, inline_html, show_html
from lib.figures.style import BLUE, GREEN, GREY, ORANGE
from lib.kmeans import k_means

COLOURS = (BLUE, ORANGE, GREEN)
SECONDS_A_FRAME = 0.7
PAUSE = Text("Bewegung anhalten", "暂停动画")


def show_k_means_running(X: Floats, centers: Floats, caption: Text) -> None:
    """In the site alone, for three centres and points within 600 × 260."""
    if building_site():
        pause = f'<span class="visually-hidden">{inline_html(PAUSE)}</span>'
        show_html(
            f'<div class="opening screen-only">{running_svg(X, centers)}'
            f'<button type="button" aria-pressed="false">{pause}</button>'
            f"{block_html(caption)}</div>"
        )


def running_svg(X: Floats, centers: Floats) -> str:
    """Grey points first; then the colours and the centres change in turns."""
    colours, frames = np.full(len(X), GREY), []
    for moved, labels in k_means(X, centers):
        frames.append((moved, colours))
        frames.append((moved, colours := np.take(COLOURS, labels)))
    places, paints = zip(*frames[:1] * 2, *frames, *frames[-1:] * 3, strict=True)
    # Points that change colour together share one animation.
    alike: dict[tuple[str, ...], str] = defaultdict(str)
    for (x, y), *history in zip(X, *paints, strict=True):
        alike[*history] += f'<circle cx="{x:.0f}" cy="{y:.0f}" r="5"/>'
    points = "".join(
        f"<g>{_through('animate', 'fill', history)}{circles}</g>"
        for history, circles in alike.items()
    )
    crosses = "".join(
        '<path d="M-9-9l18 18m0-18l-18 18" stroke="currentColor" stroke-width="5">'
        + _through(
            "animateTransform", "transform", (f"{x:.0f} {y:.0f}" for x, y in way)
        )
        + "</path>"
        for way in zip(*places, strict=True)
    )
    return f'<svg viewBox="0 0 600 260" aria-hidden="true">{points}{crosses}</svg>'


def _through(tag: str, attribute: str, values: Iterable[str]) -> str:
    values = list(values)
    return (
        f'<{tag} attributeName="{attribute}" values="{";".join(values)}" '
        f'dur="{len(values) * SECONDS_A_FRAME:.1f}s" repeatCount="indefinite"/>'
    )
