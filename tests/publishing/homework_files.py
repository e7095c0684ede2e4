"""The homework that docs/exams.md shows, and what students make of it."""

import json
import re

from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tests.small_book import ROOT, write_notebook

EXAMPLE = re.search(
    r"(?s)```python\n(.*?)```", (ROOT / "docs/exams.md").read_text("utf-8")
)[1]
#: Without the exercise of the book.
OWN = re.sub(r"(?m)^pick.*", "", EXAMPLE)
RIGHT = "def my_ranges(X):\n    return np.ptp(X, axis=0)"
BY_ROW = RIGHT.replace("axis=0", "axis=1")


def write_homework(book, *cells):
    path = book / "exams/week3.ipynb"
    cells = [new_code_cell(x) if isinstance(x, str) else x for x in cells]
    write_notebook(path, new_markdown_cell("# Woche 3"), *cells)
    return path


def notebook(*cells):
    return json.dumps(new_notebook(cells=list(map(new_code_cell, cells))))
