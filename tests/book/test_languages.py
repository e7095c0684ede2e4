"""Both languages say the same, and both render."""

import re

import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

from tests.book.notebooks import (
    HAN,
    cells,
    disagreements,
    every_notebook,
    fragments,
    outputs,
    prose,
    render,
    tagged,
)


@every_notebook
def test_both_sides_have_the_same_formulas_numbers_and_links(path):
    # Each reader's version of a corpus has its own figures; tests/derivations has them.
    own = [
        BeautifulSoup(html, "html.parser")
        for cell in tagged(path, "own-results")
        for html in outputs(cell, "text/html")
    ]
    problems = [
        line
        for each in fragments(path)
        for line in disagreements(each)
        if not (line.startswith("numbers") and each in own)
    ]
    assert not problems, "\n".join(problems)


@pytest.mark.parametrize(
    ("de", "zh", "problem"),
    [
        ("88,0 % von 4 616 bei $0{,}5$", "4 616 的 88.0% 于 $0.5$", None),
        ("88,0 %", "占 88.1%", "numbers"),
        ("bei $n-1$", "于 $n$", "formulas"),
        ("Text", "", "one side is empty"),
        ("Das ist ein ganzer Satz.", "Das ist ein ganzer Satz.", "no Chinese"),
    ],
)
def test_the_comparison_notices(de, zh, problem):
    pair = render(f'<span lang="de">{de}</span> <span lang="zh">{zh}</span>')
    found = list(disagreements(pair))
    assert found[0].startswith(problem) if problem else not found


@every_notebook
def test_no_prose_stands_outside_a_language(path):
    for cell in cells(path):
        if cell.cell_type == "markdown":
            fragment = render(cell.source)
            for element in fragment.select("[lang]"):
                element.extract()
            assert not re.findall(rf"{HAN}|[^\W\d]{{5,}}", prose(fragment)), cell.source


@every_notebook
def test_no_markup_is_left_over(path):
    for fragment in fragments(path):
        assert not re.search(r"\*\*|\$|[\x00-\x08\x0b\x0c]", prose(fragment)), fragment


@every_notebook
def test_chinese_paragraphs_have_no_line_break(path):
    for fragment in fragments(path):
        for paragraph in fragment.select('[lang="zh"] p'):
            assert "\n" not in prose(paragraph).strip(), paragraph


def printed(cell):
    """A cell's results. Listings, questions and markup are none."""
    for output in cell.get("outputs", []):
        data = output.get("data", {})
        if "text/html" in data:
            html = BeautifulSoup(data["text/html"], "html.parser")
            yield from (each.get_text(" ") for each in html.select(".said, table"))
        elif "image/png" not in data:
            yield output.get("text") or data.get("text/plain", "")


def decimals(text, marks="."):
    found = re.findall(rf"\d+[{marks}]\d+", text.replace("{,}", "."))
    return {float(number.replace(",", ".")) for number in found}


def unsupported_decimals(chapter):
    """Those of the prose that no cell prints and no formula or table holds."""
    known, claimed = set(), set()
    for cell in chapter:
        for text in printed(cell):
            known |= decimals(text)
            known |= {float(whole) for whole in re.findall(r"\d+\.(?!\d)", text)}
        if cell.cell_type != "markdown":
            continue
        fragment = render(cell.source)
        for worked in fragment.select(".math, table"):
            german = worked.name == "table" and worked.find_parent(lang="de")
            known |= decimals(worked.get_text(" "), ".," if german else ".")
        # What has a point in German too is a name, such as Python 3.11.
        names = decimals(" ".join(map(prose, fragment.select('[lang="de"]'))))
        for side in fragment.select("[lang]"):
            if side["lang"] == "de":
                claimed |= decimals(prose(side), ",")
            else:
                claimed |= decimals(prose(side)) - names
    return sorted(claimed - known)


@every_notebook
def test_every_decimal_in_the_prose_is_printed_or_calculated_on_the_page(path):
    assert unsupported_decimals(cells(path)) == []


def showing(html):
    return new_code_cell(outputs=[new_output("display_data", {"text/html": html})])


@pytest.mark.parametrize("claim", ['"de">etwa 0,75', '"zh">约 0.75'])
@pytest.mark.parametrize(
    ("evidence", "counts"),
    [
        (new_code_cell(outputs=[new_output("stream", text="r = 0.750")]), True),
        (showing('<div class="said">r = 0.75</div>'), True),
        (showing("<table><tr><td>1</td><td>0.75</td></tr></table>"), True),
        (new_markdown_cell("$3/4 = 0{,}75$"), True),
        (new_markdown_cell("| r |\n|---|\n| 0.75 |"), True),
        (new_code_cell(outputs=[new_output("stream", text="r = 0.76")]), False),
        (new_code_cell("ax.plot(x, alpha=0.75)"), False),
        (showing("<pre><code>rate = 0.75</code></pre>"), False),
        (showing('<div class="said" data-value="0.75">r</div>'), False),
    ],
)
def test_the_search_for_decimals_notices(claim, evidence, counts):
    chapter = [new_markdown_cell(f"<span lang={claim}</span>"), evidence]
    assert unsupported_decimals(chapter) == ([] if counts else [0.75])
