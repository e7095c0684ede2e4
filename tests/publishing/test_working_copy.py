import re
import subprocess
import sys

import nbformat
import pytest
import yaml

from lib.course.contents import LeftOut
from tests.book.notebooks import (
    HAN,
    NOTEBOOKS,
    ROOT,
    both_languages,
    cells,
    outputs,
    tagged,
)
from tests.small_book import build
from unsupervised_book.book.reading import read_selected
from unsupervised_book.cli import main


def test_new_writes_the_chapters_but_no_library(tmp_path):
    copy = tmp_path / "Übung 数据" / "Buch"
    main(["new", str(copy)])
    assert {path.name for path in copy.iterdir()} == {
        *("chapters", "data"),
        *("_config.yml", "_toc.yml", "LICENSE", ".gitignore", ".edition"),
    }
    for notebook in NOTEBOOKS:
        assert (copy / "chapters" / notebook.name).read_bytes() == notebook.read_bytes()


@pytest.mark.parametrize("target", ["", ".notes"])
def test_new_refuses_anything_but_an_empty_folder(tmp_path, target):
    (tmp_path / ".notes").write_text("mine")
    with pytest.raises(SystemExit, match="not an empty folder"):
        main(["new", str(tmp_path / target)])
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_pdf_asks_for_a_build_first(tmp_path):
    main(["new", str(tmp_path)])
    with pytest.raises(SystemExit, match="jupyter-book build"):
        main(["pdf", str(tmp_path)])


def test_git_ignores_the_readers_tables_and_the_build(tmp_path):
    main(["new", str(tmp_path)])
    private = ["data/temperature_data_es.csv", "data/mine.xlsx", "_build/html/a.html"]
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    asked = ["git", "check-ignore", *private, "data/README.md", "_toc.yml"]
    assert subprocess.check_output(asked, cwd=tmp_path, text=True).split() == private


@both_languages
def test_new_writes_one_language_with_its_pictures(tmp_path, language):
    main(["new", str(tmp_path), "--language", language])
    other = {"de": "zh", "zh": "de"}[language]
    for original in NOTEBOOKS:
        copy = tmp_path / "chapters" / original.name
        kept = [cell for cell in cells(original) if cell.id != "languages"]
        for before, after in zip(kept, cells(copy), strict=True):
            assert after.id == before.id and after.source.strip()
            text = after.source + "".join(outputs(after, "text/html"))
            assert f'lang="{other}"' not in text, (copy.name, after.id)
            pictures = outputs(before, "image/png")
            if re.search(
                "picture-in[^>]* lang=", "".join(outputs(before, "text/html"))
            ):
                pictures = pictures[["de", "zh"].index(language) :: 2]
            assert outputs(after, "image/png") == pictures, (copy.name, after.id)
    config = yaml.safe_load((tmp_path / "_config.yml").read_bytes())
    assert config["languages"] == [language]
    assert (
        config["title"] == {"de": "Unüberwachtes Lernen", "zh": "无监督学习"}[language]
    )


@pytest.mark.parametrize("language", ["de", "en"])
def test_another_language_s_copy_holds_chinese_only_as_data(tmp_path, language):
    main(["new", str(tmp_path), "--language", language])
    assert not (tmp_path / "chapters" / "translations").exists()
    texts = {path.name: path.read_text("utf-8") for path in tmp_path.rglob("*.y*ml")}
    for path in tmp_path.glob("chapters/*.ipynb"):
        for cell in cells(path):
            if cell not in tagged(path, "corpus") and "pair glossary" not in str(cell):
                texts[f"{path.stem} {cell.id}"] = str(cell)
    assert [place for place, text in texts.items() if re.search(HAN, text)] == []
    assert [place for place, text in texts.items() if "[in German]" in text] == []
    for path in tmp_path.glob("chapters/*.ipynb"):
        (note,) = outputs(tagged(path, "setup")[0], "text/html")
        assert f'lang="{language}"' in note and "Run All Cells" in note


@pytest.mark.parametrize(
    ("language", "title"),
    [("zh", "主成分分析"), ("en", "Principal component analysis")],
)
def test_a_copy_in_one_language_holds_its_outputs_and_builds(tmp_path, language, title):
    main(["new", str(tmp_path), "--language", language])
    for path in tmp_path.glob("chapters/*.ipynb"):
        if path.stem != "03_pca":
            path.unlink()
    # The chapter's opening has a figure, a table and an explorer.
    path = tmp_path / "chapters" / "03_pca.ipynb"
    notebook = nbformat.read(path, as_version=4)
    del notebook.cells[notebook.cells.index(tagged(path, "explorer")[0]) + 1 :]
    for cell in notebook.cells:
        cell.source = re.sub(r"\]\([\w-]+\.ipynb[^)]*\)", "]", cell.source)
    nbformat.write(notebook, path)
    (tmp_path / "_toc.yml").write_text("format: jb-book\nroot: chapters/03_pca\n")

    if language == "en":  # the others come with their outputs
        commands = ["unsupervised_book refresh", "pytest --nbval --nbval-current-env"]
        for command in commands:
            subprocess.run(
                [sys.executable, "-m", *command.split()], cwd=tmp_path, check=True
            )
    assert not re.search(r'lang=\\"de|Stationen|in German', path.read_text("utf-8"))
    result = build(tmp_path)
    assert result.returncode == 0, result.stderr
    page = (tmp_path / "_build/html/chapters/03_pca.html").read_text("utf-8")
    assert title in page
    assert not re.search('lang="de"|Unüberwachtes|Inhalt|"language-switch', page)


def test_only_a_book_of_several_languages_speaks_of_choosing_one(tmp_path, monkeypatch):
    def speaks(book):
        start = read_selected(book / "chapters" / "00_start.ipynb", LeftOut())
        return "Die Sprache** wählst du" in nbformat.writes(start)

    assert speaks(ROOT)
    main(["new", str(tmp_path), "--language", "de"])
    assert not speaks(tmp_path)
    monkeypatch.setattr("unsupervised_book.book.selection.languages", lambda: ("de",))
    assert not speaks(ROOT)
