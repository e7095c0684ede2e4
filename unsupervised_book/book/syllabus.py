"""What there is to learn in a book, and which exam asks for it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import filterfalse
from pathlib import Path

from lib._support.languages import Text
from lib.course.contents import LeftOut, page_names
from lib.course.glossary import Entry, load_glossary
from lib.course.practice.catalogue import KINDS
from lib.course.practice.pager import EXAM_SERIES, TEXTBOOK_SERIES, Series
from lib.course.practice.textbook_exam import DERIVATION_POINTS
from lib.course.quizzes.questions import Question
from lib.course.quizzes.records import with_texts
from unsupervised_book.book.private import is_removed
from unsupervised_book.book.selection import read_selected
from unsupervised_book.exports.flashcards import SKIPPED_SECTION
from unsupervised_book.questions import HEADING, SIDE, Placed

SCOPE = re.compile(r'<p class="scope ([^"]*)"')
SECTION_LINK = re.compile(r"\]\((\w+\.ipynb#cell-id=[\w-]+)\)")
PRACTICE_CALL = re.compile(r"""^practice\(["']([\w-]+)["']\)""", re.MULTILINE)
EXAM_CALLS = {
    re.compile(r"^mock_exam\(", re.MULTILINE): EXAM_SERIES,
    re.compile(r"^textbook_mock_exam\(", re.MULTILINE): TEXTBOOK_SERIES,
}
EXERCISE_CALL = re.compile(r"""\bExercise\(\s*(?:name=)?["'](\w+)["']""")
# These hold a whole chapter's questions, and explain nothing that one could reread.
COLLECTIONS = {"quiz", "exercises", SKIPPED_SECTION}


@dataclass
class Part:
    """A heading, and the sources of the cells up to the next one."""

    chapter: str
    id: str
    title: Text | str
    scopes: frozenset[str]
    prose: str = ""
    code: str = ""

    @property
    def link(self) -> str:
        """The address, as the notebooks write it."""
        return address(self.chapter, self.id)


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
    place: Part
    topic: str
    scopes: frozenset[str]
    asked: tuple[Question | Entry, ...] = ()

    @property
    def chapter(self) -> str:
        """The notebook that it stands in."""
        return self.place.chapter

    @property
    def is_paper_exercise(self) -> bool:
        """Whether it is a question among a chapter's exercises on paper."""
        return self.kind == "question" and self.place.id == SKIPPED_SECTION

    @property
    def is_long(self) -> bool:
        """Whether it takes pen, paper and minutes."""
        if self.kind == "exam" and isinstance(question := self.asked[0], Question):
            return bool(question.numbers) or question.points >= DERIVATION_POINTS
        return self.kind == "problem" or self.is_paper_exercise


@dataclass
class Syllabus:
    """The headings of the pages in ``_toc.yml``, by their addresses."""

    parts: dict[str, Part] = field(default_factory=dict)
    #: Each chapter's first heading.
    chapters: dict[str, Part] = field(default_factory=dict)
    left_out: LeftOut = field(default_factory=LeftOut)

    @classmethod
    def of(cls, book: Path) -> "Syllabus":
        """Read the notebooks' sources. The start page only shows what a quiz is."""
        syllabus = cls(left_out=LeftOut.of(book))
        for name in page_names(book)[1:]:
            if (path := book / f"{name}.ipynb").is_file():
                for part in _parts(path, syllabus.left_out):
                    syllabus.parts[part.link] = part
                    syllabus.chapters.setdefault(part.chapter, part)
        return syllabus

    def exams(self) -> Iterator[tuple[Series, Part]]:
        """Each series of mock exams, and where it stands."""
        for call, series in EXAM_CALLS.items():
            for part in self.parts.values():
                if call.search(part.code):
                    yield series, part

    def items(self, placed: list[Placed]) -> list[Item]:
        """Every item, with the questions that `book_questions` found."""
        items = list(self._in_chapters(placed))
        for series, part in self.exams():
            known = {item.id for item in items}
            items += [i for i in self._in_exams(series, part) if i.id not in known]
        return items

    def _in_chapters(self, placed: list[Placed]) -> Iterator[Item]:
        for each in placed:
            if home := self.parts.get(address(each.chapter, each.section)):
                yield self._question(each.question, home)
        for entry in load_glossary():
            if part := self.parts.get(entry.link):
                name = f"glossary/{entry.id}"
                yield Item(name, "term", part, part.link, part.scopes, (entry,))
        for part in self.parts.values():
            yield from self._called_in(part)

    def _tested_by(self, question: Question) -> Part | None:
        return self.parts.get(question.reread.target) if question.reread else None

    def _question(self, question: Question, home: Part) -> Item:
        tested = self._tested_by(question)
        around = self.chapters[home.chapter] if home.id in COLLECTIONS else home
        scopes = (tested and tested.scopes) or home.scopes
        topic = (tested or around).link
        return Item(question.id, "question", home, topic, scopes, (question,))

    def _called_in(self, part: Part) -> Iterator[Item]:
        for name in EXERCISE_CALL.findall(part.code):
            yield Item(name, "exercise", part, part.link, part.scopes)
        for kind in filter(KINDS.__contains__, PRACTICE_CALL.findall(part.code)):
            # The text above a kind's problems links first to the section they test.
            linked = map(self.parts.get, SECTION_LINK.findall(part.prose))
            tested = next(filter(None, linked), part)
            scopes = part.scopes | tested.scopes
            yield Item(kind, "problem", part, tested.link, scopes)

    def _in_exams(self, series: Series, part: Part) -> Iterator[Item]:
        """One item for each question, be it ``exam/1/NAME`` or ``exam/2/NAME``."""
        versions: dict[str, list[Question]] = {}
        for number in range(1, series.in_site + 1):
            for question in series.questions(number):
                if not self.left_out.teaches(question):
                    name = question.id.removeprefix(f"{series.id}/{number}/")
                    versions.setdefault(name, []).append(question)
        for name, asked in versions.items():
            tested = self._tested_by(asked[0]) or part
            yield Item(name, "exam", part, tested.link, part.scopes, tuple(asked))


def exercise_names(book: Path) -> list[str]:
    """The function name of each code exercise, the start page's too."""
    left_out = LeftOut.of(book)
    pages = filter(Path.is_file, (book / f"{name}.ipynb" for name in page_names(book)))
    code = "".join(part.code for page in pages for part in _parts(page, left_out))
    return list(dict.fromkeys(EXERCISE_CALL.findall(code)))


def address(chapter: str, cell_id: str) -> str:
    """A link to a heading."""
    return f"{chapter}.ipynb#cell-id={cell_id}"


def _parts(path: Path, left_out: LeftOut) -> list[Part]:
    """A heading without a mark of its own has that of the heading above it in rank."""
    parts: list[Part] = []
    above: dict[int, frozenset[str]] = {}
    for cell in filterfalse(is_removed, read_selected(path, left_out).cells):
        if cell.cell_type == "markdown" and (heading := HEADING.match(cell.source)):
            level = heading[0].index(" ")
            above = {rank: scopes for rank, scopes in above.items() if rank < level}
            marked = frozenset(" ".join(SCOPE.findall(cell.source)).split())
            above[level] = marked or above.get(max(above, default=0), frozenset())
            title = with_texts(dict(SIDE.findall(heading[1]))) or heading[1]
            parts.append(Part(path.stem, cell.get("id", ""), title, above[level]))
        if parts and cell.cell_type == "code":
            parts[-1].code += f"{cell.source}\n"
        elif parts:
            parts[-1].prose += f"{cell.source}\n"
    return parts
