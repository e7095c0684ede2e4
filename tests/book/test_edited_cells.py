"""A student changes a number in a visible cell, and its results follow."""

import re
from itertools import takewhile

import matplotlib.pyplot as plt
import pytest
from bs4 import BeautifulSoup

from tests.book.notebooks import ROOT, cells, tagged

# Chapter, the cells to run, an edit, and a result worked out by hand.
HAND_EXAMPLES = [
    ("01", "cdf735ea", "[9], [17]]", "[9], [17], [10]]", "10 0.00 0.00 0.00"),
    ("01", "c3eb813b", "[17, 100, 10000]", "[12]", "12 1.60"),
    ("03", "c8dca673", "[7, 3]]", "[7, 3], [4, 3]]", "S = [[4.0, 1.6], [1.6, 1.6]]"),
    ("03", "c51f50a0", "0.00131, 0.00033]", "0.00131]", "4 0.00131 8.4% 100.0%"),
    ("04", "cf7ff2fc", "[1, -3]]", "[1, -3], [4, 2]]", "[4 2] [4.] [4. 4.] 2"),
    ("05", "c66d01fd", "[0, 0, 0, 1, 1]", "[0, 1, 2, 1, 1]", "RI = 0.5"),
    ("06", "c02754ce", "5, 8]", "5, 9]", "[0 2 3] [5 9] 12.67"),
    ("06", "c8aa32c2 cb739d5e", "[20, 100]", "[15]", "[10, 11, 15] 12.0"),
    ("07", "c21451b9", "[11]]", "[12]]", "D² = [1. 0. 1. 0. 4.]"),
    ("07", "c2448cba", "[13, 3]", "[18, 3]", "(6, 3) 200"),
    ("07", "c401ebbf", "[0, 1, 4]", "[0, 4]", "[0, 12] 21"),
    ("08", "cfeff711", "1.5, 3", "4, 3", "|N|: [4 4 4 5 3 4 3 3]"),
    ("08", "cbbe8fdb", "[13]", "[15]", "[1, 2, 4, 7]"),
    ("10", "cc9c6c7c", "[1.0, 100.0]", "[10.0]", "10 11 1 0.047"),
    ("10", "ce4f6c17", "[3, 4]]", "[3, 4], [5, 7]]", "Z = [1.5 3.5 6. ]"),
    ("10", "c48dfc05", "line = ", "line = 2 * ", "Z = [-8. -2. 10.]"),
    (
        "12",
        "cd0e01ad cd9cfe60 cd5c12b2",
        "[[1, 0, 0, 0, 0]]",
        "[[0, 0, 0, 1, 0]]",
        "C 0.71 1.00",
    ),
    ("13", "cd1dd67f c166a065", "[0.6, 0.5]", "[0.5, 0.5]", "0.977 0.500 0.500"),
    ("13", "cd1dd67f cc0044c9", "[0.6, 0.5]", "[0.3, 0.3]", "θ = [0.66 0.66]"),
    ("13", "cd1dd67f c0a47883", "(0.9, 0.8)", "(0.3, 0.3)", "EM 0.66 0.66"),
    ("13", "cd1dd67f c0a47883 cef382ac", "0, 1, 1]", "0, 0, 0]", "0.500 0.400 0.400"),
    ("13", "c35c5313", "[1], [2], [4]", "[4]", "1 0.50 0.07"),
]
# Chapter, the cells to run, and an edit.
FIGURES = [
    ("07", "c47a4251", "[1, 7]", "[1, 7, 3]"),
    ("08", "cbbe8fdb", "complete}", 'complete, "own": lambda A, B, D: np.median(D)}'),
    ("08", "cbbe8fdb", "[13]", "[13], [30]"),
    ("10", "c3c81cff", "n_components=10", "n_components=3"),
    ("10", "ce4f6c17 cb1af39b cfc87285", "n_components=2", "n_components=3"),
    ("10", "ce4f6c17 cb1af39b cfc87285", "n_components=2", "n_components=1"),
    ("12", "cd0e01ad ce9e0f6d c6b192d6 cfddbbd7", "n_components=2", "n_components=3"),
]
KNOBS = [
    ("01", 3, {"neighbors=1": "neighbors=3", "clusters=3": "clusters=2"}),
    ("03", 1, {}),
    ("03", 3, {}),
    ("04", 3, {"[8, 32]": "[4]"}),
]


def chapter(number):
    (path,) = ROOT.glob(f"chapters/{number}_*.ipynb")
    return path


def after_set_up(path, monkeypatch):
    monkeypatch.setattr("lib.course.setup", lambda: None)
    monkeypatch.setattr(plt, "show", lambda: plt.close("all"))
    names = {}
    exec(tagged(path, "setup")[0].source, names)
    return names


def shows_results(cell):
    return bool({"hide-input", "remove-input"} & {*cell.metadata.get("tags", [])})


@pytest.fixture
def run_edited(monkeypatch, capsys):
    """Runs each cell with the result cells after it: the variables, and the output."""

    def run(number, ids, old, new):
        path = chapter(number)
        names = after_set_up(path, monkeypatch)
        places = {cell.id: at for at, cell in enumerate(cells(path))}
        chosen = [cells(path)[places[each] :] for each in ids.split()]
        assert any(old in first.source for first, *_ in chosen)
        for first, *later in chosen:
            exec(first.source.replace(old, new), names)
            for cell in takewhile(shows_results, later):
                exec(cell.source, names)
        shown = BeautifulSoup(capsys.readouterr().out, "html.parser").get_text(" ")
        return names, " ".join(shown.replace(r"\n", " ").split())

    return run


@pytest.mark.parametrize(("number", "ids", "old", "new", "result"), HAND_EXAMPLES)
def test_a_hand_example_shows_the_new_result(run_edited, number, ids, old, new, result):
    _, shown = run_edited(number, ids, old, new)
    assert result in shown


@pytest.mark.filterwarnings("ignore:The distances are not Euclidean")
@pytest.mark.parametrize(("number", "ids", "old", "new"), FIGURES)
def test_figure_and_comparison_follow_a_setting(run_edited, number, ids, old, new):
    names, shown = run_edited(number, ids, old, new)
    assert any(ax.has_data() for ax in names["fig"].axes)
    assert names.get("agrees", True) and "False" not in shown


def draw_once(draw, description, **controls):
    draw(**{name: each.values[each.start] for name, each in controls.items()})


@pytest.mark.slow
@pytest.mark.filterwarnings("error::RuntimeWarning", "ignore:.*did not converge")
@pytest.mark.parametrize(("name", "components", "knobs"), KNOBS)
def test_a_chapter_runs_with_other_settings(name, knobs, components, monkeypatch):
    edits = {"n_components=2": f"n_components={components}", **knobs}
    names = after_set_up(chapter(name), monkeypatch) | {"explore": draw_once}
    # Neither long training nor the places of names decide whether a cell runs.
    monkeypatch.setattr("lib.figures.weather.label_points", lambda *_, **__: None)
    for cell in cells(chapter(name)):
        tags, source = {*cell.metadata.get("tags", [])}, cell.source
        if cell.id == "exercises":
            break
        if cell.cell_type == "code" and not tags & {"setup", "playground"}:
            for old, new in () if tags else edits.items():
                source = source.replace(old, new)
            exec(re.sub(r"max_iter=\d+", "max_iter=1", source), names)
    plt.close("all")
    codes = names["plane" if name == "01" else "Z"]
    assert codes.shape[1] == components
