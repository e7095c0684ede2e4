"""An explorer as ipywidgets, drawn on demand."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

import ipywidgets

from lib._support.languages import Text, languages
from lib.course.explorers.controls import Slider
from lib.course.explorers.model import Explorer
from lib.course.lab.captions import Captions
from lib.course.lab.switch import follow_switch, shown_languages
from lib.course.lab.widgets import embedded, failure_shown_in, show_widget
from lib.course.pictures import show_stills
from lib.course.text import inline_html
from lib.figures.rendering import Rendering, render, render_all

STILL = Text(
    "Ein Standbild. Die Regler erscheinen mit **Run → Run All Cells**.",
    "这是静态图。选择 **Run → Run All Cells** 后会出现调节控件。",
)


class LiveExplorer(ipywidgets.VBox):
    """The controls above the picture that they change."""

    def __init__(self, explorer: Explorer, first: Mapping[str, Rendering]) -> None:
        self.explorer = explorer
        #: For each position so far, its picture in the languages that were needed.
        self.drawn: dict[tuple[int, ...], dict[str, str]] = defaultdict(dict)
        self.drawn[explorer.start] = embedded(first, explorer.description)
        self.figure = lru_cache(1)(explorer.figure)  # a switch only renders it anew
        captions = Captions()
        self.inputs = [
            captions.choice(
                dict(enumerate(control.captions)),
                self.redraw,
                ipywidgets.SelectionSlider
                if isinstance(control, Slider)
                else ipywidgets.RadioButtons,
                control.start,
            )
            for control in explorer.controls.values()
        ]
        self.picture = ipywidgets.HTML()
        rows = [
            ipywidgets.VBox([ipywidgets.HTML(inline_html(control.label)), widget])
            for control, widget in zip(
                explorer.controls.values(), self.inputs, strict=True
            )
        ]
        panel = ipywidgets.Box(rows, layout={"flex_flow": "row wrap"})
        super().__init__([panel, self.picture])
        self.add_class("explorer")
        follow_switch(self.redraw)
        self.redraw()

    def redraw(self) -> None:
        """Show the picture for the controls' position, in the languages on show."""
        position = tuple(widget.index for widget in self.inputs)
        with failure_shown_in(self.picture):
            self.picture.value = self._pictures_at(position)

    def _pictures_at(self, position: tuple[int, ...]) -> str:
        pictures = self.drawn[position]
        if missing := [code for code in shown_languages() if code not in pictures]:
            figure = self.figure(position)
            renderings = (
                render_all(figure)
                if len(missing) > 1
                else {code: render(figure, code) for code in missing}
            )
            pictures |= embedded(renderings, self.explorer.description)
        return "".join(pictures.get(code, "") for code in languages())


def show_live(explorer: Explorer) -> None:
    """Display the widgets, and the first picture for viewers without a kernel."""
    first = render_all(explorer.figure(explorer.start))
    show_widget(LiveExplorer(explorer, first), STILL)
    show_stills(first, stand_in=True)
