"""What `sheet` and `moodle` choose, and where they refuse to write."""

import subprocess
from dataclasses import replace

import pytest

from lib.course.practice import KINDS, exam_questions, problem, textbook_questions
from lib.course.quizzes.questions import Number, Question
from tests.publishing.exam_book import selected
from unsupervised_book.cli import main
from unsupervised_book.commands import Refusal
from unsupervised_book.exports.exams.drawing import unpublished

pytestmark = pytest.mark.usefixtures("exam_book")


@pytest.mark.parametrize(
    ("line", "ids"),
    [
        ("--chapters 3", ["pca/1"]),
        ("--chapters 1-6 --route exam", ["kmeans/1"]),
        ("--chapters 03_pca,6 --kinds em", ["pca/1", "kmeans/1", "em/1"]),
        ("--chapters 3 --quiz all", ["which", "pca/1"]),
        ("--own exams/own.yaml", ["own/1", "own/2", "own/3"]),
    ],
)
def test_options_choose_the_questions(line, ids):
    assert [each.id for each in selected(line).variant(1)] == ids


def test_the_record_repeats_a_selection_and_the_default_seed_does_not():
    line = "--kinds em --own exams/own.yaml --variants 2"
    first = selected(line)
    assert selected(line).slots != first.slots
    again = selected(first.record.split(": ")[1])
    assert again.variant(2) == first.variant(2)
    more = selected(f"--kinds min-max em --variants 3 --seed {first.seed}")
    assert of_em(more)[:2] == of_em(first)


def test_the_code_follows_what_is_asked_in_any_language(exam_book):
    line = "--own exams/own.yaml --seed 1"
    first = selected(f"{line} --language de").code
    assert selected(f"{line} --language zh").code == first
    others = [selected(f"{line} {more}").code for more in ("--seed 2", "--quiz 1")]
    own = exam_book / "exams/own.yaml"
    own.write_bytes(own.read_bytes().replace(b"0.75", b"0.25"))
    assert len({first, *others, selected(line).code}) == 4


def test_variants_have_equal_points_other_numbers_and_shuffled_options():
    selection = selected("--kinds em --own exams/own.yaml --variants 20 --seed 1")
    variants = [selection.variant(number) for number in range(1, 21)]
    assert len({sum(each.points for each in variant) for variant in variants}) == 1
    assert len({tuple(n.value for n in v[-1].numbers) for v in variants}) == 20
    assert len({tuple(o.correct for o in v[0].options) for v in variants}) == 3


@pytest.mark.parametrize("source", ["pager", "round", "exam", "textbook"])
def test_a_published_problem_is_passed_over(monkeypatch, source):
    public = {
        "pager": lambda: problem("em", 20),
        "round": lambda: problem("em", 40),
        "exam": lambda: exam_questions(5)[-1],
        "textbook": lambda: next(q for q in textbook_questions(2) if q.numbers),
    }[source]()
    reworded = replace(public, prompt="Other words", numbers=public.numbers[::-1])
    fresh = problem("em", 777)
    offered = iter([public, reworded, fresh])

    class Stream:
        pass

    generate = KINDS["em"]
    monkeypatch.setattr(
        "unsupervised_book.exports.exams.drawing.stream", lambda *_: Stream()
    )
    monkeypatch.setitem(
        KINDS, "em", lambda r: next(offered) if isinstance(r, Stream) else generate(r)
    )
    assert unpublished(["em"], 1, "seed")[0][0].prompt == fresh.prompt


def test_a_kind_with_too_few_problems_is_refused(monkeypatch):
    def tiny(rng):
        n = int(rng.integers(3))
        return Question(f"${n}+1$", numbers=[Number("Sum", n + 1)], solution="Count.")

    monkeypatch.setitem(KINDS, "tiny", tiny)
    with pytest.raises(Refusal, match="tiny gave only 0 different problems"):
        unpublished(["tiny"], 1, "seed")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "Choose questions"),
        ("--kinds pcb", "no kind pcb. It has: "),
        ("--chapters 4", "no chapter 4"),
        ("--chapters 3 --route exam", "no generated problems"),
        ("--quiz 2", "has 1 questions, not 2"),
        ("--kinds em --language xx", "no language xx"),
        ("--kinds em --output _build/html/exam", "could be published"),
        ("--own chapters/own.yaml", "could be published"),
        ("--kinds em --output exams", "not an empty folder"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(exam_book, line, message):
    with pytest.raises(SystemExit, match=message):
        main(["moodle", *line.split()])
    assert not list(exam_book.rglob("*.xml"))


def test_each_run_has_a_new_folder_and_git_sees_nothing(exam_book):
    for _ in range(2):
        main(["moodle", "--own", "exams/own.yaml", "--language", "zh"])
    assert len(list(exam_book.glob("exams/moodle-[12]/moodle-zh.xml"))) == 2
    subprocess.run(["git", "init", "-q"], check=True)
    offered = subprocess.check_output(["git", "status", "--short", "-uall"], text=True)
    assert "_toc.yml" in offered
    assert "exams" not in offered


def of_em(selection):
    return next(slot.versions for slot in selection.slots if slot.source == "em")
