"""read_table on files as people and spreadsheets save them."""

import io
import zipfile
from datetime import datetime

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lib._support.paths import SHIPPED_DATA
from lib.datasets import TableError, number_matrix, read_table
from lib.tables import limits


def read(text, encoding="utf-8", **options):
    return read_table("upload.csv", content=text.encode(encoding), **options)


def columns(table):
    return table.astype(object).where(table.notna(), None).to_dict("list")


def workbook_bytes(**sheets):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    workbook.save(buffer := io.BytesIO())
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (names, encoding)
        for names, legacy in [
            (["Größe", "Straße"], "cp1252"),
            (["Höhe", "Preis €"], "cp1252"),
            (["A CORUÑA", "ALMERÍA"], "cp1252"),
            (["年龄", "收入"], "gbk"),
            (["王喆的年龄", "李玥的收入"], "gbk"),  # in GBK but not in GB2312
        ]
        for encoding in [legacy, "utf-8", "utf-8-sig", "utf-16"]
    ],
)
def test_encodings(names, encoding):
    table = read(";".join(names) + "\r\n1,5;2\r\n3,25;4\r\n", encoding)
    assert columns(table) == {names[0]: [1.5, 3.25], names[1]: [2, 4]}


@pytest.mark.parametrize("rows_before", [0, 20_000])
@pytest.mark.parametrize(
    ("word", "encoding"), [("Köln", "cp1252"), ("重构", "gb18030")]
)
def test_a_word_with_two_readings_is_asked_about(word, encoding, rows_before):
    content = ("Ort;x\n" + "Ulm;1\n" * rows_before + f"{word};2\n").encode(encoding)
    with pytest.raises(TableError) as raised:
        read_table("upload.csv", content=content)
    error = raised.value
    assert (error.option, error.choices) == ("encoding", ("cp1252", "gb18030"))
    assert f"„{word}“" in error.de and f"“{word}”" in error.zh
    table = read_table("upload.csv", content=content, encoding=encoding)
    assert table["Ort"].iloc[-1] == word


@pytest.mark.parametrize(("name", "encoding"), [("Größe", "cp1252"), ("年龄", "gbk")])
def test_one_name_decides_the_encoding_of_a_long_table(name, encoding):
    table = read(f"{name};x\n" + "1,5;2\n" * 20_000, encoding)
    assert list(table.columns) == [name, "x"]


@pytest.mark.parametrize(
    "text",
    [
        "a,b\n1.5,2000\n-3,4",
        "a;b\r\n1,5;2000\r\n-3;4\r\n",
        "a\tb\r1,5\t2000\r-3\t4\r",
        "a|b\n1.5|2000\n-3|4\n",
        "a;b\n1.5;2,000\n-3;4\n",
        "a;b\n1,5;2.000\n-3;4\n",
        "a;b\n1,5;2\u00a0000\n−3;4\n",
        "a;b\n1.5;2'000\n-3;+4\n",
        "a;b\n1,5E+00;2e3\n-3;4\n",
        "a,b\n１．５,２０００\n－３,4\n",
        '"a","b"\n"1,5","2000"\n"-3","4"\n',
        'a,b\n1.5,"2,000"\n-3,4\n',
        " a , b \n 1.5 , 2000 \n -3 , 4\n",
        "a; b\n1,5; 2000\n-3; 4\n",
        "\n\na;b\n\n1,5;2000\n;\n-3;4\n\n",
        ";a;;b;\n;1,5;;2000;\n;-3;;4;\n",
        "a,b\n1.5,2000,\n-3,4,\n",
        "sep=;\na;b\n1,5;2000\n-3;4\n",
        "Kunden, Stand 2024\na;b\n1,5;2000\n-3;4\n",
        "Kunden;\n2024;\n;\na;b\n1,5;2000\n-3;4\n",
        "Quelle: Amt; Köln\n\na,b\n1.5,2000\n-3,4\n",
        "客户数据，2024 年\na,b\n1.5,2000\n-3,4\n",
    ],
)
def test_ways_to_write_one_table(text):
    assert columns(read(text)) == {"a": [1.5, -3], "b": [2000, 4]}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("x\n1,5\n2\n", {"x": [1.5, 2]}),
        ("x y\n1.5\n2\n", {"x y": [1.5, 2]}),
        ("Köln, 2024\n\nx\n1,5\n2,5\n", {"x": [1.5, 2.5]}),
        ("x\nNA\n1\n", {"x": ["NA", "1"]}),
        ("x\n1,5\nca. 3,5\n", {"x": ["1,5", "ca. 3,5"]}),
        ("a,b\n1,5\n2,7\n", {"a": [1, 2], "b": [5, 7]}),
        ("a, cm;b, kg\n1,5;2,5\n", {"a, cm": [1.5], "b, kg": [2.5]}),
        ("n,t\n1,x;y\n2,u;v\n", {"n": [1, 2], "t": ["x;y", "u;v"]}),
        ('a;b\n"x;\n""y""";1\n', {"a": ['x;\n"y"'], "b": [1]}),
        ("a,b,c\n1,2,3\n4,5\n", {"a": [1, 4], "b": [2, 5], "c": [3, None]}),
        (",x\nu,1\nv,2\n", {"(A)": ["u", "v"], "x": [1, 2]}),
        ("a,,c\n1,2,3\n", {"a": [1], "(B)": [2], "c": [3]}),
        ("a,b\n1,\n2,\n", {"a": [1, 2], "b": [None, None]}),
        ("x,x,x (2)\n1,2,3\n", {"x": [1], "x (3)": [2], "x (2)": [3]}),
        ("Ort;2020;2021\nUlm;1;2\n", {"Ort": ["Ulm"], "2020": [1], "2021": [2]}),
        ("Ort;2021;2020\nUlm;1;2\n", {"Ort": ["Ulm"], "2021": [1], "2020": [2]}),
        ("Stand:;2024\na;b;c\n1;2;3\n", {"a": [1], "b": [2], "c": [3]}),
    ],
)
def test_layouts(text, expected):
    assert columns(read(text)) == expected


