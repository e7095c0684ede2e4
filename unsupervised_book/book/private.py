"""What an author keeps from readers: comments, and the cells that no page shows."""

import re
from difflib import get_close_matches

from markdown_it import MarkdownIt
from mdit_py_plugins.footnote import footnote_plugin
from nbformat import NotebookNode

# Code comes first, since a page shows what looks like a comment there.
_CODE_OR_COMMENT = re.compile(
    r"""(?P<opening>^[ >]*(?P<fence>`{3,}|~{3,})[^`\n]*\n)
        (?P<body>.*?)(?P<closing>^[ >]*(?P=fence))
      | (?P<inline>(?<![`\\])(?P<ticks>`+)(?!`)(?:(?!\n\s*\n).)+?(?<!`)(?P=ticks)(?!`)
          | \\<)
      | ^[ ]*<!--(?:(?!-->).)*-->[ ]*\n   # with its line, or a list would fall apart
      | <!--.*?-->
      | ^[ ]{0,3}<!--(?!.*-->).*          # never closed: a browser hides the rest
      | ^[ ]{0,3}%[^\n]*\n?
    """,
    re.MULTILINE | re.DOTALL | re.VERBOSE,
)
# A fence such as ```{note} holds Markdown, and not code.
_DIRECTIVE = re.compile(r"\{(?!code)")
# Only a parser can tell a comment in a list or a quotation from indented code.
_NESTED_COMMENT = re.compile(r"[\s>]*(?:(?:[-*+:]|\d+[.)])\s[\s>]*)*%")
_blocks = MarkdownIt().use(footnote_plugin)
_PARTS = {
    "remove-input": "input",
    "remove_input": "input",
    "remove-output": "output",
    "remove_output": "output",
    "remove-stdout": "stdout",
    "remove-stderr": "stderr",
}
_KNOWN = {"remove-cell", "remove_cell", *_PARTS}


def without_comments(markdown: str) -> str:
    """Markdown without ``<!-- HTML comments -->`` and MyST's ``% comment lines``."""

    def shown(found: re.Match[str]) -> str:
        if found["fence"] and _DIRECTIVE.search(found["opening"]):
            return found["opening"] + without_comments(found["body"]) + found["closing"]
        return found[0] if found["fence"] or found["inline"] else ""

    markdown = _CODE_OR_COMMENT.sub(shown, markdown)
    lines = markdown.split("\n")
    gone = {at for at, line in enumerate(lines) if _NESTED_COMMENT.match(line)}
    for token in _blocks.parse(markdown) if gone else ():
        if token.type in ("code_block", "fence") and token.map:
            gone -= set(range(*token.map))
    return "\n".join(line for at, line in enumerate(lines) if at not in gone)


def mistyped_tags(cell: NotebookNode) -> list[str]:
    """Those that seem meant to remove something, but are none of the known ones."""
    return [
        tag
        for tag in cell["metadata"].get("tags", [])
        if tag not in _KNOWN
        and (
            re.search(r"(?i)\bremove", tag)
            or get_close_matches(tag.lower(), _KNOWN, cutoff=0.85)
        )
    ]


def is_removed(cell: NotebookNode, part: str = "cell") -> bool:
    """Whether a tag takes the cell, or a part such as its ``output``, off the page.

    A slip such as ``remove-cel`` must not publish a note, so a tag that names no
    part of a code cell removes it all.
    """
    tags = cell["metadata"].get("tags", [])
    parts = _PARTS if cell["cell_type"] == "code" else {}
    removed = {parts.get(tag, "cell") for tag in tags if tag in _KNOWN}
    return bool(removed & {part, "cell"} or mistyped_tags(cell))


def drop_notes(notebook: NotebookNode) -> None:
    """Take the private text out. All code stays: it has to run."""
    notebook.cells = [cell for cell in notebook.cells if not _is_note(cell)]
    for cell in notebook.cells:
        if cell.cell_type != "code":
            cell.source = without_comments(cell.source)
        elif is_removed(cell):
            cell.metadata.tags.append("remove-cell")  # as MyST-NB spells it


def _is_note(cell: NotebookNode) -> bool:
    if cell["cell_type"] == "raw" and "format" not in cell["metadata"]:
        return True
    return cell["cell_type"] != "code" and is_removed(cell)
