"""Marking: what is read, what is said, and the score."""

from dataclasses import replace
from math import log, pi, sqrt

import pytest
from playwright.sync_api import expect

from lib.course import Number, Question, right, wrong
from lib.course.quizzes.quizzes import quiz_html
from tests.browser.quiz_page import (
    CHOICE,
    FREE,
    calculation,
    results,
    scores,
    text,
    write_page,
)

READINGS = {
    0.5: ["0,5", "0.5", " ,5 ", "1/2", "1 / 2", "０．５", "0。5", "5e-1", "½", "1:2"],
    -0.5: ["-0,5", "−0.5", "– 0,5", "-1/2", "1/-2", "－１／２", "-½", "= -.5"],
    2.5: ["2 1/2", "2½", "2 ½", "5/2", "2 + 1/2", "２　１／２", "2,5/1"],
    -2.5: ["-2 1/2", "−2½"],
    0.75: ["75 %", "75%", "７５％", "≈ 0,750"],
    0.0075: ["0,75 %", "3/4 %"],
    4.5: ["4½"],
    1 / sqrt(10): ["1/√10", "1/sqrt(10)", "√10/10", "1/√(10)", "√0,1", "10^(-1/2)"],
    2 * sqrt(5): ["2√5", "2 √5", "2·√5", "2*Sqrt(5)", "√（20）", "√2√10", "2sqrt5"],
    sqrt(5) / 2: ["½√5", "(1/2)√5", "√5/2"],
    1 / (2 * sqrt(5)): ["1/(2√5)"],
    0.125: ["2^-3", "2**-3", "2⁻³", "1/2³", "1,25·10^-1", "1,25E-1"],
    -4: ["-2^2", "−2²", "1*-2^2"],
    4: ["(-2)^2", "1/¼"],
    512: ["2^3^2"],
    -1128: ["−1 128", "-1\u202f128", "-1'128", "-1.128,0", "-1,128.0"],
    376: ["1 128/3"],
    1234567: ["1.234.567", "1,234,567", "1 234 567"],
    1.414: ["1.414", "1,414"],
    2 * log(2): ["2ln(2)", "ln(4)", "ln (4)"],
    2 * pi: ["2π", "2 pi"],
}
UNREADABLE = [
    *("halb", "0,5,1", "1/0", "0.5x", "2 3", "1, 5", "1/", "√-1", "5 % 2", "1 12"),
    *("1/2√5", "log(10)", "alert(1)", "constructor", "'1'", "true", "1 ? 2 : 3", "%"),
    *("9^9^9", "1" * 101, "(1;2)", "[1]", "1 == 1", "2 3/2", "sqrt(1,2,3)", "1.2.3"),
]


@pytest.fixture
def show(visit, tmp_path):
    def page_with(*questions, graded=False, parser=True, **options):
        html = quiz_html(*questions, graded=graded)
        return visit(write_page(tmp_path, html, parser=parser), **options)

    return page_with


def try_out(question, typed):
    """Types into the first field and checks; returns the field's state."""
    question.locator("input").first.fill(typed)
    question.locator("input").first.press("Enter")
    return question.locator(".number").first.get_attribute("data-state")


def test_numbers_as_people_write_them(show):
    page = show(calculation(1))
    expected = {typed: value for value, all in READINGS.items() for typed in all}
    expected |= dict.fromkeys(UNREADABLE, "unreadable")
    read = page.evaluate("all => all.map(x => readNumber(x, {}))", list(expected))
    assert dict(zip(expected, read, strict=True)) == pytest.approx(expected)


