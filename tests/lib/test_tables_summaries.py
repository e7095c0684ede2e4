"""Rows that sum up others are found by arithmetic, and ordinary rows are not."""

import numpy as np
import pandas as pd
import pytest

from lib._support.paths import SHIPPED_DATA
from lib.datasets import TableError, number_matrix, read_table
from lib.tables import summary_rows

ROWS = "A;1;20\nB;3;40\nC;8;30\n"


def read(text):
    return read_table("upload.csv", content=text.encode("utf-8"))


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (ROWS + "Insgesamt;12;90", [3]),
        (ROWS + ";12;90", [3]),
        (ROWS + "Ø;4;30", [3]),
        ("Welt;12;90\n" + ROWS, [0]),
        ("A;1;20\nB;3;40\nNord;4;60\nC;8;30\nD;5;51\nSüd;13;81\n;17;141", [2, 5, 6]),
        ("A;1,50 €;2%\nB;3,25 €;4%\nC;8,10 €;3%\nx;12,85 €;9%", [3]),
        ("A;1;2\nB;2;4\nC;3;6\nD;4;8\nE;5;10", []),
        ("A;1;7\nB;2;5\nC;3;9", []),
    ],
)
def test_small_tables(rows, expected):
    assert list(summary_rows(read("Land;a;b\n" + rows))) == expected


@pytest.mark.parametrize("position", [0, 17, 60])
@pytest.mark.parametrize("kinds", ["sum", "mean", "sum mean", "mean sum", "mixed"])
def test_summary_anywhere(kinds, position):
    X = np.random.default_rng(0).uniform([20, 1e3, 0], [70, 9e3, 1], (60, 3))
    X = X.round(1)
    made = {"sum": X.sum(axis=0), "mean": X.mean(axis=0).round(2)}
    made["mixed"] = [np.nan, X[:, 1].sum(), 0.77]
    rows = [made[kind] for kind in kinds.split()][: 1 if position == 17 else 2]
    table = pd.DataFrame(np.insert(X, position, rows, axis=0))
    assert list(summary_rows(table)) == list(range(position, position + len(rows)))


def test_matrix_names_the_row_unless_it_is_allowed():
    table = read("Land;a;b\n" + ROWS + "Insgesamt;12;90")
    with pytest.raises(TableError, match=r"Zeile 5 .*Insgesamt.* Summe"):
        number_matrix(table, ["a"])
    assert len(number_matrix(table, ["a"], allow_summaries=True)) == 4
    assert len(number_matrix(table.drop(index=3), ["a"])) == 3


@pytest.mark.parametrize(
    "name", ["customer_segmentation", "health", "baskets", "deerwester", "us_cities"]
)
def test_shipped_tables_have_none(name):
    assert summary_rows(read_table(SHIPPED_DATA / f"{name}.csv")) == {}
