"""Files that are easy to misread, and cells that must be saved as they came."""

import io
import zipfile
from datetime import datetime

import openpyxl
import pandas as pd
import pytest
from openpyxl.styles import PatternFill

from lib import tables
from lib.tables import TableError, number_matrix, read_table, save_table
from lib.tables.csv_cells import ENCODINGS
from lib.tables.source import source_of


def read(text, **options):
    return read_table("upload.csv", content=text.encode("utf-8"), **options)


@pytest.fixture
def sheet():
    sheet = openpyxl.Workbook().active
    for row in [["a", "b"], [45292, 0.713], [45293, 0.5], [45294, 0.25]]:
        sheet.append(row)
    return sheet


def as_bytes(sheet):
    sheet.parent.save(buffer := io.BytesIO())
    return buffer.getvalue()


@pytest.mark.parametrize(
    "rows",
    [
        '"Faust;4,5\nLenz;6,5\n"Nathan";1,5\nMomo;2,5',
        '"Faust;4,5\nLenz;6,5\nNathan";1,5',
        '";4,5\n";6,5',
        '"Faust" II;4,5',
    ],
)
def test_stray_quote_is_named(rows):
    with pytest.raises(TableError, match="Zeile 3: Ein Anführungszeichen"):
        read("Titel;Preis\nEffi;3,5\n" + rows)


def test_proper_quotes_read():
    table = read('a,b\n"Weg 1, Ulm\nDE" , 5\n24" breit, "6"\n')
    assert table.to_dict("list") == {"a": ["Weg 1, Ulm\nDE", '24" breit'], "b": [5, 6]}


@pytest.mark.parametrize(
    ("header", "second"),
    [
        ("Land;U;;G;\n;2022;2023;2022;2023", "U 2023"),
        (";U;;G;\nLand;2022;2023;2022;2023", "U 2023"),
        ("Titel\n\nLand;U;U;G;G\n;Q1;Q2;Q1;Q2", "U Q2"),
    ],
)
def test_two_header_rows_are_joined(header, second):
    table = read(header + "\nA;17;60,5;1;2\nB;18;80,5;5;3")
    assert table.columns[0] == "Land" and list(table[second]) == [60.5, 80.5]
    assert "Kopfzeilen" in source_of(table).notes[0].de


@pytest.mark.parametrize(
    ("text", "option", "answer", "first_row"),
    [
        ("L;U;;G;\n;1;2;1;2\nA;7;6;1;2\nB;8;8;5;3", "header_row", 2, [7, 6, 1, 2]),
        ("Alter Groesse\n23 171\n45 183", "separator", " ", [23, 171]),
        ("Umsatz netto\n23 171\n45 183", "separator", "", [23171]),
        ("Lat;Umsatz\n52.520;1,5\n48.137;2,5", "decimal", ".", [52.52, 1.5]),
        ('Lat,U\n52.520,"1,5"\n48.137,"2,5"', "decimal", ".", [52.52, 1.5]),
        ("Lohn;Note\n52.520;1,5\n48.137;2,5", "decimal", ",", [52520, 1.5]),
        ("Lat;Umsatz\n52.520;1,5\n48.13;2,5", "decimal", ".", [52.52, 1.5]),
    ],
)
def test_two_readings_are_asked_about(text, option, answer, first_row):
    with pytest.raises(TableError) as caught:
        read(text)
    assert caught.value.option == option and answer in caught.value.choices
    assert "=" not in caught.value.de + caught.value.zh
    table = read(text, **{option: answer})
    assert number_matrix(table, tables.number_columns(table))[0].tolist() == first_row


