"""A question's picture reaches each export, in the export's language."""

import io
import json
import re
from base64 import b64decode
from dataclasses import replace
from pathlib import Path

import nbformat
import numpy as np
import pytest
from bs4 import BeautifulSoup
from matplotlib import pyplot as plt
from nbformat.v4 import new_code_cell, new_output
from PIL import Image

from lib._support.paths import FRAMES_VARIABLE
from lib.course import Picture, Question, Text, right
from lib.course.quizzes.quizzes import naming_pictures, quiz_html, with_site_pictures
from lib.course.quizzes.records import QUESTIONS_MIME, from_record, to_record
from tests.publishing.exam_book import asking, selected, with_own
from tests.publishing.moodle_file import Bank
from unsupervised_book.commands import Refusal
from unsupervised_book.copies.one_language import without_others
from unsupervised_book.exports.exams.moodle import moodle_xml
from unsupervised_book.exports.exams.paper import key_html, sheets_html
from unsupervised_book.exports.flashcards import question_card
from unsupervised_book.questions import Placed

ALT = Text('Eine "Kurve" <1>', "一条曲线")
OPTIONS = [right("a", Text("So."))]
DRAW = """
def draw():
    figure, ax = plt.subplots(figsize=(2, 1))
    ax.set(title=Text("Lösung", "解答"))
    return figure
"""


def titled(title):
    figure, ax = plt.subplots(figsize=(2, 1))
    ax.set(title=title)
    return figure


@pytest.fixture(scope="module")
def question():
    asked = Picture(lambda: titled(Text("Lösung", "解答")), ALT)
    shown = Picture(lambda: titled("x"), Text("Erklärt", "讲解"))
    return Question(["?", asked], OPTIONS, solution=shown, id="curve")


def images(html):
    return BeautifulSoup(html, "html.parser").select("img")


def pixels(html):
    (image,) = images(html)
    return Image.open(io.BytesIO(b64decode(image["src"].split(",")[1])))


def test_a_picture_changes_no_id_and_is_drawn_only_to_be_shown():
    pictured = Question(["?", Picture(lambda: 1 / 0, ALT)], OPTIONS)
    assert pictured.id == Question("?", OPTIONS).id == "unnamed/f82a246d6429"
    assert from_record(to_record(pictured)).pictures[0].alt == ALT


def test_the_page_has_labels_and_alt_text_in_each_language(question):
    open_before = plt.get_fignums()
    html = quiz_html(question)
    assert plt.get_fignums() == open_before
    asked, shown = images(html)[:3], images(html)[3:]
    assert [each["lang"] for each in asked] == ["de", "zh", "en"]
    assert [each["alt"] for each in asked[:2]] == [ALT.de, ALT.zh]
    assert len({each["src"] for each in asked}) == 3
    assert len({each["src"] for each in shown}) == 1
    assert pixels(str(shown[0])).convert("RGB").getpixel((0, 0)) == (255, 255, 255)
    assert all(each.find_parent(class_="solution") for each in shown)
    assert images(without_others(html, "zh")) == [asked[1], shown[1]]


def test_a_build_records_the_pixels_and_publishes_files(
    question, monkeypatch, tmp_path
):
    assert "iVBOR" not in json.dumps(to_record(question))
    monkeypatch.setenv(FRAMES_VARIABLE, str(tmp_path))
    copy = from_record(json.loads(json.dumps(to_record(question))))
    assert quiz_html(copy) == quiz_html(question)
    page = with_site_pictures(quiz_html(question), [question])
    files = {Path(each["src"]).name for each in images(page)}
    assert len(files) == 4 and files == {x.name for x in tmp_path.glob("*.webp")}
    in_a_round = with_site_pictures(quiz_html(copy), [copy])
    assert "base64" not in in_a_round
    assert naming_pictures([in_a_round]).count(".webp") == 4


