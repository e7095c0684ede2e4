"""A lecturer's copy: passages of their own, and a language that they add."""

import os
import re
import shutil
import subprocess
import sys

import nbformat
import pytest
import yaml
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from lib._support.catalogues import catalogue_files, read_messages
from lib._support.languages import Text
from tests.small_book import ROOT, build
from unsupervised_book.cli import main
from unsupervised_book.copies.one_language import code_in, markup_in, yaml_in
from unsupervised_book.copies.working_copy import write_about

CODE = """import matplotlib.pyplot as plt
from lib.course import Question, Slider, Text, explore, quiz, right, say, setup, wrong
setup()
say(Text("Zwiebeln: {n}", "洋葱：{n}", n=3))

def draw(x):
    figure, ax = plt.subplots()
    ax.set_title(Text("Kürbis", "南瓜"))
    return figure

explore(draw, Text("Ein Beet", "菜畦"), x=Slider("x", [1, 2]))
options = [right("1", Text("Gurke", "黄瓜")), wrong("2", "3")]
quiz(Question(Text("Welches Gemüse?", "哪种蔬菜？"), options, id="which"))"""


def passage(german):
    return (
        f'<div class="pair">\n<div lang="de">\n\n{german}\n\n</div>\n'
        '<div lang="zh">\n\n菜园\n\n</div>\n</div>'
    )


def write_book(book, languages, german="Im **Garten** wachsen $3$ Sorten."):
    (book / "chapters").mkdir(exist_ok=True)
    config = (ROOT / "_config.yml").read_text("utf-8")
    config = re.sub(r"(?m)^languages: .*", f"languages: [{languages}]", config)
    (book / "_config.yml").write_text(config, "utf-8")
    (book / "_toc.yml").write_text("format: jb-book\nroot: chapters/01_page\n")
    title = '# <span lang="de">Gartenbau</span> <span lang="zh">园艺</span>'
    cells = [new_markdown_cell(title, id="top")]
    cells += [new_markdown_cell(passage(german), id="prose"), new_code_cell(CODE)]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    notebook = new_notebook(cells=cells, metadata=kernel)
    nbformat.write(notebook, book / "chapters" / "01_page.ipynb")


def command(book, line):
    """In a process of its own, which reads the catalogue as it now is."""
    arguments = [sys.executable, "-m", "unsupervised_book", *line.split()]
    windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    return subprocess.check_output(arguments, cwd=book, env=windows, encoding="cp1252")


def fill(book, language):
    """Translate as into a language that puts "Ya " before the German."""
    for path in catalogue_files(book, language):
        entry = r'(?m)^msgid "(.*"\n(?:".*\n)*)msgstr ""$(?!\n")'
        text = re.sub(entry, r'msgid "\1msgstr "Ya \1', path.read_text("utf-8"))
        # As Windows Notepad saves it.
        path.write_text(text, "utf-8-sig", newline="\r\n")


def built(book):
    result = build(book)
    assert result.returncode == 0, result.stdout[-2000:] + result.stderr[-2000:]
    html = (book / "_build/html/chapters/01_page.html").read_text("utf-8")
    return BeautifulSoup(html, "html.parser")


def shown(page, language):
    sides = page.select(f'article [lang="{language}"]:not(.highlight)')
    return {side.get_text().strip() for side in sides}


def test_a_fourth_language_needs_a_catalogue_and_one_setting(tmp_path):
    write_book(tmp_path, "de, zh, en, qaa")
    shutil.copytree(ROOT / "chapters/questions", tmp_path / "chapters/questions")
    assert "qaa: chapters/01_page.ipynb prose: Im **Garten**" in command(
        tmp_path, "translate --write"
    )
    fill(tmp_path, "qaa")
    assert "qaa: nothing to translate" in command(tmp_path, "translate")

    page, site = built(tmp_path), tmp_path / "_build" / "html"
    own = ["Gartenbau", "Zwiebeln: 3", "Welches Gemüse?", "Gurke"]
    own.append(r"Im Garten wachsen \(3\) Sorten.")
    assert {f"Ya {words}" for words in [*own, "Prüfen"]} <= shown(page, "qaa")
    # English lacks the lecturer's passages, which fails nothing.
    assert {"Check", *(f"[in German] {words}" for words in own)} <= shown(page, "en")
    assert page.select_one('.language-switch button[value="qaa"]').text == "Ya Deutsch"
    assert page.select_one('.language-switch option[value="en+qaa"]')
    assert page.select_one("article section")["id"] == "gartenbau"
    assert page.select_one('.frames img[lang="qaa"]')["alt"] == "Ya Ein Beet"
    labels = [path.read_text("utf-8") for path in tmp_path.rglob("frames/*.txt")]
    assert any("Ya Kürbis" in each for each in labels)
    assert "Ya Gartenbau" in (site / "_search/qaa.js").read_text("utf-8")
    assert "Ya Gurke" in (site / "flashcards/anki-qaa.txt").read_text("utf-8")
    command(tmp_path, "moodle --kinds pca --language qaa")
    (moodle,) = tmp_path.rglob("*qaa*.xml")
    assert "Ya " in (xml := moodle.read_text("utf-8")) and "[auf Deutsch]" not in xml

    # A better translation reaches the site, in prose and in outputs.
    part = tmp_path / "chapters/translations/qaa/01_page.po"
    part.write_bytes(part.read_bytes().replace(b"Ya ", b"Yo "))
    assert {f"Yo {words}" for words in own} <= shown(built(tmp_path), "qaa")


