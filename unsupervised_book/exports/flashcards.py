"""The glossary and the quiz questions as a text file that Anki imports."""

import csv
import re
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from lib._support.languages import Text
from lib.course.glossary import Entry, language_tag, load_glossary
from lib.course.quizzes.quizzes import SEVERAL
from unsupervised_book.book.outline import PAPER, Outline
from unsupervised_book.exports.markup import Markup
from unsupervised_book.questions import Placed

DECK = Text("Unüberwachtes Lernen", "无监督学习")
TERM = Text("Begriff", "术语")
CHAPTER = Text("Kapitel {number}", "第 {number} 章")
LISTING = re.compile(r"<pre><code[^>]*>(.*?)\s*</code></pre>", re.DOTALL)


class Card(NamedTuple):
    """Two sides in HTML, tags separated by spaces, and a name that never changes."""

    front: str
    back: str
    tags: str
    id: str


def all_cards(
    chapters: list[Outline], placed: list[Placed], language: str
) -> list[Card]:
    """The chapters' cards in their order, each chapter's terms before its quiz."""
    entries = load_glossary()
    # Paper exercises take many steps, which suits no card.
    short = [each for each in placed if each.section != PAPER]
    cards = []
    for outline in chapters:
        name = outline.chapter
        cards += [term_card(e, outline, language) for e in entries if e.chapter == name]
        cards += [question_card(q, language) for q in short if q.chapter == name]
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
    line = re.sub(r"[ \t\r\n]+", " ", LISTING.sub(_in_one_line, html))
    return f'<div lang="{language_tag(language)}" style="text-align:left">{line}</div>'


def _in_one_line(listing: re.Match[str]) -> str:
    """Code that keeps its layout although a card is one line."""
    lines = listing[1].replace(" ", "&nbsp;").replace("\n", "<br>")
    return f"<code>{lines}</code>"


def term_card(entry: Entry, outline: Outline, language: str) -> Card:
    """A term, with its definition and its translations on the back."""
    numbered = CHAPTER.format(number=outline.number)
    chapter = Markup(language).inline(numbered if outline.number else outline.title)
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
    markup = Markup(language)
    inline, block = markup.inline, markup.block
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
