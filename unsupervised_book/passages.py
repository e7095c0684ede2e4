"""Where the languages stand in Python, Markdown, YAML and the settings."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

import yaml

from lib.languages import WRITTEN, Text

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


def text_calls(source: str) -> list[ast.Call]:
    """Each ``Text(de, zh)`` of two strings, in the order of the source."""
    try:
        tree = ast.parse(source)
    except SyntaxError:  # a cell with IPython's magics, or a listing of a fragment
        return []
    calls = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Call)
        and isinstance(node.func, ast.Name)
        and node.func.id == "Text"
        and len(node.args) == len(WRITTEN)
        and all(isinstance(each, ast.Constant | ast.JoinedStr) for each in node.args)
    ]
    return sorted(calls, key=lambda call: (call.lineno, call.col_offset))


def called_text(call: ast.Call) -> Text | None:
    """The passage of such a call. An f-string has none that a catalogue could know."""
    sides = [each.value for each in call.args if isinstance(each, ast.Constant)]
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
