"""An explorer, apart from how it is shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import matplotlib.pyplot as plt
from matplotlib.figure import Figure

from lib._support.languages import Text
from lib.course.explorers.controls import Control


@dataclass(frozen=True)
class Explorer:
    """``draw`` takes one keyword a control, and returns a figure."""

    draw: Callable[..., Figure]
    description: Text
    controls: dict[str, Control]

    @property
    def start(self) -> tuple[int, ...]:
        """The position shown first: an index into each control's values."""
        return tuple(control.start for control in self.controls.values())

    def figure(self, position: Sequence[int]) -> Figure:
        """Draw the figure for one position of the controls."""
        chosen = zip(self.controls.items(), position, strict=True)
        earlier = set(plt.get_fignums())
        try:
            figure = self.draw(**{name: each.values[at] for (name, each), at in chosen})
        except Exception:
            # A half-drawn figure would turn up under the next cell that runs.
            for number in set(plt.get_fignums()) - earlier:
                plt.close(number)
            raise
        plt.close(figure)
        return figure
