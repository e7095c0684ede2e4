"""From the command's options to the questions of each variant."""

import re
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import dataclass, replace

from nbclient.exceptions import CellExecutionError
from numpy.random import Generator

from lib._support.languages import resolve
from lib.course.practice.catalogue import KINDS
from lib.course.quizzes.questions import Question
from lib.course.quizzes.records import to_record
from unsupervised_book import __version__
from unsupervised_book.book.imprint import read_imprint
from unsupervised_book.book.outline import Outline
from unsupervised_book.book.syllabus import Item, Syllabus
from unsupervised_book.commands import Refusal, chosen_languages, require_known
from unsupervised_book.exports.exams.arguments import repeating
from unsupervised_book.exports.exams.drawing import stream, unpublished
from unsupervised_book.exports.exams.own import LastOption, own_questions
from unsupervised_book.exports.exams.redrawing import with_pictures
from unsupervised_book.questions import book_questions

#: No two look alike, and without vowels they spell no word.
CODE_SIGNS = "34679CDFHJKMNPRTWX"


@dataclass(frozen=True)
class Selection:
    """What one language's file holds. ``record`` says how to make it again.

    ``problems`` has one question a variant for each kind. All variants share
    ``quiz``, from the book, and ``own``, from the lecturer's file. ``code`` tells
    this selection from any other, and students may see it.
    """

    language: str
    title: str
    count: int
    seed: str
    record: str
    code: str
    quiz: list[Question]
    own: Sequence[Question]
    problems: dict[str, list[Question]]

    def variant(self, number: int) -> list[Question]:
        """Variant 1, 2, ..., with options in an order that tells nothing."""
        rng = stream(self.seed, f"options/{number}")
        drawn = [each[number - 1] for each in self.problems.values()]
        return [_shuffled(each, rng) for each in (*self.quiz, *self.own, *drawn)]


def select(options: Namespace) -> list[Selection]:
    """The same selection for each language. Call it inside the book's folder."""
    wanted = chosen_languages(options.language)
    own = {
        code: own_questions(options.own, code) if options.own else [] for code in wanted
    }
    kinds, quiz = _from_book(options)
    if not (kinds or quiz or options.own):
        raise Refusal(
            "Choose questions with --chapters, --route, --quiz, --own or --kinds "
            f"({', '.join(KINDS)})."
        )
    drawn = unpublished(kinds, options.variants, options.seed)
    problems = dict(zip(kinds, drawn, strict=True))
    record = f"unsupervised-book {__version__}: {repeating(options)}"
    title = options.title or read_imprint(options.folder).title
    files = [options.own, *(file for each in own[wanted[0]] for file in each.files)]
    contents = [file.read_bytes() for file in files if file]
    code = _code(options.seed, repr((record, contents, to_record(quiz), kinds)))
    shared = (options.variants, options.seed, record, code, quiz)
    return [
        Selection(language, resolve(title, language), *shared, own[language], problems)
        for language in wanted
    ]


def _code(seed: str, content: str) -> str:
    """Drawn through a hash, and far too short to hold the seed."""
    signs = "".join(stream(seed, content).choice(list(CODE_SIGNS), 6))
    return f"{signs[:3]}-{signs[3:]}"


def _shuffled(question: Question, rng: Generator) -> Question:
    last = [each for each in question.options if isinstance(each, LastOption)]
    mixed = [question.options[at] for at in rng.permutation(len(question.options))]
    return replace(question, options=[o for o in mixed if o not in last] + last)


def _point_a_field(question: Question) -> Question:
    """A calculation from a chapter counts like a generated one."""
    return replace(question, points=len(question.numbers) or question.points)


def _from_book(options: Namespace) -> tuple[list[str], list[Question]]:
    kinds = _listed(options.kinds)
    require_known("kind", kinds, KINDS)
    syllabus = Syllabus(options.folder)
    chapters = _chapters(_listed(options.chapters), syllabus.chapters)

    def is_chosen(item: Item) -> bool:
        homes = {item.chapter, syllabus.sections[item.topic].chapter}
        on_route = not options.route or options.route in item.routes
        return on_route and (not chapters or bool(homes & chapters))

    try:
        placed = book_questions(options.folder) if options.quiz else []
    except (ValueError, CellExecutionError) as error:
        raise Refusal(f"Cannot read the chapters' questions. {error}") from error
    items = list(filter(is_chosen, syllabus.items(placed)))
    if chapters or options.route:
        found = [item.id for item in items if item.kind == "problem"]
        if not (found or options.quiz):
            raise Refusal(
                "The book offers no generated problems on this material, or _toc.yml "
                "leaves out the practice chapter that assigns them. --kinds names "
                "problems directly. --quiz N takes questions from the chapters, whose "
                "answers are in the site."
            )
        kinds += found
    ids = {item.id for item in items if item.kind == "question"}
    quiz = [each for each in placed if each.question.id in ids]
    count = len(quiz) if options.quiz == "all" else options.quiz or 0
    if count > len(quiz):
        raise Refusal(f"This material has {len(quiz)} questions, not {count}.")
    chosen = stream(options.seed, "quiz").permutation(len(quiz))[:count]
    try:
        asked = with_pictures([quiz[at] for at in sorted(chosen)], options.folder)
    except CellExecutionError as error:
        raise Refusal(f"Cannot draw a question's picture. {error}") from error
    return list(dict.fromkeys(kinds)), list(map(_point_a_field, asked))


def _listed(words: list[str]) -> list[str]:
    return " ".join(words).replace(",", " ").split()


def _chapters(words: list[str], outlines: dict[str, Outline]) -> set[str]:
    """The pages meant by numbers, ranges such as ``5-7``, and names."""
    chosen = set()
    for word in words:
        meant = [word]
        if span := re.fullmatch(r"(\d+)(?:[-–](\d+))?", word):
            numbers = range(int(span[1]), int(span[2] or span[1]) + 1)
            meant = [
                n for n, each in outlines.items() if each.number in numbers
            ] or meant
        require_known("chapter", meant, outlines)
        chosen.update(meant)
    return chosen
