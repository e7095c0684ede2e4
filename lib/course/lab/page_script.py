"""A script of ours in JupyterLab's page, with a line to the kernel."""

import json
from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

import ipywidgets

from lib.course.assets import ASSETS
from lib.course.lab.widgets import failure_html, put_output

RUNNER = ASSETS / "page-script.js"


class PageScript(ipywidgets.VBox):
    """Calls ``start(output, data, ask)`` of a module; ``respond`` answers ``ask``.

    It consists of ipywidgets' own widgets, so a hub's server needs nothing of the book.
    Unlike a cell's output, a widget's is not saved with the notebook.
    """

    def __init__(self, module: Path, data: Any, respond: Callable[[Any], Any]) -> None:
        self._respond = respond
        self.request = ipywidgets.Text(layout={"display": "none"})
        self.reply = ipywidgets.HTML(layout={"display": "none"})
        self.request.observe(lambda _: self._answer(), "value")
        output = ipywidgets.Output()
        # Jupyter gives such an output its ``element``.
        call = f"run(element, {_address(module)}, {json.dumps(data)})"
        script = f"import({_address(RUNNER)}).then(({{ run }}) => {call})"
        put_output(output, {"application/javascript": script})
        super().__init__([output, self.request, self.reply])
        self.add_class("page-script")

    def _answer(self) -> None:
        message = json.loads(self.request.value)
        reply = {"id": message["id"]}
        try:
            reply["answer"] = self._respond(message["request"])
        except Exception as error:  # as in a step that the reader has replaced
            reply["failure"] = failure_html(error)
            raise
        finally:  # after an error too, or the script would wait for ever
            self.reply.value = escape(json.dumps(reply), quote=False)


def _address(module: Path) -> str:
    return json.dumps(f"data:text/javascript,{quote(module.read_bytes())}")
