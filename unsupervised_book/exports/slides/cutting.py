"""Cut a built page into slides, by its headings and the cells tagged ``slide``."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from itertools import groupby

from bs4 import BeautifulSoup, Comment, Tag

from lib._support.languages import Text
from lib.course.text import inline_html
from unsupervised_book.site.slide_marks import BEGIN, END, TAG

QUESTION = Text("Frage {number} von {count}", "第 {number} 题，共 {count} 题")
ANSWER = Text("Antwort auf Frage {number}", "第 {number} 题的答案")
HEADINGS = "h1, h2, h3, h4, h5, h6"
FRAME = f"{HEADINGS}, section, span[id], .scope"
CELLS_A_SLIDE = 3
NOT_SHOWN = (
    "script, .headerlink, .tag_hide-input .cell_input, "
    "details.hide > summary, .explorer .description"
)
# What a student would fill in. Nothing is left that could be marked or stored.
FORM = "input, button, [role=status], .own-answer, .count, .hint, .reread, .number .why"


@dataclass(frozen=True)
class Slide:
    """``kind`` is a class in slides.css; the other fields are HTML."""

    kind: str
    title: str
    body: str


def is_lesson(article: Tag) -> bool:
    """Whether any cell of the page is tagged."""
    mark = article.find(string=lambda text: _is_mark(text, BEGIN))
    return bool(mark or article.select_one(f".cell.tag_{TAG}"))


def cut(article: Tag) -> list[Slide]:
    """The slides of a page, in its order. This takes the page apart."""
    for element in article.select(NOT_SHOWN):
        element.extract()
    for cell in article.select("details.hide"):
        cell.unwrap()
    for image in article.select("img"):
        image["loading"] = "eager"  # a slide is measured when it appears
    return [slide for part in article.select("section") for slide in _section(part)]


def _is_mark(node: object, *marks: str) -> bool:
    return isinstance(node, Comment) and node in marks


def _title(section: Tag) -> str:
    heading = section.select_one(HEADINGS)
    return heading.decode_contents() if heading else ""


def _section(section: Tag) -> Iterator[Slide]:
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
            yield from _apart(title, cells)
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


def _apart(title: str, cells: list[Tag]) -> list[Slide]:
    """A slide for each cell, but a caption joins its figure; two for each question."""
    slides: list[Slide] = []
    for cell in cells:
        if questions := cell.select(".question"):
            for number, question in enumerate(questions, start=1):
                slides += _question(title, question, number, len(questions))
        elif cell.select_one(".caption") and slides and slides[-1].kind == "picture":
            slides[-1] = Slide("picture", title, f"{slides[-1].body}{cell}")
        else:
            for fold in cell.select(":scope > details"):
                fold["open"] = ""
            kind = "picture" if cell.select_one("img, .playground") else "text"
            slides.append(Slide(kind, title, str(cell)))
    return slides


def _question(title: str, question: Tag, number: int, count: int) -> list[Slide]:
    for element in question.select(FORM):
        element.extract()
    asked = copy(question)
    for element in asked.select(".why, .solution"):
        element.extract()
    for why in question.select(".why"):
        del why["style"]
    for solution in question.select(".solution"):
        solution["open"] = ""
    for element in question.select(".several, p:has(+ .criterion)"):
        element.extract()
    for field in question.select(".number"):
        field["data-answer"] = f"{float(str(field['data-value'])):.6g}".replace(
            "-", "−"
        )

    def slide(kind: str, label: Text, body: Tag) -> Slide:
        words = inline_html(label.format(number=number, count=count))
        return Slide(kind, f"{title} <small>{words}</small>", str(body))

    return [slide("asked", QUESTION, asked), slide("answered", ANSWER, question)]
