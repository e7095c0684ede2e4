"""An update brings the new edition and loses nothing of the reader's."""

import json
import re
import shutil
from pathlib import Path

import nbformat
import pytest
import yaml
from nbformat.v4 import new_code_cell

from unsupervised_book import __version__
from unsupervised_book.cli import main
from unsupervised_book.copies.updating import folder
from unsupervised_book.copies.updating.lines import merge_text
from unsupervised_book.copies.updating.notebooks import merge_cells
from unsupervised_book.copies.working_copy import base_of, edition_files

# Chapter 3 of edition 1.0.0, with three solutions, a note and REGION = "both".
SOLVED = Path(__file__).parent / "fixtures" / "03_pca-1.0.0-solved.json"
PCA = "chapters/03_pca.ipynb"


@pytest.fixture
def first_edition(tmp_path):
    return write_first_edition(tmp_path / "Übung 数据")


def write_first_edition(book):
    shutil.unpack_archive(folder.FIRST_BASE, book)
    (book / "about.json").unlink()
    shutil.copy(SOLVED, book / PCA)
    (book / "data" / "noten.csv").write_text("mine")
    config = (book / "_config.yml").read_text("utf-8")
    config = config.replace('author: ""', "author: Kurs 7")
    (book / "_config.yml").write_text(config, "utf-8", newline="\r\n")
    return book


def files_of(book):
    paths = (path for path in book.rglob("*") if path.is_file())
    return {path.relative_to(book).as_posix(): path.read_bytes() for path in paths}


def sources(path):
    return [cell.source for cell in nbformat.read(path, 4).cells]


def test_a_solved_copy_of_the_first_edition_updates_whole(first_edition, capsys):
    main(["update", str(first_edition)])
    after, edition = files_of(first_edition), edition_files()
    assert {name for name in edition if after[name] != edition[name]} == {
        PCA,
        "_config.yml",
    }
    assert {path.name for path in first_edition.iterdir()}.isdisjoint(
        {"_ext", "_static"}
    )
    assert after["data/noten.csv"] == b"mine"
    config = yaml.safe_load(edition["_config.yml"]) | {"author": "Kurs 7"}
    assert yaml.safe_load(after["_config.yml"]) == config

    notebook = nbformat.read(first_edition / PCA, 4)
    nbformat.validate(notebook)
    text = "\n".join(cell.source for cell in notebook.cells)
    for work in ["# gelöst", "# 我的解答", "eigenvalues**0.5", "Merke: eigh"]:
        assert text.count(work) == 1
    code = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    assert sum(source.count('REGION = "both"') for source in code) == 1
    assert 'REGION = "ca"' not in text
    ids = {cell["id"] for cell in json.loads(edition[PCA])["cells"]}
    assert ids <= {cell.id for cell in notebook.cells}

    capsys.readouterr()
    main(["update", str(first_edition)])
    assert f"already edition {__version__}" in capsys.readouterr().out
    assert files_of(first_edition) == after


def test_the_backup_restores_every_file(first_edition):
    before = files_of(first_edition)
    shutil.unpack_archive(folder.update(first_edition).backup, first_edition)
    assert before.items() <= files_of(first_edition).items()


@pytest.mark.parametrize("where", ["_config.yml", "03_pca.ipynb"])
def test_an_interrupted_update_is_finished_by_the_next(
    first_edition, monkeypatch, where
):
    whole = shutil.copytree(first_edition, first_edition.with_name("whole"))
    folder.update(whole)
    put = folder._put

    def stop_before_the_base(path, content):
        if path.name == where and ".edition" in path.parts:
            raise KeyboardInterrupt
        put(path, content)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(folder, "_put", stop_before_the_base)
        folder.update(first_edition)
    assert "# gelöst" in "".join(sources(first_edition / PCA))
    folder.update(first_edition)
    assert sources(first_edition / PCA) == sources(whole / PCA)
    assert files_of(first_edition)["_config.yml"] == files_of(whole)["_config.yml"]