@pytest.mark.parametrize(
    "cell",
    [
        "007",
        "NA",
        "null",
        "TRUE",
        "inf",
        "1e999",
        "01.02.2024",
        "1.2.2024",
        "2024-02-01",
        "110101199003074518",
        "123456789012345678901234",
        "+491701234567",
        "12 %",
        "=1+1",
    ],
)
def test_text_stays_as_written(cell):
    table = read(f"id;x\n{cell};1,5\n12;2\n")
    assert columns(table) == {"id": [cell, "12"], "x": [1.5, 2]}


def test_whole_numbers_stay_whole_beside_a_gap():
    table = read("a,b\n999999999999999,1\n,2\n")
    assert list(table.dtypes) == ["Int64", "int64"]
    assert table["a"][0] == 999_999_999_999_999


@pytest.mark.parametrize(
    ("text", "with_comma", "with_point"),
    [
        ("n;x\n1;1.234\n", 1234, 1.234),
        ("n\tx\n1\t1,234\n", 1.234, 1234),
        ('n,x\n1,"1,234"\n', 1.234, 1234),
        ("a;b;x\n1,5;2.5;1.234\n", 1234, 1.234),
    ],
)
def test_decimal_mark_is_asked_for_where_both_fit(text, with_comma, with_point):
    with pytest.raises(TableError, match=r"(?s)„x“, Zeile 2.*decimal=") as caught:
        read(text)
    assert caught.value.option == "decimal"
    assert read(text, decimal=",")["x"][0] == with_comma
    assert read(text, decimal=".")["x"][0] == with_point


def test_one_late_cell_decides_the_decimal_mark():
    table = read("a;b\n" + "1.234;5\n" * 5000 + "950;0,5\n")
    assert set(table["a"]) == {1234, 950}


def test_a_separating_comma_is_no_decimal_mark():
    assert columns(read("a,b\n1.234,5.678\n")) == {"a": [1.234], "b": [5.678]}


def test_column_with_the_other_mark_stays_text():
    assert columns(read("v;x\n1.10;2,5\n")) == {"v": ["1.10"], "x": [2.5]}


def test_first_sample_is_not_taken_for_names():
    text = "Ulm;1,5;2\nBonn;3;4\n"
    with pytest.raises(TableError, match="header_row=0") as caught:
        read(text)
    assert (caught.value.option, caught.value.choices) == ("header_row", (0, 1))
    assert list(read(text, header_row=0)["(B)"]) == [1.5, 3]
    assert list(read(text, header_row=1)) == ["Ulm", "1,5", "2"]


def test_source_tells_how_the_file_was_read():
    source = read("Kunden\n\na;b\n1,5;2\n\n3;4\n").attrs["source"]
    assert (source.title, source.separator, source.decimal) == (("Kunden",), ";", ",")
    assert list(source.rows) == [4, 6]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Kopfzeile"),
        ("a;b\n", "Kopfzeile"),
        ("a,b\n1,2\n1,5,2\n3,4\n", "Zeile 3 hat mehr Zellen"),
        ("a,b\n" + "1,2\n" * 300 + "1,5,2\n", "Zeile 302 hat mehr Zellen"),
        ('a,b\n1,2\n"x,3\n4,5\n', "Zeile 3: Ein Anführungszeichen"),
        ("a;b\nx,y\nu;v\nw,z\n", "separator="),
        ("a,b\n1,\0\n", "keinen lesbaren Text"),
    ],
    ids=range(7),
)
def test_broken_files_name_the_cause(text, message):
    with pytest.raises(TableError, match=message):
        read(text)


def test_paths_and_uploads_agree(tmp_path):
    path = tmp_path / "Größe 数据.CSV"
    path.write_bytes(b"a;b\n1,5;2\n")
    upload = read_table(path.name, content=memoryview(path.read_bytes()))
    pd.testing.assert_frame_equal(read_table(str(path)), upload)