def test_a_changed_passage_is_missing_until_its_translation_is_renewed(tmp_path):
    write_book(tmp_path, "de, zh, en")
    command(tmp_path, "translate --write")
    fill(tmp_path, "en")
    write_book(tmp_path, "de, zh, en", "Im **Garten** wachsen $4$ Sorten.")
    assert command(tmp_path, "translate --write").startswith(
        "en: chapters/01_page.ipynb prose: Im **Garten** wachsen $4$ Sorten.\n"
        "en: 1 to translate"
    )
    part = tmp_path / "chapters/translations/en/01_page.po"
    (old,) = [message for message in read_messages(part) if message.fuzzy]
    assert old.string == "Ya Im **Garten** wachsen $3$ Sorten."

    # The old wording keeps its translation, whatever becomes of the suggestion.
    (kept,) = read_messages(part.with_name("unused.po"))
    assert "$3$" in kept.id and kept.string == old.string and not kept.fuzzy


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'msgid "Beet"\nmsgstr "bed\n', "line 2"),
        (b'msgid "Beet"\nmsgstr "a "bed""\n', "line 2"),
        (b'msgid "Beet"\nmsgstr ""\n\nmsgid "Beet"\nmsgstr "bed"\n', "twice"),
        ('msgid "Kürbis"\nmsgstr "squash"\n'.encode("cp1252"), "utf-8"),
    ],
)
def test_a_broken_catalogue_is_named_and_left_alone(tmp_path, content, cause):
    write_book(tmp_path, "de, zh, en")
    path = tmp_path / "chapters/translations/en/mine.po"
    path.parent.mkdir(parents=True)
    path.write_bytes(content)
    with pytest.raises(SystemExit, match=f"mine.po.*{cause}"):
        main(["translate", str(tmp_path), "--write"])
    assert path.read_bytes() == content


def test_a_copy_in_one_language_is_refused(tmp_path):
    write_book(tmp_path, "de, en")
    (tmp_path / ".edition").mkdir()
    write_about(tmp_path, "de")
    with pytest.raises(SystemExit, match="without --language"):
        main(["translate", str(tmp_path)])


@pytest.mark.parametrize(
    "source",
    [
        '%matplotlib inline\n!ls\nsay(Text("Lösung", "解答"))',
        'say(Text("Lösung", zh="解答", n=1))',
    ],
)
def test_a_passage_is_found_however_it_is_typed(source):
    assert '(Text("Solution"' in code_in(source, "en")
    assert "解答" not in code_in(source, "de")


@pytest.mark.parametrize(
    ("text", "english"),
    [
        (Text("Gewicht", "权重"), "Weight"),
        (Text("Ausreißer", "离群点"), "Outlier"),
        (Text("Ausreißer", "识别离群点"), "Outliers"),
        (Text("Ausreißer"), "Ausreißer"),
        (Text("{n} Kürbisse", "{n} 个南瓜", n=2), "[in German] 2 Kürbisse"),
        (Text("| Beet |\n|---|", "| 畦 |\n|---|"), "[in German]\n\n| Beet |\n|---|"),
    ],
)
def test_a_passage_is_known_by_its_german_and_its_sense(text, english):
    assert text.resolve("en") == english


def test_each_kind_of_source_is_put_into_a_catalogue_s_language():
    code = r'f(Text("Lösung", "解答"), Text(r"$\pi$ \"ist\"", "是", n=1))'
    calls = eval(code_in(code, "en"), {"f": lambda *texts: texts, "Text": Text})
    assert [each.zh for each in calls] == ["Solution", r"[in German] $\pi$ \"ist\""]
    heading = '# 3 · <span lang="de">Lösung</span> <span lang="zh">解答</span>\n\nx'
    assert markup_in(heading, "en") == '# 3 · <span lang="en">Solution</span>\n\nx'
    mapping = yaml_in("a:\n  de: Lösung\n  zh: |\n    解答\nb: 1\n", "en")
    assert yaml.safe_load(mapping) == {"a": {"en": "Solution"}, "b": 1}


def test_a_side_that_the_author_wrote_wins_over_the_catalogue():
    own = '<span lang="de">Lösung</span> <span lang="en">Mixture</span>'
    assert markup_in(own, "en") == '<span lang="en">Mixture</span>'
