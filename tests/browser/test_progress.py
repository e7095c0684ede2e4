"""The progress page with odd files, odd storage and odd browsers.

tests/journeys/test_answers.py has its everyday use.
"""

import json
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.journeys.answering import due, row

PROGRESS = "chapters/18_progress.html"
MONDAY = datetime(2027, 3, 1, 22, 0)
STORED = "Object.fromEntries(bookStore.keys().map(key => [key, bookStore.get(key)]))"
FILL = """() => {
  for (let size = 2 ** 22, n = 0; size >= 1; ) {
    try { localStorage.setItem(`${n++}`, "x".repeat(size)); } catch { size /= 2; }
  }
}"""


def press(page, value):
    page.locator(f".study button[value={value}]").click()


def message(page, name):
    return page.locator(f"[data-message={name}]")


def upload(page, text, name="stand.json"):
    file = {"name": name, "mimeType": "application/json", "buffer": text.encode()}
    page.locator(".transfer input").set_input_files(file)


def export_of(values, at=1, version=1):
    entries = {key: {"at": at, "value": value} for key, value in values.items()}
    head = {"format": "unsupervised-book-progress", "version": version}
    return json.dumps(head | {"entries": entries})


def result(name, days_later=0, minutes_later=0):
    time = MONDAY + timedelta(days=days_later, minutes=minutes_later)
    return f"result/{name}@{time.timestamp() * 1000:.0f}"


def test_any_loss_is_due_next_morning_and_a_success_later(visit, site):
    page = visit(site / PROGRESS)
    marked = int(result("", minutes_later=9).partition("@")[2])
    score = {"earned": 0, "possible": 9, "marked": marked}
    long_known = {result("kmeans-one-iteration", -days): 1 for days in (300, 250, 100)}
    for values, count in [
        ({result("pca-covariance-size"): 1}, 0),
        ({result("pca-covariance-size", minutes_later=1): 0}, 0),  # only a second try
        ({result("pca/1"): 0.9}, 1),
        ({result("nmf/1"): 1, result("textbook-exam/1/nmf", minutes_later=1): 0}, 2),
        (long_known | {result("kmeans-one-iteration"): 0}, 3),
        ({result("textbook-exam/4711/kmeans-limits"): 0}, 4),
        ({result("mini-test-kmeans"): 1, f"result/mini-test-kmeans@{marked}": 0}, 4),
        ({"score/mini-test-unsupervised-learning": score}, 5),
    ]:
        page.clock.set_fixed_time(MONDAY + timedelta(hours=10))
        name = f"{len(page.evaluate(STORED))}.json"
        upload(page, export_of(values), name)
        expect(message(page, "imported")).to_contain_text(name)
        expect(due(page)).to_have_text(str(count))

    # A tab that stays open notices the date.
    for later, count in [(timedelta(hours=1), "0"), (timedelta(days=10), "6")]:
        page.clock.set_fixed_time(MONDAY + later)
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(due(page)).to_have_text(count)


def test_the_tables_follow_the_material_and_the_language(visit, site):
    page = visit(site / PROGRESS)
    score = {"earned": 38.75, "possible": 45}
    upload(page, export_of({"score/exam/2": score, result("nmf/1"): 0}))
    expect(row(page, "scores", "Vorlesung, Nr. 2").first).to_have_text("38,8 / 45")
    expect(row(page, "topics", "NMF")).to_have_text("0 / 1")
    page.locator(".study .route-switch [value=exam]").click()
    expect(message(page, "no-topics")).to_be_visible()
    expect(row(page, "chapters", "Eigengesichter")).to_have_count(0)
    page.locator(".language-switch [value=zh]").click()
    expect(row(page, "scores", "第 2 份").first).to_have_text("38.8 / 45")
    press(page, "ask")
    press(page, "erase")
    assert page.evaluate("({...localStorage})['book-language']") == "zh"
    assert page.evaluate(STORED) == {}


