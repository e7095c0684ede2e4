"""The shipped data sets, the Spanish stations and the folders they lie in."""

import runpy
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from lib import datasets
from lib._support import paths
from lib.datasets import TableError, load_weather

SPAIN = Path(__file__).parents[3] / "shared" / "spain" / "temperature_data_es.csv"


@pytest.fixture
def spanish_file(tmp_path, monkeypatch):
    """Where a notebook in a working copy looks for the Spanish stations."""
    book = tmp_path / "Übung 练习"
    (book / "chapters").mkdir(parents=True)
    (book / "data").mkdir()
    monkeypatch.chdir(book / "chapters")
    return book / "data" / "temperature_data_es.csv"


def variance_ratios(table):
    variances = np.linalg.svd(table - table.mean(), compute_uv=False) ** 2
    return variances[:3] / variances.sum()


@pytest.mark.parametrize(
    ("name", "shape"),
    [
        ("weather", (35, 365)),
        ("stations", (35, 4)),
        ("customers", (201, 2)),
        ("help_pages", (249, 8)),
        ("health", (4616, 7)),
        ("baskets", (5000, 4)),
        ("stock_prices", (452, 252)),
        ("stock_sectors", (452, 2)),
        ("gene_expression", (189, 501)),
        ("us_cities", (10, 10)),
        ("deerwester", (9, 12)),
        ("coin_tosses", (5, 3)),
    ],
)
def test_rows_are_samples_and_nothing_is_missing(name, shape):
    table = getattr(datasets, f"load_{name}")()
    assert table.shape == shape
    assert table.notna().all(axis=None)


def test_canadian_curves():
    weather = load_weather()
    assert list(weather.columns) == list(range(1, 366))
    assert weather.loc["Resolute", 1] == -30.7
    expected = [0.88032, 0.08465, 0.02058]
    assert variance_ratios(weather) == pytest.approx(expected, abs=1e-5)


def test_descriptions_line_up_with_their_samples():
    stations = datasets.load_stations()
    assert stations.index.equals(load_weather().index)
    assert stations["latitude"].idxmax() == "Resolute"
    assert stations["longitude"].idxmax() == "St. Johns"
    sectors = datasets.load_stock_sectors()
    assert sectors.index.equals(datasets.load_stock_prices().index)


def test_faces_are_ten_shots_of_forty_people():
    images, person, shot = datasets.load_faces()
    assert (images.shape, images.dtype) == ((400, 56, 46), np.uint8)
    pairs = {(p, s) for p in range(1, 41) for s in range(1, 11)}
    assert set(zip(person, shot, strict=True)) == pairs


def test_small_examples_match_their_publications():
    singular_values = np.linalg.svd(datasets.load_deerwester(), compute_uv=False)
    assert singular_values[:3] == pytest.approx([3.34, 2.54, 2.35], abs=0.005)
    assert list(datasets.load_coin_tosses()["heads"]) == [5, 9, 8, 4, 7]
    cities = datasets.load_us_cities()
    assert np.array_equal(cities, cities.T)
    assert cities.loc["Miami", "Seattle"] == 2734


def test_every_shipped_file_is_credited():
    readme = (paths.SHIPPED_DATA / "README.md").read_text(encoding="utf-8")
    files = [*paths.SHIPPED_DATA.glob("licences/*"), paths.SHIPPED_DATA / "faces.npz"]
    loaders = Path(datasets.__file__).parent.glob("*.py")
    code = "".join(path.read_text(encoding="utf-8") for path in loaders)
    files += [path for path in paths.SHIPPED_DATA.glob("*.csv") if path.name in code]
    assert [path.name for path in files if path.name not in readme] == []


@pytest.mark.parametrize("region", ["es", "both"])
def test_missing_spanish_file_is_explained_in_both_languages(spanish_file, region):
    with pytest.raises(TableError) as caught:
        load_weather(region)
    for message in (caught.value.de, caught.value.zh):
        assert str(spanish_file) in message
        assert "fetch_aemet" in message
        assert message in str(caught.value)


def test_unknown_region_lists_the_choices():
    with pytest.raises(TableError, match='"ca", "es" oder "both"'):
        load_weather("de")


@pytest.mark.parametrize("with_day_column", [False, True])
def test_spanish_file_resaved_by_german_excel(spanish_file, with_day_column):
    days = np.arange(365)
    curves = pd.DataFrame({"A CORUÑA": days / 4, "PALMA, CMT": -days / 2})
    curves.to_csv(
        spanish_file, sep=";", decimal=",", encoding="cp1252", index=with_day_column
    )
    both = load_weather("both")
    assert list(both.index[-3:]) == ["Resolute", "A CORUÑA", "PALMA, CMT"]
    assert np.array_equal(both.iloc[35:], curves.T)


def test_spanish_file_of_the_wrong_shape(spanish_file):
    spanish_file.write_text("a,b\n1.5,2\n3,4\n", encoding="utf-8")
    with pytest.raises(TableError, match=r"365 Zeilen.*2 Zeilen"):
        load_weather("es")


@pytest.mark.skipif(not SPAIN.exists(), reason="the Spanish stations are not shipped")
def test_real_spanish_curves(spanish_file):
    shutil.copy(SPAIN, spanish_file)
    weather = load_weather("es")
    assert weather.shape == (73, 365)
    expected = [0.8557, 0.13213, 0.00465]
    assert variance_ratios(weather) == pytest.approx(expected, abs=1e-5)


def test_scripts_and_notebooks_share_the_readers_folder(spanish_file, monkeypatch):
    assert paths.reader_data() == spanish_file.parent
    monkeypatch.chdir("..")
    assert paths.reader_data() == spanish_file.parent


def test_book_root_prefers_the_copy_inside_the_package(tmp_path):
    package = tmp_path.resolve() / "lib"
    (package / "_support").mkdir(parents=True)
    module = shutil.copy(paths.__file__, package / "_support")
    assert runpy.run_path(module)["BOOK_ROOT"] == package.parent
    (package / "_book").mkdir()
    assert runpy.run_path(module)["SHIPPED_DATA"] == package / "_book" / "data"
