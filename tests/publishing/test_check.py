import pytest

from tests.small_book import write_small_book
from unsupervised_book.cli import main

EXERCISE = """import numpy as np
from lib.course import Exercise

def solution(x):
    return np.sum(x > 2.0)

task = Exercise(
    "count", task="Count.", hint="Compare.", solution=solution, mistakes={},
    cases=[(np.array([0.5, 1.5, 3.0, 9.0]),)],
)"""


def test_a_sound_chapter_passes_unchanged_with_a_note_on_a_weak_exercise(
    tmp_path, capsys
):
    write_small_book(tmp_path, EXERCISE, "[top](01_page.ipynb)", tags=["exercise"])
    path = tmp_path / "chapters" / "01_page.ipynb"
    before = path.read_bytes()
    main(["check", str(path)])
    printed = capsys.readouterr().out
    assert "cell 2: count also passes with `return np.sum(x >= 2.0)`" in printed
    assert "no faults" in printed and path.read_bytes() == before


def test_an_endless_loop_ends_at_the_limit_of_the_build(tmp_path, capsys):
    write_small_book(
        tmp_path, "while True:\n    pass", "[table](gone.csv)", tags=["remve-cell"]
    )
    config = tmp_path / "_config.yml"
    config.write_bytes(config.read_bytes().replace(b"timeout: 900", b"timeout: 1"))
    with pytest.raises(SystemExit, match=r"faults in 01_page\.ipynb"):
        main(["check", str(tmp_path / "chapters" / "01_page.ipynb")])
    printed = capsys.readouterr().out
    assert "cell 1: the link to gone.csv leads nowhere" in printed
    assert "cell 2: the unknown tag remve-cell" in printed
    assert "cell 2: still running after 1 s" in printed


def test_a_damaged_notebook_is_named(tmp_path, capsys):
    write_small_book(tmp_path, "1")
    (path := tmp_path / "chapters" / "01_page.ipynb").write_text("<<<<<<< HEAD")
    with pytest.raises(SystemExit, match=r"faults in 01_page\.ipynb"):
        main(["check", str(path)])
    assert "cannot be read as a notebook" in capsys.readouterr().out
