"""Tables that would mislead a plain k-means, and their harmless relatives."""

import numpy as np
import pandas as pd
import pytest
from matplotlib import rc_context
from matplotlib.figure import Figure
from sklearn.metrics import adjusted_rand_score

from lib import PCA
from lib.course.workbench import (
    Settings,
    analyse,
    clustering,
    columns,
    report,
    suggested_columns,
    why_not_suggested,
)
from lib.course.workbench.analysis import NO_CLUSTER
from lib.datasets import read_table
from lib.figures import system_fonts
from lib.figures.style import use_book_style
from lib.figures.workbench import plot_weights

N = 300
TRUTH = np.arange(N) % 3


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(clustering, "MAX_K", 5)
    monkeypatch.setattr(report, "image", lambda *_: "")


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def people(rng):
    centers = np.array([[25, 28_000], [45, 85_000], [65, 45_000]])
    X = rng.normal(centers[TRUTH], [3, 4000]).round()
    return pd.DataFrame(X, columns=["Alter", "Einkommen"])


def run(table, **settings):
    return analyse(table, Settings(suggested_columns(table), **settings))


@pytest.mark.parametrize(
    "typos",
    [
        {(7, 1): 999_999},
        {(7, 0): 250},
        {(7, 0): -99, (8, 0): 999, (9, 1): 1e9, (10, 1): 450_000},
        {(row, 1): 999_999 + row for row in range(4)},
    ],
)
def test_typos_are_set_apart_and_saved_without_a_cluster(people, typos, tmp_path):
    for cell, value in typos.items():
        people.iloc[cell] = value
    rows = [row for row, _ in typos]
    analysis = run(people)
    assert sorted(analysis.strays.index) == rows
    assert "Beiseitegelegte" in report.analysis_html(analysis)
    saved = read_table(analysis.save(tmp_path / "out.csv"))
    assert list(saved.index[saved["Cluster"].isna()]) == rows
    assert (saved.loc[rows, "Ausreißer / 离群点"] == 1).all()
    assert adjusted_rand_score(np.delete(TRUTH, rows), saved["Cluster"].dropna()) == 1


def test_a_kept_typo_is_not_praised(people):
    people.iloc[7, 1] = 999_999
    analysis = run(people, keep_strays=True, k=4)
    assert NO_CLUSTER not in analysis.labels
    assert "verdict right" not in report.analysis_html(analysis)


def test_rows_are_left_out_by_their_labels_if_there_is_no_file(people):
    labels = run(people, skip_rows=np.array([3, 8])).labels
    assert list(np.flatnonzero(labels == NO_CLUSTER)) == [3, 8]
    assert "kleinen Cluster" not in report.analysis_html(run(people))


def test_a_small_far_group_is_a_group(people):
    people.iloc[:9, 1] += 900_000
    analysis = run(people)
    assert analysis.strays.empty
    assert set(analysis.labels[:9]).isdisjoint(analysis.labels[9:])


def test_the_order_of_the_rows_changes_nothing(rng, monkeypatch):
    monkeypatch.setattr(clustering, "TRIAL_SAMPLE", 100)
    table = pd.DataFrame(rng.integers(1, 8, (N, 3)), columns=list("abc"))
    order = rng.permutation(N)
    first, second = run(table), run(table.iloc[order])
    assert first.trials.scores.equals(second.trials.scores)
    assert list(first.labels[order]) == list(second.labels)


def test_codes_are_told_from_measurements(people, rng):
    names = [
        "Matrikelnr.",
        "Postcode",
        "邮政编码",
        "學號",
        "Order No.",
        "Tel.-Nr. (privat)",
    ]
    codes = {name: (rng.integers(100, 9999, N), columns.CODE) for name in names} | {
        "Matrikel": (rng.integers(1_000_000, 4_000_000, N), columns.CODE),
        "Wohnort": (rng.integers(10_000, 99_999, N), columns.CODE),
        "Konto": (rng.integers(20_230_000, 20_239_999, N), columns.CODE),
        "Eintritt": (rng.integers(1990, 2025, N), columns.YEAR),
        "Monat": (202_400 + rng.integers(1, 13, N), columns.YEAR),
        "Datum": (rng.integers(45_000, 45_700, N), columns.YEAR),
        "Fall": (rng.permutation(N + 20)[:N], columns.COUNTER),
        "BLZ": (rng.choice([10050000, 70020270, 37040044], N), columns.CODE),
        "Status": (np.full(N, 100), columns.CONSTANT),
        "Schnitt": (rng.uniform(1, 4, N).round(2), columns.TOTAL),
        "平均分": (rng.uniform(1, 99, N).round(2), columns.TOTAL),
        "Raucher": (rng.integers(2, size=N), columns.YES_NO),
    }
    measurements = {
        "Number of children": rng.poisson(1.5, N),
        "Gehalt": rng.integers(20_000, 90_000, N),
        "Umsatz": rng.normal(500_000, 80_000, N).round(),
        "Luftdruck": rng.normal(101_325, 700, N).round(),
        "Kalorien": rng.normal(2000, 300, N).round(),
        "Querschnitt": rng.uniform(1, 4, N),
        "Casino": rng.integers(1, 6, N),
    }
    table = people.assign(**measurements, **{n: v for n, (v, _) in codes.items()})
    assert suggested_columns(table) == [*people, *measurements]
    assert why_not_suggested(table) == {name: why for name, (_, why) in codes.items()}


