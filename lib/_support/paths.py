"""Where the book's own files lie, and where the reader keeps theirs."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_BUNDLED = _PACKAGE / "_book"

#: The folder with ``chapters/``, ``data/`` and the site configuration: inside the
#: package when it was installed from a wheel, otherwise the checkout.
BOOK_ROOT = _BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parent

#: The data sets that come with the book.
SHIPPED_DATA = BOOK_ROOT / "data"

#: In a working copy: the edition as it came, which tells what the reader has changed.
BASE = ".edition"

#: Names the book for a program that runs elsewhere, such as the site build.
BOOK_VARIABLE = "BOOK_FOLDER"

#: Set by the site build: the folder for the pictures that the notebooks draw.
FRAMES_VARIABLE = "BOOK_FRAMES_DIR"


def building_site() -> bool:
    """True in the book build; false in JupyterLab and under nbval."""
    return FRAMES_VARIABLE in os.environ


def reader_book() -> Path:
    """Return the checkout or working copy that is in use.

    Notebooks run in ``<book>/chapters`` and scripts in ``<book>``, so the working
    directory decides, unless ``BOOK_FOLDER`` is set.
    """
    here = Path(os.environ.get(BOOK_VARIABLE) or Path.cwd())
    return here.parent if here.name == "chapters" else here


def reader_data() -> Path:
    """Return the folder for the reader's own files. It need not exist."""
    return reader_book() / "data"
