"""Every exercise accepts its solution, and turns down all that differs from it."""

import json
import linecache
import runpy
import tomllib
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
from IPython.utils.capture import capture_output

from lib.course import Exercise
from lib.course.exercises.attempts import attempt
from lib.course.exercises.checking import Checker
from lib.course.exercises.declaration import declare
from lib.course.exercises.matching import as_numbers, close
from lib.course.exercises.page_check import check_source
from lib.course.listing import source_markdown
from tests.book.notebooks import ROOT, cells, every_lesson, tagged
from unsupervised_book.checks.mutants import deaf_copies, mutants, survives

ANSWERS = Path(__file__).with_name("answers")
EQUIVALENT = tomllib.loads(
    Path(__file__).with_name("equivalent_mutants.toml").read_text(encoding="utf-8")
)


def run(path, cell, names):
    file = f"{path.stem}-{cell.id}"
    linecache.cache[file] = (0, None, cell.source.splitlines(keepends=True), file)
    with capture_output():
        exec(compile(cell.source, file, "exec"), names)
    return names


@cache
def declared(path):
    """Each exercise and its stub's cell, from the set-up cell and its own alone."""
    (setup,) = tagged(path, "setup")
    imported = run(path, setup, {"__name__": "__main__"})
    found = []
    for task, stub in zip(tagged(path, "exercise"), tagged(path, "stub"), strict=True):
        names = run(path, stub, run(path, task, dict(imported)))
        (exercise,) = [each for each in names.values() if isinstance(each, Exercise)]
        found.append((exercise, stub.source, names[exercise.name]))
    return found


def exercises(path):
    return [exercise for exercise, _, _ in declared(path)]


@every_lesson
def test_the_solution_has_a_result_for_every_input(path):
    for exercise in exercises(path):
        assert len(exercise.checker.inputs) >= 2 and exercise.mistakes, exercise.name
        for arguments in exercise.checker.inputs:
            outcome = attempt(exercise.solution, *arguments)
            assert outcome.error is None, (exercise.name, arguments)
            result = outcome.result
            for part in result if isinstance(result, tuple) else [result]:
                numbers = as_numbers(part)
                has_nan = numbers is not None and np.isnan(numbers).any()
                assert part is not None and not has_nan, (exercise.name, arguments)


@every_lesson
def test_after_run_all_each_mistake_gets_its_own_message(path):
    names = {"__name__": "__main__"}
    for cell in cells(path):
        if {"setup", "exercise", "stub"} & {*cell.metadata.get("tags", [])}:
            run(path, cell, names)
    found = [each for each in names.values() if isinstance(each, Exercise)]
    assert len(found) == len(tagged(path, "exercise")), "two share a variable"
    # The student's copy of a mistake is one that no later cell has run beside.
    for exercise, apart in zip(found, exercises(path), strict=True):
        for name, value in exercise.data.items():
            assert names.get(name) is value, f"JupyterLab lacks the variable {name}"
        for mistake, explanation in apart.mistakes.items():
            verdict = exercise.grade(mistake)
            assert (verdict.state, verdict.message) == ("wrong", explanation)


@every_lesson
def test_answers_written_from_the_task_alone_get_true_verdicts(path):
    answers = runpy.run_path(ANSWERS / f"{path.stem}.py")
    untrue = []
    for exercise in exercises(path):
        for state in ("right", "wrong"):
            names = [n for n in answers if n.startswith(f"{exercise.name}_{state}_")]
            assert len(names) >= 2, f"{exercise.name} needs two {state} answers"
            untrue += [n for n in names if exercise.grade(answers[n]).state != state]
    assert not untrue


@every_lesson
def test_a_stub_is_not_attempted_or_holds_a_listed_bug(path):
    for exercise, source, function in declared(path):
        verdict = exercise.grade(function)
        if "..." in source:
            assert verdict.state == "open", exercise.name
        else:
            assert verdict.message in exercise.mistakes.values(), exercise.name


@every_lesson
def test_the_page_gives_the_same_verdicts(path):
    problems = []
    for exercise, stub, function in declared(path):
        try:
            data = json.loads(json.dumps(declare(exercise.checker, exercise.data)))
        except ValueError as obstacle:
            problems.append(str(obstacle))
            continue
        shown = source_markdown(exercise.solution).strip("`").removeprefix("python")
        pasted = f"{shown}\n{exercise.name} = {exercise.solution.__name__}"
        for source, state in [
            (pasted, "right"),
            (stub, exercise.grade(function).state),
        ]:
            result = check_source(data, source)
            assert result["state"] == state, (exercise.name, result["html"])
    assert not problems, "\n".join(problems)


@every_lesson
def test_no_mutant_of_a_solution_passes(path):
    survivors = set()
    for exercise in exercises(path):
        checker = replace(exercise.checker, mistakes={})
        survivors |= {
            (exercise.name, line)
            for line, mutant in [*mutants(exercise.solution), *deaf_copies(checker)]
            if survives(checker, mutant)
        }
    excused = {
        (name, line)
        for name, reasons in EQUIVALENT.get(path.stem, {}).items()
        for line in reasons
    }
    assert not excused - survivors, "listed as equivalent, but gone or turned down"
    assert not [f'{name}."{line}"' for name, line in sorted(survivors - excused)]


def halvings(x, limit):
    count = 0
    while x > limit:
        x, count = x / 2, count + 1
    return count


def test_mutation_finds_a_missing_boundary_and_outlasts_an_endless_loop():
    def survivors(*inputs):
        checker = Checker("halvings", halvings, inputs, {}, close)
        candidates = [*mutants(halvings), *deaf_copies(checker)]
        return [line for line, mutant in candidates if survives(checker, mutant, 2000)]

    assert {"while x >= limit:", "limit = 1"} <= set(survivors((5.0, 1), (7.0, 1)))
    assert not survivors((5.0, 1), (8.0, 2), (40.0, 1))


def test_a_median_is_not_blamed_on_the_divisor():
    path = ROOT / "chapters" / "01_overview.ipynb"
    (outliers,) = [each for each in exercises(path) if each.name == "my_outliers"]
    verdict = outliers.grade(
        lambda x, threshold: np.abs((x - np.median(x)) / x.std(ddof=1)) > threshold
    )
    assert verdict.state == "wrong" and "ddof" not in str(verdict.message)