def test_wrong_names_and_options(tmp_path):
    with pytest.raises(TableError, match="gibt es nicht"):
        read_table(tmp_path / "missing.csv")
    with pytest.raises(TableError, match=r"Typ \.xls "):
        read_table("old.xls", content=b"x")
    with pytest.raises(TableError, match="keine lesbare Excel"):
        read_table("renamed.xlsx", content=b"a,b\n1,2\n")
    with pytest.raises(TableError, match="decimal=';'"):
        read("a\n1\n", decimal=";")


@pytest.mark.parametrize(
    "name", ["temperature_data_ca", "gene_expression", "help_pages", "stock_sectors"]
)
def test_shipped_files_read_as_in_pandas(name):
    path = SHIPPED_DATA / f"{name}.csv"
    expected = pd.read_csv(path).replace(r"^\s+|\s+$", "", regex=True)
    pd.testing.assert_frame_equal(read_table(path), expected)


def test_workbook_cells_keep_their_types():
    day = datetime(2024, 2, 1)
    rows = [
        ["Kunden"],
        [],
        [None, " Nr ", "Größe", "Tag", "n"],
        [None, "007", 1.234, day, 1],
        [],
        [None, "NA", -2, day, None],
    ]
    table = read_table("A.XLSX", content=workbook_bytes(Daten=rows))
    assert columns(table) == {
        "Nr": ["007", "NA"],
        "Größe": [1.234, -2],
        "Tag": [day, day],
        "n": [1, None],
    }
    assert list(table.attrs["source"].rows) == [4, 6]


def test_workbook_keeps_zeros_that_a_format_shows():
    workbook = openpyxl.Workbook()
    workbook.active["A1"], workbook.active["A2"] = "PLZ", 1067
    workbook.active["A2"].number_format = "00000"
    workbook.save(buffer := io.BytesIO())
    assert columns(read_table("a.xlsx", content=buffer.getvalue())) == {
        "PLZ": ["01067"]
    }


def test_formulas_give_their_result_or_else_stay_as_written():
    content = workbook_bytes(Daten=[["a", "b"], ["=1+1", "=2+2"]])
    calculated = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as old,
        zipfile.ZipFile(calculated, "w") as new,
    ):
        for name in old.namelist():
            part = old.read(name).replace(b"<v />", b"<v></v>")
            new.writestr(name, part.replace(b"1+1</f><v>", b"1+1</f><v>2"))
    table = read_table("a.xlsx", content=calculated.getvalue())
    assert columns(table) == {"a": [2], "b": ["=2+2"]}


def test_sheet_is_asked_for_only_if_several_hold_numbers():
    notes, first, second = [["Hinweis"]], [["a"], [1]], [["b"], [2]]
    content = workbook_bytes(Info=notes, Eins=first)
    assert columns(read_table("a.xlsx", content=content)) == {"a": [1]}
    content = workbook_bytes(Eins=first, Zwei=second)
    with pytest.raises(TableError, match="sheet=") as caught:
        read_table("a.xlsx", content=content)
    assert caught.value.choices == ("Eins", "Zwei")
    assert columns(read_table("a.xlsx", content=content, sheet="Zwei")) == {"b": [2]}


def test_oversized_file_is_refused_unread(tmp_path, monkeypatch):
    path = tmp_path / "large.csv"
    with path.open("wb") as file:
        file.truncate(limits.MAX_FILE_MB * 10**6 + 1)
    monkeypatch.setattr("pathlib.Path.read_bytes", None)
    with pytest.raises(TableError, match="250 MB"):
        read_table(path)


def test_small_workbook_that_unpacks_large_is_refused():
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet.xml", bytes(limits.MAX_UNPACKED_XLSX_MB * 10**6 + 1))
    with pytest.raises(TableError, match="entpackt größer als 100 MB"):
        read_table("a.xlsx", content=buffer.getvalue())


def test_too_many_cells_are_refused():
    with pytest.raises(TableError, match="40000000 Zellen"):
        read("a," * 5000 + "\n1" * 10_000)
    workbook = openpyxl.Workbook()
    workbook.active["A1"] = workbook.active["XFD9999"] = 1
    workbook.save(buffer := io.BytesIO())
    with pytest.raises(TableError, match="40000000 Zellen"):
        read_table("a.xlsx", content=buffer.getvalue())


@pytest.mark.slow
def test_three_million_rows():
    table = read("x\n" + "1,5\n" * 2_999_999 + "-2\n")
    assert number_matrix(table).sum() == 1.5 * 2_999_999 - 2


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(
    st.lists(st.tuples(*[st.floats(allow_nan=False, allow_infinity=False)] * 2)),
    st.sampled_from([(";", ","), (",", "."), ("\t", ","), ("\t", ".")]),
)
def test_floats_survive_exactly(rows, dialect):
    written = pd.DataFrame([*rows, (0.5, 0.5)], columns=["a", "b"])
    text = written.to_csv(sep=dialect[0], decimal=dialect[1], index=False)
    assert np.array_equal(read(text), written)


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(st.text('a01,;.\t\n" -ä', max_size=30))
def test_any_text_gives_a_table_or_a_message(text):
    try:
        table = read(text)
    except TableError as error:
        assert error.de and error.zh
    else:
        assert len(table) > 0 and table.columns.is_unique
