"""The form, driven through its widgets."""

from datetime import UTC, datetime

import openpyxl
import pytest
from bs4 import BeautifulSoup

from lib._support.paths import FRAMES_VARIABLE
from lib.course.lab.switch import choose
from lib.course.workbench import form as form_module
from lib.course.workbench import report, suggested_columns
from lib.course.workbench.form import Workbench
from lib.datasets import read_table

CSV = "Nr;Name;x;y\n1;=A1;1,5;2\n2;b;1,7;2,5\n3;c;9,5;8\n4;d;9,9;8,5\n"


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(report, "image", lambda *_: "<img>")  # drawing is slow
    return tmp_path / "data"


@pytest.fixture
def analysed(data):
    data.mkdir()
    (data / "own.csv").write_text(CSV, encoding="utf-8")
    form = Workbench()
    form.source.path.value = "own.csv"
    form.run_button.click()
    assert form.analysis.k == 2
    return form


def upload(form, text, name="up.csv"):
    content = memoryview(text.encode())
    file = {"name": name, "type": "", "size": len(content), "content": content}
    form.source.upload.value = (file | {"last_modified": datetime.now(UTC)},)
    return form


def shown_rows(widget):
    rows = BeautifulSoup(widget.value, "html.parser").select("tr:has(td)")
    return [row.get_text("|") for row in rows]


def assert_nothing_to_save(form, data):
    form.save_button.click()
    assert form.results.value == ""
    assert form.save_step.layout.display == "none"
    assert [path.name for path in data.iterdir()] == ["own.csv"]


def test_an_upload_is_analysed_and_saved_with_its_text_intact(data):
    form = upload(Workbench(), CSV)
    assert (form.columns.options, form.columns.value) == (("Nr", "x", "y"), ("x", "y"))
    form.run_button.click()
    form.save_button.click()
    sheet = openpyxl.load_workbook(data / "up_cluster.xlsx").active
    assert (sheet["B2"].value, sheet["B2"].data_type) == ("=A1", "s")
    name, a, b, c, d = (cell.value for cell in sheet["E"])
    assert name == "Cluster" and a == b != c == d
    form.run_button.click()
    assert form.target.value == "up_cluster_2.xlsx"


def test_an_existing_file_is_never_replaced(analysed, data):
    analysed.target.value = "own.csv"
    analysed.save_button.click()
    assert "gibt es schon" in analysed.save_status.value
    assert (data / "own.csv").read_text(encoding="utf-8") == CSV
    analysed.target.value = "new.csv"
    analysed.save_button.click()
    assert list(read_table(data / "new.csv")["x"]) == [1.5, 1.7, 9.5, 9.9]


@pytest.mark.parametrize(
    ("widget", "value"),
    [
        ("path", "missing.csv"),
        ("path", "customer_segmentation.csv"),
        ("path", ""),
        ("samples_in_columns", True),
        ("columns", ("x",)),
        ("scaling", "none"),
        ("k", 3),
        ("threshold", 4),
        ("keep_strays", True),
        ("skip_rows", "2"),
    ],
)
def test_every_change_discards_the_results(analysed, data, widget, value):
    others = {"path": analysed.source.path, "columns": analysed.columns}
    others["skip_rows"] = analysed.skip_rows
    (analysed.options | others)[widget].value = value
    assert_nothing_to_save(analysed, data)


@pytest.mark.parametrize("text", [CSV, ""])
def test_an_upload_discards_the_results_even_if_unreadable(analysed, data, text):
    upload(analysed, text)
    assert analysed.source.path.value == ""
    assert_nothing_to_save(analysed, data)


@pytest.mark.parametrize("button", ["run_button", "save_button"])
def test_a_file_edited_meanwhile_must_be_read_again(analysed, data, button):
    analysed.columns.value = ("x",)
    analysed.run_button.click()
    (data / "own.csv").write_text(CSV + "5;e;9,7;8\n", encoding="utf-8")
    getattr(analysed, button).click()
    assert "inzwischen geändert" in analysed.source.status.value
    assert_nothing_to_save(analysed, data)
    analysed.source.read_button.click()
    analysed.run_button.click()
    assert analysed.analysis.features.shape == (5, 1)


def test_open_questions_are_asked_in_turn_and_forgotten_with_the_file(data):
    text = "1.234;7\n2.345;3\n3.456;9\n"
    form = upload(Workbench(), text)
    lists = form.source.lists
    assert form.source.table is None and lists["header_row"].value is None
    assert shown_rows(form.source.lines)[0] == "1|1.234 | 7"
    lists["header_row"].value = 0
    assert "Dezimalzeichen" in form.source.status.value
    lists["decimal"].value = ","
    assert list(form.source.table.iloc[:, 0]) == [1234, 2345, 3456]
    assert lists["encoding"].value == "utf-8"
    assert upload(form, text).source.table is None


