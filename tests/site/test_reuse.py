"""A rebuild reuses a page's slow passes only while all their inputs are the same."""

from types import SimpleNamespace

import pytest

from unsupervised_book.site.pages import finish_page
from unsupervised_book.site.reuse import reused


@pytest.fixture
def app(tmp_path):
    config = SimpleNamespace(book_fingerprint="lib", book_catalogues="words")
    return SimpleNamespace(config=config, srcdir=tmp_path, doctreedir=tmp_path)


def test_a_job_runs_again_after_any_change_or_an_interrupted_build(app, tmp_path):
    runs = []

    def job(page, html):
        runs.append(html)
        return len(runs)

    def result(html):
        return reused(app, job, "chapters/a", html)

    assert [result("old"), result("old"), result("new")] == [1, 1, 2]
    app.config.book_fingerprint = "other lib"
    assert result("new") == 3
    app.config.book_catalogues = "other words"
    assert result("new") == 4
    (kept,) = tmp_path.rglob("a.json")
    kept.write_bytes(kept.read_bytes()[:-1])
    assert [result("new"), result("new")] == [5, 5]


def test_a_reused_page_still_warns_of_its_missing_caption(app, monkeypatch):
    said = []
    logger = SimpleNamespace(warning=lambda text, location: said.append(location))
    monkeypatch.setattr("unsupervised_book.site.pages.logger", logger)
    for _ in range(2):
        body = '<div class="cell"><div class="cell_output"><img></div></div>'
        finish_page(app, "a", "page.html", {"body": body}, doctree="any")
    assert said == ["a", "a"]
