"""A lecturer's own questions, from a YAML file; docs/exams.md has the format.

It reads YAML's nodes, which know their line and leave ``no`` and ``1.10`` as written.
"""

import math
import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from lib.course.questions import Number, Option, Question
from lib.languages import WRITTEN, Text
from unsupervised_book.commands import Refusal

ANSWERS = ("options", "numbers", "criteria")
MOST_OPTIONS = 10  # Moodle knows no smaller equal shares
TRUTH = {"true": True, "yes": True, "false": False, "no": False}
QUOTE = "Put the text in 'single quotes'."


def own_questions(path: Path, language: str) -> list[Question]:
    """The file's questions in one language; a mistake is refused with its line."""
    try:
        source = path.read_text("utf-8-sig")
        root = yaml.compose(source, yaml.BaseLoader)
    except UnicodeDecodeError as error:
        raise Refusal(f"{path.name} is not UTF-8. Save it as UTF-8.") from error
    except yaml.YAMLError as error:
        advice = "Check the indentation, and put text with a colon in 'single quotes'."
        raise Refusal(f"{path.name} is not valid YAML. {advice}\n{error}") from error
    if root is None:
        raise Refusal(f"{path.name} holds no questions.")
    reader = _Reader(path.name, source, language)
    return [
        reader.question(node, f"own/{number}")
        for number, node in enumerate(reader.entries(root), start=1)
    ]


@dataclass
class _Reader:
    name: str
    source: str
    language: str

    def mistake(self, node: Node, message: str) -> Refusal:
        return Refusal(f"{self.name}, line {node.start_mark.line + 1}: {message}")

    def question(self, node: Node, name: str) -> Question:
        given = self.fields(node, ["prompt"], [*ANSWERS, "solution", "points"])
        options, numbers, criteria = (
            self.entries(given[key]) if key in given else [] for key in ANSWERS
        )
        if options and not 2 <= len(options) <= MOST_OPTIONS:
            raise self.mistake(node, f"Give 2 to {MOST_OPTIONS} options.")
        points: float = len(numbers or criteria) or 1
        if "points" in given and (points := self.decimal(given["points"])) <= 0:
            raise self.mistake(given["points"], "Points must be above 0.")
        try:
            return Question(
                self.text(given["prompt"]),
                [self.option(each) for each in options],
                [self.number(each) for each in numbers],
                [Text(self.text(each)) for each in criteria],
                solution=self.text(given["solution"]) if "solution" in given else (),
                points=points,
                id=name,
            )
        except ValueError as error:
            raise self.mistake(node, str(error)) from error

    def option(self, node: Node) -> Option:
        given = self.fields(node, ["text"], ["correct", "why"])
        word = self.text(given["correct"]).lower() if "correct" in given else "false"
        if word not in TRUTH:
            raise self.mistake(given["correct"], f"Write true or false, not {word}.")
        why = self.text(given["why"]) if "why" in given else ""
        return Option(self.text(given["text"]), Text(why), TRUTH[word])

    def number(self, node: Node) -> Number:
        given = self.fields(node, ["label", "value"], ["tolerance"])
        tolerance = Number.tolerance
        if "tolerance" in given and (tolerance := self.decimal(given["tolerance"])) < 0:
            raise self.mistake(given["tolerance"], "A tolerance cannot be negative.")
        return Number(
            self.text(given["label"]), self.decimal(given["value"]), tolerance
        )

    def entries(self, node: Node) -> list[Node]:
        if not isinstance(node, SequenceNode) or not node.value:
            raise self.mistake(node, "Expected a list; start each entry with '- '.")
        return list(node.value)

    def fields(
        self, node: Node, required: list[str], optional: Collection[str]
    ) -> dict[str, Node]:
        if not isinstance(node, MappingNode):
            raise self.mistake(node, f"Expected '{required[0]}: …'.")
        known = [*required, *optional]
        given = {}
        for key, value in node.value:
            if key.value not in known:
                listed = ", ".join(known)
                raise self.mistake(key, f"'{key.value}' is none of: {listed}.")
            if key.value in given:
                raise self.mistake(key, f"A second '{key.value}'. Is a '- ' missing?")
            given[key.value] = value
        for key in required:
            if key not in given:
                raise self.mistake(node, f"'{key}' is missing.")
        return given

    def text(self, node: Node) -> str:
        if isinstance(node, MappingNode):
            sides = {str(key.value): side for key, side in node.value}
            if self.language not in (*sides, *WRITTEN) and WRITTEN[0] in sides:
                return Text(self.text(sides[WRITTEN[0]]), "").template(self.language)
            if self.language not in sides:
                raise self.mistake(
                    node,
                    f"No text in the language {self.language}. Add it, or choose "
                    "--language. Text with a colon needs 'single quotes'.",
                )
            node = sides[self.language]
        if not isinstance(node, ScalarNode) or not node.value.strip():
            raise self.mistake(node, f"Expected a text. {QUOTE}")
        start, end = node.start_mark.index, node.end_mark.index
        if node.style == '"' and re.search(r"(?<!\\)\\[a-z]", self.source[start:end]):
            raise self.mistake(node, f"Double quotes swallow a backslash. {QUOTE}")
        if not node.style and re.match(r" +#\S", self.source[end:]):
            raise self.mistake(node, f"YAML drops all from the # on. {QUOTE}")
        if re.search(r"!\[.*\]\(", node.value):
            raise self.mistake(node, "A question cannot hold a picture.")
        return str(node.value).strip()

    def decimal(self, node: Node) -> float:
        written = self.text(node)
        try:
            value = float(written.replace(",", ".").replace("−", "-"))
        except ValueError:
            value = math.nan
        if not math.isfinite(value) or re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", written):
            raise self.mistake(node, f"Write a number like 1250.5, not {written}.")
        return value
