"""What tests/journeys/test_reading.py leaves out: keys, a bad network, and pairs."""

import re

import pytest
from playwright.sync_api import expect

from lib._support.languages import languages
from lib.course.assets import ASSETS
from lib.course.lab.switch_markup import language_switch
from tests.browser.seeing import loaded_source
from tests.browser.switching import choose
from tests.foreign_words import strays

PCA = "chapters/03_pca.html"
SHORT = "chapters/16_your_data.html"  # loads in a fraction of the time


@pytest.mark.parametrize(
    ("locale", "stored", "shown"),
    [
        ("de-AT", "", ["de"]),
        ("zh-CN", "", ["zh"]),
        ("fr", "", ["en"]),
        ("en-GB", "de", ["de"]),
        ("en-GB", "both", ["de", "zh"]),  # as an earlier edition stored it
        ("en-GB", "nonsense", ["en"]),
    ],
)
def test_a_visit_follows_the_stored_choice_or_else_the_browser(
    visit, tmp_path, locale, stored, shown
):
    file = tmp_path / "switch.html"
    file.write_text(
        f"<script>localStorage.setItem('book-language', '{stored}')</script>"
        f'<script src="{(ASSETS / "language.js").as_uri()}"></script>'
        + language_switch(languages()),
        encoding="utf-8",
    )
    assert visit(file, locale=locale).evaluate("bookLanguage.shown()") == shown


def test_any_two_languages_stand_side_by_side_or_stacked(visit, site):
    page = visit(site / SHORT)
    waiting = page.locator('body [lang="en"] .math:not(:has(mjx-container))')
    assert waiting.count() == page.locator('body [lang="en"] .math').count() > 0
    for choice, codes in [("both", "de zh"), ("de+en", "de en"), ("zh+en", "zh en")]:
        choose(page, choice)
        sides = page.locator(".goals > div:visible").all()
        assert [side.get_attribute("lang") for side in sides] == codes.split()
        for width, stacked in [(390, True), (1400, False)]:
            page.set_viewport_size({"width": width, "height": 900})
            one, two = (side.bounding_box() for side in sides)
            assert (two["y"] > one["y"], two["x"] > one["x"]) == (stacked, not stacked)
    assert waiting.count() == 0  # typeset only once their language is shown
    page.reload()
    expect(page.locator(".language-switch select")).to_have_value("zh+en")
    expect(page).to_have_title("你的数据 / Your data")


def test_pictures_and_code_of_a_chapter_under_a_sub_path(visit, hosted):
    """One test, since loading the chapter takes longer than all of its checks."""
    page = visit(f"{hosted}/chapters/00_start.html", width=390)
    statuses = set()
    page.on("response", lambda response: statuses.add(response.status))
    page.locator(".primary-toggle:visible").click()
    page.locator('dialog a[href="03_pca.html"]').click()
    page.locator("div.math").first.scroll_into_view_if_needed()
    expect(page.locator("mjx-container").first).to_be_attached()
    each_control_of_an_explorer_picks_its_picture(page)
    a_picture_opens_enlarged_by_keyboard(page)
    assert max(statuses) < 400
    a_late_and_a_failed_picture_are_named_and_retried(page)
    only_the_chosen_languages_pictures_load(page)
    unfolded_code_follows_the_switch(page)


def each_control_of_an_explorer_picks_its_picture(page):
    explorer = page.locator(".explorer").nth(1)
    image, slider = explorer.locator("img:visible"), explorer.locator("[type=range]")
    seen = [loaded_source(image)]
    slider.press("ArrowRight")
    expect(explorer.locator("output")).to_have_text("1")
    seen.append(loaded_source(image))
    explorer.get_by_label("Vancouver").click()
    seen.append(loaded_source(image))
    assert len(set(seen)) == 3
    explorer.get_by_label("Resolute").click()
    slider.press("Home")
    assert loaded_source(image) == seen[0]


def a_picture_opens_enlarged_by_keyboard(page):
    frame = page.locator(".explorer img:visible").first
    frame.press("Enter")
    enlarged = page.locator("dialog.enlarged img")
    assert loaded_source(enlarged).endswith(loaded_source(frame)[2:])
    page.keyboard.press("ArrowRight")
    page.wait_for_function("document.querySelector('.enlarged > div').scrollLeft > 0")
    page.keyboard.press("Escape")
    expect(frame).to_be_focused()
    expect(page).to_have_url(re.compile(PCA))


def a_late_and_a_failed_picture_are_named_and_retried(page):
    explorer = page.locator(".explorer").first
    image, status = explorer.locator("img:visible"), explorer.locator(".notice p")
    stalled = []
    page.route("**/*.webp", lambda route: stalled.append(route))
    explorer.locator("[type=range]").press("End")
    expect(status).to_have_text("Bild wird geladen …", use_inner_text=True)
    expect(image).to_have_css("opacity", "0")
    while stalled:
        stalled.pop().abort()
    expect(status).to_have_text("Das Bild ließ sich nicht laden.", use_inner_text=True)
    expect(image).to_have_css("opacity", "0")
    page.unroute("**/*.webp")
    explorer.get_by_role("button", name="Erneut versuchen").click()
    expect(image).to_have_css("opacity", "1")
    expect(status).to_be_hidden()
    assert image.evaluate("image => image.naturalWidth") > 0


def only_the_chosen_languages_pictures_load(page):
    loaded_source(page.locator('.figure img[lang="de"]').first)
    widths = "images => images.map(image => image.naturalWidth)"
    chinese = page.locator('article img[lang="zh"]')
    assert set(chinese.evaluate_all(widths)) == {0}
    choose(page, "zh")
    loaded_source(chinese.first)


def unfolded_code_follows_the_switch(page):
    cell = page.locator(".tag_hide-input", has_text="plot_curves(ax, X,").first
    cell.locator("summary").click()
    for choice, code in [
        ("de", 'Text("Stationen")'),
        ("zh", 'Text("气象站")'),
        ("both", 'Text("Stationen", "气象站")'),
        ("en", 'Text("Stations")'),
        ("zh+en", 'Text("气象站")'),
    ]:
        choose(page, choice)
        expect(cell.locator("pre:visible")).to_contain_text(code)


def test_the_language_check_finds_text_attributes_and_labels(site):
    html = (site / PCA).read_text("utf-8").replace('<img lang="de"', "<img")
    html += '<p hidden>Kovarianzmatrix</p><img alt="Eigenwerte">'
    assert {"Kovarianzmatrix", "Eigenwerte", "Stationen"} <= set(
        strays(html, "zh", site)
    )
    assert "方差" in strays(html + "<p>方差</p>", "de", site)
    found = strays(html + "<p>方差 [in German]</p>", "en", site)
    assert {"方差", "Kovarianzmatrix", "[in German]"} <= set(found)
