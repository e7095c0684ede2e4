"""The rules that the build applies to each page's text."""

from bs4 import BeautifulSoup

from unsupervised_book.book.typography import keep_numbers_whole
from unsupervised_book.site.search import slide_numbers


def test_numbers_are_kept_whole_in_prose_only():
    verbatim = "<pre><span>[1 128]</span></pre><script>1 128</script>"
    prose = "<p>−1 128, 1 000 000, 88 %, − 3, 9 2026</p>"
    body = BeautifulSoup(prose + verbatim, "html.parser")
    keep_numbers_whole(body)
    bound = "<p>−1~128, 1~000~000, 88~%, −~3, 9 2026</p>"
    assert str(body).replace("\N{NO-BREAK SPACE}", "~") == bound + verbatim


def test_a_range_names_each_of_its_slides():
    assert slide_numbers("Folien 9.9–9.11 und 9.38") == ["9.9", "9.10", "9.11", "9.38"]
