"""Find the mistakes in a book's ``_config.yml`` and ``_toc.yml``."""

import re
from collections.abc import Iterator
from pathlib import Path

from sphinx_external_toc.parsing import MalformedError, parse_toc_data
from yaml import MappingNode, Node, SequenceNode

from lib._support.settings import QUOTE, SettingsError, read_nodes, read_settings
from lib.course.routes import SIGNS

LIST = "Write a list, such as [de, zh]."
SECTION = "Its entries belong on the next lines, indented."
#: The types that a setting may have besides being empty, and the advice if it has not.
FORMS: dict[str, tuple[type, str]] = {
    "title": (str, QUOTE),
    "languages": (list, LIST),
    "notebook_languages": (list, LIST),
    "default_language": (str, "Write one code, such as de."),
    **dict.fromkeys(("repository", "execute", "parse", "sphinx"), (dict, SECTION)),
}
#: Jupyter Book fails if one of these is there and empty.
NEVER_EMPTY = ("repository", "sphinx")
PAGE_KEYS = ("root", "file")


def check_settings(book: Path) -> None:
    """Raise a `SettingsError` for the first mistake that leaves the book unusable."""
    if (config := book / "_config.yml").is_file():
        _check_config(config)
    _check_contents(book / "_toc.yml")


def missing_pages(book: Path) -> list[str]:
    """A message for each line of ``_toc.yml`` that names no file."""
    path = book / "_toc.yml"
    return [
        str(_mistake(path, page, f"There is no page {page.value}."))
        for page in _pages(read_nodes(path))
        if not any(
            (book / f"{page.value}{suffix}").is_file()
            for suffix in ("", ".ipynb", ".md", ".rst")
        )
    ]


def _check_config(path: Path) -> None:
    config = read_settings(path)
    lines = {key.value: key for key, _ in _entries(read_nodes(path))}
    for name, (form, advice) in FORMS.items():
        value = config.get(name)
        if value is None and not (name in NEVER_EMPTY and name in config):
            continue
        codes = value if isinstance(value, list) else []
        if not isinstance(value, form) or not all(isinstance(x, str) for x in codes):
            raise _mistake(path, lines.get(name), f"'{name}' cannot be read. {advice}")
    if config.get("route") not in (None, "", *SIGNS):
        advice = f"Write {' or '.join(SIGNS)}, or nothing to let readers choose."
        raise _mistake(path, lines.get("route"), f"'route' cannot be read. {advice}")


def _check_contents(path: Path) -> None:
    contents, root = read_settings(path), read_nodes(path)
    for node in _descendants(root):
        if again := _repeated([key for key, _ in _entries(node)]):
            raise _mistake(path, again, f"A second '{again.value}'. Is a '- ' missing?")
    if again := _repeated(_pages(root)):
        raise _mistake(path, again, f"{again.value} is listed twice.")
    try:
        parse_toc_data(contents)
    except (MalformedError, TypeError) as error:
        cause, _, place = str(error).partition(" @ ")
        address, _, detail = place[1:].partition("'")
        node = _node_at(root, re.findall(r"\w+", address))
        advice = "Check the indentation, and that each page is '- file: chapters/name'."
        raise _mistake(path, node, f"{cause}{detail}. {advice}") from None


def _mistake(path: Path, node: Node | None, cause: str) -> SettingsError:
    return SettingsError.at(path, node.start_mark.line if node else 0, cause)


def _entries(node: Node | None) -> list[tuple[Node, Node]]:
    return node.value if isinstance(node, MappingNode) else []


def _children(node: Node | None) -> dict[str, Node]:
    if isinstance(node, SequenceNode):
        return {str(at): child for at, child in enumerate(node.value)}
    return {str(key.value): child for key, child in _entries(node)}


def _descendants(node: Node | None) -> Iterator[Node | None]:
    yield node
    for child in _children(node).values():
        yield from _descendants(child)


def _node_at(node: Node | None, steps: list[str]) -> Node | None:
    for step in steps:
        node = _children(node).get(step, node)
    return node


def _pages(root: Node | None) -> list[Node]:
    entries = (entry for node in _descendants(root) for entry in _entries(node))
    return [page for key, page in entries if key.value in PAGE_KEYS]


def _repeated(nodes: list[Node]) -> Node | None:
    words = [str(node.value) for node in nodes]
    return next((n for at, n in enumerate(nodes) if words[at] in words[:at]), None)
