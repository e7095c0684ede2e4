"""Chapter 13 says truly how long its two sittings take."""

import re
from types import SimpleNamespace

import pytest

from tests.book.notebooks import ROOT, cells
from tests.book.routes import outline, reading_minutes
from unsupervised_book.book import reading_time

PATH = ROOT / "chapters/13_em.ipynb"


def stated_minutes(cell_id):
    (cell,) = (cell for cell in cells(PATH) if cell.id == cell_id)
    return [int(each) for each in re.findall(r"etwa (\d+) Minuten", cell.source)]


def test_each_sitting_states_its_time_on_the_route():
    second = reading_time.reading_minutes(
        SimpleNamespace(
            sections=list(outline(PATH).section("second-sitting").walk()),
            section=lambda _: None,
        ),
        "textbook",
    )
    first = reading_minutes(PATH, "textbook") - second
    stated = stated_minutes("first-review") + stated_minutes("second-opening")
    assert stated == stated_minutes("cef6f73b")
    assert stated == pytest.approx([first, second], abs=5)
