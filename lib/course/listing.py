"""Listings of the code that really runs."""

import inspect
import textwrap
from collections.abc import Callable
from pathlib import Path
from typing import Any

from IPython.display import display

from lib._support.languages import Text
from lib._support.paths import building_site
from lib.course.text import folded_html, inline_html

#: Where the site has a page for each method's file.
FOLDER = "source"
CODE = Text("Der Code: {names}", "代码：{names}")
WHOLE_FILE = Text("Ganze Datei:", "完整文件：")


def show_source(*functions: Callable[..., Any], folded: bool = False) -> None:
    """Display the code that `lib` really runs; in the site, with links to its files.

    A ``folded`` listing shows only the functions' names until it is opened.
    """
    listing = source_markdown(*functions)
    if building_site() and (links := _file_links(*functions)):
        note = f"{inline_html(WHOLE_FILE)} {links}"
        listing += f'\n\n<p class="whole-file screen-only">{note}</p>'
    if folded:
        names = ", ".join(f"`{function.__name__}`" for function in functions)
        listing = folded_html(CODE.format(names=names), f"\n\n{listing}\n\n", "listing")
    display({"text/markdown": listing}, raw=True)


def source_markdown(*functions: Callable[..., Any]) -> str:
    """The functions' source as one fenced code block."""
    sources = (textwrap.dedent(inspect.getsource(each)) for each in functions)
    return "```python\n" + "\n\n".join(sources).rstrip() + "\n```"


def method_files() -> dict[str, Path]:
    """The file of each method, by its module's name."""
    return {
        f"lib.{path.stem}": path for path in Path(__file__).parents[1].glob("[!_]*.py")
    }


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
