"""What must hold on each page, in every language and colour scheme."""

import re
from pprint import pformat

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.book.notebooks import LANGUAGES, NOTEBOOKS
from tests.browser.seeing import cut_off
from tests.browser.switching import choose
from tests.foreign_words import strays

every_page = pytest.mark.parametrize("name", [*(p.stem for p in NOTEBOOKS), "api"])
UNFOLD = """() => {
  for (const fold of document.querySelectorAll("article details")) fold.open = true;
  for (const part of document.querySelectorAll(".quiz :is(.why, .solution)")) {
    part.style.display = part.matches("details") ? "block" : "";
  }
}"""
# Text that is still fading in would have too little contrast.
SETTLE = "document.getAnimations().forEach(animation => animation.finish())"
OURS = {"include": [["article"], [".language-switch"], [".prev-next-area"]]}
OURS["exclude"] = [["mjx-container"]]
# The thousands of glyphs that MathJax adds slow every check. Formulas keep their size.
HOLLOW = """[...document.querySelectorAll('mjx-math:not(:empty)')]
  .filter(math => !math.querySelector("mjx-merror, mjx-mtext[style*='color: red']"))
  .map(math => [math, math.getBoundingClientRect()])
  .forEach(([math, {width, height}]) => {
    math.replaceChildren();
    math.nextElementSibling?.remove();
    math.style.cssText = `width: ${width}px; height: ${height}px`;
  })"""
# axe passes over what is hidden, but first copies the whole page.
DROP_HIDDEN = """document.querySelectorAll(`.together, .alone:not([lang=de]),
  body [lang=zh], .by-zh`).forEach(element => element.remove())"""
# Contrast costs axe a minute a page, so it gets one text of each look.
MARK_EACH_LOOK = """() => {
  const ground = (element) => {
    if (!element) return "";
    const {backgroundColor: color, opacity} = getComputedStyle(element);
    const isClear = color === "rgba(0, 0, 0, 0)" && opacity === "1";
    return (isClear ? "" : color + opacity) + ground(element.parentElement);
  };
  const seen = new Set();
  const ours = ":is(article, .language-switch, .prev-next-area) *";
  for (const element of document.querySelectorAll(ours)) {
    element.removeAttribute("data-look");
    const hasWords = [...element.childNodes].some(
      (node) => node.nodeType === Node.TEXT_NODE && /[\\p{L}\\p{N}]/u.test(node.data));
    if (!hasWords || !element.checkVisibility()) continue;
    const {color, fontSize, fontWeight} = getComputedStyle(element);
    const look = [color, fontSize, fontWeight, ground(element)].join();
    element.toggleAttribute("data-look", !seen.has(look));
    seen.add(look);
  }
}"""
# It still reads the whole page, so the passages without such a text step out of it.
SET_ASIDE = """() => {
  const plain = "article section > :not(section, [data-look], :has([data-look]))";
  const pairs = [...document.querySelectorAll(plain)].map(part => [part, new Text()]);
  for (const [part, gap] of pairs) part.replaceWith(gap);
  return {undo: () => pairs.forEach(([part, gap]) => gap.replaceWith(part))};
}"""
LOOKS = {"include": [["[data-look]"]]}
CONTRAST = {"runOnly": ["color-contrast"]}
BUT_CONTRAST = {"rules": {"color-contrast": {"enabled": False}}}
WIDTHS = """[...document.querySelectorAll('html, .bd-article-container')]
  .map(element => element.scrollWidth)"""
PHONE = 320
MARKED = ", ".join(f'[lang="{code}"]' for code in LANGUAGES)
CLIPPED = """[...document.querySelectorAll(`.bd-header-article :is(button, select),
    .prev-next-area :is(a, p),
    article pre:not(.output.stream *, .output.text_plain *)`)]
  .filter(element => element.checkVisibility())
  .filter(element => element.scrollWidth > element.clientWidth + 1
    || element.getBoundingClientRect().right > innerWidth)
  .map(element => element.outerHTML.slice(0, 150))"""
