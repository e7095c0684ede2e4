"""Opening the book on a phone: what loads, where links land, what meets the eye."""

import gzip
import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.journeys.devices import PATIENCE, PHONE

RAW_ON_SCREEN = """() => [...document.querySelectorAll(".math")].filter(math => {
  const {top, bottom} = math.getBoundingClientRect();
  return math.checkVisibility() && bottom > 0 && top < innerHeight
    && !math.querySelector("mjx-container");
}).length"""
# Safari does not keep the place when something above it changes its height.
LIKE_SAFARI = """document.addEventListener("DOMContentLoaded",
  () => document.documentElement.style.overflowAnchor = "none")"""


def settle(page):
    page.wait_for_function(f"({RAW_ON_SCREEN})() === 0")
    page.wait_for_timeout(300)


@pytest.mark.parametrize("chapter", ["13_em", "15_exam_practice", "17_reference"])
def test_a_first_visit_to_a_heavy_page_loads_at_most_0_7_mb(phone, chapter):
    responses = []
    phone.page.on("response", lambda response: responses.append(response))
    page = phone.open(chapter)
    page.wait_for_load_state("networkidle")
    assert sum(len(gzip.compress(each.body(), 6)) for each in responses) <= 700_000
    assert not [each.url for each in responses if "fontawesome" in each.url]
    assert page.locator("mjx-container").count() < page.locator(".math").count() / 20


def test_links_land_and_formulas_are_there_when_one_looks(phone):
    phone.browser.add_init_script(LIKE_SAFARI)
    page = phone.open("13_em", "#em-mixture")
    heading = page.locator("#em-mixture + h3")
    settle(page)
    assert 0 < heading.bounding_box()["y"] < 150

    phone.press(page.locator(".secondary-toggle:visible"))
    link = page.locator("dialog[open] a.nav-link:visible").nth(3)
    heading = page.locator(link.get_attribute("href")).locator("h2, h3").first
    phone.press(link)
    settle(page)
    landed = heading.bounding_box()["y"]
    assert 0 < landed < 150
    # Going back up, the text moves by what was scrolled and no more.
    page.mouse.move(180, 400)
    page.mouse.wheel(0, -400)
    settle(page)
    assert heading.bounding_box()["y"] == pytest.approx(landed + 400, abs=3)

    # A screen reader gets MathML, and Tab does not stop at it.
    expect(page.locator("mjx-container:visible math").first).to_be_attached()
    expect(page.locator("mjx-container[tabindex]")).to_have_count(0)
    phone.press(page.get_by_role("button", name="中文"))
    settle(page)
    expect(page.locator("[lang=zh] mjx-container").first).to_be_attached()


def test_a_page_printed_unread_from_a_file_has_its_formulas(device, site):
    page = device(site.as_uri(), color_scheme="dark", **PHONE).open("06_kmeans")
    theme = "document.documentElement.dataset.theme"
    page.evaluate(f"addEventListener('beforeprint', () => (window.onPaper = {theme}))")
    pages = PdfReader(io.BytesIO(page.pdf())).pages
    assert page.evaluate(f"[onPaper, {theme}]") == ["light", "dark"]
    text = "".join(each.extract_text() for each in pages)
    assert "∑" in text and "\\(" not in text and "\\[" not in text


def test_the_start_page_opens_on_one_screen_and_leads_in(phone):
    requests = []
    phone.page.on("request", lambda request: requests.append(request.url))
    page = phone.open("00_start")
    picture, way_in = page.locator(".opening > svg"), page.locator(".way-in:visible")
    for part in (page.locator(".lead"), picture, way_in):
        expect(part).to_be_in_viewport(ratio=1)
    assert not [url for url in requests if "mathjax" in url]

    def moves():
        before = picture.screenshot()
        page.wait_for_timeout(1500)
        return picture.screenshot() != before

    assert moves() or moves()  # it rests on its result for a moment
    phone.press(page.get_by_role("button", name="Bewegung anhalten"))
    assert not moves()
    phone.press(page.get_by_role("button", name="Die Klausur zu EKI09"))
    phone.press(way_in)
    expect(page.locator("article h1")).to_contain_text("Überblick")


def test_code_waits_at_a_figures_corner_and_the_imports_nowhere(phone):
    page = phone.open("06_kmeans")
    expect(page.locator(".tag_setup summary")).to_have_count(0)
    cell = page.locator(".tag_hide-input:has(.figure)").first
    control, figure = cell.locator("summary"), cell.locator("img:visible")
    small, large = control.bounding_box(), figure.bounding_box()
    assert small["width"] < large["width"] / 3 and small["height"] >= 24
    assert small["x"] > large["width"] / 2 and abs(large["y"] - small["y"]) < 45
    phone.press(control)
    expect(cell.locator("pre:visible")).to_contain_text("plt.subplots")


def test_further_problems_that_do_not_arrive_can_be_asked_for_again(phone):
    page = phone.open("15_exam_practice")
    practice = page.locator("#practice-pca")
    phone.browser.set_offline(True)
    phone.press(practice.get_by_role("button", name="Neue Aufgabe"))
    expect(practice.locator(".pager-note")).to_contain_text("nicht laden")
    expect(practice.locator("select")).to_have_value("1")
    phone.browser.set_offline(False)
    phone.press(practice.get_by_role("button", name="Neue Aufgabe"))
    sheet = practice.locator(".quiz")
    expect(sheet).to_have_attribute("data-sheet", "pca/2", timeout=PATIENCE)
