"""The form's layout, and how it shows that work goes on."""

from collections.abc import Iterator
from contextlib import contextmanager

import ipywidgets

from lib._support.languages import Text
from lib.course.lab.widgets import failure_shown_in
from lib.course.text import inline_html
from lib.course.workbench.markup import heading, verdict
from lib.tables import TableError


@contextmanager
def working(status: ipywidgets.HTML) -> Iterator[None]:
    """Show that work goes on, then what stopped it, if anything did."""
    status.value = busy = verdict(Text("Einen Moment …", "请稍候……"))
    with failure_shown_in(status):
        try:
            yield
        except TableError as error:
            status.value = verdict(error.message, kind="wrong")
    if status.value == busy:
        status.value = ""


def field(label: Text, widget: ipywidgets.Widget, name: str) -> ipywidgets.VBox:
    """A widget under its label."""
    box = ipywidgets.VBox([ipywidgets.HTML(inline_html(label)), widget])
    return box.add_class(f"field-{name}")


def row(*widgets: ipywidgets.Widget) -> ipywidgets.Box:
    """Widgets side by side, as far as they fit."""
    return ipywidgets.Box(widgets).add_class("fields")


def step(title: Text, *widgets: ipywidgets.Widget) -> ipywidgets.VBox:
    """Widgets under a heading."""
    return ipywidgets.VBox([ipywidgets.HTML(heading(title)), *widgets])


def show(widget: ipywidgets.Widget, visible: bool) -> None:
    """Show or hide a widget."""
    widget.layout.display = None if visible else "none"
