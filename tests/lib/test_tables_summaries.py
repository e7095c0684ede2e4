"""Summary rows and codes for "missing" are named, and ordinary values are not."""

import numpy as np
import pandas as pd
import pytest

from lib._support.paths import SHIPPED_DATA
from lib.datasets import (
    TableError,
    columns_as_samples,
    leave_out,
    number_columns,
    number_matrix,
    read_table,
)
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
        ("Nord;4;60\nA;1;20\nB;3;40\nSüd;13;81\nC;8;30\nD;5;51", [0, 3]),
        ("A;1,50 €;2%\nB;3,25 €;4%\nC;8,10 €;3%\nx;12,85 €;9%", [3]),
        (";1000;1000\n" + ROWS, [0]),
        (ROWS + "Min;1;20\nMax;8;40", [3, 4]),
        (ROWS + "Max;8;40", [3]),
        (";1000;1000\n1;5;7\n2;9;3\n3;4;8", [0]),
        ("A;1;2\nB;2;4\nC;3;6\nD;4;8\nE;5;10", []),
        ("A;1;7\nB;2;5\nC;3;9", []),
        ("Max;5;7\n" + ROWS + "Summer;2;9\nDean;7;7", []),
        ("good;5;7\naverage;1;4\naverage;2;9\npoor;7;6", []),
    ],
)
def test_small_tables(rows, expected):
    assert list(summary_rows(read("Land;a;b\n" + rows))) == expected


@pytest.mark.parametrize(
    "labels",
    [
        "Mittel;Mittelwert;Standardabweichung;Median;Maximum",
        "Standardabw.;max. Punkte;Bestes Ergebnis;Highest;满分;及格人数",
        "Zwischensumme;Bayern insgesamt",
        "Mean;Std. Dev.;Standard deviation;Average (A);Grand Total;TOTAL:",
        "平均值;标准差;中位数;最大值;合  计;一班平均分;华北小计",
    ],
)
def test_a_label_is_enough(labels):
    for label in labels.split(";"):
        table = read(f"Land;a;b\n{ROWS}{label};5;77\nD;2;11")
        assert list(summary_rows(table)) == [3], label


@pytest.mark.parametrize("position", [0, 17, 60])
@pytest.mark.parametrize("kinds", ["sum", "mean", "sum mean", "mean sum", "mixed"])
def test_an_exact_summary_needs_no_label(kinds, position):
    X = np.random.default_rng(0).uniform([20, 1e3, 0], [70, 9e3, 1], (60, 3))
    X = X.round(1)
    made = {"sum": X.sum(axis=0), "mean": X.mean(axis=0)}
    made["mixed"] = [np.nan, X[:, 1].sum(), 0.77]
    rows = [made[kind] for kind in kinds.split()][: 1 if position == 17 else 2]
    table = pd.DataFrame(np.insert(X, position, rows, axis=0))
    assert list(summary_rows(table)) == list(range(position, position + len(rows)))


def samples(n, name="P"):
    X = np.random.default_rng(n).normal(50, 8, (n, 2)).round()
    return "".join(f"{name}{i};{a:.0f};{b:.0f}\n" for i, (a, b) in enumerate(X))


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (samples(20) + "Ø;50;51\nSpiegel;1;2\nQuote;80;75", [20, 21, 22]),
        (samples(20) + ";1;2\n;80;75", [20, 21]),
        (samples(20) + "Ø;50;51\n" + samples(6, "Q") + "Ø;49;52", [20, 27]),
        ("Summe;9;8\n" + samples(20) + "Summe;7;6\n" + samples(3, "Q"), [0, 21]),
    ],
    ids=["footer", "no labels", "a small class", "totals above"],
)
def test_the_rows_below_a_closing_summary_are_in_doubt(rows, expected):
    assert list(summary_rows(read("Name;a;b\n" + rows))) == expected