@pytest.mark.parametrize("text", ["a b\n1,5 2\n3 4", " a   b\n 1.5 2\n 3   4 \n"])
def test_spaces_separate_columns(text):
    assert read(text).to_dict("list") == {"a": [1.5, 3], "b": [2, 4]}


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1.000,00 €", "-950,50 €", "- €"], [1000, -950.5, 0]),
        (["(5,5 €)", "3 €"], [-5.5, 3]),
        (["10,0%", "12,5 %"], [10, 12.5]),
        (["$1,000.50", "-$5.00", "($7.25)"], [1000.5, -5, -7.25]),
        (["￥12.5", "￥3"], [12.5, 3]),
        (["CHF 1'200.50", "CHF 3.00"], [1200.5, 3]),
        (["70,5 kg", "81 kg"], [70.5, 81]),
        (["1.", ".5", "1.e3", "1_000", "+2E-1", "٣"], [1, 0.5, 1000, 1000, 0.2, 3]),
        (["09.5", "10.25"], [9.5, 10.25]),
    ],
)
def test_numbers_are_read_and_saved_as_they_came(cells, values, tmp_path):
    lines = ["n;x", *(f"F;{cell}" for cell in cells)]
    table = read("\n".join(lines))
    assert list(table["x"]) == values and tables.number_columns(table) == ["x"]
    saved = save_table(table, tmp_path / "a.csv")
    assert saved.read_text(encoding="utf-8-sig").splitlines() == lines


@pytest.mark.parametrize(
    "labels",
    [[f"1.{i}" for i in range(1, 21)], ["1.2020", "10.2020"], ["1.1", "1.10", "2.5"]],
)
def test_labels_that_look_like_decimals_are_kept(labels, tmp_path):
    table = read("Nr;x\n" + "".join(f"{label};7\n" for label in labels))
    saved = openpyxl.load_workbook(save_table(table, tmp_path / "a.xlsx")).active
    assert [cell.value for cell in saved["A"]] == ["Nr", *labels]


def test_sorted_and_edited_rows_are_saved_rightly(tmp_path):
    table = read("a;b\n2,50;-\n1,0;+49 170 1234567\n3,00;x").sort_values("a")
    table.loc[2, "a"] = 9.25
    path = save_table(table, tmp_path / "a.csv", {"k": pd.array([1, None, 0])})
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    assert lines[1:] == ["1,0;'+49 170 1234567;1", "2,50;'-;", "9,25;x;0"]
    assert [tables.guarded_cells(table, name) for name in (path, "a.xlsx")] == [2, 0]


def test_reasons_and_gaps():
    table = read("id;mix;leer;x\n007;5 €;;1\n008;6 $;;n/a\n009;7 £;;\n010;8 %;;4")
    assert list(tables.why_not_offered(table)) == ["id", "mix", "leer"]
    assert list(tables.gap_rows(table, ["x"])) == [1, 2]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_offered_encoding_reads(encoding):
    name = "營業額" if encoding == "cp950" else "Größe für"
    content = f"{name};x\n1;2\n".encode(encoding)
    table = read_table("a.csv", content=content, encoding=encoding)
    assert (table.columns[0], source_of(table).encoding) == (name, encoding)


@pytest.mark.parametrize("format_id", [14, 27, 31, 36, 50, 58])
def test_dates_and_formats_survive(sheet, format_id, tmp_path):
    for day, share in sheet["A2:B4"]:
        day.number_format, share.number_format = "0", "0.0%"
        day._style.numFmtId = format_id
    table = read_table("a.xlsx", content=as_bytes(sheet))
    assert tables.number_columns(table) == ["b"]
    saved = openpyxl.load_workbook(save_table(table, tmp_path / "a.xlsx")).active
    assert saved["A2"].value == datetime(2024, 1, 1)
    assert "h" not in saved["A2"].number_format
    assert (saved["B2"].value, saved["B2"].number_format) == (0.713, "0.0%")
    assert saved.column_dimensions["A"].width > 14
    assert b"2024-01-01,71.3%" in save_table(table, tmp_path / "a.csv").read_bytes()


def test_hidden_cells_are_counted_and_empty_ones_ignored(sheet):
    sheet["AZ1048576"].fill = PatternFill("solid", fgColor="FF0000")
    sheet.row_dimensions[3].hidden = sheet.row_dimensions[9].hidden = True
    sheet.column_dimensions.group("A", "F", hidden=True)
    table = read_table("a.xlsx", content=as_bytes(sheet))
    assert table.shape == (3, 2)
    assert "Zeilen: 1, Spalten: 2" in source_of(table).notes[0].de


def test_strict_open_xml_is_named(sheet):
    usual = b"schemas.openxmlformats.org/officeDocument/2006/relationships"
    strict = b"purl.oclc.org/ooxml/officeDocument/relationships"
    old = zipfile.ZipFile(io.BytesIO(as_bytes(sheet)))
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(usual, strict))
    with pytest.raises(TableError, match="Strict Open XML"):
        read_table("a.xlsx", content=buffer.getvalue())


