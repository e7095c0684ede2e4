"""The printed sheets and their key."""

import re
from dataclasses import replace
from io import BytesIO

import pytest
from pypdf import PdfReader, PdfWriter

from lib._support.languages import Text
from lib.course.practice import KINDS
from lib.course.quizzes.questions import Number, Question
from tests.publishing.exam_book import asking, selected
from unsupervised_book.commands import Refusal
from unsupervised_book.exports.exams.answers import answers_html
from unsupervised_book.exports.exams.numerals import key_entry
from unsupervised_book.exports.exams.paper import key_html, sheets_html
from unsupervised_book.exports.exams.plan import Layout
from unsupervised_book.exports.exams.printing import lay_out, pdf_files

pytestmark = pytest.mark.usefixtures("exam_book")
OVERFLOWING = """mains => mains.filter(main =>
    main.scrollHeight > main.clientHeight + 1 || main.scrollWidth > main.clientWidth + 1
).map(main => [main, ...main.children].map(each => [
    each.dataset.id, each.style.zoom, each.scrollHeight, each.scrollWidth
].join()).join(" | "))"""


def with_other_answers(question):
    options = [
        replace(each, correct=True, why=Text("Other")) for each in question.options
    ]
    numbers = [replace(n, value=-9, tolerance=1, mistakes={}) for n in question.numbers]
    criteria = [Text("Other")] if question.criteria else []
    answers = {"options": options, "numbers": numbers, "criteria": criteria}
    return replace(question, **answers, hint="Other", solution="Other")


@pytest.mark.parametrize("layout", [Layout(), Layout({}), Layout(compact=True)])
def test_the_students_copy_does_not_depend_on_the_answers(layout):
    selection = selected("--kinds em --own exams/own.yaml")
    selection = replace(selection, layout=layout)
    slots = [
        replace(slot, versions=list(map(with_other_answers, slot.versions)))
        for slot in selection.slots
    ]
    other = replace(selection, record="Other", slots=slots)
    assert sheets_html(other, [1]) == sheets_html(selection, [1])
    assert key_html(other, [1]) != key_html(selection, [1])


@pytest.mark.parametrize(("language", "points"), [("de", "32,5"), ("zh", "32.5")])
def test_points_have_the_decimal_mark_of_the_language(language, points):
    selection = selected(f"--own exams/own.yaml --language {language}")
    halves = asking(replace(selection.variant(1)[0], points=32.5))
    halves = replace(halves, language=language)
    assert re.findall(r"32[.,]5", sheets_html(halves, [1]))[:2] == [points] * 2


@pytest.mark.parametrize(
    ("option", "title"),
    [("--language de", "Muster"), ("--language zh", "模式"), ("--title a<b", "a&lt;b")],
)
def test_the_heading_is_the_books_title_unless_one_is_given(option, title):
    assert f"<h1>{title}</h1>" in sheets_html(selected(f"--quiz 1 {option}"), [1])


@pytest.mark.parametrize(
    ("number", "entry"),
    [
        (Number("", 4.0), ("4", "")),
        (Number("", -0.125, 0), ("−0.125", "")),
        (Number("", 22, 0.0451), ("22", "0.0451")),
        (Number("", 2 / 3), ("0.6667", "0.0051")),
        (Number("", 123456789012, 1500), ("123456789012", "1500")),
        (Number("", 2.5e-12, 5.1e-14), ("0.0000000000025", "0.000000000000051")),
    ],
)
def test_the_key_shows_a_tolerance_only_where_it_matters(number, entry):
    assert key_entry(number) == entry


def test_batches_are_joined_in_the_order_of_their_variants(monkeypatch):
    def as_wide_as_its_variant(batches):
        for batch in batches:
            pdf = PdfWriter()
            for number in re.findall(r"Variante (\d+)", batch.html):
                pdf.add_blank_page(int(number), 1)
            pdf.write(file := BytesIO())
            yield batch, file.getvalue()

    monkeypatch.setattr(
        "unsupervised_book.exports.exams.printing._print", as_wide_as_its_variant
    )
    files = pdf_files([selected("--own exams/own.yaml --variants 25")])
    for name in ("sheets-de.pdf", "key-de.pdf", "answers-de.pdf"):
        pages = PdfReader(BytesIO(files[name])).pages
        assert [page.mediabox.width for page in pages] == list(range(1, 26))


@pytest.fixture
def page(browser):
    with browser.new_page() as page:
        yield page


@pytest.mark.slow
def test_every_kind_fits_its_page(page):
    selection = selected(f"--kinds {' '.join(KINDS)} --seed 1")
    compact = replace(selection, layout=Layout(compact=True))
    views = [view(selection, [1]) for view in (sheets_html, key_html, answers_html)]
    for html in (*views, sheets_html(compact, [1])):
        lay_out(page, html, selection.language, duplex=False)
        page.emulate_media(media="print")
        assert page.locator("main > section[data-id]:visible").count() == len(KINDS)
        assert page.locator("main").evaluate_all(OVERFLOWING) == []


@pytest.mark.slow
def test_nine_problems_take_two_compact_pages_and_their_answers_one(page):
    nine = (
        "min-max kmeans kmeans-plus-plus medians-medoids covariance pca em nmf mixture"
    )
    selection = selected(f"--kinds {nine} --seed 1")
    weekly = replace(selection, layout=Layout(compact=True, due="12. Mai"))
    for view, count in ((answers_html, 1), (sheets_html, 2)):
        lay_out(page, view(weekly, [1]), "de", duplex=False)
        assert page.locator(".page").count() == count
    assert "Abgabe: 12. Mai" in page.locator(".heading").text_content()
    assert not page.locator("output, .room, .blank").count()


@pytest.mark.slow
def test_what_cannot_be_printed_is_refused(page):
    own = [
        Question(prompt, criteria=[Text("a")], solution="a", id=name)
        for name, prompt in {"typo": r"$\lamda$", "long": "Line\n\n" * 200}.items()
    ]
    html = sheets_html(asking(*own), [1])
    with pytest.raises(Refusal, match=r"(?s)typo: .*lamda.*long: too large"):
        lay_out(page, html, "de", duplex=False)
