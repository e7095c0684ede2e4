"""Widgets whose words follow the language switch, though they cannot hold HTML."""

from collections.abc import Callable, Mapping
from typing import Any

import ipywidgets

from lib._support.languages import Text
from lib.course.lab.switch import follow_switch, shown_words

Entries = Mapping[Any, Text | str]


class Captions:
    """Makes buttons and lists, and remembers their Texts to word them anew."""

    def __init__(self) -> None:
        self._captions: dict[tuple[ipywidgets.Widget, str], Text] = {}
        self._entries: dict[ipywidgets.Widget, Entries] = {}
        self._is_filling = False
        follow_switch(self._reword)

    def _reword(self) -> None:
        # Copies, since a cell that runs meanwhile may be adding widgets.
        for (widget, trait), text in list(self._captions.items()):
            self.caption(widget, text, trait)
        for widget, entries in list(self._entries.items()):
            self.fill(widget, entries, widget.value)

    def caption(
        self, widget: ipywidgets.Widget, text: Text, trait: str = "description"
    ) -> None:
        """Set the words on a widget."""
        self._captions[widget, trait] = text
        setattr(widget, trait, shown_words(text))

    def fill(
        self, widget: ipywidgets.Widget, entries: Entries, value: Any = None
    ) -> None:
        """Set the entries and choose ``value`` or the first, calling no action."""
        self._entries[widget] = entries
        self._is_filling = True
        try:
            with widget.hold_sync():
                widget.options = [(shown_words(t), key) for key, t in entries.items()]
                if entries:
                    widget.index = list(entries).index(value) if value in entries else 0
        finally:
            self._is_filling = False

    def button(self, text: Text, action: Callable[[], None]) -> ipywidgets.Button:
        """A button that calls ``action``."""
        button = ipywidgets.Button(layout={"width": "auto"})
        self.caption(button, text)
        button.on_click(lambda _: action())
        return button

    def choice(
        self,
        entries: Entries,
        action: Callable[[], None],
        kind: type[ipywidgets.Widget] = ipywidgets.Dropdown,
        value: Any = None,
    ) -> ipywidgets.Widget:
        """A drop-down, or another ``kind``, that calls ``action`` at a choice."""
        widget = kind(options=list(entries))
        self.fill(widget, entries, value)
        widget.observe(lambda _: None if self._is_filling else action(), "value")
        return widget
