"""The controls of an explorer, apart from how they are shown."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from lib._support.languages import Text


class Control:
    """A label and a finite list of values, one of which is chosen.

    ``start`` is the value shown first (default: the first value), and ``printed``
    the one shown on paper (default: ``start``).
    """

    def __init__(
        self,
        label: Text | str,
        options: Mapping[Any, Text | str],
        start: Hashable = None,
        printed: Hashable = None,
    ) -> None:
        self.label = label
        self.values = list(options)
        self.captions = list(options.values())
        self.start = 0 if start is None else self.values.index(start)
        self.printed = self.start if printed is None else self.values.index(printed)


class Choice(Control):
    """Radio buttons. ``options`` maps each value to its caption."""


class Slider(Control):
    """A slider over the given numbers."""

    def __init__(
        self,
        label: Text | str,
        values: Iterable[float],
        start: float | None = None,
        printed: float | None = None,
    ) -> None:
        options = {value: f"{value:g}".replace("-", "−") for value in values}
        super().__init__(label, options, start, printed)
