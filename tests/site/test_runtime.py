"""What the build gives the page's Python, with and without npm."""

import os
import subprocess
import sys
import sysconfig
from urllib.request import urlopen
from zipfile import ZipFile

import pytest

from lib.course.exercises.page_modules import page_modules
from tests.small_book import build, write_small_book
from unsupervised_book.cli import main
from unsupervised_book.server import serving
from unsupervised_book.site.worker import write_archive

IMPORT_ALL = """
import importlib, sys
sys.path.insert(0, sys.argv[1])
sys.modules.update(dict.fromkeys(["scipy", "sklearn", "pandas", "IPython", "yaml"]))
for name in sys.argv[2:]:
    assert importlib.import_module(name).__file__.startswith(sys.argv[1]), name
"""


def test_all_that_an_exercise_may_use_imports_from_the_archive(tmp_path):
    write_archive(tmp_path / "lib.zip")
    with ZipFile(tmp_path / "lib.zip") as archive:
        assert archive.read("lib/course/__init__.py") == b""
        assert "lib/estimators/pca.py" not in archive.namelist()
    names = list(page_modules())
    command = [sys.executable, "-c", IMPORT_ALL, tmp_path / "lib.zip", *names]
    subprocess.run([*command, "lib.course.page_search"], check=True)


@pytest.mark.skipif(sys.platform != "linux", reason="moves the cache by XDG_CACHE_HOME")
def test_without_npm_the_book_builds_and_one_line_says_so(tmp_path):
    page = write_small_book(tmp_path / "book", "1", "<div data-python>Text</div>")
    bare = {"PATH": sysconfig.get_path("scripts"), "XDG_CACHE_HOME": str(tmp_path)}
    result = build(tmp_path / "book", env=os.environ | bare)
    assert result.returncode == 0, result.stderr
    assert result.stdout.count("npm is not installed") == 1
    assert '"python": null' in page.read_text("utf-8")
    site = page.parents[1]
    assert "keeping unbuilt" in (site / "offline.html").read_text("utf-8")
    assert not (site / "service-worker.js").exists()


def test_the_server_names_types_and_stays_on_this_computer(tmp_path):
    (tmp_path / "a.js").touch()
    with serving(tmp_path) as root, urlopen(f"{root}/a.js") as response:
        assert root.startswith("http://127.0.0.1:")
        assert response.headers["Content-Type"] == "text/javascript"


def test_serve_refuses_an_unbuilt_book_and_a_taken_port(tmp_path):
    with pytest.raises(SystemExit, match="jupyter-book build"):
        main(["serve", str(tmp_path)])
    (tmp_path / "_build" / "html").mkdir(parents=True)
    (tmp_path / "_build" / "html" / "index.html").touch()
    with serving(tmp_path) as root, pytest.raises(SystemExit, match="--port"):
        main(["serve", str(tmp_path), "--port", root.rpartition(":")[2]])
