"""Every stylesheet and script is loaded somewhere, and lies where it is looked for."""

from lib.course.assets import ASSETS, LAB, LOADED_IN, assets
from tests.book.notebooks import ROOT

# Modules, which JupyterLab's widgets import themselves.
MODULES = {"lab.js", "page-script.js"}


def files(folder):
    found = (path for suffix in ("css", "js") for path in folder.rglob(f"*.{suffix}"))
    return {path.relative_to(folder).as_posix() for path in found}


def test_the_list_and_the_folders_agree():
    assert files(ASSETS) - MODULES == set(assets(LAB))
    in_site = files(ROOT / "unsupervised_book/site/static")
    assert in_site == LOADED_IN.keys() - assets(LAB)
