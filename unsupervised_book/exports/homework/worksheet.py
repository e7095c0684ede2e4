"""Moodle's grading worksheet, whose headings are in the lecturer's language."""

import csv
import io
import re
from pathlib import Path

from lib._support.settings import read_source
from lib.tables.saving import guarded
from unsupervised_book.commands import Refusal
from unsupervised_book.exports.homework.marking import Result

#: The heading of the grade. The most that can be given stands in the next column.
GRADE = {"grade", "bewertung", "成绩", "评分", "分数"}
AS_DOWNLOADED = "Use the file as Moodle's 'Download grading worksheet' gives it."


class Worksheet:
    """Read before the grading, so that a wrong file costs no time."""

    def __init__(self, path: Path) -> None:
        text = read_source(path)
        readings = (self._read(text, separator) for separator in ",;\t")
        if not (found := next(filter(None, readings), None)):
            raise Refusal(f"{path.name} has no column Grade. {AS_DOWNLOADED}")
        self._rows, self._grade = found
        for row in self._rows[1:]:
            most = "".join(row[self._grade + 1 : self._grade + 2])
            if not re.fullmatch(r"\d+([.,]\d+)?", most.strip()):
                raise Refusal(
                    f"{path.name} names no maximum grade for {row[0]}. In Moodle, the "
                    f"assignment must be graded in points. {AS_DOWNLOADED}"
                )

    @staticmethod
    def _read(text: str, separator: str) -> tuple[list[list[str]], int] | None:
        """The rows from the headings on, and the grade's column."""
        try:
            lines = io.StringIO(text)
            rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        except csv.Error:
            return None
        rows = [row for row in rows if any(map(str.strip, row))]
        for top, row in enumerate(rows):
            for at, heading in enumerate(row[1:], start=1):
                if heading.strip().casefold() in GRADE:
                    return rows[top:], at
        return None

    def filled(self, results: list[Result], points: float) -> tuple[bytes, list[str]]:
        """The file with each sure grade, and the students for whom it has no row."""
        heading, *rows = (list(row) for row in self._rows)
        missing = []
        for result in results:
            own = [row for row in rows if _belongs(row, result)]
            if len(own) != 1:
                missing.append(result.submission.name)
            elif result.total is not None:
                most = own[0][self._grade + 1]
                grade = f"{result.total / points * float(most.replace(',', '.')):.2f}"
                own[0][self._grade] = grade.replace(".", "," if "," in most else ".")
        text = io.StringIO()
        cells = ([x if x == "-" else guarded(x) for x in row] for row in rows)
        csv.writer(text).writerows([heading, *cells])
        return text.getvalue().encode("utf-8-sig"), missing


def _belongs(row: list[str], result: Result) -> bool:
    """By "Participant 123" in any language, or else by the full name."""
    if moodle_id := result.submission.moodle_id:
        return re.findall(r"\d+", row[0]) == [moodle_id]
    return row[1].strip().casefold() == result.submission.name.casefold()
