"""A short formula as plain HTML or text, for a place that MathJax does not reach."""

import re
from collections.abc import Iterator
from contextlib import suppress
from html import escape, unescape
from itertools import takewhile

from matplotlib.mathtext import get_unicode_index

TOKEN = re.compile(r"\\[a-zA-Z]+\s*|\\.|.", re.DOTALL)
SCRIPTS = {"^": "sup", "_": "sub"}
IN_UNICODE = {
    "sup": ("^", "0123456789+−()nT", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿᵀ"),
    "sub": ("_", "0123456789+−ijklnp", "₀₁₂₃₄₅₆₇₈₉₊₋ᵢⱼₖₗₙₚ"),
}
ACCENTS = {r"\hat": "\u0302", r"\tilde": "\u0303", r"\bar": "\u0304"}
SIGNS = {"-": "−", r"\|": "‖", r"\top": "T", r"\\": "; ", "&": " ", "~": " "}
SIGNS |= {r"\le": "≤", r"\ge": "≥", r"\mid": "|", r"\dots": "…"}
#: A factor behind it gets a dot, or it would seem part of the denominator.
FRACTION_END = "\0"
SPACE = re.compile(r"\\([,;: ]?|q?quad|enspace)")
STYLE = re.compile(
    r"\\(!|left|right|[bB]igg?[lr]?|math\w+|text\w*|operatorname|bold\w+)"
)


def plain_math(tex: str) -> str:
    """``\\frac{1}{n-1}`` becomes ``1/(n−1)``, and ``x^2`` gets a ``<sup>``."""
    tokens = iter(TOKEN.findall(tex))
    html = "".join(_element(token, tokens) for token in tokens)
    return re.sub(rf"{FRACTION_END} ?(?=[\w(‖√∑])", "·", html).replace(FRACTION_END, "")


def plain_text(tex: str) -> str:
    """As one would type it: ``x²`` where Unicode has the signs, and else ``x_C``."""

    def script(found: re.Match[str]) -> str:
        mark, usual, small = IN_UNICODE[found[1]]
        if set(found[2]) <= set(usual):
            return found[2].translate(str.maketrans(usual, small))
        return mark + (found[2] if len(found[2]) == 1 else f"({found[2]})")

    html, count = plain_math(tex), 1
    while count:  # from the innermost
        html, count = re.subn(r"<(su[bp])>([^<]*)</\1>", script, html)
    return unescape(html)


def _element(token: str, rest: Iterator[str]) -> str:
    def argument() -> str:
        return _element(next((each for each in rest if each.strip()), ""), rest)

    name = token.strip() or token
    if name == "{":
        inside = takewhile(lambda each: each != "}", rest)
        return "".join(_element(each, rest) for each in inside)
    if name in SCRIPTS:
        return f"<{SCRIPTS[name]}>{argument()}</{SCRIPTS[name]}>"
    if name in ACCENTS:
        return argument() + ACCENTS[name]
    if name in (r"\frac", r"\tfrac", r"\dfrac"):
        return f"{_bracketed(argument())}/{_bracketed(argument())}{FRACTION_END}"
    if name == r"\sqrt":
        return f"√{_bracketed(argument())}"
    if name in (r"\begin", r"\end"):
        argument()
        return "(" if name == r"\begin" else ")"
    return escape(_sign(name))


def _sign(name: str) -> str:
    if name in SIGNS or not name.startswith("\\"):
        return SIGNS.get(name, name)
    if SPACE.fullmatch(name):
        return " "
    if STYLE.fullmatch(name):
        return ""
    with suppress(ValueError):
        return chr(get_unicode_index(name))
    return f"{name[1:]} "  # a function, such as log


def _bracketed(html: str) -> str:
    is_single = re.fullmatch(r"[\d.,]+|\w(<su[bp]>\w+</su[bp]>)*", html)
    return html if is_single else f"({html})"
