"""What every chapter calls first."""

import numpy as np

from lib._support.languages import Text
from lib._support.paths import building_site
from lib.course.lab.switch import Switch
from lib.course.lab.widgets import show_widget
from lib.course.pictures import show_figures_in_every_language
from lib.figures.style import use_book_style

NOT_RUNNING = Text(
    "Du siehst gespeicherte Ergebnisse. Wähle im Menü **Run → Run All Cells**, damit "
    "Regler und Übungen reagieren.",
    "你看到的是保存下来的结果。在菜单中选择 **Run → Run All Cells**，"
    "滑块和练习就能用了。",
)


def setup() -> None:
    """Set the figure style and, in JupyterLab, show the language switch."""
    use_book_style()
    show_figures_in_every_language()
    np.set_printoptions(precision=3, suppress=True)
    if not building_site():
        show_widget(Switch(), NOT_RUNNING)
