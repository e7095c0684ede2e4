"""The language switch in JupyterLab, and how the kernel follows it."""

from collections.abc import Callable

import traitlets

from lib._support.languages import Text, languages, resolve
from lib.course.lab.front_end import INSTALLER, front_end
from lib.course.lab.page_script import PageScript


class _Reader(traitlets.HasTraits):
    chosen = traitlets.List(traitlets.Unicode())


_reader = _Reader()


class Switch(PageScript):
    """Installs the front end, shows the buttons, and reports every choice."""

    def __init__(self) -> None:
        super().__init__(INSTALLER, front_end(), lambda codes: choose(*codes))


def choose(*codes: str) -> None:
    """Tell everything that follows the switch; no code means all languages."""
    _reader.chosen = list(codes)


def shown_languages() -> tuple[str, ...]:
    """The languages that the reader sees: all of them, until a browser says."""
    return tuple(code for code in languages() if code in _reader.chosen) or languages()


def shown_words(text: Text | str) -> str:
    """The text as the reader sees it now, for a place that cannot hold HTML."""
    return " / ".join(dict.fromkeys(resolve(text, code) for code in shown_languages()))


def follow_switch(action: Callable[[], None]) -> None:
    """Call ``action`` whenever the reader switches."""
    _reader.observe(lambda _: action(), "chosen")
