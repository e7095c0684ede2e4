"""Grading eighty submissions of three exercises: ``python -m benchmarks.homework``."""

import inspect
import re
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import nbformat

from unsupervised_book.copies.working_copy import write_working_copy
from unsupervised_book.exports.homework import pick

STUDENTS = 80
EXERCISES = ("my_covariance", "my_assign", "my_e_step")
#: Of so many students, one gets an exercise wrong, and one has an endless loop.
WRONG, ENDLESS = 3, 20


def command(book: Path, line: str) -> float:
    """The seconds that it takes."""
    start = time.perf_counter()
    words = [sys.executable, "-m", "unsupervised_book", *line.split()]
    said = subprocess.run(words, cwd=book, check=True, capture_output=True, text=True)
    print(*re.findall("Submissions: .*", said.stdout), file=sys.stderr)
    return time.perf_counter() - start


def write_submissions(handout: Path, target: Path) -> None:
    """As Moodle's zip holds them."""
    solutions = [
        inspect.getsource(pick(name).solution).replace("def solution", f"def {name}")
        for name in EXERCISES
    ]
    with ZipFile(target, "w") as archive:
        for student in range(STUDENTS):
            answers = list(solutions)
            at = student // WRONG % len(EXERCISES)
            if student % ENDLESS == 0:
                answers[at] = answers[at].replace("return", "while True: pass #")
            elif student % WRONG == 0:
                answers[at] = answers[at].replace("return", "return 1 +")
            notebook = nbformat.read(handout, as_version=4)
            stubs = (x for x in notebook.cells if x.source.startswith("def my_"))
            for stub, answer in zip(stubs, answers, strict=True):
                stub.source = answer
            name = f"Student {student}_{student}_assignsubmission_file/week.ipynb"
            archive.writestr(name, nbformat.writes(notebook))


def main() -> None:
    """Print a Markdown table."""
    with TemporaryDirectory() as folder:
        write_working_copy(book := Path(folder))
        assign = command(book, f"assign exams/week.ipynb --pick {' '.join(EXERCISES)}")
        write_submissions(next(book.glob("exams/*/*.ipynb")), book / "all.zip")
        grade = command(book, "grade exams/week.ipynb all.zip")
    print("| What | Measured |\n|---|---|")
    print(f"| Handing out three exercises | {assign:.0f} s |")
    print(f"| Grading {STUDENTS} submissions of them | {grade:.0f} s |")


if __name__ == "__main__":
    main()
