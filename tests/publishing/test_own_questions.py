"""A lecturer's file of questions is read as meant, or refused with its line."""

import pytest

from lib._support.languages import resolve
from lib.course.quizzes.questions import Number
from tests.publishing.exam_book import asked, calculation, selected, with_own
from unsupervised_book.commands import Refusal

pytestmark = pytest.mark.usefixtures("exam_book")


def prompted(text):
    return f"- solution: b\n  criteria: [c]\n  prompt: |\n    {text}\n"


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("−0,5", -0.5),
        ("1.414", 1.414),
        ("0.250", 0.25),
        ("1.5000", 1.5),
        ("6.022e23", 6.022e23),
        ("0.33333333333333333333", 1 / 3),
    ],
)
def test_a_value_is_read_as_a_person_writes_it(written, value):
    assert asked(with_own(calculation(written)))[0].numbers == [Number("no", value)]


@pytest.mark.parametrize(
    ("written", "right", "wrong", "decimals"),
    [
        ("0.004", 0.004, 0, None),
        ("-0.00437", -0.0044, -0.004, 4),
        ("0.0833", 0.083, 0.09, 3),
        ("0.6667", 0.67, 0.66, 2),
        ("0", 0, 0.01, 2),
        ("0.33333\n    tolerance: 0.0001", 0.3333, 0.333, 4),
        ("0.125\n    tolerance: 0", 0.125, 0.13, 3),
    ],
)
def test_the_tolerance_fits_the_value_and_the_label_asks_for_enough(
    written, right, wrong, decimals
):
    (number,) = asked(with_own(calculation(written)))[0].numbers
    assert abs(right - number.value) <= number.tolerance < abs(wrong - number.value)
    label = "no" if decimals == 2 else f"no (auf {decimals or 4} Nachkommastellen)"
    assert resolve(number.label, "de") == label


@pytest.mark.parametrize(
    "text",
    [
        "a < b, und b > c",
        "a<b und c>d",
        "$a<b>c$ und $n![x](y)$",
        "List<int> und <x, y>",
        r"3 \$ und 2 \$, 2 * 3 * 4, $2*3*4$ und *nicht* $ a + b $ oder $2 ab c$",
        "`<img src=a.png>` und &lt;b&gt;",
    ],
)
def test_what_only_resembles_html_stays(text):
    assert asked(with_own(prompted(text)))[0].prompt == text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no questions"),
        ("prompt: a", "line 1: Expected a list"),
        ("- prompt: a: b", "line 1: This is not valid YAML.*single quotes"),
        ("- prompt: a\n  solutoin: b", "line 2: 'solutoin' is none of"),
        ("- prompt: a\n  prompt: b", "line 2: A second 'prompt'"),
        ("- prompt:\xa0a\n  solution: b", "line 1: .*space in place of U.00A0"),
        ("- prompt: a\n  solution：b\n  points: 1", "line 2: .*colon"),
        ("- prompt: a", "exactly one of"),
        ("- prompt: {zh: a}", "No text in the language de"),
        ('- prompt: "$\\beta$"', "swallow a backslash"),
        ("- prompt: point #3", "drops all from the #"),
        ("- prompt: a\n  options: [{text: a}, {text: b}]", "one option must be right"),
        (calculation("half"), "line 5: Write a number"),
        (calculation("1,250"), r"line 5: .*1250 or as 1\.25\?"),
        (calculation("-12.000"), r"-12000 or as -12\?"),
        (calculation("1.024") + calculation("0,5"), r"1024 or as 1\.0240\?"),
        (calculation("1.024") + prompted("$2^{10}=1024$"), "1024 or as"),
        (calculation(2**64), "cannot be marked exactly"),
        (prompted('Siehe <img src="a.png">'), "line 3: .*HTML or a picture: <img"),
        (prompted("<table><tr><td>1"), "HTML"),
        (prompted("Es kostet 3 $ und 2 $."), "would be a formula"),
        (prompted("It costs $3 or $2."), "would be a formula"),
        (prompted("Es gilt 2*3*4 = 24"), "would start italics"),
        (prompted("x<sup>2</sup>"), "HTML"),
        (prompted("a<BR/>b"), "HTML"),
        (prompted("a <!-- it is 4 -->"), "HTML"),
        (prompted("![Plot](my plot.png)"), "picture"),
        (prompted("![Plot][a]\n\n    [a]: plot.png"), "picture"),
    ],
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(Refusal, match=message):
        with_own(text)


@pytest.mark.parametrize(
    ("option", "is_last"),
    [
        ("text: Weiß nicht, last: true", True),
        ("text: None of the above", True),
        ("text: {de: Nichts, zh: 以上都不对}", True),
        ("text: Keine der genannten, last: false", False),
        ("text: Keine der Aussagen ist richtig.", True),
        ("text: Beide Antworten sind falsch", True),
        ("text: Keine der Achsen", False),
    ],
)
def test_an_option_can_stay_last(option, is_last):
    options = f"[{{{option}, correct: yes}}, {{text: a}}, {{text: b}}]"
    selection = with_own(f"- prompt: a\n  options: {options}")
    orders = [selection.variant(number)[0].options for number in range(1, 13)]
    assert all(order[-1].correct for order in orders) == is_last
    assert {"a", "b"} <= {order[0].text for order in orders}


def test_a_question_without_english_shows_its_german(exam_book):
    (exam_book / "own.yaml").write_text(
        "- prompt: {de: Wieso, zh: 为何}\n  solution: {de: Darum, en: Because}\n"
        "  criteria: [x]\n",
        encoding="utf-8-sig",
    )
    (question,) = asked(selected("--own own.yaml --language en"))
    assert (question.prompt, question.solution) == ("[in German] Wieso", "Because")
