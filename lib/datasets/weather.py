"""The temperature curves: Canada's are shipped, Spain's are added by the reader."""

import pandas as pd

from lib._support.languages import Text
from lib._support.paths import reader_data
from lib.datasets.shipped import read_shipped
from lib.tables.errors import TableError
from lib.tables.matrices import columns_as_samples
from lib.tables.reading import read_table

DAYS = pd.RangeIndex(1, 366, name="day")


def load_weather(region: str = "ca") -> pd.DataFrame:
    """Load each weather station's mean temperature on every day of the year.

    Parameters
    ----------
    region : {"ca", "es", "both"}, default "ca"
        The 35 Canadian stations, the Spanish ones from the reader's
        ``data/temperature_data_es.csv``, or Canada followed by Spain.

    Returns
    -------
    DataFrame of shape (n_stations, 365)
        Degrees Celsius, indexed by station name, with the days 1 to 365 as columns.

    Raises
    ------
    TableError
        If the region is unknown, or the Spanish file is missing or malformed.
    """
    loaders = {"ca": [_canada], "es": [_spain], "both": [_canada, _spain]}
    if region not in loaders:
        message = Text(
            'Die Region „{region}“ gibt es nicht. Wähle "ca", "es" oder "both".',
            '没有“{region}”这个地区。请选择 "ca"、"es" 或 "both"。',
        )
        raise TableError(message.format(region=region))
    curves = [load().set_axis(DAYS, axis="columns") for load in loaders[region]]
    return pd.concat(curves).rename_axis("station")


def _canada() -> pd.DataFrame:
    return read_shipped("temperature_data_ca.csv").T


def _spain() -> pd.DataFrame:
    path = reader_data() / "temperature_data_es.csv"
    if not path.is_file():
        message = Text(
            "Die spanischen Stationen liegen dem Buch nicht bei. Speichere die Datei "
            "aus der Vorlesung als {path} oder erzeuge sie mit fetch_aemet() aus "
            'scikit-fda (Anleitung: data/README.md). "ca" geht auch ohne sie.',
            "本书不附带西班牙气象站的数据。请把课程提供的文件保存为 {path}，"
            "或用 scikit-fda 的 fetch_aemet() 生成该文件（步骤见 data/README.md）。"
            '使用 "ca" 则不需要该文件。',
        )
        raise TableError(message.format(path=path))
    curves = columns_as_samples(read_table(path), allow_summaries=True)
    n_stations, n_days = curves.shape
    if n_days != len(DAYS):
        message = Text(
            "{path} braucht unter der Kopfzeile 365 Zeilen (Tage) und eine Spalte je "
            "Station, hat aber {n_days} Zeilen und {n_stations} Spalten.",
            "{path} 的表头下方应有 365 行（每天一行），每个气象站一列，"
            "但实际有 {n_days} 行、{n_stations} 列。",
        )
        raise TableError(
            message.format(path=path, n_days=n_days, n_stations=n_stations)
        )
    return curves
