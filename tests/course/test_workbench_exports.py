"""Whole exports, from the bytes to the matrix that is clustered."""

import nbformat
import pandas as pd
import pytest

from lib import datasets
from lib._support.paths import BOOK_ROOT
from lib.course.workbench import suggested_columns
from lib.datasets import TableError, leave_out, number_matrix, read_table
from tests.course import exports

SUMMARIES, GAPS = "summaries", "gaps"
# The columns to suggest, the questions in turn, and the number of samples.
EXPECTED = {
    exports.destatis_table: (
        "Bevölkerung Erwerbstätige Erwerbslose",
        [SUMMARIES, GAPS],
        16,
    ),
    exports.destatis_flat: ("BEV001__Anzahl BEV002__Anzahl", [SUMMARIES], 32),
    exports.weather_service: ("RSK SDK TMK PM", [-999], 94),
    exports.bank: ("Betrag Saldo", [], 40),
    exports.limesurvey: ("Q1 Q2 Q3 Alter", [99], 57),
    exports.yearbook: ("总人口 城镇比重 出生率", [SUMMARIES, GAPS], 12),
    exports.german_excel: ("Mathe Deutsch Sport", [SUMMARIES], 36),
    exports.chinese_excel: ("基本工资 奖金 加班时数", [SUMMARIES], 20),
    exports.eurostat: ("2021 2022 2023", [GAPS], 13),
    exports.sales_report: ("Food Drink Other", [SUMMARIES], 12),
}


def read(export):
    content = export()
    name = "export.xlsx" if content.startswith(b"PK") else "export.csv"
    try:
        return read_table(name, content=content)
    except TableError as question:
        assert (export, question.choices) == (exports.chinese_excel, (1, 2))
        return read_table(name, content=content, header_row=2)


@pytest.mark.parametrize("export", EXPECTED)
def test_an_export_gives_its_samples_after_the_right_questions(export):
    names, topics, n_samples = EXPECTED[export]
    table = read(export)
    columns = suggested_columns(table)
    assert columns == names.split()
    for topic in topics:
        with pytest.raises(TableError) as raised:
            number_matrix(table, columns)
        assert raised.value.topic == topic
        table = leave_out(table, [topic], columns)
    assert len(number_matrix(table, columns)) == n_samples


def test_a_banks_debits_are_negative():
    amounts, balances = number_matrix(read(exports.bank), ["Betrag", "Saldo"]).T
    assert amounts.min() < 0 and 3000 + amounts.cumsum() == pytest.approx(balances)


def test_the_chapters_cells_save_the_rows_that_were_left_out_too(tmp_path):
    notebook = nbformat.read(BOOK_ROOT / "chapters/16_your_data.ipynb", as_version=4)
    sources = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    choosing = next(source for source in sources if source.startswith("columns ="))
    saving = next(source for source in sources if source.startswith("SAVE_AS"))
    names = vars(datasets) | {"pd": pd, "suggested_columns": suggested_columns}
    names |= {"table": read(exports.weather_service), "LEAVE_OUT": [-999]}
    exec(choosing, names)
    names |= {"labels": names["X"][:, 0].astype(int), "SAVE_AS": tmp_path / "a.csv"}
    exec(saving.partition("\n")[2], names)
    saved = read_table(tmp_path / "a.csv")
    is_left_out = (saved[["SDK", "PM"]] == -999).any(axis=1)
    assert len(saved) == 120 and saved["Cluster"].isna().equals(is_left_out)
    assert (saved["Cluster"] == saved["RSK"].astype(int)).all()
