"""Which columns to propose as features, and why not the others."""

import re
from collections.abc import Hashable

import numpy as np
import pandas as pd
from scipy.stats import kstest

from lib._support.languages import Text, fused, known_languages
from lib._support.types import Floats
from lib.tables import gap_rows, number_columns

# Names in saved files.
CLUSTER = Text("Cluster", "簇")
OUTLIER = Text("Ausreißer", "离群点")
# The last part of a compound says what it is: Matrikel-nr, Post-code, 邮政编-码.
_CODE_NAME = re.compile(
    r"(?i:(nr|nummer|[ck]ode|kennung|schlüssel|leitzahl|[号號码碼]|[邮郵][编編]|#)$"
    r"|(?<![a-zäöü])(id|no|number|key|plz|zip)$|^(id|plz|zip)[\W_])"
    r"|[a-z](I[Dd]|No|Number|Key)$"
)
_FIRST_YEAR, _LAST_YEAR = 1800, 2100
# In fewer rows, measurements may well happen to look like a counter or a code.
_MIN_ROWS = 10
_MIN_ROWS_FOR_SHAPE = 50

RESULT = Text("Ergebnis einer früheren Analyse", "先前分析的结果")
NAMED = Text("dem Namen nach eine Nummer oder ein Code", "从列名看是编号或代码")
COUNTER = Text("fortlaufende Nummer", "连续的序号")
YEAR = Text("sieht aus wie eine Jahreszahl oder ein Datum", "看起来是年份或日期")
CODE = Text(
    "lauter gleich lange Zahlen, verteilt wie Kennnummern", "位数都相同，分布也像编号"
)
YES_NO = Text(
    "nur zwei Werte; sie würden die Cluster allein bestimmen",
    "只有两个取值，会单独左右聚类结果",
)


def suggested_columns(table: pd.DataFrame) -> list[Hashable]:
    """The number columns that look like measurements; if none does, all of them."""
    doubts = why_not_suggested(table)
    return [name for name in number_columns(table) if name not in doubts]


def why_not_suggested(table: pd.DataFrame) -> dict[Hashable, Text]:
    """A reason for each number column that :func:`suggested_columns` leaves out."""
    numbers = table[number_columns(table)].apply(pd.to_numeric, errors="coerce")
    doubts: dict[Hashable, Text] = {}
    results = _earlier_results(table)
    for name in numbers:
        if name in results:
            doubts[name] = RESULT
        elif numbers[name].isna().sum() > len(gap_rows(table, [name])):
            continue  # cells such as "1,5" or "5 €" in a column with gaps: measurements
        elif doubt := _why_no_measurement(numbers, name):
            doubts[name] = doubt
    yes_no = [name for name, doubt in doubts.items() if doubt is YES_NO]
    if len(yes_no) > numbers.shape[1] - len(doubts):  # they are what the table is about
        doubts = {name: doubt for name, doubt in doubts.items() if doubt is not YES_NO}
    return doubts if len(doubts) < numbers.shape[1] else {}


def _why_no_measurement(numbers: pd.DataFrame, name: Hashable) -> Text | None:
    values = numbers[name].dropna().to_numpy(dtype=float)
    if not len(values) or (values != values.round()).any():
        return None
    if _CODE_NAME.search(re.split(r"[(（\[]", str(name))[0].rstrip(" ._:0123456789")):
        return NAMED
    if _are_years(values):
        return YEAR
    if _count_rows(values):
        return COUNTER
    if len(values) < _MIN_ROWS:
        return None
    if np.ptp(values) == 1:
        return YES_NO
    if _are_codes(values) and not _goes_with_another(numbers, name):
        return CODE
    return None


def _are_years(values: Floats) -> bool:
    """2024, 202401 or 20240131, but for a few typos."""
    for years, months in [
        (values, np.ones_like(values)),
        np.divmod(values, 100),
        np.divmod(values // 100, 100),
    ]:
        fits = (years >= _FIRST_YEAR) & (years <= _LAST_YEAR)
        if np.mean(fits & (months >= 1) & (months <= 12)) >= 0.95:
            return True
    return False


def _count_rows(values: Floats) -> bool:
    """Each number once and hardly any missing, or rising in equal steps."""
    if len(values) < _MIN_ROWS:
        return len(values) > 2 and bool((np.diff(values) == 1).all())
    steps = np.diff(np.sort(values))
    if steps.min() == 0:
        return False
    return bool(np.mean(steps == 1) >= 0.75 or np.ptp(np.diff(values)) == 0)


def _are_codes(values: Floats) -> bool:
    """Of one length, and spread as no measurement is: very narrowly, or evenly."""
    low, high = values.min(), values.max()
    digits = len(f"{high:.0f}")
    if digits < 5 or low < 10.0 ** (digits - 1) or np.mean(values % 10 == 0) > 0.5:
        return False
    if digits >= 10 or (digits >= 7 and high < 1.05 * low):
        return True
    if len(values) < _MIN_ROWS_FOR_SHAPE or low == high:
        return False
    shares = (values - low) / (high - low)
    # An even spread has a deviation of 0.29, a bell of 0.2 or less.
    is_even = shares.std() > 0.25 and kstest(shares, "uniform").pvalue > 0.001
    # Incomes have five digits too, but do not run from 10,000 to 99,999.
    return bool(is_even and (digits > 5 or high - low > 85_000))


def _goes_with_another(numbers: pd.DataFrame, name: Hashable) -> bool:
    others = numbers.drop(columns=name)
    varying = others.loc[:, others.max() > others.min()]
    return bool((varying.corrwith(numbers[name]).abs() > 0.5).any())


def _earlier_results(table: pd.DataFrame) -> set[Hashable]:
    """The columns that a save has added, in whichever language."""
    marks = set(map(OUTLIER.resolve, known_languages()))
    marks |= {" / ".join(OUTLIER.written.values()), fused(OUTLIER)}
    clusters = set(map(CLUSTER.resolve, known_languages()))
    stems = {name: re.sub(r" \(\d+\)$", "", str(name)) for name in table.columns}
    if marks.isdisjoint(stems.values()):
        return set()
    added = marks | clusters | {"PC1", "PC2"}
    return {name for name, stem in stems.items() if stem in added}
