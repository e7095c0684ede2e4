"""Calling code that may fail, print without end or change its arguments."""

import io
import linecache
import sys
import traceback
import warnings
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from lib._support.languages import Text
from lib.course.verdicts import ERROR, LINE

#: Characters that are kept of a printout, a result or an error message.
LONGEST_TEXT = 4000


@dataclass(frozen=True)
class Attempt:
    """What came of one call."""

    result: Any
    error: BaseException | None
    printed: str


class Onlooker(Protocol):
    """Follows each call as it runs, since one that is cut off returns nothing."""

    def begun(self) -> None:
        """Another call starts."""

    def printed(self, text: str) -> None:
        """The call has printed this."""


#: The page's worker adds itself.
onlookers: list[Onlooker] = []


class _Printout(io.StringIO):
    def write(self, text: str) -> int:
        if kept := text[: max(0, LONGEST_TEXT + 1 - self.tell())]:
            super().write(kept)
            for onlooker in onlookers:
                onlooker.printed(kept)
        return len(text)


def attempt(function: Callable[..., Any], *arguments: Any) -> Attempt:
    """Call the function on copies of the arguments."""
    result, error, printout = None, None, _Printout()
    screen = sys.stdout
    for onlooker in onlookers:
        onlooker.begun()
    with (
        redirect_stdout(printout),
        redirect_stderr(printout),
        warnings.catch_warnings(action="ignore"),
        np.errstate(all="ignore"),
    ):
        try:
            result = function(*map(deepcopy, arguments))
        except (Exception, SystemExit) as raised:
            error = raised
        except KeyboardInterrupt:  # JupyterLab's stop button
            screen.write(shortened(printout.getvalue()))
            raise
    return Attempt(result, error, shortened(printout.getvalue()))


def shortened(text: str) -> str:
    """The text, cut off where it is too long to read."""
    return text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + " …\n"


def error_details(error: BaseException, file: str) -> tuple[tuple[Text, str], ...]:
    """The last line of ``file`` that ran, and Python's message."""
    lines = [
        number
        for frame, number in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == file
    ]
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename == file and error.lineno:
        lines, message = [error.lineno], error.msg
    place = [(LINE, f"{n}: {linecache.getline(file, n).strip()}") for n in lines[-1:]]
    return (*place, (ERROR, shortened(f"{type(error).__name__}: {message}")))
