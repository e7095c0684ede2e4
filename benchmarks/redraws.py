"""Runs in a chapter's kernel: prints each live explorer's redraw ratio as JSON."""

import gc
import json
import time
from collections.abc import Callable
from statistics import median

from matplotlib.backends.backend_agg import FigureCanvasAgg

from lib._support.languages import languages
from lib.course.explorers.live import LiveExplorer
from lib.course.lab.switch import choose

MOVES = 5


def seconds(action: Callable[[], object]) -> float:
    """Wall time of one call."""
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def redraw_ratio(live: LiveExplorer) -> float:
    """A move to a position not yet drawn, against making and rendering its figure."""
    control = live.inputs[0]

    def move() -> None:
        control.index = (control.index + 1) % len(control.options)

    def draw() -> None:
        position = [each.index for each in live.inputs]
        FigureCanvasAgg(live.explorer.figure(position)).draw()

    ratios = []
    for _ in range(MOVES):
        live.drawn.clear()
        live.figure.cache_clear()
        ratios.append(seconds(move) / seconds(draw))
    return median(ratios)


if __name__ == "__main__":
    choose(languages()[0])
    explorers = [each for each in gc.get_objects() if type(each) is LiveExplorer]
    print(json.dumps([redraw_ratio(each) for each in explorers]))
