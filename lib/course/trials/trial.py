"""A trial as a lesson declares it, and as the page gets it."""

import ast
import inspect
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from lib._support.languages import Text
from lib.course.exercises.attempts import error_details
from lib.course.exercises.declaration import NotForThePage, declare_names
from lib.course.exercises.page_modules import imports, in_page
from lib.course.text import block_html
from lib.course.trials.page_run import FILE, Declaration, attempt_code

Function = Callable[..., Any]


@dataclass(frozen=True)
class Trial:
    """What "Try it" opens under a listing.

    The editor holds the ``steps``, by default the listing's functions, and under them
    the ``example``: a few lines that run them and print the result. ``edit`` carries
    the ``suggestion`` out: a piece of that code, and what takes its place.
    """

    example: str
    suggestion: Text
    edit: tuple[str, str]
    steps: Sequence[Function] = ()

    def declare(self, listed: Sequence[Function]) -> Declaration:
        """All that the page needs, in the types of JSON. Raises if it would fail."""
        steps = self.steps or listed
        name = steps[0].__name__
        code = f"{source_of(*steps)}\n\n\n{textwrap.dedent(self.example).strip()}\n"
        of_lib = [step for step in steps if in_page(step.__module__)]
        others = [inspect.unwrap(step) for step in steps if step not in of_lib]
        declaration = {
            "name": name,
            "code": code,
            "modules": list(dict.fromkeys(step.__module__ for step in of_lib)),
            "suggestion": block_html(self.suggestion),
            "edit": self.edit,
            **declare_names(others, f"The trial of {name}"),
        }
        if (count := code.count(self.edit[0])) != 1:
            raise ValueError(
                f"The trial of {name} holds {self.edit[0]!r} {count} times. Its edit "
                "must name a piece of the code that stands there once."
            )
        printed = _printed(declaration, code)
        if _printed(declaration, code.replace(*self.edit)) == printed:
            raise ValueError(f"The edit does not change what {name}'s trial prints.")
        return declaration | {"printed": printed}


def source_of(*functions: Function) -> str:
    """The functions' source, one after the other."""
    sources = (textwrap.dedent(inspect.getsource(each)) for each in functions)
    return "\n\n".join(sources).rstrip()


def _printed(declaration: Declaration, code: str) -> str:
    where = f"The trial of {declaration['name']}"
    run = attempt_code(declaration, code)
    if run.error:
        details = "\n".join(text for _, text in error_details(run.error, FILE))
        raise ValueError(f"{where} fails:\n{details}") from run.error
    for module in imports(ast.walk(ast.parse(code))):
        if not in_page(module):
            raise NotForThePage(f"{where} imports {module}, which the page lacks.")
    if not run.printed:
        raise ValueError(f"{where} prints nothing.")
    return run.printed
