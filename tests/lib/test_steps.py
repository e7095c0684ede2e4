"""The steps stand on their own, and the chapters show those that the docs name."""

import inspect
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import nbformat
import pytest

import lib
from lib.course.exercises.page_modules import lib_modules
from lib.course.listing import method_files

ROOT = Path(__file__).parents[2]
DOCS = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
TABLE = DOCS.split("## Public names")[1].split("\n## ")[0]
# The names, the modules and the steps in each row.
ROWS = [
    [re.findall(r"`(\w+)`", cell) for cell in line.split("|")[1:4]]
    for line in TABLE.splitlines()
    if line.startswith(("| `", "| | `"))
]
EXAMPLES = re.findall(r"```python\n(.*?)```", DOCS, re.S)
MODULES = [name.removeprefix("lib.") for name in method_files()]
FOLD_IN_A_QUERY = """
import numpy as np
X = np.log1p([[1.0, 1, 0], [0, 1, 0], [0, 0, 1]])
pages, _, _, V = lsa.latent_semantic_analysis(X, 2)
words, terms = retrieval.tokenize("Tulpe"), ["maus", "taste", "tulpe"]
answer = retrieval.find_pages(words, terms, lambda x: lsa.fold_in(x, V), pages)
assert [page for page, _ in answer.hits] == [2]
"""


def run_without(packages, code):
    block = f"import sys; sys.modules.update(dict.fromkeys({packages!r}))"
    subprocess.run([sys.executable, "-c", f"{block}\n{code}"], cwd=ROOT, check=True)


def test_the_docs_list_every_public_name():
    assert sorted(name for names, _, _ in ROWS for name in names) == sorted(lib.__all__)


def test_the_index_and_the_api_page_list_every_method():
    assert sorted(re.findall(r"^(\w+)  ", lib.__doc__, re.M)) == sorted(MODULES)
    api = (ROOT / "chapters" / "api.md").read_text(encoding="utf-8")
    assert set(MODULES) <= set(re.findall(r"automodule:: lib\.(\w+)", api))


def test_lle_needs_no_scikit_learn():
    run_without(["sklearn", "lib.estimators"], "from lib import lle")


def test_the_other_steps_need_numpy_alone():
    modules = ", ".join(name for name in MODULES if name != "lle")
    run_without(
        ["sklearn", "scipy", "pandas", "matplotlib", "rjieba", "lib.estimators"],
        f"from lib import {modules}\n{FOLD_IN_A_QUERY}",
    )


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_in_the_docs_prints_what_it_says(example, capsys):
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print.*# (.*)", example)


def test_no_module_keeps_its_own_copy_of_a_step():
    """Or it would not follow when a student replaces that step."""
    users = r"lib\.(\w+|(_support|estimators|course\.playgrounds)\.\w+)"
    steps = {(f"lib.{m}", step) for _, ms, names in ROWS for m in ms for step in names}
    copies = [
        f"{name}.{key}"
        for name in lib_modules()
        if re.fullmatch(users, name)
        for key, value in vars(import_module(name)).items()
        if inspect.isfunction(value)
        and (value.__module__, value.__name__) in steps
        and value.__module__ != name
    ]
    assert not copies


@pytest.fixture(scope="module")
def shown():
    return "\n".join(
        output.get("data", {}).get("text/markdown", "")
        for path in (ROOT / "chapters").glob("*.ipynb")
        for cell in nbformat.read(path, as_version=4).cells
        for output in cell.get("outputs", [])
    )


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row[1][0])
def test_a_chapter_shows_each_documented_step_as_it_is(row, shown):
    _, modules, steps = row
    functions = {}
    for module in reversed(modules):
        functions |= vars(import_module(f"lib.{module}"))
    sources = {step: inspect.getsource(functions[step]).strip() for step in steps}
    assert [step for step in steps if sources[step] not in shown] == []
