"""Which columns to propose as features, and why not the others."""

import re
from collections import Counter
from collections.abc import Hashable

import numpy as np
import pandas as pd

from lib._support.languages import Text, fused, known_languages
from lib._support.types import Floats
from lib.tables.codes import USUAL_CODES
from lib.tables.columns import as_floats, number_columns
from lib.tables.numerals import lists_answers
from lib.tables.source import source_of

# Names in saved files.
CLUSTER = Text("Cluster", "簇")
OUTLIER = Text("Ausreißer", "离群点")
# The last part of a compound says what it is: Matrikel-nr, Post-code, 邮政编-码.
_CODE_NAME = re.compile(
    r"(?i:(nr|nummer|[ck]ode|kennung|schlüssel|leitzahl|[号號码碼]|[邮郵][编編]|#)$"
    r"|(?<![a-zäöü])(id|no|number|key|plz|zip)$|^(id|plz|zip)[\W_]"
    r"|^(matrikel|konto|wohnort|telefon|phone|ags|blz|ean|isbn|seed|lastpage|qn)$"
    r")|[a-z](I[Dd]|No|Number|Key)$"
)
_DATE_NAME = re.compile(r"(?i)dat(um|e)|tag\b|day\b|stamp|valuta|beginn|ende|日期|时间")
_TOTAL_NAME = re.compile(
    r"(?i)(ins)?gesamt(note|punkte)?|summe?|total|mittel(wert)?|(noten|durch)?schnitt"
    r"|(end|durchschnitts)note|[ø⌀]|mean|average|avg|gpa|[合总]计|(总|平?均)(分|值|成绩)?"
)

RESULT = Text("Ergebnis einer früheren Analyse", "先前分析的结果")
TOTAL = Text("fasst dem Namen nach andere Spalten zusammen", "从列名看是其他列的汇总")
MISSING = Text("die meisten Werte fehlen", "多数值缺失")
TICKS = Text("sieht aus wie Listen angekreuzter Antworten", "看起来是多选题的选项列表")
CODE = Text("sieht aus wie eine Nummer oder ein Code", "看起来是编号或代码")
LEVELS = Text("wenige ganze Zahlen mit Sprüngen, wie Codes", "几个跳跃的整数，像是代码")
COUNTER = Text("fortlaufende Nummer", "连续的序号")
YEAR = Text("sieht aus wie eine Jahreszahl oder ein Datum", "看起来是年份或日期")
CONSTANT = Text("überall derselbe Wert", "所有值都相同")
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
    reasons = {name: _no_measurement(table[name]) for name in number_columns(table)}
    reasons |= dict.fromkeys(_earlier_results(table) & set(reasons), RESULT)
    counts = Counter(reasons.values())
    waived = set(counts) - {TICKS} if not counts[None] else set()
    if counts[None] < counts[YES_NO]:  # then they are what the table is about
        waived = {YES_NO}
    if counts[None] < 2:
        waived.add(TOTAL)
    return {name: why for name, why in reasons.items() if why and why not in waived}


def _no_measurement(column: pd.Series) -> Text | None:
    values = as_floats(column)
    values = values[~np.isnan(values) & ~np.isin(values, USUAL_CODES)]
    if 2 * len(values) < len(column):
        return MISSING
    if not np.ptp(values):
        return CONSTANT
    name = re.split(r"[(（\[]", str(column.name))[0].rstrip(" ._:0123456789")
    if _TOTAL_NAME.fullmatch(name):
        return TOTAL
    # Excel counts days from 1900, and the time of day is the fraction.
    if _DATE_NAME.search(name) and 10_000 < values.min() <= values.max() < 60_000:
        return YEAR
    source = source_of(column)
    at = source.columns.get(column.name)
    written = set(column if at is None else source.cells[source.rows - 1, at])
    if (values != values.round()).any():
        return TICKS if lists_answers(source, written) else None
    # Excel shortens a long ID to 4,02763E+12.
    is_cut = values.min() >= 1e11 and "E+1" in "".join(map(str, written))
    if _CODE_NAME.search(name) or is_cut:
        return CODE
    if _are_years(values):
        return YEAR
    steps = np.diff(values)
    if len(values) < 10:  # so few measurements may well look like anything else
        return COUNTER if len(values) > 2 and (steps == 1).all() else None
    rises = np.diff(np.sort(values))
    if rises.min() > 0 and (np.mean(rises == 1) >= 0.75 or not np.ptp(steps)):
        return COUNTER
    if len(levels := np.unique(values)) == 2:
        return YES_NO
    if len(levels) <= min(8, len(values) / 5) and not _is_scale(levels):
        return LEVELS
    low, high = values.min(), values.max()
    is_long = len(f"{low:.0f}") == len(f"{high:.0f}") >= 10 or 1e6 < high < 1.05 * low
    return CODE if is_long and np.mean(values % 10 == 0) <= 0.5 else None


def _is_scale(levels: Floats) -> bool:
    """Ratings and counts are mostly small, or rise without a jump or in equal steps."""
    steps, n = np.diff(levels), min(3, len(levels) - 1)
    is_even = (levels[n:] - levels[:-n] == n * steps.min()).any()
    return bool(np.median(abs(levels)) < 5 or steps.max() < 3 or is_even)


def _are_years(values: Floats) -> bool:
    """2024, 202401, 20240131 or 2024013123, but for a few typos."""
    months = [values * 100 + 1, values, values // 100, values // 10_000]
    fits = ((m > 180_000) & (m < 210_100) & ((m - 1) % 100 < 12) for m in months)
    return any(fit.mean() >= 0.95 for fit in fits)


def _earlier_results(table: pd.DataFrame) -> set[Hashable]:
    """The columns that a save has added, in whichever language."""
    marks = set(map(OUTLIER.resolve, known_languages()))
    marks |= {" / ".join(OUTLIER.written.values()), fused(OUTLIER)}
    stems = {name: re.sub(r" \(\d+\)$", "", str(name)) for name in table.columns}
    added = set(map(CLUSTER.resolve, known_languages()))
    if not marks.isdisjoint(stems.values()):
        added |= marks | {"PC1", "PC2"}
    return {name for name, stem in stems.items() if stem in added}