def test_deleted_broken_and_clashing_files(first_edition):
    (first_edition / "chapters/14_gan.ipynb").unlink()
    (first_edition / "chapters/13_em.ipynb").write_text("<<<<<<< broken")
    (first_edition / "_static/site.css").write_text("h1 {color: red}")
    (first_edition / ".gitignore").write_text("mine\n")
    conflicts = folder.update(first_edition).conflicts
    after = files_of(first_edition)
    assert "chapters/14_gan.ipynb" not in after
    assert after["chapters/13_em.ipynb"] == b"<<<<<<< broken"
    assert after["_static/site.css"] == b"h1 {color: red}"
    assert after[".gitignore"] == b"mine\n"
    assert {"chapters/13_em.ipynb.new", ".gitignore.new"} <= set(after)
    named = {conflict.partition(":")[0] for conflict in conflicts}
    assert named - {PCA} == {"chapters/13_em.ipynb", "_static/site.css", ".gitignore"}


def test_a_copy_in_one_language_stays_in_it(tmp_path):
    main(["new", str(tmp_path), "--language", "zh"])
    fresh = (tmp_path / PCA).read_bytes()
    older = fresh.replace("主成分".encode(), "旧".encode())
    (tmp_path / PCA).write_bytes(older)
    (tmp_path / ".edition" / PCA).write_bytes(base_of(PCA, older))
    assert folder.update(tmp_path).changed == [PCA]
    assert (tmp_path / PCA).read_bytes() == fresh


def test_a_newer_copy_and_a_foreign_folder_are_refused(tmp_path):
    (tmp_path / "_toc.yml").write_text("root: x")
    with pytest.raises(SystemExit, match="no working copy"):
        main(["update", str(tmp_path)])
    (tmp_path / ".edition").mkdir()
    (tmp_path / ".edition/about.json").write_text('{"edition": "10.0.0"}')
    with pytest.raises(SystemExit, match="newer package"):
        main(["update", str(tmp_path)])


def cells(text):
    """``"a=1 b=2"`` as code cells with the ids a and b."""
    pairs = (each.split("=") for each in text.split())
    return [new_code_cell(source.replace("|", "\n"), id=key) for key, source in pairs]


@pytest.mark.parametrize(
    ("mine", "new", "expected", "conflicts"),
    [
        ("a=1 b=mine", "a=2 b=x|y", ["2", "mine"], 0),
        ("a=1 b=mine|y", "a=1 b=x|z", ["1", "mine\nz"], 0),
        ("a=1 b=mine|y", "a=1 b=z|y", ["1", "z\ny", "note", "raw mine\ny"], 1),
        ("a=1 b=mine", "a=1 c=task", ["1", "note", "raw mine", "task"], 1),
        ("n=top a=1 m=added b=x|y", "b=x|y", ["top", "added", "x\ny"], 0),
        ("a=1", "a=1 b=x|y", ["1"], 0),
        ("a=1", "a=1 b=z", ["1", "z"], 1),
        ("pasted=1 b=x|y", "a=2 b=x|y", ["2", "x\ny"], 0),
        ("b=x|y a=1", "a=1 b=x|y", ["1", "x\ny"], 1),
    ],
)
def test_cells_merge(mine, new, expected, conflicts):
    merged, named = merge_cells(cells("a=1 b=x|y"), cells(mine), cells(new))
    shown = {"code": "{}", "raw": "raw {}", "markdown": "note"}
    assert [shown[cell.cell_type].format(cell.source) for cell in merged] == expected
    assert len(named) == conflicts


STUB, SOLVED_F, OTHER = "def f(x): ...", "def f(x): return x", "def g(x): ..."


def merged_with(own_cells, old=STUB, mine=SOLVED_F, new=("task", OTHER)):
    """The code that still runs after an update, and the conflicts' text."""
    own = [new_code_cell(code, id=f"own{at}") for at, code in enumerate(own_cells)]
    data = new_code_cell("X = [1]", id="data")
    merged, conflicts = merge_cells(
        [data, new_code_cell(old, id="f")],
        [data, new_code_cell(mine, id="f"), *own],
        [data, new_code_cell(new[1], id=new[0])],
    )
    assert {cell.source for cell in own} <= {cell.source for cell in merged}
    running = [cell.source for cell in merged if cell.cell_type == "code"]
    return running, " ".join(conflicts)


