"""All that the checker learns of a student's function."""

import dis
import inspect
from collections.abc import Collection
from typing import Any

from lib._support.languages import Text
from lib.course.exercises.attempts import Attempt, attempt, error_details
from lib.course.exercises.forbidden import Watched

Arguments = tuple[Any, ...]

# All that a body of `...`, `pass` or a docstring compiles to.
_IDLE = {"RESUME", "NOP", "LOAD_CONST", "RETURN_VALUE", "RETURN_CONST"}


class Candidate:
    """A function in this process. Homework has one that answers from a record."""

    def __init__(self, function: Any, forbidden: Collection[str] = ()) -> None:
        self._function, self._watched = function, Watched(function, forbidden)
        self._run = self._watched if forbidden else function  # watching takes time

    def accepts(self, arguments: Arguments) -> bool:
        """Whether it is a function that takes so many."""
        try:
            inspect.signature(self._function).bind(*arguments)
        except TypeError:
            return False
        except ValueError:  # a built-in function that tells no signature
            pass
        return True

    def answer(self, arguments: Arguments) -> Attempt:
        """What comes of calling it."""
        return attempt(self._run, *arguments)

    def is_idle(self) -> bool:
        """Whether its body does nothing."""
        return inspect.isfunction(self._function) and all(
            step.opname in _IDLE for step in dis.get_instructions(self._function)
        )

    def forbidden_calls(self) -> list[str]:
        """Those that it has made so far."""
        return sorted(self._watched.used)

    def explain(self, error: BaseException) -> tuple[tuple[Text, str], ...]:
        """The line that raised this, and Python's message."""
        code = getattr(self._function, "__code__", None)
        return error_details(error, code.co_filename if code else "")
