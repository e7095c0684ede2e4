"""Code, Markdown, YAML and notebooks, reduced to one of their languages."""

import ast
import json
import re
from collections.abc import Iterable
from itertools import accumulate
from typing import Any

import yaml
from nbformat import NotebookNode, from_dict
from nbformat.v4 import new_output

from lib._support.languages import WRITTEN, known_languages, resolve
from lib.course.lab.widgets import stand_in_html
from lib.course.start import NOT_RUNNING
from lib.course.text import markdown_renderer, pair
from unsupervised_book.book.passages import (
    called_text,
    element_end,
    group_text,
    mapped_text,
    side_groups,
    text_calls,
    yaml_passages,
)
from unsupervised_book.book.selection import without_switch

PICTURE_MARKER = re.compile(r'(<span class="picture-in[^"]*") lang="(\w+)"></span>')
SETUP_CALL = re.compile(r"^setup\(\)$", re.MULTILINE)


def code_in(source: str, language: str) -> str:
    """Python in which each ``Text(de, zh)`` keeps one passage; all else stays."""
    code = source.encode()  # the parser counts bytes
    lines = [0, 0, *accumulate(map(len, code.splitlines(keepends=True)))]

    def span(node: ast.expr) -> tuple[int, int]:
        end = lines[node.end_lineno or 0] + (node.end_col_offset or 0)
        return lines[node.lineno] + node.col_offset, end

    for call in reversed(text_calls(source)):
        spans = dict(zip(WRITTEN, map(span, call), strict=True))
        first, last = spans.values()
        if language not in WRITTEN and (text := called_text(call)):
            kept = _literal(text.template(language)).encode()
        else:
            kept = code[slice(*spans.get(language, first))]
        # A passage may stand in brackets of its own, half of which lie in the gap.
        gap = re.sub(rb"#.*", b"", code[first[1] : last[0]])
        opened = gap.count(b"(") - gap.count(b")")
        kept = b"(" * opened + kept + b")" * -opened
        code = code[: first[0]] + kept + code[last[1] :]
    return code.decode()


def _literal(passage: str) -> str:
    """As an author would type it: raw, if it holds a formula."""
    if "\\" in passage and not re.search(r'["\n]|\\$', passage):
        return f'r"{passage}"'
    return json.dumps(passage, ensure_ascii=False)


def with_translations(markup: str, languages: Iterable[str]) -> str:
    """Markdown in which these languages join each German passage that lacks them."""
    further = [code for code in languages if code not in WRITTEN]
    for group in reversed(list(side_groups(markup))):
        if WRITTEN[0] not in group:
            continue
        *_, last = group.values()
        # Markdown inside a block of HTML needs empty lines around it.
        between, around = ("\n", "\n\n") if last.tag == "div" else (" ", "")
        added = "".join(
            f'{between}<{last.tag} lang="{code}">{around}'
            f"{group_text(group).template(code)}{around}</{last.tag}>"
            for code in further
            if code not in group
        )
        markup = markup[: last.end] + added + markup[last.end :]
    return markup


def markup_in(source: str, language: str) -> str:
    """Markdown in one language, translated if need be."""
    return without_others(with_translations(source, [language]), language)


def without_others(source: str, language: str) -> str:
    """Markdown or HTML without the other languages' elements."""
    others = "|".join(code for code in known_languages() if code != language)
    opening = re.compile(
        rf'<(\w+)\b[^<>]*\s(?:lang="|class="by-)(?:{others})"[^<>]*>',
    )
    kept, at = [], 0
    while start := opening.search(source, at):
        before, at = source[at : start.start()], element_end(source, start)
        # The space that parted it from the next language goes with it.
        if space := re.compile(rf'\s*(?=<{start[1]} lang=")').match(source, at):
            kept.append(before)
            at = space.end()
        else:
            kept.append(before.rstrip())
    return "".join(kept) + source[at:]


def yaml_in(source: str, language: str) -> str:
    """YAML in which each ``{de: ..., zh: ...}`` keeps one entry; comments stay."""
    found = yaml_passages(yaml.compose(source))
    passages = {node.start_mark.index: node for node in found}
    for _, passage in sorted(passages.items(), reverse=True):
        spans = {
            key.value: (key.start_mark.index, value.end_mark.index)
            for key, value in passage.value
        }
        start, end = min(spans.values())[0], max(spans.values())[1]
        if language in spans:
            kept = source[slice(*spans[language])]
        else:
            words = mapped_text(passage).template(language)
            kept = f"{language}: {json.dumps(words, ensure_ascii=False)}"
        if source[end - 1] == "\n" and not kept.endswith("\n"):  # after a block of text
            kept += "\n"
        source = source[:start] + kept + source[end:]
    return source


def reduce_notebook(notebook: NotebookNode, language: str) -> None:
    """Take the other languages out of the cells and their stored outputs."""
    notebook.cells = without_switch(notebook.cells)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = markup_in(cell.source, language)
        elif cell.cell_type == "code":
            cell.source = code_in(cell.source, language)
            if language in WRITTEN:
                cell.outputs = _outputs_in(cell.outputs, language)
            elif SETUP_CALL.search(cell.source):
                cell.outputs = [_note_to_run(language)]
            else:  # none is stored in this language
                cell.outputs, cell.execution_count = [], None


def _note_to_run(language: str) -> NotebookNode:
    """What ``setup()`` would store in a copy of this language."""
    note = pair({language: markdown_renderer().render(NOT_RUNNING.resolve(language))})
    return new_output("display_data", {"text/html": stand_in_html(note)})


def _outputs_in(outputs: list[NotebookNode], language: str) -> list[NotebookNode]:
    kept = []
    remaining = iter(outputs)
    for output in remaining:
        if marker := PICTURE_MARKER.match(output.get("data", {}).get("text/html", "")):
            if marker[2] != language:
                next(remaining)  # the picture that it announces
                continue
            output.data["text/html"] = f"{marker[1]}></span>"
        kept.append(from_dict(_data_in(output, language)))
    return kept


def _data_in(data: Any, language: str) -> Any:
    if isinstance(data, str):
        return resolve(without_others(data, language), language)
    if isinstance(data, list):
        return [_data_in(each, language) for each in data]
    if isinstance(data, dict):
        return {
            key: _data_in(value, language)
            for key, value in data.items()
            if key == language or key not in WRITTEN
        }
    return data
