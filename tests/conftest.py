"""The built site and a real browser, shared by the tests that need them."""

import os
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from tests.small_book import build
from unsupervised_book.exports.chromium import LEAN, find_browser

ROOT = Path(__file__).parents[1]

# A busy machine may keep a page waiting; a test that passes never waits this long.
expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The whole book, built once a run with warnings as errors. Only read it."""
    if built := os.environ.get("BOOK_SITE"):
        with FileLock(ROOT / "_build.lock"):  # .ci/run may still be building it
            return Path(built).resolve(strict=True)
    own = tmp_path_factory.getbasetemp()
    errors = (own if worker_id == "master" else own.parent) / "site-errors.txt"
    with FileLock(errors.with_suffix(".lock")):
        if not errors.exists():
            result = build(ROOT)
            log = f"{result.stdout[-3000:]}\n{result.stderr[-3000:]}"
            errors.write_text(log if result.returncode else "", encoding="utf-8")
    if log := errors.read_text(encoding="utf-8"):
        pytest.fail(log, pytrace=False)
    return ROOT / "_build" / "html"


@pytest.fixture(scope="session")
def browser_path():
    path = find_browser()
    if path is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("needs Chromium or Chrome on PATH")
    return path


@pytest.fixture(scope="module")
def browser(browser_path):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=browser_path, args=[LEAN])