def test_subtotals_beside_rates():
    rows = []
    for X in np.random.default_rng(0).uniform(1, 900, (3, 8, 5)).round(2):
        rows += [[*X[:, :2].sum(axis=0), *np.median(X[:, 2:], axis=0)], *X]
    assert list(summary_rows(pd.DataFrame(rows))) == [0, 9, 18]


def test_a_code_that_each_column_has_once_is_named():
    X = DRAWS["rating"](np.random.default_rng(0), (90, 6))
    np.fill_diagonal(X, -99)
    assert len(leave_out(pd.DataFrame(X), [-99])) == 84


def test_matrix_names_the_row_unless_it_is_allowed():
    table = read("Land;a;b\n" + ROWS + "Insgesamt;12;90")
    with pytest.raises(TableError, match=r"Zeile 5 .*Insgesamt.* Summe"):
        number_matrix(table, ["a"])
    assert len(number_matrix(table, ["a"], allow_summaries=True)) == 4
    assert len(number_matrix(table.drop(index=3), ["a"])) == 3


def test_a_column_of_means_is_no_sample():
    samples = columns_as_samples(
        read("Monat;Ulm;Bonn;Mittelwert\nJan;1;4;2\nFeb;3;8;6")
    )
    assert list(summary_rows(samples)) == ["Mittelwert"]


@pytest.mark.parametrize(
    "name", ["customer_segmentation", "health", "baskets", "deerwester", "us_cities"]
)
def test_shipped_tables_raise_no_doubt(name):
    table = read_table(SHIPPED_DATA / f"{name}.csv")
    assert len(number_matrix(table, number_columns(table))) == len(table)


def test_days_as_features_raise_no_doubt():
    stations = columns_as_samples(read_table(SHIPPED_DATA / "temperature_data_ca.csv"))
    assert number_matrix(stations).shape == stations.shape


DRAWS = {
    "sun": lambda rng, size: rng.uniform(0, 15, size).round(1),
    "rating": lambda rng, size: rng.integers(1, 6, size),
    "age": lambda rng, size: rng.integers(18, 80, size),
    "income": lambda rng, size: rng.lognormal(10, 0.6, size).round(),
    "balance": lambda rng, size: rng.normal(0, 2000, size).round(2),
    "yes or no": lambda rng, size: rng.integers(2, size=size),
    "rain": lambda rng, size: rng.normal(0, 5, size).clip(0).round(1),
    "spending": lambda rng, size: (
        rng.lognormal(3, 1, size) * rng.integers(2, size=size)
    ),
    "capped": lambda rng, size: rng.normal(80, 20, size).round().clip(0, 100),
}


@pytest.mark.parametrize("kind", DRAWS)
def test_random_tables_raise_no_doubt(kind):
    rng = np.random.default_rng(0)
    for size in [(12, 2), (20, 6), (50, 1), (100, 3), (1500, 2)]:
        assert number_matrix(pd.DataFrame(DRAWS[kind](rng, size))).shape == size


@pytest.mark.parametrize(
    ("kind", "codes"),
    [
        ("sun", [-999] * 25),
        ("sun", [-999] * 60),
        ("sun", [-999]),
        ("sun", [-1] * 3),
        ("sun", [-99.9] * 2 + [9999] * 2),
        ("rating", [9] * 4),
        ("rating", [8] * 25),
        ("rating", [98] * 2 + [99] * 5),
        ("rating", [-77] * 2),
        ("age", [99] * 3),
        ("income", [-1] * 3),
        ("income", [9_999_999] * 2),
        ("balance", [-999] * 5),
        ("yes or no", [9] * 3),
    ],
)
def test_each_code_is_named_until_it_is_left_out_or_allowed(kind, codes):
    x = [*DRAWS[kind](np.random.default_rng(0), 100), *codes]
    table = pd.DataFrame({"x": x})
    assert len(number_matrix(table, allow_codes=True)) == len(x)
    for code in sorted(set(codes)):
        with pytest.raises(TableError, match=f"„x“, Zeile .*Der Wert {code} "):
            number_matrix(table)
        table = leave_out(table, [code])
    assert number_matrix(table)[:, 0].tolist() == x[:100]


