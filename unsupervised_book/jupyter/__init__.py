"""A Jupyter server extension: it hands the book's front end to ``extension/``.

So the switch and the quizzes work before any kernel runs, and always with the
stylesheets and scripts of the installed package.
"""

import asyncio
import os
from pathlib import Path
from typing import Any

from jupyter_server.base.handlers import APIHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join
from tornado.web import authenticated


def _front_end() -> dict[str, Any]:
    # This loads matplotlib, for which the server's start should not wait.
    from lib.course.lab.front_end import INSTALLER, front_end

    files = (INSTALLER, Path(__file__).with_name("results.js"))
    return {"modules": [x.read_text("utf-8") for x in files], "frontEnd": front_end()}


class FrontEndHandler(APIHandler):
    """Answers with lab.js, what it installs, and results.js."""

    @authenticated
    async def get(self) -> None:
        """Send them as JSON."""
        await self.finish(await asyncio.to_thread(_front_end))


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    # store.js names the book by this. Notebook 7 lacks it until JupyterLab is opened.
    settings = server.web_app.settings
    root = settings["server_root_dir"].replace(os.sep, "/")
    settings.setdefault("page_config_data", {}).setdefault("serverRoot", root)
    route = url_path_join(server.base_url, "unsupervised-book", "front-end")
    server.web_app.add_handlers(".*", [(route, FrontEndHandler)])
