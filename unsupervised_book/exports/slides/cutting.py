"""Cut a built page into slides, by its headings and the cells tagged ``slide``."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from html import escape
from itertools import groupby

from bs4 import BeautifulSoup, Comment, Tag

from lib._support.languages import Text
from lib.course.quizzes.questions import Question
from lib.course.quizzes.quizzes import SEVERAL, passage_html
from lib.course.text import block_html, inline_html
from unsupervised_book.exports.shown import QUESTION, Shown, solution_html
from unsupervised_book.exports.slides.marks import BEGIN, END, TAG

ASKED = Text("Frage {number} von {count}", "第 {number} 题，共 {count} 题")
ANSWERED = Text("Antwort auf Frage {number}", "第 {number} 题的答案")
HEADINGS = "h1, h2, h3, h4, h5, h6"
FRAME = f"{HEADINGS}, section, span[id], .scope"
CELLS_A_SLIDE = 3
NOT_SHOWN = (
    "script, .headerlink, .whole-file, .tag_hide-input .cell_input, "
    "details.hide > summary, .explorer .description"
)


@dataclass(frozen=True)
class Slide:
    """``kind`` is a class in slides.css; the other fields are HTML."""

    kind: str
    title: str
    body: str


def cut(article: Tag, shown: Shown) -> list[Slide]:
    """The slides of a page, in its order. This takes the page apart."""
    for element in article.select(NOT_SHOWN):
        element.extract()
    for cell in article.select("details.hide"):
        cell.unwrap()
    for image in article.select("img"):
        image["loading"] = "eager"  # a slide is measured when it appears
    sections = article.select("section")
    return [slide for section in sections for slide in _section(section, shown)]


def _is_mark(node: object, *marks: str) -> bool:
    return isinstance(node, Comment) and node in marks


def _title(section: Tag) -> str:
    heading = section.select_one(HEADINGS)
    return heading.decode_contents() if heading else ""


def _section(section: Tag, shown: Shown) -> Iterator[Slide]:
    """A section's own slides. Its title, or that of a section above, opens them."""
    title, depth = _title(section), len(section.find_parents("section"))
    if depth < 2:
        below = section.select("section" if depth else ":scope > section")
        items = "".join(f"<li>{_title(each)}</li>" for each in below)
        badge = section.select_one(":scope > .scope") or ""
        yield Slide("opening", title, f"{badge}<ul>{items}</ul>")
    for is_text, run in groupby(_cells(section), _is_text):
        cells = list(run)
        if not is_text:
            yield from _apart(title, cells, shown)
            continue
        count = -(-len(cells) // CELLS_A_SLIDE)  # four cells make 2 + 2, not 3 + 1
        for at in range(count):
            share = cells[at * len(cells) // count : (at + 1) * len(cells) // count]
            yield Slide("text", title, "".join(map(str, share)))


def _cells(section: Tag) -> Iterator[Tag]:
    """The tagged cells, or their parts between headings, directly in the section."""
    for begin, nodes in groupby(section.select(f":scope > :not({FRAME})"), _begin):
        if begin:
            passage = BeautifulSoup(features="html.parser").new_tag("div")
            passage.extend([copy(node) for node in nodes])
            yield passage
        else:
            yield from (node for node in nodes if node.css.match(f".tag_{TAG}"))


def _begin(node: Tag) -> int | None:
    """What tells the tagged Markdown cell that holds this node from any other."""
    mark = node.find_previous(string=lambda text: _is_mark(text, BEGIN, END))
    return id(mark) if _is_mark(mark, BEGIN) else None


def _is_text(cell: Tag) -> bool:
    is_code = "cell" in cell.get_attribute_list("class")
    return not is_code and not cell.select_one("details, .caption, .predict, img")


def _apart(title: str, cells: list[Tag], shown: Shown) -> list[Slide]:
    """A slide for each cell, but a caption joins its figure; two for each question."""
    slides: list[Slide] = []
    for cell in cells:
        if questions := list(map(shown.question, cell.select(QUESTION))):
            slides += _quiz(title, questions, shown)
        elif cell.select_one(".caption") and slides and slides[-1].kind == "picture":
            slides[-1] = Slide("picture", title, f"{slides[-1].body}{cell}")
        else:
            for fold in cell.select(":scope > details"):
                fold["open"] = ""
            kind = "picture" if cell.select_one("img, .playground") else "text"
            slides.append(Slide(kind, title, str(cell)))
    return slides


def _quiz(title: str, questions: list[Question], shown: Shown) -> Iterator[Slide]:
    """With nothing to fill in, so that nothing could be marked or stored."""
    for number, question in enumerate(questions, start=1):
        for kind, label in (("asked", ASKED), ("answered", ANSWERED)):
            words = inline_html(label.format(number=number, count=len(questions)))
            body = shown.finished(_question_html(question, kind == "answered"))
            for fold in body.select("details"):
                fold["open"] = ""
            yield Slide(kind, f"{title} <small>{words}</small>", str(body))


def _question_html(question: Question, answered: bool) -> str:
    html = f'<div class="prompt">{passage_html(question.prompt)}</div>'
    if not answered and sum(option.correct for option in question.options) > 1:
        html += f'<p class="several">{inline_html(SEVERAL)}</p>'
    for option in question.options:
        why = f'<div class="why">{block_html(option.why)}</div>' if answered else ""
        truth = "true" if option.correct else "false"
        html += f'<div class="option {truth}">{_label(option.text)}{why}</div>'
    for number in question.numbers:
        value = f"{number.value:.6g}".replace("-", "−")
        answer = f' data-answer="{value}"' if answered else ""
        html += f'<div class="number"{answer}>{_label(number.label)}</div>'
    if answered:
        criteria = (_label(each, ' class="criterion"') for each in question.criteria)
        html += solution_html(question, "".join(criteria))
    return f'<div class="question" data-id="{escape(question.id)}">{html}</div>'


def _label(text: Text | str, attributes: str = "") -> str:
    return f"<label{attributes}><span>{inline_html(text)}</span></label>"
