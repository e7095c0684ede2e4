"""An equation's number stands beside it, and the text's mentions lead there."""

import re

from bs4 import BeautifulSoup, NavigableString, Tag

TAG = re.compile(r"\\tag\{([\w.]+)\}")
MENTION = re.compile(r"(\([\w.]+\))")
UNLINKED = "a, button, label, summary, pre, code, textarea, table, .math, h1, h2, h3"


def number_equations(body: BeautifulSoup) -> None:
    """A mention such as "(6.1)" becomes a link if this page has that equation."""
    numbers = filter(None, map(_set_number_apart, body.select("div.math")))
    # "(1)" or "(a)" may as well count the parts of a task.
    places = {number.text: number for number in numbers if "." in number.text}
    for mention, number in places.items():
        number["id"] = f"equation-{mention[1:-1].replace('.', '-')}"
    for text in body.find_all(string=MENTION) if places else ():
        is_prose = type(text) is NavigableString  # not a script or a comment
        if is_prose and text.parent and not text.parent.css.closest(UNLINKED):
            pieces = MENTION.split(text)
            text.replace_with(
                *(_link(x, places[x]) if x in places else x for x in pieces)
            )


def _set_number_apart(formula: Tag) -> Tag | None:
    """MathJax would keep room for it on both sides, which a phone does not have."""
    if not (found := TAG.search(tex := formula.get_text())):
        return None
    formula.string = tex.replace(found[0], "")
    number = Tag(name="span", attrs={"class": "equation-number"})
    number.string = f"({found[1]})"
    formula.append(number)
    return number


def _link(mention: str, number: Tag) -> Tag:
    link = Tag(name="a", attrs={"class": "equation", "href": f"#{number['id']}"})
    link.string = mention
    return link
