"""The form in JupyterLab. Any change discards the results that depended on it."""

from functools import partial
from pathlib import Path
from typing import Any

import ipywidgets
import pandas as pd

from lib._support.languages import Text
from lib._support.paths import building_site, reader_data
from lib.course.lab.captions import Captions
from lib.course.lab.switch import shown_languages
from lib.course.lab.widgets import show_widget
from lib.course.text import block_html, show_html
from lib.course.workbench.analysis import Analysis, Settings, analyse
from lib.course.workbench.clustering import MAX_K
from lib.course.workbench.columns import why_not_suggested
from lib.course.workbench.controls import field, row, show, step, working
from lib.course.workbench.file_step import FileStep, typed_path
from lib.course.workbench.markup import grid, passage, verdict
from lib.course.workbench.preview import doubt_html, rows_html, spread_html
from lib.course.workbench.report import analysis_html
from lib.tables import free_path, guarded_cells, why_not_offered
from lib.tables.limits import MAX_XLSX_CELLS
from lib.tables.matrices import RowsInDoubt, Topic

NEEDS_KERNEL = Text(
    "In JupyterLab steht hier das Formular für deine eigene Datei. Es braucht ein "
    "laufendes Python: Öffne dieses Kapitel dort und wähle Run → Run All Cells.",
    "在 JupyterLab 中，这里是分析你自己文件的表单。它需要运行中的 Python："
    "请在 JupyterLab 中打开本章，再选择 Run → Run All Cells。",
)
COLUMNS = Text("Spalten (mehrere mit Strg oder ⌘)", "列（按住 Ctrl 或 ⌘ 可多选）")
CATEGORIES = Text(
    "Wähle Spalten ab, deren Zahlen für Kategorien stehen (1 = Physik, 2 = Chemie), "
    "denn Abstände zwischen solchen Zahlen bedeuten nichts.",
    "如果某列的数字代表类别（1 = 物理，2 = 化学），请取消选择它，"
    "因为这类数字之间的距离没有意义。",
)
SKIP_ROWS = Text("Dateizeilen auslassen, z. B. 7, 23-25", "要略去的行号，如 7, 23-25")
SKIPPED = Text("Von dir ausgelassen", "你略去的行")
TARGET = Text("Neue Datei: .xlsx, .csv oder .tsv", "新文件：.xlsx、.csv 或 .tsv")
SAVED = Text("Gespeichert: {path}", "已保存：{path}")
GUARDED = Text(
    "Zellen, denen ein Apostroph vorangestellt wurde: {n}. Sie beginnen mit =, +, - "
    "oder @, und Excel hielte sie sonst für Formeln. In einer .xlsx-Datei bleiben sie, "
    "wie sie sind.",
    "有 {n} 个单元格的开头加了撇号。它们以 =、+、- 或 @ 开头，不加的话会被 Excel "
    "当成公式。保存为 .xlsx 则能保持原样。",
)
NOT_OFFERED = Text("Nicht wählbar", "不可选的列")
NOT_SUGGESTED = Text("Wählbar, aber nicht vorausgewählt", "可选但未预选的列")
DROP = Text("Auslassen (Zeilen: {n})", "略去这 {n} 行")
KEEP = Text("Mitrechnen", "参与计算")
MISSING = Text("Fehlt: auslassen (Zeilen: {n})", "是缺失：略去这 {n} 行")
REAL = Text("Ist ein echter Wert", "是真实的值")
#: For each field of `Settings` that is a drop-down: its label, and the default first.
OPTIONS: dict[str, tuple[Text, dict[Any, Text | str]]] = {
    "samples_in_columns": (
        Text("Ein Datenpunkt ist", "每个样本占"),
        {False: Text("eine Zeile", "一行"), True: Text("eine Spalte", "一列")},
    ),
    "scaling": (
        Text("Skalierung", "缩放"),
        {
            "standardize": Text("standardisieren", "标准化"),
            "min-max": Text("Min-Max", "最小-最大归一化"),
            "none": Text("keine", "不缩放"),
        },
    ),
    "k": (
        Text("Zahl der Cluster k", "簇数 k"),
        {0: Text("automatisch", "自动"), **{k: str(k) for k in range(2, MAX_K + 1)}},
    ),
    "threshold": (
        Text("Ausreißer bei |z| über", "离群点：|z| 大于"),
        {z: str(z) for z in range(3, 7)},
    ),
    "keep_strays": (
        Text("Einzelne weit abliegende Werte", "个别极端偏离的值"),
        {False: Text("Beiseitelegen", "暂不计入"), True: KEEP},
    ),
}


