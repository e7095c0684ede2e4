"""A selection as two HTML pages: the students' sheets, and the key."""

from collections.abc import Callable, Iterable
from html import escape
from string import ascii_lowercase

from lib._support.languages import Text
from lib.course.quizzes.questions import Number, Question
from lib.course.text import SOLUTION
from unsupervised_book.exports.exams.numerals import key_entry
from unsupervised_book.exports.exams.selection import Selection
from unsupervised_book.exports.markup import DECIMALS, Markup

KEY = Text("Lösungen", "参考答案")
VARIANT = Text("Variante {number}", "第 {number} 套")
TASK = Text("Aufgabe {number}", "第 {number} 题")
NAME = Text("Name", "姓名")
STUDENT_NUMBER = Text("Matrikelnummer", "学号")
TOTAL = Text("Punkte: ______ von {points:g}", "得分：______（满分 {points:g} 分）")
TICK = Text("Kreuze jede richtige Antwort an.", "请勾选所有正确的选项。")
SPARE = Text("Platz für Nebenrechnungen", "草稿区")


def sheets_html(selection: Selection, variants: Iterable[int]) -> str:
    """Made from prompts, labels, options and points alone."""
    markup = Markup(selection.language)

    def head(questions: list[Question]) -> str:
        total = markup.points(sum(each.points for each in questions), TOTAL)
        blanks = "".join(
            f'<span class="blank">{markup.inline(each)}</span>'
            for each in (NAME, STUDENT_NUMBER)
        )
        calculates = any(each.numbers for each in questions)
        note = markup.block(DECIMALS) if calculates else ""
        return f'<p class="student">{blanks}{total}</p>{note}'

    spare = f'<div class="room">{markup.block(SPARE)}</div>'
    return _document(selection, variants, selection.title, head, _asked, spare)


def key_html(selection: Selection, variants: Iterable[int]) -> str:
    """Each variant's questions with their answers, under the record of the seed."""
    title = " · ".join(filter(None, (selection.title, KEY.resolve(selection.language))))
    record = f"<p><code>{escape(selection.record)}</code></p>"
    return _document(selection, variants, title, lambda _: record, _answered, "")


def _document(
    selection: Selection,
    variants: Iterable[int],
    title: str,
    head: Callable[[list[Question]], str],
    body: Callable[[Question, Markup], str],
    spare: str,
) -> str:
    """paper.js deals each variant's sections onto copies of its page."""
    markup = Markup(selection.language)
    title = escape(title)
    html = f"<title>{title}</title>"
    for variant in variants:
        questions = selection.variant(variant)
        mark = markup.inline(VARIANT.format(number=variant))
        html += (
            f'<div class="variant"><div class="page"><header><span>{title}</span>'
            f"<b>{selection.code} · {mark}</b></header>"
            f"<main>{spare}</main><footer></footer></div>"
            f"<section><h1>{title}</h1>{head(questions)}</section>"
        )
        for number, question in enumerate(questions, start=1):
            html += (
                f'<section data-id="{escape(question.id)}">'
                f"<h2>{markup.inline(TASK.format(number=number))}"
                f"<small>{markup.points(question.points)}</small>"
                f"</h2>{markup.block(question.prompt)}"
                f"{body(question, markup)}</section>"
            )
        html += "</div>"
    return html


def _asked(question: Question, markup: Markup) -> str:
    if question.options:
        return markup.block(TICK) + "".join(
            _option(letter, "", markup.inline(option.text))
            for letter, option in zip(ascii_lowercase, question.options, strict=False)
        )
    room = f'<div class="room" style="--points:{question.points:g}"></div>'
    return room + _fields(question, markup, [""] * len(question.numbers))


def _answered(question: Question, markup: Markup) -> str:
    html = "".join(
        _option(
            letter,
            "×" if option.correct else "",
            f"{markup.inline(option.text)}<small>{markup.inline(option.why)}</small>",
        )
        for letter, option in zip(ascii_lowercase, question.options, strict=False)
    )
    html += _fields(question, markup, list(map(_value, question.numbers)))
    if question.solution:
        worked = markup.block(question.solution) + markup.criteria(question)
        html += f"<h3>{markup.inline(SOLUTION)}</h3>{worked}"
    return html


def _value(number: Number) -> str:
    value, tolerance = key_entry(number)
    return f"<b>{value}</b>" + (tolerance and f" ± {tolerance}")


def _option(letter: str, tick: str, html: str) -> str:
    return f'<div class="option"><i>{tick}</i>{letter})<div>{html}</div></div>'


def _fields(question: Question, markup: Markup, values: list[str]) -> str:
    fields = "".join(
        f"<div><span>{label}</span><output>{value}</output></div>"
        for label, value in zip(markup.labels(question), values, strict=True)
    )
    return fields and f'<div class="fields">{fields}</div>'