def test_only_the_reading_on_show_is_marked(show):
    percent = Question("?", numbers=[Number("Anteil in %", 75)], solution="!")
    page = show(calculation(0.75, id="a"), percent, calculation(1024, id="b"))
    share, percent, large = page.locator(".question").all()
    for question, states in [
        (share, {"75 %": "right", "0,754": "right", "0,76": "wrong", "75": "wrong"}),
        (share, {" ": "open", "0,75 %": "wrong"}),
        (percent, {"75": "right", "0,75": "wrong", "0,75 %": "wrong", "75%": "right"}),
        (large, {"1 024": "right", "1,0240": "wrong", "1.024": "unreadable"}),
    ]:
        assert {typed: try_out(question, typed) for typed in states} == states
    expect(share.get_by_text("Gelesen als 0,0075")).to_be_visible()
    expect(percent.get_by_text("Gelesen als 75 %")).to_be_visible()
    expect(large.get_by_text("Tausender oder")).to_be_visible()
    sign = "label => getComputedStyle(label, '::after').content"
    assert large.locator("label").evaluate(sign) == '"?"'
    page.get_by_role("button", name="中文").click()
    expect(share.get_by_text("识别为 0.0075")).to_be_visible()


def test_a_share_and_its_percentage_are_told_apart_in_any_field(show):
    numbers = [Number("in %", 85.71), Number("in %", 0.3), Number("x", 0.75)]
    numbers += [Number("x", 0), Number("x", 3)]
    page = show(
        *(Question(str(at), numbers=[x], solution="!") for at, x in enumerate(numbers))
    )
    cases = [
        {"0,8571": "Als Anteil", "0,86": "Als Anteil", "0,8": None, "85,71": None},
        {"0,003": "Als Anteil", "0": None},
        {"75": "Das ist hundertmal", "70": None},
        {"0,4": None},
        {"300": None},
    ]
    for question, slips in zip(page.locator(".question").all(), cases, strict=True):
        for typed, named in slips.items():
            try_out(question, typed)
            expect(question.locator(".why")).to_contain_text([named] if named else [])


def test_a_calculation_has_no_result_until_it_is_right_or_wrong(show):
    page = show(calculation(1, 2, id="a"), calculation(1, 2, id="b"), FREE)
    page.clock.set_fixed_time(1e9)
    today, tomorrow, free = page.locator(".question").all()

    def finish(question):
        question.locator("input").last.fill("2")
        question.locator(".check").click()

    for question in (today, tomorrow):
        question.locator(".check").click()
        try_out(question, "eins")
        try_out(question, "1")
    assert page.evaluate("bookStore.keys('result/')") == []
    finish(today)
    free.locator("textarea").fill("Versuch")
    free.locator("summary").click()
    assert results(page, "free") == [0]
    free.get_by_label("eins").check()
    free.locator("textarea").fill("Muster")
    free.get_by_label("zwei").check()
    page.clock.set_fixed_time(1e9 + 24 * 3600)
    finish(tomorrow)
    logged = [results(page, name) for name in ("a", "b", "free")]
    assert logged == [[1], [1], [0.5, 1]]


def test_only_scoring_what_was_handed_in_changes_the_first_score(show):
    handed_in, copied, scored = (replace(FREE, id=name) for name in "abc")
    page = show(handed_in, copied, scored, calculation(1, id="d"), graded=True)
    handed_in, copied, scored, number = page.locator(".question").all()
    for summary in page.get_by_text("Musterantwort").all():
        summary.click()
    scored.get_by_label("Nichts davon").check()
    page.locator(".grade").click()
    number.locator("input").fill("1")
    copied.locator("textarea").fill("Muster")
    page.reload()
    for question in (handed_in, copied, scored):
        question.locator("summary").click()
        question.get_by_label("eins").check()
    for _ in range(2):
        page.locator(".grade").click()
    assert scores(page, "a") == [1, 4]
    assert [results(page, name) for name in "abcd"] == [[0.5], *[[0, 0.5]] * 2, [0, 1]]
    expect(page.locator(".score")).to_contain_text("Erste Auswertung: 1 von 7")

    # Only after a fresh start is a marking a new try.
    page.once("dialog", lambda dialog: dialog.accept())
    page.locator(".start-over").click()
    page.locator(".grade").click()
    corrects = page.evaluate("bookResults.scores('a').map(each => !!each.corrects)")
    assert corrects == [False, True, False]


