"""Notes leave the pages, and what only looks like one stays."""

import pytest

from unsupervised_book.book.private import is_removed, without_comments
from unsupervised_book.translating.sources import markup_texts


@pytest.mark.parametrize(
    ("written", "published"),
    [
        ("a <!-- b --> c <!--\n\n`d`\n--> e", "a  c  e"),
        ("- a\n  <!-- b -->\n- c\n\nd <!-- e -->\n", "- a\n- c\n\nd \n"),
        (" <!-- a --> b\n\nc <!-- d -->\ne", "  b\n\nc \ne"),
        ("a\n% b\nc 5 % d", "a\nc 5 % d"),
        ("1. a\n    % b\n2. c\n", "1. a\n2. c\n"),
        ("- a\n  - b\n    % c\n    % d\n- % e\n\nf", "- a\n  - b\n\nf"),
        ("- a\n      % b\n- c", "- a\n- c"),
        ("a[^b]\n\n[^b]: c\n    % d\n\n    % e\n", "a[^b]\n\n[^b]: c\n\n"),
        ("> a\n> % b\n> c", "> a\n> c"),
        ("a\n\n<!-- never closed\n\nb", "a\n\n"),
        ("a ` b\n\n<!-- c --> `", "a ` b\n\n `"),
        ("```{note}\na <!-- b -->\n```\n<!-- c -->", "```{note}\na \n```\n"),
        (
            "```{note}\na\n```\n\n<!-- b -->\n\n```text\nc\n```",
            "```{note}\na\n```\n\n\n```text\nc\n```",
        ),
        ("<!--\n```\na\n```\n-->b", "b"),
    ],
)
def test_a_comment_goes(written, published):
    assert without_comments(written) == published


@pytest.mark.parametrize(
    "shown",
    [
        "`<!-- a -->` and ``<!-- ` -->``",
        "```html\n<!-- a -->\n\n%time b\n```",
        "~~~\n% a\n~~~",
        "a\n\n    %time b\n",
        "- 5 % of a\n\n5.5% of b",
        "- a\n\n  ```\n  %time b\n  ```",
        "```{code-cell}\n%time a\n```",
        r"\<!-- a -->",
    ],
)
def test_code_keeps_what_looks_like_one(shown):
    assert without_comments(shown) == shown


def test_a_comment_does_not_cost_a_passage_its_translation():
    pair = '<span lang="de">Varianz{}</span> <span lang="zh">方差</span>'
    assert markup_texts(pair.format("<!-- ? -->")) == markup_texts(pair.format(""))


@pytest.mark.parametrize(
    ("kind", "tag", "removed"),
    [
        ("markdown", "remove-cel", True),
        ("markdown", "slide remove-cell", True),
        ("markdown", "remove-input", True),
        ("code", "Remove-Cell", True),
        ("code", "remove-input", False),
        ("markdown", "remve-cell", True),
        ("code", "rmeove_cell", True),
        ("code", "hide-cell", False),
        ("code", "hide-output", False),
        ("code", "remote", False),
    ],
)
def test_a_slip_in_a_tag_publishes_nothing(kind, tag, removed):
    assert is_removed({"cell_type": kind, "metadata": {"tags": [tag]}}) is removed
