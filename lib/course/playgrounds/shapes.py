"""Arrows, ellipses and regions as corners, and clouds of points for the presets."""

import numpy as np

from lib._support.types import Floats
from lib.course.playgrounds.scene import Lines


def direction(degrees: float | Floats) -> Floats:
    """The unit vector (2,) at an angle, or one row for each of several angles."""
    return np.stack([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))], -1)


CIRCLE = direction(np.linspace(0, 360, 61))


def arrow(start: Floats, vector: Floats, color: str, head: float) -> Lines:
    """An arrow whose head is at most ``head`` long."""
    tip = start + vector
    back = vector * head / max(float(np.linalg.norm(vector)), 2 * head)
    side = 0.4 * np.array([-back[1], back[0]])
    barbs = np.array([tip, tip - back + side, tip - back - side, tip])
    return Lines([np.array([start, tip]), barbs], color, width=3, fill=1)


def through(point: Floats, unit: Floats) -> Floats:
    """The ends of a line that crosses the whole plane."""
    return point + np.outer([-20, 20], unit)


def ellipse(mean: Floats, S: Floats, deviations: float) -> Floats:
    """The points that lie so many standard deviations from the mean."""
    variances, W = np.linalg.eigh(S)
    # The symmetric root does not depend on the axes' signs, so no corner jumps.
    root = W * np.sqrt(np.maximum(variances, 0)) @ W.T
    return mean + deviations * CIRCLE @ root


def region(centers: Floats, j: int, low: Floats, high: Floats) -> Floats:
    """The closed outline of all that is nearest to centre j, within a rectangle."""
    corners = np.array([low, [high[0], low[1]], high, [low[0], high[1]]])
    for i, other in enumerate(centers):
        if i < j and np.array_equal(other, centers[j]):  # a tie goes to the first
            return corners[:0]
        beyond = (corners - (other + centers[j]) / 2) @ (other - centers[j])
        kept = []
        for at in range(len(corners)):
            before, here = beyond[at - 1], beyond[at]
            if (before > 0) != (here > 0):
                edge = corners[at] - corners[at - 1]
                kept.append(corners[at - 1] + edge * before / (before - here))
            if here <= 0:
                kept.append(corners[at])
        corners = np.reshape(kept, (-1, 2))
    return np.vstack([corners, corners[:1]])


def cloud(
    n: int,
    mean: tuple[float, float],
    spread: tuple[float, float],
    degrees: float = 0,
) -> Floats:
    """A bell-shaped group, the same on every machine: a sunflower's spiral."""
    radii = np.sqrt(-2 * np.log(1 - (np.arange(n) + 0.5) / (n + 1)))
    round_ = radii[:, None] * direction(137.5 * np.arange(n) + 50 * sum(mean))
    axes = direction(np.array([degrees, degrees + 90]))
    return np.round(mean + (round_ * spread) @ axes, 2)


def arc(n: int, mean: tuple[float, float], radius: float, degrees: float) -> Floats:
    """Points near a circle's arc of so many degrees, which is open below."""
    angles = 90 + degrees * (np.arange(n) / n - 0.5)
    radii = radius + 0.2 * np.sin(2.4 * np.arange(n))
    return np.round(mean + radii[:, None] * direction(angles), 2)
