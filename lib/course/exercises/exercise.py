"""A code exercise as a notebook declares it: task, hints, solution and inputs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from lib._support.languages import Text
from lib._support.paths import building_site
from lib.course.binding import as_declared
from lib.course.exercises.checking import Arguments, Checker, Function
from lib.course.exercises.declaration import declare
from lib.course.exercises.matching import close, magnitudes
from lib.course.listing import source_markdown
from lib.course.site_build import publish_json
from lib.course.text import HINT, SOLUTION, block_html, folded_html, show_html
from lib.course.verdicts import Verdict

#: `generate` is called `DRAWS` times with each of these sizes.
SIZES = (2, 3, 4, 5, 6, 8, 12, 20)
DRAWS = 6

NEXT_HINT = Text("Nächster Hinweis", "下一条提示")
NEEDS_KERNEL = Text(
    "In JupyterLab prüft diese Zelle deinen Code. Hier kannst du ihn auf Papier "
    "entwerfen und mit der Lösung vergleichen.",
    "在 JupyterLab 中，这个单元格会检查你的代码。"
    "在网页上，可以先在纸上写出代码，再与解答对照。",
)
_collections: list[list["Exercise"]] = []


@contextmanager
def collecting() -> Iterator[list["Exercise"]]:
    """The exercises that are declared meanwhile, unless an inner block takes them."""
    _collections.append([])
    try:
        yield _collections[-1]
    finally:
        _collections.pop()


def _no_solution(*arguments: Any) -> None:
    """Stands in only so that ``hint``, which comes first, can be left out."""


@dataclass(frozen=True)
class Exercise:
    """A function for the student to write.

    ``solution`` is shown under the student's function ``name``. It is compared on
    the tuples of arguments in ``cases`` and on many from ``generate(rng, size)``.
    ``mistakes`` maps wrong implementations to what the student is told when all
    their results are the same. ``match(answer, expected)`` decides which results
    count as equal. ``data`` holds the notebook's variables that the student may read.
    ``forbidden`` names the library functions that the task rules out, as in ``"cov"``.
    With ``may_refuse_ints``, code such as ``X -= mean`` that stops at an array of
    integers gets the same values as floats; a wrong result still fails.
    ``points`` are what it earns as homework.
    """

    name: str
    task: Text
    hint: Text | Sequence[Text] = ()
    solution: Function = _no_solution
    cases: Sequence[Arguments] = ()
    mistakes: Mapping[Function, Text] = field(default_factory=dict)
    match: Callable[[Any, Any], bool] = close
    generate: Callable[[np.random.Generator, int], Arguments] | None = None
    data: Mapping[str, Any] = field(default_factory=dict)
    forbidden: Sequence[str] = ()
    may_refuse_ints: bool = False
    points: float = 1
    _inputs: list[Arguments] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.solution is _no_solution:
            raise TypeError(f"The exercise {self.name} needs a solution.")
        # Later cells rebind `solution` and its helpers, and may change the data.
        for name in ("solution", "mistakes", "match", "generate"):
            object.__setattr__(self, name, as_declared(getattr(self, name)))
        object.__setattr__(self, "_inputs", deepcopy([*self.cases, *self.drawn()]))
        if _collections:
            _collections[-1].append(self)

    @cached_property
    def checker(self) -> Checker:
        """The part of the exercise that judges, with all of its inputs."""
        return self.checker_on(self._inputs)

    def checker_on(self, inputs: Sequence[Arguments]) -> Checker:
        """One that judges on these inputs instead."""
        if not inputs or not all(isinstance(each, tuple | list) for each in inputs):
            raise ValueError(
                f"{self.name} needs cases or generate, and each input must be a "
                "tuple of arguments, such as (X,)."
            )
        inputs = sorted(inputs, key=lambda each: (_is_extreme(each), _size(each)))
        return Checker(
            self.name,
            self.solution,
            inputs,
            self.mistakes,
            self.match,
            self.forbidden,
            self.may_refuse_ints,
        )

    @property
    def hints(self) -> Sequence[Text]:
        """In the order in which they unfold."""
        return [self.hint] if isinstance(self.hint, Text | str) else self.hint

    def show(self) -> None:
        """Display the task, with hints and solution folded."""
        source = source_markdown(self.solution).replace(
            f"def {self.solution.__name__}(", f"def {self.name}(", 1
        )
        hints = ""
        for at, step in reversed(list(enumerate(self.hints))):  # each folds the next
            title = NEXT_HINT if at else HINT
            hints = folded_html(title, block_html(step) + hints, "hint")
        show_html(
            f'<div class="exercise">{block_html(self.task)}{hints}'
            f"{folded_html(SOLUTION, block_html(source), 'solution')}</div>"
        )

    def check(self, function: Function) -> None:
        """Display the verdict on the student's function, and what it printed."""
        if building_site():
            show_html(self._place_in_site())
            return
        verdict = self.grade(function)
        if verdict.printed:
            print(verdict.printed, end="")
        show_html(verdict.html(block_html))

    def grade(self, function: Function) -> Verdict:
        """The verdict on the student's function."""
        return self.checker.grade(function)

    def drawn(self, seed: Sequence[int] = ()) -> list[Arguments]:
        """What ``generate`` makes. Without a seed, these are the site's inputs."""
        if not self.generate:
            return []
        return [
            self.generate(np.random.default_rng([size, draw, *seed]), size)
            for size in SIZES
            for draw in range(DRAWS)
        ]

    def _place_in_site(self) -> str:
        """Store the declaration, and mark where the page's editor belongs."""
        notice = Verdict("open", NEEDS_KERNEL).html(block_html)
        address = publish_json(declare(self.checker, self.data))
        return (
            f'<div class="exercise-check" data-exercise="{self.name}" '
            f'data-declaration="{address}">{notice}</div>'
        )


def _is_extreme(arguments: Arguments) -> bool:
    """Whether the numbers are too small or too large to follow by hand."""
    sizes = magnitudes(arguments)
    return bool(np.any((sizes < 1e-4) | (sizes > 1e5)))


def _size(value: Any) -> int:
    if isinstance(value, tuple | list):
        return sum(map(_size, value))
    return value.size if isinstance(value, np.ndarray) else 1
