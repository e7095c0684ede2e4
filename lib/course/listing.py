"""Listings of the code that really runs."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any

from IPython.display import display

from lib._support.languages import Text
from lib._support.paths import building_site
from lib.course.site_build import publish_json
from lib.course.text import folded_html, inline_html
from lib.course.trials.trial import Trial, source_of

#: Where the site has a page for each method's file.
FOLDER = "source"
CODE = Text("Der Code: {names}", "代码：{names}")
CODE_TO_TRY = Text("Der Code zum Ausprobieren: {names}", "可以动手试试的代码：{names}")
WHOLE_FILE = Text("Ganze Datei:", "完整文件：")
TRY_IT = Text("Ausprobieren", "动手试试")
CLOSE = Text("Schließen", "关闭")


def show_source(
    *functions: Callable[..., Any], folded: bool = False, trial: Trial | None = None
) -> None:
    """Display the code that `lib` really runs; in the site, with links to its files.

    A ``folded`` listing shows only the functions' names until it is opened.
    With a ``trial``, the site offers to edit and run it.
    """
    listing = source_markdown(*functions)
    if building_site():
        line = _trial_button(trial.declare(functions)) if trial else ""
        if links := _file_links(*functions):
            line += f"{inline_html(WHOLE_FILE)} {links}"
        if line:
            listing += f'\n\n<p class="whole-file screen-only">{line}</p>'
    if folded:
        names = ", ".join(f"`{function.__name__}`" for function in functions)
        title = (CODE_TO_TRY if trial and building_site() else CODE).format(names=names)
        listing = folded_html(title, f"\n\n{listing}\n\n", "listing")
    display({"text/markdown": listing}, raw=True)


def source_markdown(*functions: Callable[..., Any]) -> str:
    """The functions' source as one fenced code block."""
    return f"```python\n{source_of(*functions)}\n```"


def method_files() -> dict[str, Path]:
    """The file of each method, by its module's name."""
    return {
        f"lib.{path.stem}": path for path in Path(__file__).parents[1].glob("[!_]*.py")
    }


def _trial_button(declaration: dict[str, Any]) -> str:
    return (
        '<button type="button" class="try-it" aria-expanded="false" '
        f'data-python="{publish_json(declaration)}">'
        f'<span class="opens">{inline_html(TRY_IT)}</span>'
        f'<span class="closes">{inline_html(CLOSE)}</span></button>'
    )


def _file_links(*functions: Callable[..., Any]) -> str:
    """Each leads to the first of the file's functions that is shown."""
    links: dict[Path, str] = {}
    files = method_files()
    for function in functions:
        if (file := files.get(function.__module__)) and file not in links:
            _, line = inspect.getsourcelines(function)
            address = f"../{FOLDER}/{file.stem}.html#line-{line}"
            links[file] = f'<a href="{address}">lib/{file.name}</a>'
    return ", ".join(links.values())