def test_a_header_that_was_not_asked_about_can_be_corrected(data):
    form = upload(Workbench(), "Name;a;b\n\nNr;1;2\n1;5;7\n2;9;3\n3;4;8\n")
    header = form.source.lists["header_row"]
    assert header.value == 1 and form.source.fields["header_row"].layout.display is None
    assert shown_rows(form.source.lines)[:2] == ["1|Name | a | b", "3|Nr | 1 | 2"]
    header.value = 3
    assert form.columns.options == ("Nr", "1", "2") and len(form.source.table) == 3
    header.value = 6  # the last row, which leaves no data
    assert "mindestens eine Zeile" in form.source.status.value
    header.value = 3
    assert len(form.source.table) == 3


def test_chinese_sentences_have_no_space_between(analysed):
    assert "。 " not in analysed.results.value and "。下面" in analysed.results.value


def test_the_reader_settles_an_open_encoding(data):
    data.mkdir()
    (data / "own.csv").write_text(CSV.replace(";b;", ";Köln;"), encoding="cp1252")
    form = Workbench()
    form.source.path.value = "own.csv"
    assert form.source.table is None and "„Köln“" in form.source.status.value
    form.source.lists["encoding"].value = "cp1252"
    assert form.source.table["Name"][1] == "Köln"


def test_another_encoding_is_one_choice_away(data):
    data.mkdir()
    (data / "mac.csv").write_text(CSV.replace("Name", "Größe"), encoding="mac_roman")
    source = Workbench().source
    source.path.value = "mac.csv"
    choice = source.lists["encoding"]
    choice.value = next(key for label, key in choice.options if "Mac" in label)
    assert "Größe" in source.table and "Mac" in choice.label
    assert source.fields["encoding"].layout.display is None


def test_gaps_are_named_and_left_out_with_one_click(data):
    form = upload(Workbench(), CSV + "5;e;;3\n6;f;9,1;n/a\n7;g;9,2;8\n")
    form.run_button.click()
    assert "Spalte „x“, Zeile 6" in form.run_status.value and form.analysis is None
    assert shown_rows(form.run_status) == ["6|5 | e | 3|x: ∅", "7|6 | f | 9.1|y: n/a"]
    form.ways_on.children[0].click()
    assert "Ausgelassene Zeilen: 2" in form.results.value
    form.save_button.click()
    rows = list(openpyxl.load_workbook(data / "up_cluster.xlsx").active.values)
    assert [row[4] for row in rows[1:]] == [1, 1, 0, 0, None, None, 0]
    assert rows[6][3] == "n/a"


@pytest.mark.parametrize(("button", "n"), [(0, 4), (1, 5)])
def test_the_reader_decides_about_a_total(data, button, n):
    form = upload(Workbench(), "t;a;b\nA;1;20\nB;3;45\nC;8;31\nD;7;12\nZ;19;108\n")
    form.run_button.click()
    assert "Zeile 6" in form.run_status.value
    form.ways_on.children[button].click()
    assert f"Datenpunkte: {n}." in form.results.value


@pytest.mark.parametrize("typed", ["6, 8-9", "9 – 6", "６，８、９"])
def test_rows_are_left_out_by_number_and_not_asked_about(data, typed):
    form = upload(Workbench(), CSV + "5;EU;30;20\n\n6;f;;1\n7;g;2;1\n")
    form.skip_rows.value = typed
    form.run_button.click()
    assert list(form.analysis.labels[4:]) == [-1] * 3
    rows = shown_rows(form.results)
    assert rows[:3] == ["6|5 | EU | 30.0", "8|6 | f | 1.0", "9|7 | g | 2.0"]
    assert {"1|2|1 | =A1 | 1.5", "0|5|4 | d | 9.9"} <= set(rows)  # the small clusters
    assert upload(form, CSV).skip_rows.value == ""


@pytest.mark.parametrize("typed", ["1", "6", "2-999999999999", "3-", "<b>EU"])
def test_a_row_that_is_not_there_is_named(analysed, typed):
    analysed.skip_rows.value = f"2, {typed}"
    analysed.run_button.click()
    text = BeautifulSoup(analysed.run_status.value, "html.parser").get_text()
    assert f"„{typed}“ nennt keine" in text and analysed.analysis is None


