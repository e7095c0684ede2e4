"""Noticing that a student's code calls a function that the task forbids."""

import sys
import traceback
from collections.abc import Callable, Collection
from types import FrameType
from typing import Any

from lib.course.binding import is_notebook


class Watched:
    """A function that notes in ``used`` which of the ``forbidden`` names it calls.

    Calls are seen as they happen, so an alias hides none, and a comment or a variable
    of that name is none. What a library calls on its own does not count.
    """

    def __init__(
        self, function: Callable[..., Any], forbidden: Collection[str]
    ) -> None:
        self.used: set[str] = set()
        self._function, self._forbidden = function, forbidden

    def __call__(self, *arguments: Any) -> Any:
        """Call the function."""
        before = sys.getprofile()
        sys.setprofile(self._notice)
        try:
            return self._function(*arguments)
        finally:
            sys.setprofile(before)

    def _notice(self, frame: FrameType, event: str, built_in: Any) -> None:
        if event == "c_call":
            name, caller = built_in.__name__, frame
        elif event == "call" and frame.f_back and not self._is_own(frame):
            name, caller = frame.f_code.co_name, frame.f_back
        else:
            return
        if name in self._forbidden and self._asked_for(name, caller):
            self.used.add(name)

    def _asked_for(self, name: str, caller: FrameType) -> bool:
        """Also where it is handed over, as in ``np.apply_along_axis(np.std, 0, X)``."""
        frames = (frame for frame, _ in traceback.walk_stack(caller))
        own = next(filter(self._is_own, frames), None)
        return own is caller or (own is not None and name in own.f_code.co_names)

    def _is_own(self, frame: FrameType) -> bool:
        # This module is the caller where the student hands in a library's function.
        home = getattr(self._function, "__globals__", globals())
        return frame.f_globals is home or is_notebook(frame.f_globals)
