"""The analysis of a reader's table, without widgets."""

import re

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from matplotlib import rc_context
from matplotlib.figure import Figure
from sklearn.metrics import adjusted_rand_score, silhouette_score

from lib import standardize
from lib._support.paths import BOOK_ROOT, SHIPPED_DATA
from lib.course.workbench import Settings, analyse, clustering, suggested_columns
from lib.course.workbench.report import analysis_html
from lib.datasets import TableError, read_table
from lib.figures.style import use_book_style
from lib.figures.workbench import plot_weights

SPAIN = BOOK_ROOT.parent / "shared" / "spain" / "temperature_data_es.csv"


@pytest.fixture(autouse=True)
def few_trials(monkeypatch):
    monkeypatch.setattr(clustering, "MAX_K", 4)


def run(table, **settings):
    table = pd.DataFrame(table)
    return analyse(table, Settings(suggested_columns(table), **settings))


def words(analysis):
    with rc_context():
        use_book_style()
        return BeautifulSoup(analysis_html(analysis), "html.parser").get_text(" ")


def blobs(n):
    truth = np.arange(n) % 3
    noise = np.random.default_rng(0).normal(size=(n, 2))
    return pd.DataFrame(20 * np.eye(3, 2)[truth] + noise, columns=["x", "y"]), truth


def test_the_customers_agree_with_an_independent_calculation():
    table = read_table(SHIPPED_DATA / "customer_segmentation.csv")
    analysis = run(table, k=3)
    z = (table - table.mean()) / table.std(ddof=0)
    residuals = z - z.groupby(analysis.labels).transform("mean")
    expected = [(residuals**2).sum().sum(), silhouette_score(z, analysis.labels)]
    assert analysis.trials.scores.loc[3].tolist() == pytest.approx(expected)
    r = abs(table.corr().iloc[0, 1])
    assert analysis.pca.explained_variance_ratio_[0] == pytest.approx((1 + r) / 2)
    extreme = ((table - table.mean()).abs() > 3 * table.std()).any(axis=1)
    assert sorted(analysis.outliers.index) == list(table.index[extreme]) != []


@pytest.mark.parametrize("path", [SHIPPED_DATA / "temperature_data_ca.csv", SPAIN])
def test_stations_in_columns_are_saved_one_a_row(path, tmp_path):
    if not path.exists():
        pytest.skip("the lecture's file is not part of the book")
    table = read_table(path)
    analysis = run(table, samples_in_columns=True, scaling="none")
    saved = read_table(analysis.save(tmp_path / "out.csv"), header_row=1)
    assert list(saved.iloc[:, 0]) == list(table.columns)
    assert list(saved["Cluster"]) == list(analysis.labels)
    assert "Merkmale: 365" in words(analysis)


@pytest.mark.parametrize("scaling", ["standardize", "min-max", "none"])
@pytest.mark.parametrize(
    ("table", "groups"),
    [
        ({"x": [0, 0.5, 9, 9.5]}, [0, 0, 1, 1]),
        ({"x": [0, 0.5, 9], "y": [1, 1.5, 7]}, [0, 0, 1]),
        ({"x": [0, 0.5, 9, 9.5], "same": 0.1}, [0, 0, 1, 1]),
        ({"x": [2, 7] * 20, "y": [1, 5] * 20}, [0, 1] * 20),
    ],
    ids=["one column", "three rows", "constant column", "duplicates"],
)
@pytest.mark.filterwarnings("error")
def test_small_and_degenerate_tables(table, groups, scaling):
    analysis = run(table, scaling=scaling)
    assert adjusted_rand_score(groups, analysis.labels) == 1
    if scaling == "standardize":
        text = words(analysis)
        assert not re.search(r"\bnan\b", text)
        assert ("Die Regel sagt hier nichts" in text) == (len(groups) < 11)


@pytest.mark.parametrize(
    ("table", "settings", "message"),
    [
        ({"x": [5, 5, 5]}, {}, "alle Datenpunkte gleich"),
        ({"x": [5, 7]}, {}, "mindestens 3"),
        ({"x": [5, 7, 7, 5]}, {"k": 3}, "höchstens 2 Cluster"),
        ({"x": [5, 7, 1e200]}, {}, "andere Einheit"),
        ({"x": ["a", "b", "c"]}, {}, "mindestens eine Spalte"),
        ({"x": np.zeros(20_000)}, {"samples_in_columns": True}, "20000 Merkmale"),
    ],
)
def test_what_cannot_be_clustered_is_explained(table, settings, message):
    with pytest.raises(TableError, match=message):
        run(table, **settings)


def test_a_long_table_is_labelled_in_full_and_names_its_samples():
    table, truth = blobs(12_000)
    table.loc[11_999, "y"] = 80
    analysis = run(table)
    assert adjusted_rand_score(truth[:-1], analysis.labels[:-1]) == 1
    assert list(analysis.outliers.index) == [11_999]
    assert "2000 zufälligen" in words(analysis)


def test_a_value_that_the_sample_misses_still_gets_its_cluster(monkeypatch):
    monkeypatch.setattr(clustering, "TRIAL_SAMPLE", 20)
    x = np.zeros(500)
    x[np.setdiff1d(np.arange(500), clustering.sample_rows(500, 20))[0]] = 1
    assert adjusted_rand_score(x, run({"x": x}).labels) == 1


def test_counters_and_ids_are_not_suggested():
    rng = np.random.default_rng(0)
    ids = ["CustomerID", "Kunden-Nr.", "PLZ", "客户编号", "客户ID", "user_id"]
    features = ["Age", "Lipid", "COVID", "Zimmer"]
    table = pd.DataFrame({name: rng.integers(9999, size=12) for name in ids + features})
    table["a"], table["b"] = np.arange(12), 100 + rng.permutation(12)
    assert suggested_columns(table) == features
    assert suggested_columns(table[["a"]]) == ["a"]


def test_saved_results_are_not_suggested_as_features(tmp_path):
    saved = read_table(run(blobs(30)[0]).save(tmp_path / "out.xlsx"))
    assert list(saved) == ["x", "y", "Cluster", "PC1", "PC2", "Ausreißer / 离群点"]
    assert suggested_columns(saved) == ["x", "y"]
    assert saved["PC1"].var() + saved["PC2"].var() == pytest.approx(
        standardize(saved[["x", "y"]]).var(axis=0, ddof=1).sum()
    )


def test_dollars_in_a_name_are_no_formula_in_the_plot():
    names = [r"$\nope{$", "US$ per $"]
    analysis = run(blobs(30)[0].set_axis(names, axis=1))
    with rc_context():
        use_book_style()
        ax = Figure().subplots()
        plot_weights(ax, analysis.pca, names)
        ax.figure.draw_without_rendering()
    assert [label.get_text() for label in ax.get_yticklabels()] == names
