"""The book's languages, and `Text`: one passage in all of them."""

import re
import sys
from collections.abc import Mapping
from copy import copy
from functools import cache
from pathlib import Path
from typing import Any

from lib._support.catalogues import Key, catalogue
from lib._support.paths import BOOK_ROOT, building_site, reader_book

#: The languages in which the notebooks are written, in the order of `Text`'s arguments.
#: Any other comes from a catalogue, which knows a passage by the first.
WRITTEN = ("de", "zh")

# Invisible characters. They let a Text pass through an f-string, a DataFrame or
# matplotlib as "Tag / 天", and still be taken apart by `resolve`.
_OPEN, _BETWEEN, _CLOSE = "\u2061", "\u2062 / ", "\u2063"
_MARKED = re.compile(f"{_OPEN}(.*?){_CLOSE}", re.DOTALL)
_PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_OPENS_BLOCK = re.compile(r"\$\$|```|[|>#]|[-*] |\d+\. .*\n|<(?!span)")

#: The Python in the page has no book's files. It is handed each language's catalogue.
handed_over: dict[str, Mapping[Key, str]] = {}


def languages() -> tuple[str, ...]:
    """The languages on offer. A running notebook offers those that its prose has."""
    shell = "IPython" in sys.modules and sys.modules["IPython"].get_ipython()
    return notebook_languages() if shell and not building_site() else book_languages()


def book_languages() -> tuple[str, ...]:
    """The codes under ``languages`` in the book's ``_config.yml``."""
    return tuple(handed_over or setting("languages") or WRITTEN)


def known_languages() -> tuple[str, ...]:
    """Every language that a page may hold, on offer or not."""
    return tuple(dict.fromkeys((*WRITTEN, *book_languages())))


def further_languages() -> tuple[str, ...]:
    """Those on offer that come from a catalogue."""
    return tuple(code for code in languages() if code not in WRITTEN)


def notebook_languages() -> tuple[str, ...]:
    """Those of the book that stand in the notebooks, and so reach JupyterLab."""
    written = tuple(setting("notebook_languages") or WRITTEN)
    return tuple(code for code in book_languages() if code in written) or written


def setting(name: str) -> Any:
    """An entry of the book's ``_config.yml``; outside any book, of the edition's."""
    return _settings(reader_book()).get(name)


@cache
def _settings(book: Path) -> dict[str, Any]:
    for config in (book / "_config.yml", BOOK_ROOT / "_config.yml"):
        if config.is_file():
            # Not at the top, since the page's Python has no YAML.
            from lib._support.settings import read_settings

            return read_settings(config)
    return {}


class Text:
    """One passage in German and in Chinese; with one argument, the same in all.

    ``values`` fill placeholders such as ``{k}`` or ``{share:.1%}``, and may be Texts.
    All other braces stay, so formulas need no escaping.
    """

    def __init__(self, de: str, zh: str | None = None, **values: Any) -> None:
        self.written = dict(zip(WRITTEN, (de, de if zh is None else zh), strict=True))
        self.values = values

    @classmethod
    def of(cls, sides: Mapping[str, str], **values: Any) -> "Text":
        """The passage from some of its languages. A single one serves for all."""
        text = cls(sides.get(WRITTEN[0], next(iter(sides.values()))), **values)
        text.written |= sides
        return text

    def format(self, **values: Any) -> "Text":
        """The same passage with these placeholders filled."""
        text = copy(self)
        text.values = self.values | values
        return text

    def needs_catalogue(self, language: str) -> bool:
        """Whether it has words, and none in this language. "PCA" in both has none."""
        return language not in self.written and len(set(self.written.values())) > 1

    def translation(self, language: str) -> str | None:
        """The passage in one language, unfilled; None if the catalogue lacks it."""
        german, chinese = (self.written[code] for code in WRITTEN)
        if not self.needs_catalogue(language):
            return self.written.get(language, german)
        known = (
            handed_over[language] if handed_over else catalogue(reader_book(), language)
        )
        return known.get((german, chinese)) or known.get((german, None))

    def template(self, language: str) -> str:
        """The `translation`, or else the German, marked as such."""
        if (translation := self.translation(language)) is not None:
            return translation
        german = self.written[WRITTEN[0]]
        mark = UNTRANSLATED.translation(language) or UNTRANSLATED.de
        return mark + ("\n\n" if _OPENS_BLOCK.match(german) else " ") + german

    def resolve(self, language: str) -> str:
        """The passage in one language."""
        values = {
            name: value.resolve(language) if isinstance(value, Text) else value
            for name, value in self.values.items()
        }
        return resolve(_fill(self.template(language), values), language)

    @property
    def de(self) -> str:
        """The German passage."""
        return self.resolve("de")

    @property
    def zh(self) -> str:
        """The Chinese passage."""
        return self.resolve("zh")

    def __format__(self, spec: str) -> str:
        sides = [format(side, spec) for side in variants(self).values()]
        if len(set(sides)) == 1:
            return sides[0]
        return _OPEN + _BETWEEN.join(sides) + _CLOSE

    def __str__(self) -> str:
        return format(self)

    def __repr__(self) -> str:
        return f"Text({self.de!r}, {self.zh!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(repr(self))


UNTRANSLATED = Text("[auf Deutsch]", "[德语原文]")


def resolve(text: Text | str, language: str) -> str:
    """A Text, or a string that was put together from Texts, in one language."""
    if isinstance(text, Text):
        return text.resolve(language)

    def choose(match: re.Match[str]) -> str:
        sides = match[1].split(_BETWEEN)
        for codes in (languages(), notebook_languages()):  # the latter if stored
            if len(sides) == len(codes):
                return dict(zip(codes, sides, strict=True)).get(language, sides[0])
        return match[0]  # a reader's text with a stray mark

    return _MARKED.sub(choose, text)


def is_worded(text: Text | str) -> bool:
    """Whether this depends on the language, unlike a number or a formula."""
    return isinstance(text, Text) or _MARKED.search(text) is not None


def variants(text: Text | str) -> dict[str, str]:
    """The text in each of the book's languages."""
    return {language: resolve(text, language) for language in languages()}


def fused(text: Text | str) -> str:
    """The notebooks' languages in a line, for a place without a switch."""
    sides = (resolve(text, language) for language in notebook_languages())
    return " / ".join(dict.fromkeys(sides))


def _fill(template: str, values: dict[str, Any]) -> str:
    return _PLACEHOLDER.sub(
        lambda match: (
            format(values[match[1]], match[2] or "") if match[1] in values else match[0]
        ),
        template,
    )
