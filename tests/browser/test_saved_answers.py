"""Nothing typed is lost: answers, scores, the chosen number and the exam's clock."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from lib.course import Number, Text, wrong
from lib.course.practice.pager import Series, static_html
from lib.course.quizzes import quiz_html
from lib.course.vendor import library_source
from tests.browser.quiz_page import CHOICE, FREE, A, B, C, calculation, text, write_page

SUM = calculation(1, 2, id="sum")
EXAMS = Series(
    "exam",
    lambda number: [calculation(number, id=f"exam/{number}/sum")],
    Text("Klausur"),
    Text("Neue Klausur"),
    in_site=3,
    minutes=45,
)


def values(page):
    return page.locator(".quiz :is(input, textarea)").evaluate_all(
        "all => all.map(x => x.type === 'checkbox' ? x.checked : x.value)"
    )


def test_work_survives_navigation_reload_and_a_second_tab(visit, tmp_path):
    path = write_page(tmp_path, quiz_html(CHOICE, SUM, FREE, graded=True))
    page = visit(path)
    page.get_by_label("a", exact=True).check()
    page.get_by_label("x1").fill("√4")
    page.locator("textarea").fill("<b>Text</b>")
    filled = values(page)
    page.goto(write_page(tmp_path, "", "other").as_uri())
    page.go_back()
    assert values(page) == filled
    expect(page.locator(".verdict")).to_have_count(0)

    tab = page.context.new_page()
    tab.goto(path.as_uri())
    tab.get_by_label("c", exact=True).check()
    tab.locator(".grade").click()
    expect(page.locator(".score strong")).to_contain_text("1,5 von 4")
    page.reload()
    expect(page.locator(".score strong")).to_contain_text("1,5 von 4")
    assert values(page) == values(tab) != filled
    assert len(page.evaluate("bookStore.keys('result/')")) == 2

    tab.evaluate("bookStore.erase()")
    expect(page.locator(".score")).to_have_count(0)
    assert not any(values(page))


def test_a_new_edition_never_moves_an_answer(visit, tmp_path):
    page = visit(write_page(tmp_path, quiz_html(CHOICE, SUM)))
    for label in "ab":
        page.get_by_label(label, exact=True).check()
    page.locator(".check").first.click()
    page.get_by_label("x0").fill("7")
    page.get_by_label("x1").fill("8")

    def publish(options, numbers):
        questions = replace(SUM, numbers=numbers), replace(CHOICE, options=options)
        write_page(tmp_path, quiz_html(*questions))
        page.reload()

    publish([C, B, A], [Number("reworded", 2), Number("x0", 1)])
    assert values(page) == ["8", "7", False, True, True]
    expect(page.locator(".verdict.wrong")).to_be_visible()

    publish([A, wrong("new", text("Neu")), C], [Number("other", 5), Number("x1", 2)])
    assert values(page) == ["", "8", True, False, False]
    expect(page.locator(".verdict")).to_contain_text(["überarbeitet"] * 2)


def test_odd_records_and_a_practice_round_leave_a_question_blank(visit, tmp_path):
    page = visit(write_page(tmp_path, quiz_html(SUM)))
    for record in (7, {"ticks": 1, "fields": [None, {"typed": 3}], "text": []}):
        page.evaluate("record => bookStore.set('answer/sum', record)", record)
        page.reload()
        assert values(page) == ["", ""]
    page.get_by_label("x0").fill("5")
    fresh = f"<div data-fresh>{quiz_html(SUM)}</div>"
    page.evaluate("html => document.body.insertAdjacentHTML('beforeend', html)", fresh)
    page.get_by_label("x1").last.fill("2")
    assert values(page) == ["5", "", "", "2"]
    page.reload()
    assert values(page) == ["5", ""]


@pytest.fixture
def exams(tmp_path):
    return write_page(tmp_path, static_html(EXAMS))


def expect_exam(page, number, typed):
    expect(page.locator(".pager select")).to_have_value(str(number))
    expect(page.locator(".quiz")).to_have_attribute("data-sheet", f"exam/{number}")
    expect(page.get_by_label("x0")).to_have_value(typed)


def test_each_number_keeps_its_answers_and_has_an_address(visit, exams):
    page = visit(exams)
    page.get_by_label("x0").fill("11")
    page.get_by_role("button", name="Neue Klausur").click()
    expect_exam(page, 2, "")
    expect(page.get_by_text("bleiben unter Nummer 1 erhalten")).to_be_visible()
    assert page.url.endswith("?exam=2#practice-exam")
    page.get_by_label("x0").fill("22")
    page.goto("about:blank")
    page.go_back()
    expect_exam(page, 2, "22")
    page.goto(exams.as_uri())
    expect_exam(page, 2, "22")
    page.goto(exams.as_uri() + "?exam=1")
    expect_exam(page, 1, "11")
    page.goto(exams.as_uri() + "?exam=4711")
    expect(page.get_by_text("Nummer 4711 bekommst du in JupyterLab")).to_be_visible()

    page.once("dialog", lambda dialog: dialog.dismiss())
    page.get_by_role("button", name="Antworten löschen").click()
    expect_exam(page, 1, "11")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Antworten löschen").click()
    page.reload()
    expect_exam(page, 1, "")


def test_a_number_chosen_while_the_page_loads_is_shown(visit, tmp_path):
    early = "<script>document.querySelector('.pager select').value = '3'</script>"
    expect_exam(visit(write_page(tmp_path, static_html(EXAMS) + early)), 3, "")


def test_the_clock_survives_a_reload_pauses_and_stops(visit, exams):
    page = visit(exams)
    timer = page.get_by_role("timer")

    def come_back_at(minute):
        page.clock.set_fixed_time(1e9 + 60 * minute)
        page.reload()

    come_back_at(0)
    page.get_by_label("x0").fill("1")
    come_back_at(10)
    expect(timer).to_contain_text("Noch 35:00")
    page.get_by_role("button", name="Pause").click()
    come_back_at(100)
    expect(timer).to_contain_text("Noch 35:00")
    page.get_by_role("button", name="Weiter").click()
    come_back_at(137)
    expect(timer).to_contain_text("Zeit um seit 2:00")
    page.locator(".grade").click()
    come_back_at(200)
    expect(timer).to_contain_text("Gebraucht: 47:00")
    assert page.evaluate("bookStore.get('score/exam/1')") == {
        "earned": 1,
        "possible": 1,
    }


def test_an_exam_graded_before_the_parser_came_gets_its_points(visit, tmp_path):
    exam = quiz_html(calculation(0.5, id="half"), graded=True, sheet="exam/1")
    slow = "<script>bookLibrary = () => new Promise(come => arrive = come)</script>"
    page = visit(write_page(tmp_path, slow + exam, parser=False))
    page.locator("input").fill("1/√4")
    page.locator(".grade").click()
    assert page.evaluate("bookStore.get('score/exam/1').earned") == 0
    page.add_script_tag(content=library_source("jsep"))
    page.evaluate("arrive()")
    assert page.evaluate("bookStore.get('score/exam/1').earned") == 1
