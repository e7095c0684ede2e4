"""Keep a line from ending inside a number, or between a formula and its comma."""

import re

from bs4 import BeautifulSoup, NavigableString

PUNCTUATION = tuple(",.;:?)，。；：？、）")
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
    """Browsers would start a line with the comma that follows a formula."""
    for formula in body.find_all("span", class_="math"):
        after = formula.next_sibling
        if isinstance(after, NavigableString) and after.startswith(PUNCTUATION):
            unbroken = body.new_tag("span", attrs={"class": "unbroken"})
            formula.wrap(unbroken).append(after[0])
            after.replace_with(after[1:])
