"""What an author's trial must satisfy, and what a student's edit does to the steps."""

import json
from dataclasses import replace

import numpy as np
import pytest
from scipy.special import expit

from lib import kmeans, lle, pca
from lib._support.paths import FRAMES_VARIABLE
from lib.course import Text, Trial, listing
from lib.course.playgrounds import PLAYGROUNDS
from lib.course.trials.driving import respond_edited
from lib.course.trials.page_run import run_code

MEDIAN = Trial(
    """
    X = np.array([[1.0], [2], [9]])
    *_, (m, _) = k_means(X, X[:1])
    print(m.item())
    """,
    Text("Nimm den Median.", "改用中位数。"),
    edit=("mean(C)", "np.median(C, axis=0)"),
)
WEIGHTS = np.array([1, 2, 3])


def weighted(x):
    return x @ WEIGHTS


def squashed(x):
    return expit(x)


@pytest.fixture(scope="module")
def declared():
    return json.loads(json.dumps(MEDIAN.declare([kmeans.update])))


def edited(declared, new):
    return declared["code"].replace("mean(C)", new)


def test_the_loop_that_is_not_shown_follows_an_edit_for_that_run_alone(declared):
    before = dict(vars(kmeans))
    run = run_code(declared, edited(declared, "np.median(C, axis=0)"))
    assert run == {"printed": "2.0\n", "html": "", "edited": ["kmeans.update"]}
    assert run_code(declared, edited(declared, "1 / 0"))["html"]
    assert vars(kmeans) == before
    commented = run_code(declared, edited(declared, "mean( C )") + "# done")
    assert commented == {"printed": "4.0\n", "html": "", "edited": []}


def test_a_further_step_may_be_defined_and_a_closing_value_is_shown(declared):
    code = f"mean = lambda C: [C.max()]\n{declared['code']}len(X)"
    run = run_code(declared, code)
    assert (run["printed"], run["edited"]) == ("9.0\n3\n", ["kmeans.mean"])


@pytest.mark.parametrize(
    ("code", "parts"),
    [
        ("print(1)\nint('<b>')", ["2: int(&#x27;&lt;b&gt;&#x27;)", "ValueError"]),
        ("x = 1\nprint(x", ["nicht lesen", "2: print(x"]),
        ("def mean(C): pass\nmean(1)", ["kmeans.mean", "Is a return missing?"]),
    ],
)
def test_an_error_is_a_message_with_its_line(declared, code, parts):
    html = run_code(declared, code)["html"]
    assert all(part in html for part in parts) and "<b>" not in html


def test_a_function_of_the_notebook_brings_what_it_uses():
    trial = replace(MEDIAN, example="print(weighted(np.ones(3)))", edit=("@", "*"))
    declared = json.loads(json.dumps(trial.declare([weighted])))
    assert declared["printed"] == "6.0\n"
    code = declared["code"].replace("@", "*")
    assert run_code(declared, code)["printed"] == "[1. 2. 3.]\n"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"example": "print(update(Y))"}, r"(?s)print\(update\(Y\)\).*NameError"),
        ({"example": "x = 1"}, "prints nothing"),
        ({"example": "import pandas\nprint(1)"}, "imports pandas"),
        ({"edit": ("median", "mean")}, "0 times"),
        ({"edit": ("mean(C)", "mean(C) + 0")}, "does not change"),
        ({"edit": ("mean(C)", "median(C)")}, "NameError"),
        ({"steps": [squashed]}, "uses `expit`"),
        ({"steps": [lle.embed]}, "the page has no"),
    ],
)
def test_the_build_refuses_a_trial_that_would_fail(
    change, message, monkeypatch, tmp_path
):
    monkeypatch.setenv(FRAMES_VARIABLE, str(tmp_path))
    with pytest.raises(ValueError, match=message):
        listing.show_source(kmeans.update, trial=replace(MEDIAN, **change))


def test_jupyterlab_shows_only_the_listing(monkeypatch):
    shown = []
    monkeypatch.setattr(listing, "display", lambda data, raw: shown.append(data))
    listing.show_source(kmeans.update, trial=MEDIAN)
    assert shown == [{"text/markdown": listing.source_markdown(kmeans.update)}]


COVARIANCES = """book = m_step
def m_step(X, gamma):
    pi, m, S = book(X, gamma)
    return Mixture(pi, m, {})"""


@pytest.mark.parametrize(
    ("name", "code", "message"),
    [
        ("kmeans", "mean = lambda C: C.mean()", "(), gebraucht wird hier (2,)"),
        ("kmeans", "mean = lambda C: C[0] / 0", "nan oder inf"),
        ("kmeans", "assign = lambda X, m: [7] * len(X)", "IndexError"),
        ("mixture", COVARIANCES.format("-S"), "ist die Varianz negativ"),
        ("mixture", COVARIANCES.format("np.triu(S)"), "nicht symmetrisch"),
        ("outlier", "def k_means(X, m): yield m[0], X[:, 0]", "k_means [0] liefert"),
    ],
)
def test_a_playground_names_a_result_that_it_cannot_draw(declared, name, code, message):
    declared = declared | {"modules": ["lib.kmeans", "lib.mixture"]}
    request = [name, PLAYGROUNDS[name].start().to_json(), [{"do": "step"}] * 2]
    assert message in respond_edited(declared, code, request)["error"]
    assert "state" in respond_edited(declared, declared["code"], request)


def test_a_negative_variance_is_named_in_the_editor_too(declared):
    code = COVARIANCES.format("-S") + "\nprint(m_step(np.eye(2), np.ones((2, 1))))"
    run = run_code(declared | {"modules": ["lib.mixture"]}, code)
    assert "Varianz negativ" in run["html"] and not run["printed"]


def test_axes_from_the_corner_of_the_plane_stay_visible(monkeypatch):
    monkeypatch.setattr(pca, "center", lambda X: (X, np.zeros(2)))
    axes = PLAYGROUNDS["pca"]
    tips = [x for x in axes.scene(axes.start()).symbols if x.label == "PC1"]
    assert np.linalg.norm(tips[0].at) > 4
