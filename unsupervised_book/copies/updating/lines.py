"""The three-way merge of a text."""

from difflib import SequenceMatcher
from typing import NamedTuple


class Edit(NamedTuple):
    """``lines`` take the place of the base's lines ``start:end``."""

    start: int
    end: int
    lines: tuple[str, ...]

    def collides(self, other: "Edit") -> bool:
        """Whether both claim the same lines, or one lies inside the other."""
        return self != other and self.start < other.end and other.start < self.end


def merge_text(base: str, mine: str, new: str) -> tuple[str, bool]:
    """Both sides' edits, and whether all fitted. Where two collide, mine stays."""
    if mine in (base, new):
        return new, True
    lines = base.split("\n")
    own, theirs = _edits(lines, mine), _edits(lines, new)
    fitting = [edit for edit in theirs if not any(map(edit.collides, own))]
    edits = dict.fromkeys(own + fitting)
    for edit in reversed(sorted(edits, key=lambda edit: (edit.start, edit.end))):
        lines[edit.start : edit.end] = edit.lines
    return "\n".join(lines), fitting == theirs


def _edits(base: list[str], text: str) -> list[Edit]:
    lines = text.split("\n")
    changes = SequenceMatcher(None, base, lines, autojunk=False).get_opcodes()
    return [
        Edit(start, end, tuple(lines[first:last]))
        for kind, start, end, first, last in changes
        if kind != "equal"
    ]
