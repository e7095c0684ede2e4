"""Showing ipywidgets."""

import traceback
from base64 import b64encode
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from html import escape

import ipywidgets
from IPython.display import display

from lib._support.languages import Text
from lib.course.pictures import png
from lib.course.plain_text import plain_html
from lib.course.text import block_html, show_html
from lib.figures.rendering import Rendering

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
FAILED = Text("Das hat nicht geklappt: {error}", "操作失败：{error}")


def put_html(output: ipywidgets.Output, html: str) -> None:
    """Replace what an Output widget shows."""
    put_output(output, {"text/html": html})


def put_output(output: ipywidgets.Output, data: dict[str, str]) -> None:
    """The same with content of any MIME type."""
    output.outputs = ({"output_type": "display_data", "data": data, "metadata": {}},)


def embedded(renderings: Mapping[str, Rendering], alt: Text) -> dict[str, str]:
    """For each language, its picture as an element that an HTML widget can hold."""
    return {
        code: f'<img lang="{code}" class="{"" if each.worded else "wordless"}" '
        f'alt="{escape(alt.resolve(code))}" '
        f'src="data:image/png;base64,{b64encode(png(each.image)).decode()}">'
        for code, each in renderings.items()
    }


def show_widget(widget: ipywidgets.Widget, note: Text, html: str = "") -> None:
    """Display a widget, and after it the stand-in that a saved notebook shows.

    ``note`` says how to bring the widget to life; ``html`` is of use without it.
    lab.css shows the widget while its kernel runs, and otherwise the stand-in.
    """
    view = {"model_id": widget.model_id, "version_major": 2, "version_minor": 0}
    display({WIDGET_VIEW: view}, raw=True)
    show_html(stand_in_html(block_html(note), html))


def stand_in_html(note: str, html: str = "") -> str:
    """What takes the place of a widget while its kernel does not run."""
    return f'<div class="stand-in"><div class="to-run">{note}</div>{html}</div>'


def failure_html(error: Exception) -> str:
    """The message for an error in a widget's work."""
    message = plain_html(FAILED.format(error=repr(error)))
    return f'<div class="verdict wrong" role="alert">{message}</div>'


@contextmanager
def failure_shown_in(place: ipywidgets.HTML) -> Iterator[None]:
    """JupyterLab would only log an error, and the widget would keep its old content."""
    try:
        yield
    except Exception as error:
        place.value = failure_html(error)
        traceback.print_exc()  # raising would stop the switch's other followers
