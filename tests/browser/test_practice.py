"""The pager in the built site, and exam practice and the mini-test in JupyterLab."""

import re

from playwright.sync_api import expect

from lib.course.practice import KINDS, exam_questions, problem
from tests.browser.lab import run_all

PRACTICE = "chapters/15_exam_practice.html"
SLOW = 30_000
STORED_NAMES = "Object.keys(localStorage).join()"


def pager_of(page, kind):
    return page.locator(".practice").nth(list(KINDS).index(kind))


def wait_for(sheet, question):
    """Until the sheet shows the question, with every formula typeset."""
    fields = sheet.locator(".number")
    for at, number in enumerate(question.numbers):
        value = f"{number.value:.10g}"
        expect(fields.nth(at)).to_have_attribute("data-value", value, timeout=SLOW)
    # The hidden languages wait until they are shown.
    sheet.page.evaluate("window.bookFormulas?.typesetAll()")
    waiting = ".math:not(:has(mjx-container), [lang=zh] *, [lang=en] *)"
    expect(sheet.locator(waiting)).to_have_count(0, timeout=SLOW)
    expect(sheet.locator("mjx-merror")).to_have_count(0)


def fill(sheet, question):
    fields = sheet.locator(".number input").all()
    for field, number in zip(fields, question.numbers, strict=True):
        field.fill(f"{number.value:.4f}".replace(".", ","))


def solve(sheet, question):
    wait_for(sheet, question)
    fill(sheet, question)
    mistake = next(iter(question.numbers[0].mistakes))
    sheet.locator(".number input").first.fill(str(mistake))
    sheet.get_by_role("button", name="Prüfen").click()
    expect(sheet.locator(".why:visible")).to_have_count(1)
    fill(sheet, question)
    sheet.get_by_role("button", name="Prüfen").click()
    expect(sheet.locator(".verdict.right")).to_be_visible()


def test_the_page_is_light(site):
    assert (site / PRACTICE).stat().st_size < 1_200_000


def test_the_pager_shows_typesets_and_marks_another_problem(visit, site):
    page = visit(site / PRACTICE, width=390)
    pager = pager_of(page, "pca")
    pager.get_by_role("button", name="Neue Aufgabe").click()
    solve(pager, problem("pca", 2))
    pager.locator(".number input").first.fill("√16")
    expect(pager.locator(".reading").first).to_contain_text("Gelesen als 4")
    pager.get_by_role("combobox").select_option("20")
    solve(pager, problem("pca", 20))
    pager.get_by_role("button", name="Neue Aufgabe").click()
    wait_for(pager, problem("pca", 1))
    expect(pager.locator(".question")).to_have_count(1)
    expect(pager.locator(".number input").first).to_be_empty()


def test_jupyterlab_makes_problems_beyond_those_of_the_site(visit, address):
    page = visit(address("chapters/15_exam_practice.ipynb"))
    run_all(page)
    expect(page.locator(".practice")).to_have_count(2, timeout=3 * SLOW)
    pager, exam = page.locator(".practice").all()
    pager.get_by_role("spinbutton").fill("4711")
    pager.get_by_role("spinbutton").press("Enter")
    wait_for(pager, problem("pca", 4711))
    pager.get_by_role("button", name="Neue Aufgabe").click()
    solve(pager, problem("pca", 4712))
    pager.locator(".number input").first.fill("√16")
    expect(pager.locator(".reading").first).to_contain_text("Gelesen als 4")

    exam.get_by_role("button", name="Neue Klausur").click()
    wait_for(exam.locator(".question").last, exam_questions(2)[-1])
    exam.get_by_role("button", name="Auswerten").click()
    expect(exam.locator(".score strong")).to_contain_text("0 von 45")
    # The served folder tells two courses' work apart.
    assert re.search(r" lab:\S*book\d+ answer/", page.evaluate(STORED_NAMES))

    page.reload()
    run_all(page)
    wait_for(pager, problem("pca", 4712))
    expect(pager.locator(".number input").first).to_have_value("√16")
    expect(exam.locator(".score strong")).to_contain_text("0 von 45", timeout=SLOW)
    exam.locator(".to-reread a").first.click()
    expect(page.get_by_role("tab", name="01_overview")).to_be_visible(timeout=SLOW)