def test_a_card_and_a_sheet_keep_the_solution_s_picture_back(question, exam_book):
    asked, shown = (each.bitmaps["zh"].address for each in question.pictures)
    card = question_card(Placed(question, "03_pca", "PCA", "quiz"), "zh")
    selection = replace(asking(question), language="zh")
    for html, expected in (
        (card.front, [asked]),
        (card.back, [shown]),
        (sheets_html(selection, [1]), [asked]),
        (key_html(selection, [1]), [asked, shown]),
    ):
        assert [each["src"] for each in images(html)] == expected


def test_moodle_gets_each_picture_as_a_file_beside_its_text(question, exam_book):
    selection = asking(question)
    element = Bank(moodle_xml(selection))["curve"]
    places = ("questiontext", "generalfeedback")
    for place, picture in zip(places, question.pictures, strict=True):
        (image,), (file,) = (
            images(element.findtext(f"{place}/text")),
            element.findall(f"{place}/file"),
        )
        assert image["src"] == f"@@PLUGINFILE@@{file.get('path')}{file.get('name')}"
        assert image["alt"] == picture.alt.de
        assert file.text == picture.bitmaps["de"].data


@pytest.mark.slow
def test_a_saved_chapter_s_picture_is_drawn_in_english(question, exam_book):
    notebook = nbformat.read("03_pca.ipynb", 4)
    imports = "from lib.course import *\nfrom matplotlib import pyplot as plt"
    asking = 'Question(Picture(draw, Text("x")), [right("a", Text("b"))], id="curve")'
    saved = new_output("display_data", {QUESTIONS_MIME: to_record([question])})
    notebook.cells[1:] = [
        new_code_cell(imports + DRAW),
        new_code_cell(f"quiz({asking})", outputs=[saved]),
    ]
    nbformat.write(notebook, "03_pca.ipynb")
    sheet = sheets_html(selected("--quiz 1 --language en"), [1])
    assert images(sheet)[0]["src"] == question.pictures[0].bitmaps["en"].address


def own(file, alt="Ein Bild"):
    picture = f"  picture:\n    file: {file}\n    alt: {alt}\n"
    return f"- prompt: a\n{picture}  solution: b\n  criteria: [c]\n"


def printed(file):
    return pixels(sheets_html(with_own(own(file)), [1]))


def test_a_lecturer_s_file_prints_as_it_looks(exam_book):
    Image.new("RGBA", (30, 20), (0, 0, 0, 0)).save("exams/clear plot.png")
    assert printed("clear plot.png").getpixel((0, 0)) == (255, 255, 255)
    Image.fromarray(np.full((4, 4), 2**15, np.uint16)).save("exams/deep.png")
    assert printed("{de: deep.png}").getpixel((0, 0)) == (128, 128, 128)
    exif = Image.Exif()
    exif[0x0112] = 6  # taken with the phone upright
    Image.new("CMYK", (2000, 100)).save("exams/board.JPG", exif=exif)
    photograph = printed("board.JPG")
    assert photograph.size == (80, 1600) and not photograph.getexif()


def test_another_picture_gives_another_code(exam_book):
    codes = set()
    for colour in ("red", "blue"):
        Image.new("RGB", (2, 2), colour).save("exams/a.png")
        codes.add(with_own(own("a.png")).code)
    assert len(codes) == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (own("missing.png"), "line 3: There is no file"),
        (own("own.yaml"), "line 3: Cannot read own.yaml as a picture"),
        (own("../a.png"), "line 3: Put a.png into"),
        (own(""), "line 3: Expected the name of a file"),
        (re.sub(" +alt.*\n", "", own("a.png")), "line 3: 'alt' is missing"),
        ("- prompt: a\n  picture: a.png", "line 2: Expected 'file: …'"),
    ],
)
def test_a_mistake_about_a_picture_is_refused_with_its_line(exam_book, text, message):
    with pytest.raises(Refusal, match=message):
        with_own(text)
