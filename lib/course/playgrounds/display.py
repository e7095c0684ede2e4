"""Showing a playground: on the kernel in JupyterLab, on the worker in the site."""

import json
from html import escape
from pathlib import Path

from lib._support.languages import Text
from lib._support.paths import building_site
from lib.course.lab.page_script import PageScript
from lib.course.lab.widgets import show_widget
from lib.course.pictures import show_stills
from lib.course.playgrounds import PLAYGROUNDS, respond
from lib.course.playgrounds.markup import still_html
from lib.course.playgrounds.still import still_figure
from lib.course.text import show_html
from lib.figures.rendering import render_all

MODULE = Path(__file__).with_name("widget.js")
STILL = Text(
    "Ein Standbild. Mit **Run → Run All Cells** kannst du es selbst verändern.",
    "这是静态图。选择 **Run → Run All Cells** 后就可以动手改动它。",
)


def playground_html(name: str) -> str:
    """The first picture with its state, and a still for where Python cannot run."""
    first = respond(name, PLAYGROUNDS[name].start().to_json(), [])
    return (
        f'<div class="playground" data-playground="{name}" data-tool="move" '
        f'data-steps="{" ".join(PLAYGROUNDS[name].steps)}" '
        f'data-state="{escape(json.dumps(first["state"]))}">'
        f'<div class="pg-view">{first["html"]}</div>'
        f'<div class="pg-still">{still_html(PLAYGROUNDS[name])}</div></div>'
    )


def playground(name: str) -> None:
    """Show the playground of this name, such as "kmeans"."""
    if name not in PLAYGROUNDS:
        raise ValueError(f"No playground {name!r}; there are {', '.join(PLAYGROUNDS)}.")
    if building_site():
        show_html(playground_html(name))
        return
    live = PageScript(MODULE, playground_html(name), lambda request: respond(*request))
    show_widget(live, STILL)
    show_stills(render_all(still_figure(PLAYGROUNDS[name])), stand_in=True)
