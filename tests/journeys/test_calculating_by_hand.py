"""A student works a generated problem on paper, rounding as its text allows."""

import re

from playwright.sync_api import expect

from tests.journeys import answering
from tests.journeys.devices import PATIENCE


def test_rounded_work_is_right_and_a_slip_is_named(phone):
    page = phone.open("15_exam_practice", "?mixture=17")
    question = page.locator('.question[data-id="mixture/17"]')
    fields = question.locator(".number")
    check = question.get_by_role("button", name="Prüfen")

    # Densities and their products to four decimals, and everything else to two.
    # The variance is first taken around the old mean.
    on_paper = ["0,19", "0,65", "0,32", "0,39", "3,62", "2,61", "3,14"]
    fields.last.scroll_into_view_if_needed()
    expect(fields.last.locator("mjx-container")).to_be_visible(timeout=PATIENCE)
    phone.type(fields.first.locator("input"), on_paper[0])
    for value in on_paper[1:]:
        page.keyboard.press("Tab")
        page.keyboard.type(value)
    phone.press(check)
    expect(question.locator('.number[data-state="right"]')).to_have_count(6)
    expect(question.locator(".why:visible")).to_contain_text("alten Mittelwert")

    phone.type(fields.last.locator("input"), "2,75")
    phone.press(check)
    expect(question.locator(".verdict.right")).to_be_visible()
    expect(question).to_contain_text("Rechne mit mindestens 3 Nachkommastellen")


def test_a_student_reads_figures_in_her_language(phone):
    def picture(question):
        """The one on show, once it has loaded."""
        image = question.locator("img:visible").last
        image.scroll_into_view_if_needed()
        expect(image).not_to_have_js_property("naturalWidth", 0, timeout=PATIENCE)
        assert image.bounding_box()["width"] < 360
        return image

    page = phone.open("15_exam_practice", "?dbscan=2")
    points = answering.question(page, "dbscan/2")
    expect(picture(points)).to_have_attribute("alt", re.compile("^Nummerierte Punkte"))
    size, *others = answering.solution(points)
    answering.enter(phone, points, [str(int(size[0]) - 1), *others])
    phone.press(points.locator(".check"))
    expect(points.locator(".why:visible")).to_contain_text("Punkt selbst mitgezählt")

    ring = answering.question(page, "which-method-ring")
    phone.press(picture(ring))
    phone.press(page.locator("dialog.enlarged > button"))
    answering.choose(phone, ring, right=True)
    phone.press(ring.locator(".check"))
    expect(ring.locator(".verdict.right")).to_be_visible()
    phone.press(ring.locator(".solution > summary"))
    german = picture(ring).get_attribute("src")
    phone.press(page.locator(".language-switch button[value=zh]:visible").first)
    expect(picture(ring)).to_have_attribute("alt", re.compile("圆环"))
    assert picture(ring).get_attribute("src") != german