@pytest.mark.parametrize(
    "top",
    [
        "Name;A;B;\np;k.A.;k.A.;ok",
        "Name;A;B;\np;k.A.;-;ok",
        "制表人：;张三;单位：;统计局\nName;A;B;\np;1;2;ok",
        "lat;lon;höhe;zone\n52,5;13,4;38;0\n\nName;A;B;C\np;1;2;ok",
        "单位：元;;;(yuan)\n地区;支出;;\n\nName;A;B;\np;1;2;ok",
        "Amt;Referat;Autor;Stand\n\nName;A;B;C\np;1;2;ok",
    ],
)
def test_the_header_is_told_from_titles_and_first_rows(top):
    table = read(top + "\nq;3;98;ok\nr;4;25;ok")
    assert list(table)[:3] == ["Name", "A", "B"] and list(table["Name"]) == list("pqr")


@pytest.mark.parametrize("header", ["地区,产值,人口", "地区,2022,2023"])
def test_a_title_as_wide_as_the_table_is_asked_about(header):
    with pytest.raises(TableError) as caught:
        read(f"制表人,单位,日期\n{header}\n甲,3,98\n乙,4,25\n丙,9,31")
    assert (caught.value.option, caught.value.choices) == ("header_row", (1, 2))


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["114,94-", "20,00", "1.200,50+"], [-114.94, 20, 1200.5]),
        (["114,94 S", "20,00 H"], [-114.94, 20]),
        (["$5.25-", "$20.00"], [-5.25, 20]),
        (["5.25 DR", "20.00 CR"], [-5.25, 20]),
        (["114,94- €", "20,00 €"], [-114.94, 20]),
        (["4.1 p", "3.9", "5.2*", "–1.5"], [4.1, 3.9, 5.2, -1.5]),
        (["1,5", "k.A.", "2,25", "2-", "7"], [1.5, "k.A.", 2.25, "2-", 7]),
        (["1,3", "2", "1,2,4"], ["1,3", "2", "1,2,4"]),
        ([" 1,5", "2,5 ", "3.5"], [1.5, 2.5, "3.5"]),
        (["12,5 %", "-", "3,0 %"], [12.5, "-", 3]),
    ],
)
def test_a_workbook_gets_every_number_as_a_number(cells, values, tmp_path):
    table = read("n;x\n" + "".join(f"F;{cell}\n" for cell in cells))
    saved = openpyxl.load_workbook(save_table(table, tmp_path / "a.xlsx")).active
    assert [cell.value for cell in saved["B"]] == ["x", *values]


@pytest.mark.parametrize("cell", ["(6,7)", "(6,7 %)", "(1.200)"])
def test_brackets_without_money_are_named_and_saved_as_text(cell, tmp_path):
    table = read(f"n;x\nA;7,1\nB;{cell}\nC;6,9")
    with pytest.raises(TableError, match=r"Zeile 3: Die Klammern .* „unsicher“"):
        number_matrix(table, ["x"])
    saved = openpyxl.load_workbook(save_table(table, tmp_path / "a.xlsx")).active
    assert [cell.value for cell in saved["B"]] == ["x", 7.1, cell, 6.9]


def test_a_workbook_shows_units_and_flags(tmp_path):
    path = save_table(read("a;b\n1.200,50 €;4,1 p\n3,00 €;5,0"), tmp_path / "a.xlsx")
    shown = [cell.number_format for cell in openpyxl.load_workbook(path).active[2]]
    assert [code.split(";")[0] for code in shown] == ['#,##0.00" €"', '0.0" p"']


def test_the_data_folder_is_found_from_a_notebook(tmp_path, monkeypatch):
    (tmp_path / "chapters").mkdir()
    monkeypatch.chdir(tmp_path / "chapters")
    table = read("a,b\n1,2\n")
    saved = [save_table(table, tables.free_path("../data/x.csv")) for _ in range(2)]
    assert [path.name for path in saved] == ["x.csv", "x_2.csv"]
    assert read_table("data/x_2.csv").equals(table)
