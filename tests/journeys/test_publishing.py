"""A lecturer builds a book of their own, edits it, and builds it again."""

import os
import re
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output, new_raw_cell
from PIL import Image

from tests.small_book import build, write_notebook
from unsupervised_book.cli import main

REPOSITORY = "https://github.com/owner/name"
PROBE = """import uuid
from lib._support.paths import reader_data
print(f"result:{(reader_data() / 'value.txt').read_text()}:{uuid.uuid4().hex}:")"""
QUIZ = """from lib.course import Question, quiz, right, wrong
quiz(Question("{0}?", [right("1", "2"), wrong("3", "4")], id="{0}"))"""
EXPLORER = """import matplotlib.pyplot as plt
from lib.course import Slider, Text, explore, setup
setup()
explore(lambda x: plt.subplots()[0], Text("Bild", "图"), x=Slider("x", [1, 2]))"""


def tagged(cell, *tags):
    cell.metadata.tags = list(tags)
    return cell


def folders_with(site, word):
    return {
        path.relative_to(site).parts[0]
        for path in filter(Path.is_file, site.rglob("*"))
        if word.encode() in os.fsencode(path) + path.read_bytes()
    }


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


def test_only_what_the_pages_show_is_published_and_only_changes_run_again(tmp_path):
    book = tmp_path / "my-book"
    main(["new", str(book)])
    chapters, site = book / "chapters", book / "_build" / "html"
    (book / "_toc.yml").write_text(
        "format: jb-book\nroot: chapters/dates\nchapters:\n"
        "- file: chapters/week\n- file: chapters/probe\n- file: chapters/zyzzyva\n"
    )
    edit(book / "_config.yml", 'url: ""', f"url: {REPOSITORY}")
    (book / "data" / "value.txt").write_text("first")
    Image.new("RGB", (4, 4)).save(chapters / "plan.png")
    (chapters / "dates.md").write_text(
        "# Dates\n\nMonday <!-- quokka -->\n\n% quokka\n"
    )
    unshown = new_code_cell("print('quo' + 'kka')", outputs=[])
    unshown.outputs.append(new_output("stream", text="quokka"))
    write_notebook(
        chapters / "week.ipynb",
        new_markdown_cell("# Week <!-- quokka -->"),
        new_markdown_cell("## Topic"),
        tagged(
            new_markdown_cell("Shown <!-- quokka\n\n--> `<!-- wombat -->`"), "slide"
        ),
        tagged(new_markdown_cell("## quokka"), "remove-cell", "slide"),
        tagged(new_code_cell(QUIZ.format("quokka")), "remove-cel"),
        new_raw_cell("quokka"),
        tagged(unshown, "remove-output"),
        new_code_cell(QUIZ.format("numbat")),
    )
    write_notebook(
        chapters / "probe.ipynb", new_markdown_cell("# Probe"), new_code_cell(PROBE)
    )
    write_notebook(
        chapters / "zyzzyva.ipynb",
        new_markdown_cell("# zyzzyva\n\n![](plan.png)"),
        new_code_cell(EXPLORER),
    )

    def page(name):
        return (site / "chapters" / f"{name}.html").read_text("utf-8")

    def links():
        return set(re.findall(r'href="(http[^"]*)"', page("week")))

    def built():
        result = build(book)
        assert result.returncode == 0, result.stderr
        return re.search(r"result:(\w+):(\w+):", page("probe")).groups()

    first = built()
    main(["slides", str(book)])
    assert not folders_with(site, "quokka")
    assert folders_with(site, "wombat") >= {"chapters", "slides", "_sources"}
    assert folders_with(site, "numbat") >= {"chapters", "flashcards", "_sources"}
    assert folders_with(site, "zyzzyva") >= {"chapters", "_sources", "_search"}
    assert list(site.glob("_frames/*")) and list(site.glob("_images/plan.png"))
    nbformat.validate(nbformat.read(site / "_sources/chapters/week.ipynb", 4))
    assert (site / ".nojekyll").exists()
    assert links() == {REPOSITORY}  # Binder could not install the package from it

    # She withdraws a page, rewords one, tags a cell, and saves a catalogue in Poedit.
    (site / "CNAME").write_text("mine")
    edit(book / "_toc.yml", "- file: chapters/zyzzyva\n", "")
    edit(chapters / "probe.ipynb", "# Probe", "# Reworded")
    edit(chapters / "week.ipynb", '"remove-output"', '"remove-output", "hide-input"')
    for litter in ("translations/en/03_pca.mo", ".DS_Store"):
        (chapters / litter).write_bytes(b"\0")
    assert built() == first
    assert "Reworded" in page("probe") and "tag_hide-input" in page("week")
    assert "_search" in folders_with(site, "Reworded")
    assert not folders_with(site, "zyzzyva")
    assert not [*site.glob("_frames/*"), *site.glob("_images/*")]
    assert (site / "CNAME").exists()

    (book / "data" / "value.txt").write_text("second")
    (book / ".binder").mkdir()  # as in a clone
    edit(chapters / "dates.md", "Monday", "[Monday](later.md)")
    assert "later.md" in build(book).stderr
    (chapters / "later.md").write_text("# Later")
    edit(book / "_toc.yml", "chapters:\n", "chapters:\n- file: chapters/later\n")
    assert built()[0] == "second"
    assert re.search(r'href="later.html"><span[^>]*>Monday', page("dates"))
    binder = "https://mybinder.org/v2/gh/owner/name/main?urlpath=lab/tree/chapters"
    assert links() == {REPOSITORY, f"{binder}/week.ipynb"}