@pytest.mark.parametrize(
    "edition",
    [
        {},
        {"mine": STUB},
        {"new": ("f", OTHER)},
        {"new": ("f", "def f(x, y): ...")},
        {"old": "from lib import PCA as f", "mine": "from lib import PCA as f"},
    ],
)
@pytest.mark.parametrize(
    "code",
    [
        "f(X)",
        "f = [f]",
        "f += 1",
        "[f(x) for x in X]",
        "def h(): return f(X)",
        "print(f'{f(X)}')",
        "%timeit -n 3 f(X)",
        "%%time\nf(X)",
        "%matplotlib inline\nf(X)",
    ],
)
def test_an_added_cell_that_needs_what_is_gone_is_named_and_not_run(edition, code):
    running, conflicts = merged_with([code], **edition)
    assert code not in running
    assert re.search(r"cell own0 .*: uses f,", conflicts)


@pytest.mark.parametrize(
    "code",
    [
        "len(X)  # f",
        "X.f, 'f', dict(f=1)",
        "def h(f): return f",
        "for f in X: print(f)",
        "f = 1\nf",
        "def h(): return f()\ndef f(): ...",
        "never_defined",
        "no ( Python",
    ],
)
def test_any_other_added_cell_stays_code(code):
    running, conflicts = merged_with([code])
    assert code in running and "own0" not in conflicts


def test_what_needs_a_cell_that_was_set_aside_follows_it():
    running, conflicts = merged_with(["y = f(X)", "z = X", "y + z"])
    assert running == ["X = [1]", "z = X", OTHER]
    assert re.findall(r"own\d", conflicts) == ["own0", "own2"]


def test_an_import_that_the_edition_dropped_comes_back_for_the_readers_code():
    setup = "from math import e, pi\nimport os.path as p\nfrom lib import gone"
    base = [new_code_cell(setup, id="setup"), new_code_cell(OTHER, id="g")]
    solved = new_code_cell("def g(x): return pi * p.sep", id="g")
    mine = [base[0], solved, new_code_cell("pi"), new_code_cell("gone()")]
    merged, (conflict,) = merge_cells(base, mine, base[1:])
    running = [cell.source for cell in merged if cell.cell_type == "code"]
    assert running == ["import os.path as p\nfrom math import pi", solved.source, "pi"]
    assert "uses gone," in conflict


def test_a_solution_that_calls_a_replaced_function_stays_and_is_named():
    base = [new_code_cell(STUB, id="f"), new_code_cell(OTHER, id="g")]
    solved = new_code_cell("def g(x): return f(x)", id="g")
    merged, (conflict,) = merge_cells(base, [base[0], solved], base[1:])
    assert merged == [solved] and re.match(r"cell g .*: uses f,", conflict)


@pytest.mark.parametrize(
    ("mine", "new", "expected", "fits"),
    [
        ("A b c", "a b C", "A b C", True),
        ("a b c mine", "a b c new", "a b c mine new", True),
        ("a c", "a c d", "a c d", True),
        ("a mine c", "a new c d", "a mine c d", False),
        ("a b mine c", "a", "a b mine c", False),
    ],
)
def test_lines_merge(mine, new, expected, fits):
    base, mine, new, expected = (
        text.replace(" ", "\n") for text in ("a b c", mine, new, expected)
    )
    assert merge_text(base, mine, new) == (expected, fits)


def test_an_own_cell_is_named_if_the_function_that_it_calls_has_changed():
    def edition(factor):
        source = f"def f(x):\n    return {factor} * x\ndef g(x):\n    return x"
        return [new_code_cell(source, id="book")]

    own = [new_code_cell("f(1)", id="own0"), new_code_cell("g(1)", id="own1")]
    merged, (conflict,) = merge_cells(edition(2), edition(2) + own, edition(3))
    assert merged == edition(3) + own
    assert conflict.startswith("cell own0 (f(1)): calls f, which changed")
