"""What an exam or a sheet asks, before its variants are drawn."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from lib.course.quizzes.questions import Passage, Question


@dataclass(frozen=True)
class Part:
    """One question. Exactly one of ``kind``, ``book`` and ``question`` says which.

    ``kind`` names a generator, ``book`` the id of a chapter's question. Without
    ``points`` or ``space`` (centimetres of working room), it has its usual ones.
    ``weights`` share the points out. ``place`` is the file and line that asked.
    """

    kind: str = ""
    book: str = ""
    question: Question | None = None
    points: float | None = None
    weights: Sequence[float] = ()
    space: float | None = None
    place: str = ""


@dataclass(frozen=True)
class Task:
    """What gets a number on paper. Several parts, or one under a stem, get letters."""

    parts: Sequence[Part]
    stem: Passage = ()


@dataclass(frozen=True)
class Rules:
    """How work that is partly right is marked on paper."""

    partial_choices: bool = True
    follow_on: bool = True


@dataclass(frozen=True)
class Layout:
    """What stands around the questions. ``cover`` has its entries by their keys."""

    cover: dict[str, str] | None = None
    compact: bool = False
    due: str = ""
    rules: Rules = field(default_factory=Rules)


@dataclass(frozen=True)
class Plan:
    """In one language."""

    tasks: Sequence[Task]
    layout: Layout
    title: str = ""