def test_a_bad_file_is_refused_by_name_and_changes_nothing(visit, site, tmp_path):
    page = visit(site / PROGRESS)
    page.evaluate("bookStore.set('answer/a', 'mine')")
    values = {"answer/a": {"text": "theirs"}, "answer/b": "theirs"}
    future = 4 * 10**12
    good = export_of(values, at=future)
    cases = [
        ("damaged", good[:-9]),
        ("damaged", ""),
        ("damaged", good.replace('"value": "theirs"}}', '"x": 1}}')),
        ("foreign", '{"cells": []}'),
        ("foreign", "a;b\n1;2"),
        ("foreign", "null"),
        ("newer", export_of(values, at=future, version=2)),
        ("oversized", good + " " * 2 * 10**7),
        ("no-room", export_of(values | {"answer/c": "x" * 6 * 10**6}, at=future)),
    ]
    for number, (reason, text) in enumerate(cases):
        name = f"<i>{number}.json"
        if reason in {"oversized", "no-room"}:  # a path reaches the browser faster
            (tmp_path / (name := f"{number}.json")).write_text(text)
            page.locator(".transfer input").set_input_files(tmp_path / name)
        else:
            upload(page, text, name)
        expect(message(page, reason)).to_be_visible()
        expect(message(page, reason)).to_contain_text(name)
        assert page.evaluate(STORED) == {"answer/a": "mine"}


def test_odd_values_in_a_file_neither_break_the_page_nor_become_html(visit, site):
    page = visit(site / PROGRESS)
    html = "<img class=intruder>"
    odd = {"scope": html, "result/pca/1@1": html, "result/em/1@1": None, "": 1}
    odd |= {f"score/exam/{html}": {"earned": 1, "possible": 2}, "score/exam/2": None}
    odd |= {"score/exam/1": {"earned": html, "possible": 45}, "result/nmf/1@1": 0}
    odd |= {"answer/a": None, "answer/b": {"fields": [None], "typedAt": 3}}
    odd |= {"exercise/a": 7}
    for at in (1, 2):  # the second meets what the first has left
        upload(page, "\ufeff" + export_of(odd, at), f"{at}.json")
        expect(message(page, "imported")).to_contain_text(f"{at}.json")
    expect(due(page)).to_have_text("1")
    expect(message(page, "no-scores")).to_be_visible()
    expect(page.locator(".intruder")).to_have_count(0)


@pytest.mark.parametrize("trouble", ["full", "blocked"])
def test_without_storage_the_page_says_so_and_keeps_working(visit, site, trouble):
    page = visit(site / PROGRESS)
    if trouble == "full":
        page.evaluate(FILL)
    else:
        page.add_init_script(
            "Object.defineProperty(window, 'localStorage', "
            "{get() { throw new DOMException('', 'SecurityError'); }})"
        )
        page.reload()
    press(page, "start")
    expect(page.locator(".store-warning")).to_contain_text("voll oder gesperrt")
    page.locator(".store-warning button").click()
    for box in page.locator(".stage .true input").all():
        box.check()
    page.locator(".stage .check").click()
    expect(row(page, "chapters", "Überblick").first).to_contain_text("1 / ")
    expect(page.locator(".store-warning")).to_be_hidden()


def test_without_the_library_the_page_says_what_is_missing(visit, site):
    page = visit("about:blank")
    page.route("**/fsrs*", lambda route: route.abort())
    page.goto((site / PROGRESS).as_uri())
    expect(message(page, "no-scheduler")).to_be_visible()
    expect(page.locator("[value=start]")).to_be_hidden()
    expect(page.locator("table.chapters")).to_be_visible()


def test_firefox_on_files_keeps_the_language_and_admits_the_rest(firefox, site):
    firefox.goto((site / "chapters/19_basics.html").as_uri())
    firefox.click(".language-switch [value=zh]")
    firefox.evaluate("bookStore.set('answer/a', 1)")
    firefox.click(".prev-next-area .left-prev")
    assert "本地文件" in firefox.wait_for("[data-message=pages-apart]:not([hidden])")
    assert firefox.evaluate("document.documentElement.dataset.language") == "zh"
    assert firefox.evaluate("[location.search, bookStore.keys()]") == ["", []]
    firefox.wait_for("[value=start]:not([hidden])")
    firefox.click("[value=start]")
    assert firefox.wait_for(".stage .question")
