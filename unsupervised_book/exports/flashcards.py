"""The glossary and the quiz questions as a text file that Anki imports."""

import csv
import re
from html import escape
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from lib._support.languages import Text, resolve
from lib.course.glossary import Entry, language_tag, load_glossary
from lib.course.quizzes.questions import Passage, parts_of
from lib.course.quizzes.quizzes import SEVERAL
from lib.course.text import markdown_renderer
from unsupervised_book.questions import Placed

# Paper exercises take many steps, which suits no card.
SKIPPED_SECTION = "paper"
DECK = Text("Unüberwachtes Lernen", "无监督学习")
TERM = Text("Begriff", "术语")
CHAPTER = Text("Kapitel {number}", "第 {number} 章")


class Card(NamedTuple):
    """Two sides in HTML, tags separated by spaces, and a name that never changes."""

    front: str
    back: str
    tags: str
    id: str


def _code_html(code: str) -> str:
    """Code that keeps its layout although a card is one line."""
    lines = escape(code.rstrip()).replace(" ", "&nbsp;")
    return "<code>" + lines.replace("\n", "<br>") + "</code>\n"


_markdown = markdown_renderer()
for _rule in ("link_open", "link_close"):  # links lead nowhere in Anki
    _markdown.add_render_rule(_rule, lambda *_: "")
for _rule in ("fence", "code_block"):
    _markdown.add_render_rule(
        _rule, lambda _, tokens, at, *rest: _code_html(tokens[at].content)
    )


def all_cards(chapters: list[str], placed: list[Placed], language: str) -> list[Card]:
    """The chapters' cards in their order, each chapter's terms before its quiz."""
    entries = load_glossary()
    cards = []
    for chapter in chapters:
        cards += [term_card(e, language) for e in entries if e.chapter == chapter]
        cards += [
            question_card(each, language)
            for each in placed
            if each.chapter == chapter and each.section != SKIPPED_SECTION
        ]
    return cards


def write_deck(path: Path, language: str, cards: list[Card]) -> None:
    """Anki's text format: headers, then one tab-separated line a card."""
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write(
            f"#separator:Tab\n#html:true\n#deck:{DECK.resolve(language)}\n"
            "#tags column:3\n#guid column:4\n"
        )
        writer = csv.writer(file, delimiter="\t", lineterminator="\n")
        for card in cards:
            sides = (_field(side, language) for side in (card.front, card.back))
            guid = f"unsupervised-book/{language}/{card.id}"
            writer.writerow([*sides, card.tags, guid])


def _field(html: str, language: str) -> str:
    line = re.sub(r"[ \t\r\n]+", " ", html)
    return f'<div lang="{language_tag(language)}" style="text-align:left">{line}</div>'


def term_card(entry: Entry, language: str) -> Card:
    """A term, with its definition and its translations on the back."""
    number = entry.chapter.partition("_")[0].removeprefix("0")
    chapter = CHAPTER.format(number=number).resolve(language)
    return Card(
        f"<p><small>{TERM.resolve(language)}</small></p>"
        f"<p><b>{entry.term_html(language)}</b></p>",
        f"<p>{entry.definition_html(language)}</p>"
        f"<p>{entry.translations_html(language)}</p><p><small>{chapter}</small></p>",
        f"{entry.chapter} glossary",
        f"glossary/{entry.id}",
    )


def question_card(placed: Placed, language: str) -> Card:
    """A question, under the chapter's title for context."""

    def inline(text: Text | str) -> str:
        return _markdown.renderInline(resolve(text, language))

    def block(passage: Passage) -> str:
        return "".join(
            _markdown.render(resolve(part, language)) for part in parts_of(passage)
        )

    question = placed.question
    front = f"<p><small>{inline(placed.title)}</small></p>{block(question.prompt)}"
    if sum(option.correct for option in question.options) > 1:
        front += f"<p><i>{inline(SEVERAL)}</i></p>"
    back = refuted = ""
    for letter, option in zip(ascii_uppercase, question.options, strict=False):
        text = f"{letter}) {inline(option.text)}"
        front += f"<p>{text}</p>"
        if option.correct:
            back += f"<p><b>✓ {text}</b></p>{block(option.why)}"
        else:
            refuted += f"<p>✗ {text}</p>{block(option.why)}"
    for number in question.numbers:
        front += f"<p>{inline(number.label)}: ?</p>"
        back += f"<p>{inline(number.label)}: <b>\\({number.value:.6g}\\)</b></p>"
    back += block(question.solution) + (f"<hr>{refuted}" if refuted else "")
    return Card(front, back, f"{placed.chapter} quiz", question.id)
