"""A student takes a messy export through the form of "Your data" in JupyterLab."""

import nbformat
import openpyxl
from playwright.sync_api import expect

from lib.course.workbench.file_step import MAX_UPLOAD_MB
from tests.book.notebooks import ROOT
from tests.browser.lab import SLOW, jupyter_lab, run_all, switch_to
from tests.journeys.devices import LAPTOP

CHAPTER = "chapters/16_your_data.ipynb"
PRICE = "<b>Preis</b> in $ je $"


def messy_export():
    """Two kinds of customer, a title, -999, a word, debits and two summaries."""
    rows = [
        [j + 1, f"=K{j}", f"{20 * (j % 2) + j % 5},{j}", f"1{j % 2}{j % 3},{j:02}-"]
        for j in range(40)
    ]
    rows[6][2] = rows[9][2] = -999
    rows[20][3] = "k.A."
    rows[30][1:] = "Filiale", "45,5", "123,00-"
    lines = ["Kunden der Filiale Süd;;;", f"Nr;Kunde;{PRICE};Rückstände"]
    lines += [";".join(map(str, row)) for row in rows]
    return "\r\n".join([*lines, ";Mittelwert;12,3;106,20-"]).encode("cp1252")


def upload(form, name, content):
    with form.page.expect_file_chooser() as chooser:
        form.get_by_role("button", name="Hochladen").click()
    chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": content})


def expect_cells(form, *texts):
    for text in texts:
        cell = form.get_by_role("cell", name=text, exact=True).last
        expect(cell).to_be_visible(**SLOW)


def test_a_messy_export_from_the_upload_to_the_saved_file(device, tmp_path):
    book = tmp_path / "book"
    (book / "chapters").mkdir(parents=True)
    notebook = nbformat.read(ROOT / CHAPTER, as_version=4)
    setup, *_, last = (cell for cell in notebook.cells if cell.cell_type == "code")
    notebook.cells = [setup, last]
    nbformat.write(notebook, book / CHAPTER)
    with jupyter_lab(book, tmp_path / "state") as address:
        page = device(address(CHAPTER), **LAPTOP).page
        page.goto(address(CHAPTER))
        run_all(page)
        form = page.locator(".workbench")

        limit = MAX_UPLOAD_MB * 10**6
        upload(form, "large.csv", b"0" * (limit + 1))
        expect(form.get_by_text("wurde nicht hochgeladen")).to_be_visible()
        upload(form, "fits.xls", b"0" * limit)
        expect(form.get_by_text("Den Typ .xls")).to_be_visible(**SLOW)
        expect(form.get_by_text("wurde nicht hochgeladen")).to_be_hidden()

        upload(form, "kunden.csv", messy_export())
        expect(form.get_by_text("Steht in der Datei „Kunden der")).to_be_visible(**SLOW)
        form.locator(".field-encoding select").select_option(index=1)
        chosen = form.locator(".field-columns option:checked")
        expect(chosen).to_have_text([PRICE, "Rückstände"], **SLOW)
        expect_cells(form, "Kunden der Filiale Süd")
        header = form.locator(".field-header_row select")
        expect(header.locator("option:checked")).to_have_text("2")
        header.select_option(label="1")
        expect(chosen).to_have_text(["(C)", "(D)"], **SLOW)
        header.select_option(label="2")
        expect(chosen).to_have_text([PRICE, "Rückstände"], **SLOW)
        expect_cells(form, "=K0", "Mittelwert", "-999 (2×)")
        expect(form.locator(".histogram:visible")).to_have_count(2)

        form.locator(".field-k select").select_option(label="3")
        form.get_by_role("button", name="Analysieren").click()
        expect_cells(form, "Kunde: Mittelwert")
        form.get_by_role("button", name="Auslassen (Zeilen: 1)").click()
        expect_cells(form, f"{PRICE}: -999.0")
        form.get_by_role("button", name="Fehlt: auslassen (Zeilen: 2)").click()
        expect_cells(form, "Rückstände: k.A.", "21 | =K20 | 0.2")
        form.get_by_role("button", name="Auslassen (Zeilen: 1)").click()
        members = form.locator("table", has_text="Dateizeile").filter(
            has_text="Cluster"
        )
        expect(members.locator("td")).to_have_text(
            ["2", "33", "31 | Filiale | 45.5"], **SLOW
        )
        form.locator(".field-k select").select_option(index=0)
        form.locator(".field-skip_rows input").fill("33")
        form.get_by_role("button", name="Analysieren").click()
        expect(form.get_by_text("Von dir ausgelassen")).to_be_visible(**SLOW)
        expect(form.get_by_text("Zwischenräume trennen 2 Gruppen")).to_be_visible(
            **SLOW
        )
        expect(form.locator("img[lang=de]:visible")).to_have_count(3)
        expect(form.locator("b, mjx-container")).to_have_count(0)

        switch_to(page, "zh")
        scaling = form.locator(".field-scaling option:checked")
        expect(scaling).to_have_text("标准化", **SLOW)
        expect(form.locator("img:visible")).to_have_count(3)
        form.get_by_role("button", name="保存").dblclick()
        expect(form.get_by_text("已保存")).to_be_visible(**SLOW)
        (book / "data" / "taken.csv").touch()
        form.locator(".field-target input").fill("taken.csv")
        form.get_by_role("button", name="保存").click()
        expect(form.get_by_text("已存在")).to_be_visible(**SLOW)

        form.locator(".field-scaling select").select_option(index=1)
        expect(form.locator("img")).to_have_count(0, **SLOW)
        expect(form.get_by_role("button", name="保存")).to_be_hidden()

    sheet = openpyxl.load_workbook(book / "data" / "kunden_cluster.xlsx").active
    names, *rows = sheet.values
    assert names[4] == "簇" and rows[1][:4] == (2, "=K1", 21.1, -111.01)
    assert rows[20][3] == "k.A."
    clusters = [None if j in (6, 9, 20, 30, 40) else 1 - j % 2 for j in range(41)]
    assert [row[4] for row in rows] == clusters