def test_without_the_parser_decimals_and_fractions_still_work(show):
    page = show(calculation(0.5), parser=False)
    assert {try_out(page, typed) for typed in ("0,5", "1/2", "50 %")} == {"right"}
    assert try_out(page, "½") == "right"
    for typed in ("1/√4", "1/0"):
        assert try_out(page, typed) == "unreadable"
        expect(page.get_by_text("Gib eine Dezimalzahl oder")).to_be_visible()
    assert try_out(show(calculation(-2.5), parser=False), "-2 1/2") == "right"


def test_a_changed_answer_loses_its_verdict(show):
    page = show(calculation(1, 2))
    page.locator("input").last.fill("2")
    try_out(page, "1")
    expect(page.locator(".verdict.right")).to_be_visible()
    page.locator("input").first.fill("999")
    expect(page.locator(".verdict")).to_have_count(0)
    expect(page.locator("[data-state]")).to_have_attribute("data-value", "2")


def test_a_half_right_choice_says_that_a_tick_is_missing(show):
    page = show(CHOICE)
    boxes, explanations = page.get_by_role("checkbox"), page.locator(".why:visible")
    page.locator(".check").click()
    expect(explanations).to_have_count(0)
    boxes.nth(0).check()
    page.locator(".check").click()
    page.locator(".check").click()
    expect(page.locator(".verdict.wrong")).to_contain_text("fehlt mindestens ein Haken")
    expect(explanations).to_have_count(1)
    boxes.nth(2).check()
    expect(page.locator(".verdict")).to_have_count(0)
    page.locator(".check").click()
    expect(page.locator(".verdict.right")).to_be_visible()
    expect(explanations).to_have_count(3)
    assert results(page, "abc") == [0, 1]


def test_a_graded_quiz_judges_the_student_and_adds_up(show):
    single = Question("?", [right("ja", text("J")), wrong("nein", text("N"))])
    page = show(
        CHOICE, single, calculation(1, 2, points=3), FREE, graded=True, width=390
    )
    page.set_viewport_size({"width": 390, "height": 500})
    choice, single, numbers, free = page.locator(".question").all()
    expect(page.get_by_text("Lösung")).to_be_hidden()
    choice.locator("input").first.check()
    numbers.locator("input").first.fill("1")
    page.locator(".grade").click()

    score = page.locator(".score strong")
    expect(score).to_contain_text("Punkte: 1,5 von 7")
    expect(score).to_be_in_viewport()
    expect(choice.locator(".judgement")).to_contain_text(
        ["✓ Richtig gewählt", "✓ Richtig, das", "✗ Nicht"]
    )
    expect(single).not_to_contain_text("✓")
    earned = ["0 von 1", "0 von 1", "1,5 von 3", "0 von 2"]
    expect(page.locator(".earned")).to_contain_text(earned)
    expect(page.locator(".score a")).to_contain_text(["Auswahl", "Gewusst"])
    expect(page.locator(".score a").first).to_have_attribute("href", "choice.html")
    expect(page.get_by_text("Lösung")).to_be_visible()

    expect(page.locator(".reminder")).to_contain_text("Offen ist noch Nr. 4.")
    page.get_by_role("button", name="Hinspringen").click()
    free.get_by_label("Nichts davon").check()
    expect(page.locator(".reminder")).to_have_count(0)
    free.get_by_label("eins").check()
    expect(free.get_by_label("Nichts davon")).not_to_be_checked()
    expect(score).to_contain_text("2,5 von 7")
    assert scores(page, "abc") == [2.5]
    assert [results(page, name) for name in ("abc", "free")] == [[0], [0.5]]

    numbers.locator("input").first.fill("999")
    expect(score).to_have_count(0)
    expect(page.get_by_text("Werte noch einmal aus")).to_be_visible()