OFF_CENTRE = """[...document.querySelectorAll('.output > .pictures img')]
  .filter(image => image.checkVisibility())
  .filter(image => {
    const [box, cell] = [image, image.closest('.cell_output')]
      .map(element => element.getBoundingClientRect());
    return Math.abs(box.left + box.right - cell.left - cell.right) > 2;
  }).map(image => image.alt.slice(0, 60))"""
# The menu is laid out even while it is closed.
SPLIT_WORDS = """[...document.querySelectorAll(
    ':is(.bd-sidenav a, article :is(h1, h2, h3)) [lang=de]')]
  .flatMap(title => [...title.childNodes].filter(node => node instanceof Text))
  .flatMap(text => [...text.data.matchAll(/\\p{L}+/gu)].filter(word => {
    const range = new Range();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    text.parentElement.style.hyphens = "manual";
    return range.getClientRects().length > 1;
  }).map(([word]) => word))"""
PROSE = """[...document.querySelectorAll('article :is(p, li, td, .said)')]
  .filter(element => !element.querySelector('pre, code, .math'))
  .map(element => element.textContent).join('|')"""
BREAKABLE_NUMBER = r"\d \d{3}(?!\d)|\d %|− \d"
BROKEN_FORMULAS = (
    ".math:not(:has(mjx-container)), mjx-merror, mjx-mtext[style*='color: red']"
)


def serious_violations(page, context, options):
    result = Axe().run(page, context, options | {"resultTypes": ["violations"]})
    return {
        violation["id"]: [node["html"][:150] for node in violation["nodes"][:3]]
        for violation in result.response["violations"]
        if violation["impact"] in ("serious", "critical")
    }


def poor_contrast(page):
    page.evaluate(SETTLE)
    page.evaluate(MARK_EACH_LOOK)
    aside = page.evaluate_handle(SET_ASIDE)
    violations = serious_violations(page, LOOKS, CONTRAST)
    aside.evaluate("aside => aside.undo()")
    return violations


@every_page
def test_a_page_fits_a_phone_keeps_to_one_language_and_is_accessible(visit, site, name):
    """One test, since loading a page takes longer than checking it."""
    path = site / "chapters" / f"{name}.html"
    page = visit(path, width=PHONE, color_scheme="dark")
    page.set_viewport_size({"width": PHONE, "height": 6000})  # for less scrolling
    page.evaluate(UNFOLD)
    found = {}
    for choice in (*LANGUAGES, "de+en"):  # the widest pair
        choose(page, choice)
        found[f"{choice}: formulas cut off"] = cut_off(page.locator("article"))
        page.evaluate(HOLLOW)
        found[f"{choice}: off centre"] = page.evaluate(OFF_CENTRE)
        found[f"{choice}: too wide by"] = max(0, max(page.evaluate(WIDTHS)) - PHONE)
        found[f"{choice}: clipped"] = page.evaluate(CLIPPED)
        if choice in LANGUAGES:
            found[f"{choice}: foreign words"] = strays(page.content(), choice, site)
            others = f'body :is({MARKED}):not([lang="{choice}"])'
            unhidden = page.locator(f"{others}:visible, .together:visible")
            found[f"{choice}: not hidden"] = unhidden.count()
    found["split words"] = page.evaluate(SPLIT_WORDS)
    # From a file no Python runs: a playground is a still, and says why.
    for playground in page.locator(".playground").all():
        assert not playground.locator("button:visible").count()
        assert playground.locator(".pg-readouts:visible").count()
        assert "unsupervised-book serve" in playground.inner_text()
    found["broken formulas"] = page.locator(BROKEN_FORMULAS).count()
    found["breakable numbers"] = re.findall(BREAKABLE_NUMBER, page.evaluate(PROSE))
    page.evaluate(DROP_HIDDEN)
    found["axe"] = serious_violations(page, OURS, BUT_CONTRAST)
    found["contrast, phone and dark"] = poor_contrast(page)
    page.set_viewport_size({"width": 1400, "height": 900})
    page.evaluate("document.documentElement.dataset.theme = 'light'")
    found["split words, wide"] = page.evaluate(SPLIT_WORDS)
    found["contrast, wide and light"] = poor_contrast(page)
    problems = {kind: problem for kind, problem in found.items() if problem}
    assert not problems, pformat(problems)
