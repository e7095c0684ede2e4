"""What the finished pages and their search index hold."""

import re

import pytest
from bs4 import BeautifulSoup
from selectolax.lexbor import LexborHTMLParser

from tests.book.notebooks import LANGUAGES
from unsupervised_book.site.equations import number_equations
from unsupervised_book.site.search import indexed


def test_only_a_mention_of_an_equation_on_the_page_becomes_a_link():
    body = BeautifulSoup(
        r'<div class="math">\[a\tag{6.1}\]</div><div class="math">\[b\tag{1}\]</div>'
        "<p>(1) By (6.1), not (6.2) or <code>f(6.1)</code></p>",
        "html.parser",
    )
    number_equations(body)
    (link,) = body.select("a")
    assert link.text == body.select_one(link["href"]).text == "(6.1)"
    assert body.p.text == "(1) By (6.1), not (6.2) or f(6.1)"


def test_no_decimal_is_taken_for_an_equation(site):
    """German writes a comma, so its links are the true ones."""
    for file in site.glob("chapters/*.html"):
        page = LexborHTMLParser(file.read_text("utf-8"))
        german, *others = (
            sorted(link.text() for link in page.css(f'body [lang="{code}"] a.equation'))
            for code in LANGUAGES
        )
        assert all(each == german for each in others), file.name


@pytest.mark.parametrize(
    ("html", "text"),
    [
        (r'<span class="math">\(\|x_i-m_j\|^2\le 0{,}5\)</span>', "‖xᵢ−mⱼ‖²≤0,5"),
        (r'<span class="math">\(\theta_A&lt;e^{-x^2}\)</span>', "θ_A<e^(−x²)"),
        (r'<span class="math">\(\frac1p\|x\|+\frac12\)</span>', "1/p·‖x‖+1/2"),
        ('<p>A <span class="scope">◆</span></p><p>B.</p><p>C</p>', "A · B. C"),
        ('<p>Asked</p><details class="fold solution"><p>42</p></details>', "Asked"),
    ],
)
def test_an_excerpt_has_the_formulas_and_no_solution(html, text):
    page = f'<article><section id="a"><h1>A</h1>{html}</section></article>'
    assert indexed("a", page)["de"][0]["text"] == text


def test_the_site_declares_each_font_that_mathjax_would(site):
    script = (site / "_static/mathjax/tex-chtml.js").read_text("utf-8")
    fonts = re.findall(r'"font-family":"([\w-]+)",src:.url\("%%URL%%/([\w.-]+)', script)
    styles = (site / "_static/book.css").read_text("utf-8")
    ours = re.findall(r'font-family: (MJX[\w-]+); src: url\(".*/(.*)"\)', styles)
    assert ours == fonts and len(fonts) > 20
