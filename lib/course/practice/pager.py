"""Numbered problems: a widget in JupyterLab, a packed stock in the site."""

import gzip
import json
import re
from base64 import b64encode
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import ceil

import ipywidgets

from lib._support.languages import Text
from lib._support.paths import building_site
from lib.course.contents import LeftOut
from lib.course.lab.captions import Captions
from lib.course.lab.widgets import put_html, show_widget
from lib.course.practice.catalogue import problem
from lib.course.practice.exam import exam_questions
from lib.course.practice.textbook_exam import NAME, textbook_questions
from lib.course.quizzes.questions import Question
from lib.course.quizzes.quizzes import naming_pictures, quiz_html, with_site_pictures
from lib.course.site_build import publish_script
from lib.course.text import block_html, inline_html, show_html

PROBLEMS_IN_SITE = 20
EXAMS_IN_SITE = 5
LAST_NUMBER = 999_999_999  # a number field needs a bound
FIRST_ONLY = Text(
    "Das ist Nummer 1. Weitere bekommst du mit **Run → Run All Cells**.",
    "这是第 1 号。选择 **Run → Run All Cells** 后可以换成别的。",
)
SHORTENED = Text(
    "Dieses Buch lässt Kapitel aus. Die Klausur ist deshalb kürzer als oben "
    "beschrieben: **{points:g} Punkte in {minutes} Minuten**.",
    "本书略去了部分章节，所以这份试卷比上文所说的短："
    "**{points:g} 分，{minutes} 分钟**。",
)


@dataclass(frozen=True)
class Series:
    """``questions`` gives the sheet for each number; the site holds ``in_site``.

    ``id`` names the series in addresses and saved work. One with ``minutes`` is an
    exam: it has a clock, and is marked at the end.
    """

    id: str
    questions: Callable[[int], Sequence[Question]]
    name: Text
    another: Text
    in_site: int
    minutes: int = 0

    def html(self, number: int) -> str:
        """One sheet, the same in the site and in JupyterLab.

        An exam loses the questions on left-out chapters, and their share of the time.
        """
        left_out, questions = LeftOut.of(), self.questions(number)
        minutes, note = self.minutes, ""
        if minutes and any(map(left_out.teaches, questions)):
            full = sum(each.points for each in questions)
            questions = [each for each in questions if not left_out.teaches(each)]
            points = sum(each.points for each in questions)
            minutes = ceil(minutes * points / full)
            note = block_html(SHORTENED.format(points=points, minutes=minutes))
        sheet = f"{self.id}/{number}"
        html = quiz_html(*questions, graded=minutes > 0, sheet=sheet, minutes=minutes)
        return note + left_out.unlinked(with_site_pictures(html, questions))


class LivePager(ipywidgets.VBox):
    """A number and a button above the sheet that they choose."""

    def __init__(self, series: Series) -> None:
        self.series = series
        self.number = ipywidgets.BoundedIntText(
            1, min=1, max=LAST_NUMBER, layout={"width": "7em"}
        )
        self.another = Captions().button(series.another, self.advance)
        # Unlike an HTML widget, an Output typesets formulas and opens notebook links.
        self.sheet = ipywidgets.Output()
        label = ipywidgets.HTML(inline_html(series.name))
        controls = ipywidgets.Box(
            [label, self.number, self.another], layout={"flex_flow": "row wrap"}
        )
        super().__init__([controls, self.sheet])
        self.add_class("practice")
        self.number.observe(lambda _: self.redraw(), "value")
        self.redraw()

    def advance(self) -> None:
        """Go to the next number."""
        self.number.value = self.number.value % LAST_NUMBER + 1

    def redraw(self) -> None:
        """Show the sheet whose number the field holds."""
        put_html(self.sheet, self.series.html(self.number.value))


def static_html(series: Series) -> str:
    """The first sheet, and a pager that says where practice.js finds them all."""
    numbers = range(1, series.in_site + 1)
    pages = [series.html(number) for number in numbers]
    packed = b64encode(gzip.compress(json.dumps(pages).encode(), mtime=0)).decode()
    # The build rewrites only links that it can see. The script copies from these.
    targets = set(re.findall(r'href="([^"]+)"', "".join(pages)))
    links = "".join(
        f'<a hidden href="{target}" data-target="{target}"></a>'
        for target in sorted(targets)
    )
    options = "".join(f"<option>{number}</option>" for number in numbers)
    return (
        f'<div class="practice" id="practice-{series.id}">'
        f'<div class="pager screen-only" data-series="{series.id}" '
        f'data-sheets="{publish_script(packed)}">'
        f"<label>{inline_html(series.name)} "
        f'<select autocomplete="off">{options}</select></label>'
        f'<button type="button" disabled>{inline_html(series.another)}</button>'
        f'<span class="pager-note" role="status"></span>{links}'
        f"{naming_pictures(pages)}</div>"
        f'<div class="sheet">{pages[0]}</div></div>'
    )


def problem_series(kind: str) -> Series:
    """The problems of one kind."""
    return Series(
        kind,
        lambda number: [problem(kind, number)],
        Text("Aufgabe", "题号"),
        Text("Neue Aufgabe", "换一题"),
        PROBLEMS_IN_SITE,
    )


EXAM_SERIES = Series(
    "exam",
    exam_questions,
    Text("Klausur", "试卷"),
    Text("Neue Klausur", "换一份试卷"),
    EXAMS_IN_SITE,
    minutes=45,
)
TEXTBOOK_SERIES = replace(
    EXAM_SERIES,
    id=NAME,
    name=Text("Lehrbuchklausur", "教材试卷"),
    questions=textbook_questions,
    in_site=2,
    minutes=120,
)


def practice(kind: str) -> None:
    """Show the problems of one kind, starting with number 1."""
    _show(problem_series(kind))


def mock_exam() -> None:
    """Show the mock exams, starting with number 1."""
    _show(EXAM_SERIES)


def textbook_mock_exam() -> None:
    """Show the mock exams on the textbook's material, starting with number 1."""
    _show(TEXTBOOK_SERIES)


def _show(series: Series) -> None:
    if building_site():
        show_html(static_html(series))
    else:
        show_widget(LivePager(series), FIRST_ONLY, series.html(1))
