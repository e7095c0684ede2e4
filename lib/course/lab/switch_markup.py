"""The language switch as HTML, with the data that language.js and its kin read."""

import json
from collections.abc import Sequence
from html import escape
from itertools import combinations

from lib._support.languages import WRITTEN, Text, known_languages, setting, variants
from lib.course.quizzes.feedback import MESSAGES

#: The choice of the two written languages side by side; any other pair is "de+en".
BOTH = "both"
OWN_NAME = Text("Deutsch", "中文")
SHORT_NAME = Text("DE", "中")
LANGUAGE = Text("Sprache", "语言")
SIDE_BY_SIDE = Text("Zwei Sprachen nebeneinander", "双语对照")
STORE_WARNING = {
    "message": Text(
        "Dein Browser speichert gerade nichts: Sein Speicher ist voll oder gesperrt. "
        "Du kannst weiterarbeiten, aber neue Eingaben gehen verloren, sobald du diese "
        "Seite verlässt.",
        "浏览器目前无法保存：存储空间已满或被禁用。你可以继续学习，"
        "但离开本页后，新输入的内容会丢失。",
    ),
    "close": Text("Verstanden", "知道了"),
}


def language_pairs(offered: Sequence[str]) -> dict[str, tuple[str, str]]:
    """What can be read side by side, by the name under which a browser stores it."""
    pairs = list(combinations(offered, 2))
    both = [pair for pair in pairs if set(pair) == set(WRITTEN)] or pairs
    return {BOTH if pair == both[0] else "+".join(pair): pair for pair in pairs}


def language_list(offered: Sequence[str]) -> str:
    """The type ``BookLanguages`` of language.d.ts."""
    choices = {code: [code] for code in offered} | language_pairs(offered)
    wishes = (setting("default_language"), BOTH, offered[0])
    return json.dumps(
        {
            "choices": choices,
            "initial": next(wish for wish in wishes if wish in choices),
            "written": WRITTEN,
            "known": known_languages(),
        }
    )


def language_switch(offered: Sequence[str]) -> str:
    """What the scripts read and, if there is a choice, the controls."""
    warning = {name: variants(text) for name, text in STORE_WARNING.items()}
    words = {name: variants(text) for name, text in MESSAGES.items()}
    listed = (
        f'data-quiz-words="{escape(json.dumps(words))}" '
        f'data-book-languages="{escape(language_list(offered))}" '
        f'data-store-warning="{escape(json.dumps(warning))}"'
    )
    if len(offered) == 1:
        return f"<div hidden {listed}></div>"
    buttons = "".join(
        f'<button type="button" value="{code}" '
        f'data-short="{escape(_name(SHORT_NAME, code))}">'
        f"<span>{escape(_name(OWN_NAME, code))}</span></button>"
        for code in offered
    )
    return (
        '<div class="language-switch" role="group" '
        f'aria-label="{_in_each(LANGUAGE, offered)}" {listed}>'
        f"{buttons}{_pair_control(offered)}</div>"
    )


def _pair_control(offered: Sequence[str]) -> str:
    """A button for the only pair, or a list of them all."""
    names = {
        choice: escape(" + ".join(_name(SHORT_NAME, code) for code in pair))
        for choice, pair in language_pairs(offered).items()
    }
    if len(names) == 1:
        return f'<button type="button" value="{BOTH}">{names[BOTH]}</button>'
    options = "".join(
        f'<option value="{choice}">{name}</option>' for choice, name in names.items()
    )
    return (
        f'<select aria-label="{_in_each(SIDE_BY_SIDE, offered)}" autocomplete="off">'
        f'<option value="" hidden></option>{options}</select>'
    )


def _name(name: Text, language: str) -> str:
    """Not "Deutsch" for a language whose catalogue is still empty."""
    return name.translation(language) or language.upper()


def _in_each(text: Text, offered: Sequence[str]) -> str:
    return escape(" / ".join(map(text.resolve, offered)))