@pytest.mark.parametrize(
    ("levels", "reason"),
    [
        ([0, 6], columns.YES_NO),
        ([0, 6, 8], columns.LEVELS),
        ([0, 1, 4, 6, 7, 8], columns.LEVELS),
        ([10, 20, 40, -999], columns.LEVELS),
        ([1, 2, 3, 4, 5], None),
        ([1, 2, 5], None),
        ([3, 4, 5, 99], None),
        ([3, 5, 6, 7], None),
        ([-2, -1, 1, 2], None),
        ([0, 25, 50, 75, 100], None),
        ([18, 19, 20, 21, 25], None),
    ],
)
def test_a_few_codes_are_told_from_a_scale(people, rng, levels, reason):
    table = people.assign(x=rng.choice(levels, N))
    assert why_not_suggested(table).get("x") == reason


def test_clusters_that_only_repeat_a_column_say_so(people, rng):
    noise = pd.DataFrame(rng.normal(size=(N, 2)), columns=["a", "b"])
    rain = rng.normal(size=N).clip(0)
    weather = noise.assign(Regen=rain, Art=6 * (rain > 0))
    stripes = noise.assign(Art=rng.normal(10 * TRUTH))
    for table, k in (weather, 2), (stripes, 3):
        html = report.analysis_html(analyse(table, Settings(list(table), k=k)))
        assert "wiederholen nur „Art“" in html
    for table in people, noise, stripes[["Art"]]:
        assert "wiederholen" not in report.analysis_html(run(table))


def test_a_gap_does_not_change_what_a_column_is():
    grades = ["1", "1,3", "2", "1,7"] * 6
    rows = [f"{1990 + i % 9};{grade};{i * i},5" for i, grade in enumerate(grades)]
    text = "\n".join(["Beginn;Note;x", *rows, "n/a;n/a;3,5"])
    assert suggested_columns(read_table("t.csv", content=text.encode())) == [
        "Note",
        "x",
    ]


@pytest.mark.parametrize(
    ("text", "is_suggested"),
    [
        ('x,y\n"1,3",5\n"2,4",9\n2,4', False),
        ("x;y\n1,3;5,5\n1,2,4;9\n2;4", False),
        ("x;y\n1,3;5\n2,4;9\n2;4", False),
        ("x;y\n1,5;5\n2,5;9\n3;4\n4,5;1", True),
        ("x;y\n1,3;5\n2,7;9\n2;4", True),
        ('x,y\n"1,3",5\n"2,0",9\n2,4', True),
        ("x;y\n4,02763E+12;5\n7,3E+11;9", False),
    ],
)
def test_lists_of_answers_and_cut_ids_are_no_decimals(text, is_suggested):
    table = read_table("t.csv", content=text.encode())
    assert ("x" in suggested_columns(table)) == is_suggested


@pytest.mark.parametrize("rare", [[1] * 20, [1], [1] * 15 + [2] * 3])
def test_a_rare_answer_is_no_outlier(rng, rare):
    answers = np.pad(rare, (0, N - len(rare)))
    table = pd.DataFrame({"x": rng.random(N), "answer": answers})
    assert analyse(table, Settings(["x", "answer"])).outliers.empty


def test_noise_has_no_clear_groups(rng):
    analysis = run(pd.DataFrame(rng.lognormal(10, 0.6, (N, 2))))
    assert "Keine klaren Gruppen" in report.analysis_html(analysis)
    assert analysis.strays.empty


def test_real_groups_are_counted_whatever_k(people):
    assert "Die 3 Cluster sind diese Gruppen" in report.analysis_html(run(people))
    html = report.analysis_html(run(people, k=5))
    assert "trennen 3 Gruppen" in html and "5 Cluster stammen von k-Means" in html


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("has_fonts", [True, False])
def test_no_name_is_drawn_as_boxes(people, monkeypatch, has_fonts):
    if not has_fonts:
        monkeypatch.setattr(system_fonts, "_installed", list)
    with rc_context():
        use_book_style()
        ax = Figure().subplots()
        plot_weights(ax, PCA(2).fit(people), ["營業額", "Größe"])
        ax.figure.draw_without_rendering()
    first, second = (label.get_text() for label in ax.get_yticklabels())
    assert ("營業額" if has_fonts else "Merkmal 1") in first and second == "Größe"
