"""What JupyterLab's widgets do in the kernel, without a browser."""

import html
import json
import subprocess

import matplotlib.pyplot as plt
import numpy as np
import pytest

from lib.course import Slider, Text, explore, vendor
from lib.course.explorers import live
from lib.course.lab.page_script import RUNNER, PageScript
from lib.course.lab.switch import Switch, choose, shown_languages
from lib.course.query_box import QueryBox
from lib.retrieval import Answer

NOTEBOOK = """
limit, found = np.array([3]), ["alt"]

def draw(k):
    figure, ax = plt.subplots(figsize=(1, 1))
    ax.plot([0, 1 / int(limit[0] - k)])
    return figure

def find(query):
    return Answer(found * int(query or 1), [], [])
"""


@pytest.fixture
def notebook():
    names = {"np": np, "plt": plt, "Answer": Answer}
    exec(NOTEBOOK, names)
    choose("de")
    yield names
    choose()


@pytest.fixture
def explorer(notebook, monkeypatch):
    shown = []
    monkeypatch.setattr(live, "show_widget", lambda widget, _: shown.append(widget))
    explore(notebook["draw"], Text("Bild", "图"), k=Slider("k", [1, 2, 3]))
    return shown[0]


def test_an_explorer_keeps_its_variables_and_shows_a_failure(notebook, explorer):
    (slider,), figures = explorer.inputs, plt.get_fignums()
    notebook["limit"] -= 1
    notebook["limit"] = None
    slider.index = 1
    second = explorer.picture.value
    assert second.startswith("<img")

    slider.index = 2
    assert "ZeroDivisionError" in explorer.picture.value
    assert "<img" not in explorer.picture.value
    assert plt.get_fignums() == figures
    slider.index = 1
    assert explorer.picture.value == second


def test_a_query_box_keeps_its_variables_and_shows_a_failure(notebook):
    box = QueryBox(notebook["find"], [])
    notebook["found"] = ["neu"]
    box.field.value = "2"
    assert "alt, alt" in box.result.value
    box.field.value = "<b>"
    assert "ValueError" in box.result.value and "&lt;b&gt;" in box.result.value
    assert "alt, alt" not in box.result.value


def test_a_script_gets_its_answer_as_text_and_a_reply_even_to_a_failure():
    script = PageScript(RUNNER, None, lambda n: "<b>" * int(n))
    script.request.value = json.dumps({"id": 1, "request": "1"})
    assert script.reply.value == '{"id": 1, "answer": "&lt;b&gt;"}'
    with pytest.raises(ValueError):
        script.request.value = json.dumps({"id": 2, "request": "x"})
    reply = json.loads(html.unescape(script.reply.value))
    assert reply.keys() == {"id", "failure"} and "ValueError" in reply["failure"]


def test_the_first_switch_on_a_machine_starts_no_program(monkeypatch, tmp_path):
    monkeypatch.setattr(vendor, "user_cache_path", lambda name: tmp_path / name)
    monkeypatch.setattr(subprocess, "Popen", lambda *_, **__: pytest.fail("started"))
    switch = Switch()
    assert not any(tmp_path.iterdir())
    switch.request.value = json.dumps({"id": 1, "request": ["zh"]})
    assert shown_languages() == ("zh",)
    choose()
