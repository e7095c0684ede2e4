"""Run and read one notebook as the build does, but write nothing into the book."""

import os
import re
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from jupyter_book.config import get_default_sphinx_config
from jupyter_book.sphinx import build_sphinx
from jupyter_client.kernelspec import NoSuchKernel
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import NotebookNode
from sphinx.util.console import strip_colors

from lib._support.languages import setting
from lib._support.paths import BOOK_VARIABLE, FRAMES_VARIABLE

SITE_EXTENSION = "unsupervised_book.site"
#: MyST-NB reports line 3 of the second cell as line 20003.
LINES_IN_CELL = 10_000
WARNING = re.compile(r"^(?:.*?(?::(\d+))?: )?(?:WARNING|ERROR|CRITICAL): (.*)", re.M)


class Stopped(Exception):
    """The notebook did not run to its end; ``at`` is the index of the last cell."""

    def __init__(self, at: int, cause: str) -> None:
        super().__init__(cause)
        self.at = at


def run_cells(notebook: NotebookNode, path: Path, book: Path, seconds: int) -> None:
    """Give the cells new outputs, with every frame of an explorer drawn."""
    started = [0]
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = []
    client = NotebookClient(
        notebook,
        timeout_func=lambda cell: cell.metadata.get("seconds", seconds),
        allow_errors=True,
        shutdown_kernel="immediate",
        on_cell_start=lambda cell, cell_index: started.append(cell_index),
    )
    with TemporaryDirectory() as frames:
        as_in_build = {FRAMES_VARIABLE: frames, BOOK_VARIABLE: str(book)}
        try:
            client.execute(cwd=str(path.parent), env=os.environ | as_in_build)
        except CellTimeoutError:
            cause = (
                f"still running after {seconds} s, so the rest was not run. Is a loop "
                "endless? If it needs longer, raise --timeout"
            )
            raise Stopped(started[-1], cause) from None
        except DeadKernelError:
            raise Stopped(started[-1], "the kernel died here") from None
        except NoSuchKernel as error:
            cause = f"there is no kernel {error.name}. Choose Python 3 in JupyterLab"
            raise Stopped(0, cause) from None


def sphinx_warnings(path: Path, book: Path) -> list[tuple[int, str]]:
    """What Sphinx says of the page's Markdown, each with the number of its cell."""
    page = path.relative_to(book)
    extras = (setting("sphinx") or {}).get("extra_extensions") or []
    extensions = [*get_default_sphinx_config()["extensions"], *extras]
    alone = {
        "extensions": [name for name in extensions if name != SITE_EXTENSION],
        "master_doc": page.with_suffix("").as_posix(),
        "include_patterns": [page.as_posix()],
        "nb_execution_mode": "off",
        "nb_output_stderr": "remove",
        "latex_individualpages": False,
        # Links lead to pages that are not read here, and the outputs are old.
        "suppress_warnings": ["ref", "toc", "myst.xref_missing", "mystnb", "myst-nb"],
    }
    with (
        TemporaryDirectory() as folder,
        redirect_stdout(StringIO()),
        redirect_stderr(StringIO()) as log,
    ):
        result = build_sphinx(
            book,
            Path(folder, "pages"),
            use_external_toc=False,
            noconfig=True,
            path_config=book / "_config.yml",
            confoverrides=alone,
            builder="dummy",
            quiet=True,
        )
    if isinstance(result, Exception):
        return [(0, f"Sphinx stops: {result}")]
    found = WARNING.findall(strip_colors(log.getvalue()))
    return [(int(line or 0) // LINES_IN_CELL, message) for line, message in found]