def test_tight_groups_of_whole_numbers_are_no_codes():
    protein = np.repeat(np.r_[10:15, 19:24, 28:33], 4)
    assert number_matrix(pd.DataFrame({"protein": protein})).shape == (60, 1)


@pytest.mark.parametrize("order", [1, -1])
def test_subtotals_are_found_by_their_one_additive_column(order, rng):
    blocks = rng.integers(50_000, 900_000, (4, 12))
    people = [*np.c_[blocks.sum(axis=1), blocks][:, ::order].ravel(), blocks.sum()]
    table = pd.DataFrame(rng.normal(50, 5, (53, 3)).round(1)).assign(people=people)
    assert list(summary_rows(table)) == [*range(0 if order == 1 else 12, 52, 13), 52]


def test_years_are_found_below_their_quarters(rng):
    quarters = rng.integers(20, 900, (3, 4))
    sold = np.c_[quarters, quarters.sum(axis=1)].ravel()
    table = pd.DataFrame({"sold": sold, "rate": rng.random(15)})
    assert list(summary_rows(table)) == [4, 9, 14]


def test_the_rows_that_close_the_last_block_close_the_others_too(rng):
    footer = ["Median", "Schwächste Leistung"]
    names = [name for c in "ab" for name in [*(f"{c}{i}" for i in range(24)), *footer]]
    table = pd.DataFrame({"Name": names, "x": rng.random(52), "y": rng.random(52)})
    assert list(summary_rows(table)) == [24, 25, 50, 51]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("closing", ["Sab", "abS", "Sabcde"])
def test_the_rows_that_split_a_subtotal_are_found_with_it(closing, order, rng):
    blocks, people = rng.integers(50_000, 900_000, (3, 15)), []
    for block in blocks:
        sums = {"a": block[:5], "b": block[5:]}
        sums |= {"c": block[::3], "d": block[1::3], "e": block[2::3]}
        people += [*block, *(sums.get(row, block).sum() for row in closing)]
    people = pd.Series([*people, blocks.sum()][::order])
    table = pd.DataFrame({"people": people, "rate": rng.random(len(people))})
    assert list(summary_rows(table)) == list(people.index[~people.isin(blocks.flat)])


def test_closing_rows_are_known_by_a_label_beside_an_empty_key():
    keyed = samples(15, "01;K") + "01;Land zusammen;1;2\n;Städte;3;4\n;Kreise;5;6\n"
    table = read("Schlüssel;Name;a;b\n" + keyed + keyed)
    assert list(summary_rows(table)) == [15, 16, 17, 33, 34, 35]


@pytest.mark.parametrize("at", [0, 40])
@pytest.mark.parametrize("decimals", [1, 2])
def test_a_rounded_mean_at_either_end_needs_no_label(at, decimals, rng):
    X = rng.choice([1, 1.3, 1.7, 2, 2.3, 2.7, 3, 3.3, 3.7, 4, 5], (40, 4))
    table = pd.DataFrame(np.insert(X, at, X.mean(axis=0).round(decimals), axis=0))
    assert list(summary_rows(table)) == [at]
    table.iloc[at, 0] += 0.2
    assert not summary_rows(table)
    table.iloc[5, 0] = np.nan  # now that column cannot tell
    assert list(summary_rows(table)) == [at]


def test_a_middling_answer_is_no_mean(rng):
    assert not summary_rows(pd.DataFrame([*rng.integers(1, 6, (60, 4)), [3] * 4]))


def test_skewed_counts_add_up_only_by_chance(rng):
    for _ in range(20):
        spent = rng.lognormal(4, 1, (500, 5)).round(-1) * (rng.random((500, 5)) < 0.3)
        assert not summary_rows(pd.DataFrame(spent))