class Workbench(ipywidgets.VBox):
    """Three steps: choose a file, analyse it, save the result."""

    def __init__(self) -> None:
        self.analysis: Analysis | None = None
        self._skip: dict[Topic, bool] = {}
        self._saved: set[Path] = set()

        self.captions = captions = Captions()
        self.source = FileStep(captions, self._reset_settings, self._take_table)
        # The reader's text goes into <option>s, which MathJax leaves alone.
        self.columns = ipywidgets.SelectMultiple(rows=9)
        self.columns.observe(lambda _: self._take_columns(), "value")
        self.options = {
            name: captions.choice(entries, self._drop_results)
            for name, (_, entries) in OPTIONS.items()
        }
        self.skip_rows = ipywidgets.Text(continuous_update=False)
        self.skip_rows.observe(lambda _: self._drop_results(), "value")
        self.run_button = captions.button(Text("Analysieren", "分析"), self._analyse)
        self.ways_on = row()
        self.target = ipywidgets.Text(continuous_update=False)
        self.save_button = captions.button(Text("Speichern", "保存"), self._save)
        self.left_out, self.spread, self.run_status, self.save_status, self.results = (
            ipywidgets.HTML() for _ in range(5)
        )
        options = [field(OPTIONS[key][0], self.options[key], key) for key in OPTIONS]
        options.append(field(SKIP_ROWS, self.skip_rows, "skip_rows"))
        self.run_step = step(
            Text("2 · Analyse", "2 · 分析"),
            row(field(COLUMNS, self.columns, "columns"), row(*options)),
            ipywidgets.HTML(passage(CATEGORIES)),
            self.spread,
            self.left_out,
            row(self.run_button),
            self.run_status,
            self.ways_on,
            self.results,
        )
        self.save_step = step(
            Text("3 · Speichern", "3 · 保存"),
            row(field(TARGET, self.target, "target"), self.save_button),
            self.save_status,
        )
        super().__init__([self.source.box, self.run_step, self.save_step])
        for name in ("explorer", "workbench", "tex2jax_ignore", "mathjax_ignore"):
            self.add_class(name)
        self.source.drop_table()

    def _reset_settings(self) -> None:
        self.columns.options = ()
        for dropdown in self.options.values():
            dropdown.index = 0

    def _take_table(self) -> None:
        table = self.source.table
        show(self.run_step, table is not None)
        if table is not None:
            refused, doubted = why_not_offered(table), why_not_suggested(table)
            offered = tuple(name for name in table if name not in refused)
            if offered != self.columns.options:
                self.columns.options, self.skip_rows.value = offered, ""
                self.columns.value = [name for name in offered if name not in doubted]
            reasons = grid([NOT_OFFERED, ""], refused.items(), "words")
            reasons += grid([NOT_SUGGESTED, ""], doubted.items(), "words")
            self.left_out.value = reasons
        self._take_columns()

    def _take_columns(self) -> None:
        self._skip.clear()  # with other columns, other rows are in doubt
        self._drop_results()
        if self.source.table is not None:
            self.spread.value = spread_html(self.source.table, self.columns.value)

    def _ask(self, table: pd.DataFrame, doubt: RowsInDoubt) -> None:
        self.run_status.value = verdict(doubt.message) + doubt_html(table, doubt)
        drop, keep = (DROP, KEEP) if isinstance(doubt.topic, str) else (MISSING, REAL)
        answers = {True: drop.format(n=len(doubt.cells)), False: keep}
        self.ways_on.children = [
            self.captions.button(text, partial(self._analyse, (doubt.topic, skip)))
            for skip, text in answers.items()
            if skip or doubt.topic != "gaps"
        ]

    def _analyse(self, *answers: tuple[Topic, bool]) -> None:
        self._skip.update(answers)
        self._drop_results()
        file, table = self.source.file, self.source.table
        if not self.source.is_current() or file is None or table is None:
            return
        chosen = {name: dropdown.value for name, dropdown in self.options.items()}
        chosen["skip_rows"] = self.skip_rows.value
        settings = Settings(self.columns.value, **chosen, skip=dict(self._skip))
        with working(self.run_status):
            try:
                analysis = analyse(table, settings)
            except RowsInDoubt as doubt:
                self._ask(table, doubt)
                return
            skipped = rows_html(SKIPPED, table, analysis.left_out)
            self.results.value = skipped + analysis_html(analysis)
            self.analysis = analysis
            n, p = analysis.table.shape  # which gets up to five more columns
            suffix = "xlsx" if n * (p + 5) <= MAX_XLSX_CELLS else "csv"
            name = f"{file.stem}_cluster.{suffix}"
            self.target.value = free_path(reader_data() / name).name
            show(self.save_step, True)

    def _save(self) -> None:
        if not self.source.is_current() or self.analysis is None:
            return
        with working(self.save_status):
            path = typed_path(self.target.value)
            if path not in self._saved or not path.exists():  # else a double click
                language, *others = shown_languages()
                self.analysis.save(path, None if others else language)
                self._saved.add(path)
            report = verdict(SAVED.format(path=path), kind="right")
            if guarded := guarded_cells(self.analysis.table, path):
                report += verdict(GUARDED.format(n=guarded))
            self.save_status.value = report

    def _drop_results(self) -> None:
        self.analysis = None
        self._saved.clear()
        self.ways_on.children = ()
        self.results.value = self.run_status.value = self.save_status.value = ""
        show(self.save_step, False)


def workbench() -> None:
    """Show the form in JupyterLab, and a note in the site."""
    if building_site():
        show_html(f'<div class="verdict open">{block_html(NEEDS_KERNEL)}</div>')
    else:
        show_widget(Workbench(), NEEDS_KERNEL)