def test_the_ends_of_the_table_and_each_column_are_shown_first(data):
    rows = "".join(f"T{j};{-999 if j % 5 == 1 else j}\n" for j in range(20))
    form = upload(Workbench(), "Tag;Sonne\n" + rows)
    ends = shown_rows(form.source.status)
    assert (ends[0], ends[4], ends[-1]) == ("2|T0|0", "⋮", "21|T19|19")
    assert shown_rows(form.spread) == ["Sonne|-999|19|-999 (4×)"]
    bars = BeautifulSoup(form.spread.value, "html.parser").select(".histogram i")
    assert [bar["style"][8:] for bar in bars] == ["25%", *["0%"] * 22, "100%"]


def test_each_suspect_value_has_its_own_answer(data):
    sun, spent = [-999, -999, *range(3, 16)], [*range(50, 74, 2), 0, 0, 0]
    rows = "".join(f"{a},0;{b}\n" for a, b in zip(sun, spent, strict=True))
    form = upload(Workbench(), "Sonne;Kauf\n" + rows)
    form.columns.value = ("Sonne", "Kauf")
    form.run_button.click()
    form.ways_on.children[0].click()
    assert "Der Wert 0 " in form.run_status.value and form.analysis is None
    form.ways_on.children[1].click()
    assert form.analysis.features.min().tolist() == [3, 0]
    assert [row.split("|")[0] for row in shown_rows(form.results)[:2]] == ["2", "3"]


def test_every_column_left_out_has_its_reason(data):
    page = BeautifulSoup(upload(Workbench(), CSV).left_out.value, "html.parser")
    name, _, number, reason = (cell.get_text() for cell in page.select("td"))
    assert (name, number) == ("Name", "Nr") and "Nummer" in reason


def test_an_upload_is_never_read_again_from_old_bytes(data):
    form = upload(Workbench(), CSV)
    form.run_button.click()
    form.source.read_button.click()
    form.run_button.click()
    form.save_button.click()
    assert "noch einmal hoch" in form.source.status.value and not data.exists()


def test_a_double_click_saves_once_and_names_guarded_cells(analysed):
    analysed.target.value = "new.csv"
    analysed.save_button.click()
    analysed.save_button.click()
    assert "Gespeichert" in analysed.save_status.value
    assert "vorangestellt wurde: 1." in analysed.save_status.value


def test_a_new_file_starts_with_the_default_settings(analysed):
    analysed.options["samples_in_columns"].value = True
    analysed.options["k"].value = 9
    upload(analysed, CSV).run_button.click()
    assert analysed.analysis.features.shape == (4, 2)


@pytest.fixture
def switch():
    yield choose
    choose()


@pytest.mark.parametrize(
    ("chosen", "cluster", "outlier"),
    [
        (["de"], "Cluster", "Ausreißer"),
        (["zh"], "簇", "离群点"),
        (["de", "zh"], "Cluster", "Ausreißer / 离群点"),
    ],
)
def test_saved_columns_follow_the_switch_and_are_known_again(
    analysed, data, switch, chosen, cluster, outlier
):
    switch(*chosen)
    analysed.target.value = "out.xlsx"
    analysed.save_button.click()
    saved = read_table(data / "out.xlsx")
    assert list(saved.columns[-4:]) == [cluster, "PC1", "PC2", outlier]
    assert suggested_columns(saved) == ["x", "y"]


def test_new_captions_keep_choices_and_results(analysed, switch):
    analysed.options["scaling"].value = "none"
    analysed.run_button.click()
    switch("zh")
    assert analysed.run_button.description == "分析"
    assert analysed.options["scaling"].label == "不缩放"
    assert analysed.analysis is not None


def test_names_and_cells_stay_text(data):
    name = "<b>$a$ *b*</b>"
    rows = "".join(f"<u>{x}</u>;{x},5\n" for x in [1, 2] * 8 + [90])
    form = upload(Workbench(), f"t;{name}\n{rows}", "<b>.csv")
    form.run_button.click()
    for html in form.source.status.value, form.results.value:
        page = BeautifulSoup(html, "html.parser")
        assert name in page.get_text() and not page.select("b, u, em, .math")
    assert f"18|<u>90</u> | 90.5|{name}|90.5" in page.get_text("|")


@pytest.mark.parametrize("typed", [' "{}/own.csv" ', "data/own.csv", "../data/own.csv"])
def test_a_path_is_accepted_as_it_is_copied(analysed, data, typed):
    analysed.source.path.value = typed.format(data)
    assert len(analysed.source.table) == 4


def test_the_site_gets_a_note_in_both_languages(monkeypatch):
    shown = []
    monkeypatch.setenv(FRAMES_VARIABLE, "unused")
    monkeypatch.setattr(form_module, "show_html", shown.append)
    form_module.workbench()
    assert "Formular" in shown[0] and "表单" in shown[0]
