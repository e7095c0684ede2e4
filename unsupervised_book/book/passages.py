"""Where the languages stand in Python, Markdown, YAML and the settings."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import yaml

from lib._support.languages import WRITTEN, Text

#: A line of ``_config.yml`` or ``_toc.yml`` that readers see: its key and its value.
TITLE_LINE = re.compile(r"(?m)^([ -]*(?:title|caption): )(.+)")
_OPENING = re.compile(r'<(div|span) lang="([\w-]+)">')
_NEIGHBOUR = re.compile(rf"\s*{_OPENING.pattern}")


class Side(NamedTuple):
    """One language's element in Markdown or HTML."""

    tag: str
    language: str
    content: str
    end: int


def caption_text(caption: str) -> Text:
    """A title of ``_config.yml`` or ``_toc.yml``, written as "Deutsch / 中文"."""
    sides = caption.split(" / ")
    return Text(*sides) if len(sides) == len(WRITTEN) else Text(caption)


def text_calls(source: str) -> list[list[ast.expr]]:
    """The two strings of each ``Text(de, zh)``, in the order of the source."""
    # IPython's magics become comments of the same length.
    for python in (source, re.sub(r"(?m)^[%!]", "#", source)):
        with suppress(SyntaxError):
            calls = filter(None, map(_sides, ast.walk(ast.parse(python))))
            return sorted(
                calls, key=lambda sides: (sides[0].lineno, sides[0].col_offset)
            )
    return []  # a listing of a fragment


def _sides(node: ast.AST) -> list[ast.expr] | None:
    if not (isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Text"):
        return None
    named = zip(node.keywords, WRITTEN[len(node.args) :], strict=False)
    sides = node.args + [each.value for each, code in named if each.arg == code]
    are_strings = all(isinstance(each, ast.Constant | ast.JoinedStr) for each in sides)
    return sides if are_strings and len(sides) == len(WRITTEN) else None


def called_text(call: list[ast.expr]) -> Text | None:
    """The passage of such a call. An f-string has none that a catalogue could know."""
    sides = [each.value for each in call if isinstance(each, ast.Constant)]
    return Text(*map(str, sides)) if len(sides) == len(WRITTEN) else None


def side_groups(markup: str) -> Iterator[dict[str, Side]]:
    """Each run of neighbouring elements that say the same in different languages.

    An HTML parser would take ``$d<p$`` for a tag, and rewrite what stays.
    """
    at = 0
    while start := _OPENING.search(markup, at):
        group: dict[str, Side] = {}
        while start and start[2] not in group:
            at = element_end(markup, start)
            content = markup[start.end() : at].removesuffix(f"</{start[1]}>")
            group[start[2]] = Side(start[1], start[2], content.strip(), at)
            start = _NEIGHBOUR.match(markup, at)
        yield group


def group_text(group: dict[str, Side]) -> Text:
    """The passage of such a run. A side that stands alone serves no other language."""
    sides = {language: side.content for language, side in group.items()}
    return Text.of(dict.fromkeys(WRITTEN, "") | sides)


def element_end(markup: str, start: re.Match[str]) -> int:
    """Where the element ends whose opening tag matched, with its name as group 1."""
    depth = 0
    for tag in re.compile(rf"<(/?){start[1]}\b[^<>]*>").finditer(markup, start.start()):
        depth += -1 if tag[1] else 1
        if depth == 0:
            return tag.end()
    return start.end()  # an element without content, such as a picture


def yaml_passages(node: yaml.Node | None) -> Iterator[yaml.MappingNode]:
    """Each ``{de: ..., zh: ...}``, in the order of the source."""
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from yaml_passages(item)
    elif isinstance(node, yaml.MappingNode):
        if {key.value for key, _ in node.value} >= set(WRITTEN):
            yield node
        else:
            for _, value in node.value:
                yield from yaml_passages(value)


def mapped_text(node: yaml.MappingNode) -> Text:
    """The passage of such a mapping."""
    return Text.of({key.value: value.value for key, value in node.value})
