"""The static site in a real browser, from file:// unless a test says otherwise."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.switching import choose
from tests.foreign_words import strays

PCA = "chapters/03_pca.html"
SHORT = "chapters/16_your_data.html"  # loads in a fraction of the time


def loaded_source(image):
    image.scroll_into_view_if_needed()
    image.evaluate("image => image.decode()")
    return image.get_attribute("src")


def test_the_switch_covers_the_page_and_is_remembered(visit, site):
    page = visit(site / PCA)
    body = page.locator("body")
    expect(body).to_contain_text("88,0 %", use_inner_text=True)
    page.get_by_role("button", name="中文").click()
    page.reload()
    for text in ["88.0%", "目录", "显示代码", "下一章", "检查", "课程内容", "导读"]:
        expect(body).to_contain_text(text, use_inner_text=True)
    german = re.compile("Hauptkomponenten|Inhalt|Code anzeigen|Prüfen|Search|Vorlesung")
    expect(body).not_to_contain_text(german, use_inner_text=True)
    expect(page).to_have_title("主成分分析")
    assert "气象站" in page.locator("article img:visible").first.get_attribute("alt")


@pytest.mark.parametrize(
    ("locale", "language"),
    [("de-AT", "de"), ("zh-CN", "zh"), ("en-GB", "en"), ("fr", "en")],
)
def test_the_first_visit_follows_the_browser(visit, site, locale, language):
    page = visit(site / SHORT, locale=locale)
    expect(page.locator("html")).to_have_attribute("data-language", language)


@pytest.mark.parametrize(("width", "stacked"), [(1400, False), (390, True)])
def test_any_two_languages_stand_side_by_side_or_stacked(visit, site, width, stacked):
    page = visit(site / SHORT, width=width)
    for choice, codes in [("both", "de zh"), ("de+en", "de en"), ("zh+en", "zh en")]:
        choose(page, choice)
        sides = page.locator(".goals > div:visible").all()
        assert [side.get_attribute("lang") for side in sides] == codes.split()
        one, two = (side.bounding_box() for side in sides)
        assert (two["y"] > one["y"], two["x"] > one["x"]) == (stacked, not stacked)
    page.reload()
    expect(page.locator(".language-switch select")).to_have_value("zh+en")
    expect(page).to_have_title("你的数据 / Your data")


@pytest.mark.parametrize(
    ("stored", "shown"), [("de", ["de"]), ("both", ["de", "zh"]), ("nonsense", ["en"])]
)
def test_the_choice_of_an_earlier_edition_stays_valid(visit, site, stored, shown):
    page = visit(site / SHORT, locale="en-GB")
    page.evaluate("choice => localStorage.setItem('book-language', choice)", stored)
    page.reload()
    assert page.evaluate("bookLanguage.shown()") == shown


def test_the_phone_menu_leads_to_the_start_page(visit, site):
    page = visit(site / SHORT, width=390)
    page.locator(".primary-toggle:visible").click()
    page.locator("dialog .bd-sidenav a").first.click()
    expect(page).to_have_url(re.compile("00_start.html"))


def test_an_explorer_follows_keyboard_and_touch(visit, site):
    page = visit(site / PCA, width=390, has_touch=True)
    explorer = page.locator(".explorer").nth(1)
    image, slider = explorer.locator("img:visible"), explorer.get_by_role("slider")
    seen = [loaded_source(image)]
    slider.press("ArrowRight")
    expect(explorer.locator("output")).to_have_text("1")
    seen.append(loaded_source(image))
    explorer.get_by_label("Vancouver").tap()
    seen.append(loaded_source(image))
    slider.tap()
    seen.append(loaded_source(image))
    assert len(set(seen)) == 4
    explorer.get_by_label("Resolute").tap()
    slider.press("Home")
    assert loaded_source(image) == seen[0]


def test_an_explorer_shows_a_late_and_a_failed_picture_and_retries(visit, hosted):
    page = visit(f"{hosted}/{PCA}", width=390)
    explorer = page.locator(".explorer").first
    image, status = explorer.locator("img:visible"), explorer.locator(".notice p")
    loaded_source(image)
    stalled = []
    page.route("**/*.webp", lambda route: stalled.append(route))
    explorer.get_by_role("slider").press("End")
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


def test_the_phones_contents_close_on_the_section_and_lead_back_up(visit, site):
    page = visit(site / PCA, width=320, has_touch=True)
    contents = page.locator("#pst-secondary-sidebar-modal")
    page.locator(".secondary-toggle:visible").tap()
    link = contents.locator(".toc-h2 > a").nth(4)
    heading = page.locator(f'[id="{link.get_attribute("href")[1:]}"] > h2')
    link.tap()
    expect(contents).to_be_hidden()
    expect(heading).to_be_in_viewport(ratio=1)
    page.mouse.wheel(0, -200)  # when the theme would float its button
    expect(heading).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Nach oben")).to_be_hidden()
    page.locator(".secondary-toggle:visible").tap()
    contents.get_by_role("button", name="Nach oben").tap()
    expect(page.locator("article h1")).to_be_in_viewport()


def test_the_glossary_is_filtered_by_a_term_in_any_language(visit, site):
    page = visit(site / "chapters/17_reference.html", width=390)
    field, terms = page.get_by_label("Begriffe filtern"), page.locator("dt > a:visible")
    total = terms.count()
    for typed, term in [
        ("UEBERANPASS", "Überanpassung"),
        ("协方差矩阵", "Kovarianzmatrix"),
        (" matrix covariance", "Kovarianzmatrix"),
    ]:
        field.fill(typed)
        expect(terms).to_have_text([term])
        expect(page.locator(".glossary dd:visible")).to_have_count(1)
    expect(page.locator(".no-term")).to_be_hidden()
    field.fill("Apfelkuchen")
    expect(page.get_by_text("Kein Begriff passt dazu.")).to_be_visible()
    field.fill("")
    expect(terms).to_have_count(total)


def test_only_the_chosen_languages_pictures_load(visit, site):
    page = visit(site / PCA)
    page.get_by_role("slider").first.press("End")
    for image in page.locator("article img:visible").all():
        loaded_source(image)
    widths = "images => images.map(image => image.naturalWidth)"
    chinese = page.locator('article img[lang="zh"]')
    assert set(chinese.evaluate_all(widths)) == {0}
    page.get_by_role("button", name="中文").click()
    loaded_source(chinese.first)


def test_formulas_are_typeset_when_their_language_is_shown(visit, site):
    page = visit(site / SHORT)
    waiting = page.locator('body [lang="en"] .math:not(:has(mjx-container))')
    assert waiting.count() == page.locator('body [lang="en"] .math').count() > 0
    choose(page, "en")
    assert waiting.count() == 0


def test_unfolded_code_follows_the_switch(visit, site):
    page = visit(site / PCA)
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


def test_a_picture_opens_enlarged_by_tap_and_by_keyboard(visit, site):
    page = visit(site / PCA, width=390, has_touch=True)
    figure = page.locator(".figure img:visible").first
    view = page.get_by_role("dialog", name="Vergrößerte Abbildung")
    figure.tap()
    assert loaded_source(view.locator("img")).endswith(loaded_source(figure)[2:])
    assert view.locator("img").bounding_box()["width"] > 2 * 390
    page.keyboard.press("ArrowRight")
    page.wait_for_function("document.querySelector('.enlarged > div').scrollLeft > 0")
    view.get_by_role("button", name="Schließen").tap()
    expect(view).to_be_hidden()

    explorer = page.locator(".explorer").first
    explorer.get_by_role("slider").press("End")
    frame = explorer.locator("img:visible")
    frame.press("Enter")
    assert loaded_source(view.locator("img")).endswith(loaded_source(frame)[2:])
    page.keyboard.press("Escape")
    expect(frame).to_be_focused()
    expect(page).to_have_url(re.compile(PCA))


def test_the_language_check_finds_text_attributes_and_labels(site):
    html = (site / PCA).read_text("utf-8").replace('<img lang="de"', "<img")
    html += '<p hidden>Kovarianzmatrix</p><img alt="Eigenwerte">'
    assert {"Kovarianzmatrix", "Eigenwerte", "Stationen"} <= set(
        strays(html, "zh", site)
    )
    assert "方差" in strays(html + "<p>方差</p>", "de", site)
    found = strays(html + "<p>方差 [in German]</p>", "en", site)
    assert {"方差", "Kovarianzmatrix", "[in German]"} <= set(found)


def test_a_paper_exercise_names_the_mistake(visit, site):
    question = visit(site / PCA).locator(".question").first
    field = question.get_by_label("Varianz des ersten Merkmals")
    field.fill("2")
    field.press("Enter")
    expect(question.get_by_text("Du hast durch")).to_be_visible()
    # The answer and its verdict are the same in another language, after a reload too.
    choose(question.page, "en")
    question.page.reload()
    expect(question.get_by_label("Variance of the first feature")).to_have_value("2")
    expect(question.get_by_text("You divided by").first).to_be_visible()


def test_the_site_works_under_a_sub_path(visit, hosted):
    page = visit(f"{hosted}/chapters/00_start.html")
    statuses = set()
    page.on("response", lambda response: statuses.add(response.status))
    page.locator('.bd-sidenav a[href="03_pca.html"]').click()
    explorer = page.locator(".explorer").first
    explorer.get_by_role("slider").press("End")
    loaded_source(explorer.locator("img:visible"))
    expect(page.locator("mjx-container").first).to_be_attached()
    assert max(statuses) < 400
