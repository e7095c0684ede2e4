import os
import re
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import nbformat
import pytest

from tests.book.notebooks import ROOT
from tests.browser.firefox import running_firefox
from tests.browser.lab import jupyter_lab

OUTSIDE = re.compile(r"^(?!file:|http://127\.0\.0\.1:)")


@pytest.fixture(scope="module")
def address(browser, tmp_path_factory):
    """From a notebook to its address in a JupyterLab on a copy of the chapters."""
    book = tmp_path_factory.mktemp("book")
    shutil.copytree(ROOT / "chapters", book / "chapters")
    # JupyterLab takes minutes to draw every kind of problem; one shows the same.
    practice = book / "chapters" / "15_exam_practice.ipynb"
    notebook = nbformat.read(practice, as_version=4)
    notebook.cells = [
        cell
        for cell in notebook.cells
        if "setup" in cell.metadata.get("tags", [])
        or cell.source.startswith(('practice("pca")', "mock_exam("))
    ]
    nbformat.write(notebook, practice)
    with jupyter_lab(book, tmp_path_factory.mktemp("jupyter")) as address:
        yield address


@pytest.fixture
def visit(browser):
    """Opens a page. A script error or an outside request fails the test."""
    contexts, problems = [], []

    def refuse(route):
        problems.append(f"outside request: {route.request.url}")
        route.abort()

    def open_page(url, width=1400, locale="de-DE", **options):
        viewport = {"width": width, "height": 900}
        contexts.append(
            browser.new_context(viewport=viewport, locale=locale, **options)
        )
        contexts[-1].route(OUTSIDE, refuse)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.goto(url if isinstance(url, str) else url.as_uri())
        # Or a formula could move a control between the test's aiming and its click.
        page.evaluate("window.bookFormulas?.typesetAll()")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not problems


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    """A tab in Firefox; see `tests.browser.firefox.Firefox`."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Firefox on PATH")
    with running_firefox(program, tmp_path_factory.mktemp("firefox")) as tab:
        yield tab


@pytest.fixture
def hosted(site):
    """The site's address under a sub-path. Only over HTTP can a test fail a request."""
    handler = partial(SimpleHTTPRequestHandler, directory=site.parents[1])
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/_build/html"
        server.shutdown()
