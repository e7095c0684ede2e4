"""What a translation must share with the passage that it translates."""

import re
from collections import Counter

from lib._support.languages import WRITTEN
from tests.book.notebooks import HAN, formulas, marks, numbers, prose, render


def side(markdown, language):
    element = render(markdown)
    element["lang"] = language
    return element


def facts(markdown, language):
    element = side(markdown, language)
    blocks = Counter(each.name for each in element.select("p, li, tr, td, pre"))
    return {
        "formulas": formulas(element),
        "numbers": numbers(element),
        "links": {link["href"] for link in element.select("a")},
        "placeholders": set(re.findall(r"\{\w+(?::[^{}]*)?\}", markdown)),
        "signs": set(re.findall("[★◆]", markdown)),
        "marks": marks(element),
        "blocks": set(blocks.items()),
        "stray markup": set(re.findall(r"\*\*|\$", prose(element))),
    }


def faults(text, translation, language):
    """It keeps what the written sides share, and has nothing that neither has."""
    german, chinese = (facts(text.written[code], code) for code in WRITTEN)
    for kind, found in facts(translation, language).items():
        if lost := (german[kind] & chinese[kind]) - found:
            yield f"{kind} lost: {sorted(lost)}"
        if added := found - (german[kind] | chinese[kind]):
            yield f"{kind} added: {sorted(added)}"
    quoted = set(re.findall(HAN, text.de))
    if stray := set(re.findall(HAN, translation)) - quoted:
        yield f"Chinese: {''.join(sorted(stray))}"
    if translation == text.de and len(prose(side(translation, language)).split()) > 5:
        yield "not translated"
