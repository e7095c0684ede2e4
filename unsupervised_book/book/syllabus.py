"""What there is to learn in a book, and which exam asks for it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from lib.course.contents import LeftOut, page_names
from lib.course.glossary import Entry, load_glossary
from lib.course.practice.catalogue import KINDS
from lib.course.practice.pager import EXAM_SERIES, TEXTBOOK_SERIES, Series
from lib.course.practice.textbook_exam import DERIVATION_POINTS
from lib.course.quizzes.questions import Question
from unsupervised_book.book.addresses import address
from unsupervised_book.book.outline import PAPER, Outline, Section
from unsupervised_book.book.reading import read_outlines
from unsupervised_book.book.selection import LINK
from unsupervised_book.questions import Placed

PRACTICE_CALL = re.compile(r"""^practice\(["']([\w-]+)["']\)""", re.MULTILINE)
EXAM_CALLS = {
    re.compile(r"^mock_exam\(", re.MULTILINE): EXAM_SERIES,
    re.compile(r"^textbook_mock_exam\(", re.MULTILINE): TEXTBOOK_SERIES,
}
EXERCISE_CALL = re.compile(r"""\bExercise\(\s*(?:name=)?["'](\w+)["']""")
# These hold a whole chapter's questions, and explain nothing that one could reread.
COLLECTIONS = {"quiz", "exercises", PAPER}


@dataclass(frozen=True)
class Item:
    """Something that a student can get right or wrong.

    ``kind`` is ``question``, ``term``, ``problem`` (a kind of generated problem),
    ``exercise`` or ``exam`` (asked only in mock exams). ``place`` is the section that
    it stands in, and ``topic`` the address of what to reread. ``asked`` is what a
    round can show of it.
    """

    id: str
    kind: str
    place: Section
    topic: str
    routes: frozenset[str]
    asked: tuple[Question | Entry, ...] = ()

    @property
    def chapter(self) -> str:
        """The notebook that it stands in."""
        return self.place.chapter

    @property
    def is_paper_exercise(self) -> bool:
        """Whether it is a question among a chapter's exercises on paper."""
        return self.kind == "question" and self.place.id == PAPER

    @property
    def is_long(self) -> bool:
        """Whether it takes pen, paper and minutes."""
        if self.kind == "exam" and isinstance(question := self.asked[0], Question):
            return bool(question.numbers) or question.points >= DERIVATION_POINTS
        return self.kind == "problem" or self.is_paper_exercise


class Syllabus:
    """The notebooks in ``_toc.yml``, and their sections by address.

    The start page only shows what a quiz is, so it is not among the ``chapters``.
    """

    def __init__(self, book: Path) -> None:
        self.left_out = LeftOut.of(book)
        self.outlines = read_outlines(book)
        start = page_names(book)[0]
        self.chapters: dict[str, Outline] = {
            each.chapter: each
            for each in self.outlines
            if each.page != start and each.sections
        }
        self.sections = {
            section.link: section
            for outline in self.chapters.values()
            for section in outline.sections
        }

    def top(self, section: Section) -> Section:
        """The first heading of the section's chapter."""
        return self.chapters[section.chapter].sections[0]

    def exercise_names(self) -> list[str]:
        """The function name of each code exercise, the start page's too."""
        sections = (each for outline in self.outlines for each in outline.root.walk())
        code = "\n".join(section.source("code") for section in sections)
        return list(dict.fromkeys(EXERCISE_CALL.findall(code)))

    def exams(self) -> Iterator[tuple[Series, Section]]:
        """Each series of mock exams, and where it stands."""
        for call, series in EXAM_CALLS.items():
            for section in self.sections.values():
                if call.search(section.source("code")):
                    yield series, section

    def items(self, placed: list[Placed]) -> list[Item]:
        """Every item, with the questions that `book_questions` found."""
        items = list(self._in_chapters(placed))
        for series, section in self.exams():
            known = {item.id for item in items}
            items += [i for i in self._in_exams(series, section) if i.id not in known]
        return items

    def _in_chapters(self, placed: list[Placed]) -> Iterator[Item]:
        for each in placed:
            if home := self.sections.get(address(each.chapter, each.section)):
                yield self._question(each.question, home)
        for entry in load_glossary():
            if home := self.sections.get(entry.link):
                name = f"glossary/{entry.id}"
                yield Item(name, "term", home, home.link, home.routes, (entry,))
        for section in self.sections.values():
            yield from self._called_in(section)

    def _tested_by(self, question: Question) -> Section | None:
        return self.sections.get(question.reread.target) if question.reread else None

    def _question(self, question: Question, home: Section) -> Item:
        tested = self._tested_by(question)
        around = self.top(home) if home.id in COLLECTIONS else home
        routes = (tested and tested.routes) or home.routes
        topic = (tested or around).link
        return Item(question.id, "question", home, topic, routes, (question,))

    def _called_in(self, section: Section) -> Iterator[Item]:
        code = section.source("code")
        for name in EXERCISE_CALL.findall(code):
            yield Item(name, "exercise", section, section.link, section.routes)
        for kind in filter(KINDS.__contains__, PRACTICE_CALL.findall(code)):
            # The text above a kind's problems links first to the section they test.
            links = LINK.findall(section.source("markdown"))
            linked = (self.sections.get(target) for _, target in links)
            tested = next(filter(None, linked), section)
            routes = section.routes | tested.routes
            yield Item(kind, "problem", section, tested.link, routes)

    def _in_exams(self, series: Series, section: Section) -> Iterator[Item]:
        """One item for each question, be it ``exam/1/NAME`` or ``exam/2/NAME``."""
        versions: dict[str, list[Question]] = {}
        for number in range(1, series.in_site + 1):
            for question in series.questions(number):
                if not self.left_out.teaches(question):
                    name = question.id.removeprefix(f"{series.id}/{number}/")
                    versions.setdefault(name, []).append(question)
        for name, asked in versions.items():
            tested = self._tested_by(asked[0]) or section
            yield Item(name, "exam", section, tested.link, section.routes, tuple(asked))
