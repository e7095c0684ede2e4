"""The plan in docs/lecturers.md covers both routes and fits its sessions."""

import re

import pytest

from tests.book.notebooks import LESSONS, NOTEBOOKS, ROOT, outline
from tests.book.routes import SIGNS, reading_minutes

SESSION_MINUTES = 90
every_route = pytest.mark.parametrize("route", SIGNS)


def sessions(route):
    """Each session's notebooks and its stated minutes."""
    plan = (ROOT / "docs" / "lecturers.md").read_text(encoding="utf-8")
    rows = re.findall(rf"^\| {SIGNS[route]} \d+ \|(.+?)\| (\d+) \|", plan, re.M)
    return [(notebooks(chapters), int(stated)) for chapters, stated in rows]


def notebooks(chapters):
    """The plan names a chapter by its number, or as `name` if it has none."""
    known = {str(outline(path).number or f"`{path.stem}`"): path for path in NOTEBOOKS}
    return [known[name] for name in re.findall(r"`.+?`|\d+", chapters)]


def minutes(path, route):
    """A lesson's reading time on the route, or the time that a test allows."""
    if path in LESSONS:
        return reading_minutes(path, route)
    timed = outline(path).section("mock-exam") or outline(path)
    text = " ".join(cell.source for cell in timed.cells)
    return int(re.search(r"(\d+) Minuten", text)[1])


@every_route
def test_the_plan_has_each_lesson_of_the_route_once_and_in_order(route):
    planned = [path for paths, _ in sessions(route) for path in paths]
    on_route = [path for path in LESSONS if not outline(path).is_off(route)]
    assert [path for path in planned if path in LESSONS] == on_route


@every_route
def test_each_session_fits_its_slot_and_states_its_length(route):
    for paths, stated in sessions(route):
        needed = sum(minutes(path, route) for path in paths)
        assert needed <= SESSION_MINUTES, paths
        assert stated == pytest.approx(needed, abs=5), paths
