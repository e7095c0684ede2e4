"""Explorers: a drawing function and its controls, declared once."""

from collections.abc import Callable

from matplotlib.figure import Figure

from lib._support.languages import Text
from lib._support.paths import building_site
from lib.course.binding import as_declared
from lib.course.explorers.controls import Control
from lib.course.explorers.live import show_live
from lib.course.explorers.model import Explorer
from lib.course.explorers.static import show_static


def explore(
    draw: Callable[..., Figure], description: Text, /, **controls: Control
) -> None:
    """Show an explorer: widgets in JupyterLab, pre-drawn pictures in the site.

    ``description`` says in plain words what the picture shows; it is the alt text.
    ``draw`` keeps the notebook's variables as they are now, whatever is rebound later.
    """
    show = show_static if building_site() else show_live
    show(Explorer(as_declared(draw, copy_data=True), description, controls))
