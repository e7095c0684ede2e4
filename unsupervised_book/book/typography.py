"""Keep a line from ending inside a number, or between a formula and its comma."""

import re

from bs4 import BeautifulSoup, NavigableString

PUNCTUATION = tuple(",.;:?)，。；：？、）")
BRACKETS = tuple("(（")
# The space in "1 128", in "88 %" and after a minus sign.
BINDING_SPACE = re.compile(r"(?<=\d)[ \u2009](?=\d{3}(?!\d)|%)|(?<=−) ")
VERBATIM = "pre, code, textarea, .math"


def keep_numbers_whole(body: BeautifulSoup) -> None:
    """No line ends inside a number, whichever space its author typed."""
    for text in body.find_all(string=BINDING_SPACE):
        is_prose = type(text) is NavigableString  # not a script or a comment
        if is_prose and text.parent and not text.parent.css.closest(VERBATIM):
            text.replace_with(BINDING_SPACE.sub("\N{NO-BREAK SPACE}", text))


def attach_punctuation(body: BeautifulSoup) -> None:
    """Browsers would part a formula from the bracket before it, or the comma after."""
    for formula in body.find_all("span", class_="math"):
        before, after = formula.previous_sibling, formula.next_sibling
        unbroken = body.new_tag("span", attrs={"class": "unbroken"})
        if isinstance(before, NavigableString) and before.endswith(BRACKETS):
            formula.wrap(unbroken).insert(0, before[-1])
            before.replace_with(before[:-1])
        if isinstance(after, NavigableString) and after.startswith(PUNCTUATION):
            (unbroken if unbroken.parent else formula.wrap(unbroken)).append(after[0])
            after.replace_with(after[1:])
