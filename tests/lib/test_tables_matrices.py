"""From a table to a matrix of numbers, with rows or columns as the samples."""

import numpy as np
import pandas as pd
import pytest

from lib._support.paths import SHIPPED_DATA
from lib.datasets import (
    TableError,
    columns_as_samples,
    load_weather,
    number_columns,
    number_matrix,
    read_table,
)


def read(text):
    return read_table("upload.csv", content=text.encode("utf-8"))


def test_chosen_columns_in_the_chosen_order():
    X = number_matrix(read("Ort;a;b\nUlm;1;2,5\nBonn;3;4\n"), ["b", "a"])
    assert X.dtype == np.float64
    assert X.tolist() == [[2.5, 1], [4, 3]]


@pytest.mark.parametrize(
    ("cell", "de", "zh"),
    [
        ("k. A.", "„k. A.“ ist keine Zahl", "“k. A.”不是数字"),
        ("inf", "„inf“ ist keine Zahl", "“inf”不是数字"),
        ("2.5", "anderes Dezimalzeichen", "小数点"),
        ("", "Der Wert fehlt", "缺少数值"),
    ],
)
def test_bad_cell_is_named_by_column_and_row_in_the_file(cell, de, zh):
    table = read(f'Titel\n\nOrt;x\n"Ulm\nSüd";1,5\n\nBonn;{cell}\nKiel;2,5\n')
    for view in (table, table.iloc[1:], table.sort_values("Ort")):
        with pytest.raises(TableError) as caught:
            number_matrix(view, ["x"])
        assert "Spalte „x“, Zeile 6" in caught.value.de and de in caught.value.de
        assert "“x”列第 6 行" in caught.value.zh and zh in caught.value.zh


def test_column_is_usable_once_the_bad_row_is_gone():
    table = read("x;y\n1.234;1,5\nNA;2\n950;3\n")
    assert number_matrix(table.drop(index=1)).tolist() == [[1234, 1.5], [950, 3]]


def test_numbers_that_a_workbook_stores_as_text():
    table = pd.DataFrame({"x": ["1.234,5", 2, "3"]})
    assert number_matrix(table).tolist() == [[1234.5], [2], [3]]
    with pytest.raises(TableError, match="decimal="):
        number_matrix(pd.DataFrame({"x": ["1.234", 2]}))


@pytest.mark.parametrize("cell", [True, pd.Timestamp("2024-02-01"), np.inf])
def test_other_types_are_no_numbers(cell):
    with pytest.raises(TableError, match="keine Zahl"):
        number_matrix(pd.DataFrame({"x": [cell]}))


def test_unknown_or_no_columns():
    table = read("a,b\n1,2\n")
    with pytest.raises(TableError, match=r"„c“ gibt es nicht.*a, b"):
        number_matrix(table, ["c"])
    with pytest.raises(TableError, match="mindestens eine Spalte"):
        number_matrix(table, [])


@pytest.mark.parametrize("last_row", ["Total SA,7", "Kiel,3"])
def test_name_or_sum_alone_makes_no_total_row(last_row):
    assert len(number_matrix(read(f"n,x\nUlm,1\nBonn,2\n{last_row}\n"), ["x"])) == 3


def test_number_columns_include_damaged_ones_but_no_ids():
    table = read("id;Ort;x;y;leer\n007;Ulm;1,5;1;\n008;Bonn;NA;2;\n")
    assert number_columns(table) == ["x", "y"]


def test_columns_as_samples_gives_the_weather_curves():
    curves = columns_as_samples(read_table(SHIPPED_DATA / "temperature_data_ca.csv"))
    pd.testing.assert_frame_equal(curves, load_weather(), check_names=False)


@pytest.mark.parametrize(
    "labels", [["Jan", "Feb"], ["01.01", "01.02"], list(range(1, 13))]
)
def test_leading_column_labels_the_features(labels):
    rows = "".join(f"{label};1,5;2\n" for label in labels)
    samples = columns_as_samples(read("Tag;Ulm;Bonn\n" + rows))
    assert list(samples.index) == ["Ulm", "Bonn"]
    assert list(samples.columns) == labels
    assert set(samples.loc["Ulm"]) == {1.5}


def test_first_sample_is_not_taken_for_labels():
    assert list(columns_as_samples(read("a,b\n1,4\n2,5\n3,6\n")).index) == ["a", "b"]
    with pytest.raises(TableError, match="Spalte „a“, Zeile 3"):
        columns_as_samples(read("a,b\n1,4\nNA,5\n3,6\n"))
