"""The playgrounds by mouse, keyboard and touch, against the numbers of lib."""

import json
from urllib.parse import urljoin

import nbformat
import numpy as np
import pytest
from playwright.sync_api import expect

from lib import PCA
from lib.course.playgrounds import PLAYGROUNDS
from lib.course.playgrounds.scene import coordinates, number
from lib.kmeans import k_means, sse
from tests.browser.lab import SLOW, jupyter_lab, run_all, switch_to
from tests.small_book import build, write_small_book
from unsupervised_book.server import serving

SETUP = "from lib.course import playground, setup\nsetup()"


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    book = tmp_path_factory.mktemp("playgrounds")
    code = f"{SETUP}\nfor name in {list(PLAYGROUNDS)}: playground(name)"
    page = write_small_book(book, code, tags=["remove-input"])
    result = build(book)
    assert result.returncode == 0, result.stderr
    return page


@pytest.fixture(scope="module")
def url(file):
    with serving(file.parents[1]) as address:
        yield urljoin(address, f"/chapters/{file.name}")


class Player:
    """One playground, in the coordinates of its plane."""

    def __init__(self, page, name):
        self.page, self.playground = page, PLAYGROUNDS[name]
        self.root = page.locator(f"[data-playground={name}]")
        self.find = self.root.locator(".pg-view").locator

    def pixel(self, at):
        low, high = self.playground.low, self.playground.high
        self.find(".pg-plane").evaluate(
            "plane => plane.scrollIntoView({block: 'center', behavior: 'instant'})"
        )
        box = self.find(".pg-plane").bounding_box()
        right, up = (np.array(at) - low) / (high - low)
        return box["x"] + right * box["width"], box["y"] + (1 - up) * box["height"]

    def drag(self, start, end):
        self.page.mouse.move(*self.pixel(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(end), steps=8)
        self.page.mouse.up()

    def swipe(self, start, end):
        touch = self.page.context.new_cdp_session(self.page)
        path = np.linspace(self.pixel(start), self.pixel(end), 8).tolist()
        for kind, (x, y) in zip(["touchStart"] + ["touchMove"] * 7, path, strict=True):
            event = {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            touch.send("Input.dispatchTouchEvent", event)
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def press(self, do, value=None):
        chosen = "" if value is None else f"[value='{value}']"
        self.find(f"[data-do={do}]{chosen}").click()

    def __getitem__(self, key):
        """A part of the state, once Python has answered everything."""
        expect(self.root).not_to_have_attribute("data-busy", "", **SLOW)
        return np.array(json.loads(self.root.get_attribute("data-state"))[key])

    def shows(self, *texts):
        for text in texts:
            expect(self.find(".pg-side")).to_contain_text(text, **SLOW)


def turn_w(player):
    player.drag([0.17, 0.98], [2, 1.04])
    player.shows("Sw = 3.00 · w", "(0.89, 0.45)")
    player.find("[name=s12]").fill("0")
    player.find("[name=angle]").fill("89")
    player.find("[name=angle]").press("ArrowRight")
    player.shows("Sw = 1.00 · w")


def edit_points(player):
    player.drag([5, 5], [1, 8])
    assert player["points"][3] == pytest.approx([1, 8], abs=0.05)
    player.page.mouse.click(*player.pixel([10, 2]))
    player.press("tool", "erase")
    player.page.mouse.click(*player.pixel([3, 3]))
    X = player["points"]
    assert len(X) == 5 and [3, 3] not in X.tolist()
    pca = PCA().fit(X)
    player.shows(
        ", ".join(map(number, pca.explained_variance_)), coordinates(pca.mean_)
    )
    for _ in range(3):
        player.press("undo")
    assert np.array_equal(player["points"], player.playground.start().points)

    player.press("tool", "move")
    player.find(".pg-cursor").focus()
    for key in ["ArrowUp"] * 2 + ["ArrowLeft"] * 3 + ["Enter", "ArrowUp", "Enter"]:
        player.page.keyboard.press(key)
    assert player["points"][3] == pytest.approx([5, 5.25], abs=0.02)


def paint_and_cluster(player):
    player.press("preset", 5)
    player.shows("Noch keine Punkte")
    player.press("tool", "paint")
    player.drag([1, 2], [4, 2])
    player.drag([7, 7], [10, 6])
    player.press("tool", "place")
    for at in ([4, 4], [7, 4]):
        player.page.mouse.click(*player.pixel(at))
    X, start = player["points"], player["handles"]
    assert len(X) > 30 and len(start) == 2
    player.press("play")
    player.shows("Fertig")
    *_, (centers, labels) = k_means(X, start)
    assert player["handles"] == pytest.approx(centers)
    player.shows(number(sse(X, labels, centers), 1))


def pull_the_outlier(player):
    player.find("[data-handle]").focus()
    for _ in range(8):
        player.page.keyboard.press("ArrowRight")
    assert player["handles"][0] == pytest.approx([9, 5], abs=0.05)
    X = np.vstack([player["points"], player["handles"]])
    player.shows(coordinates(X.mean(axis=0)), coordinates(np.median(X, axis=0)))


def fit_a_mixture(player):
    player.press("step")
    expect(player.find("[data-do=step]")).to_contain_text("M-Schritt")
    player.press("play")
    player.shows("Fertig")
    expected = player.playground.still().memory["likelihoods"]
    assert player["memory"].item()["likelihoods"] == pytest.approx(expected)
    player.press("reset")
    assert np.array_equal(player["handles"], player.playground.start().handles)


def touch_on_a_phone(player):
    page = player.page
    page.set_viewport_size({"width": 320, "height": 640})
    for root in page.locator(".playground").all():
        assert root.evaluate("root => root.scrollWidth <= root.clientWidth")
    player.press("preset", 0)
    assert len(player["points"]) == 5
    player.swipe([7, 3], [7, 7])
    assert player["points"][4] == pytest.approx([7, 7], abs=0.1)
    page.touchscreen.tap(*player.pixel([10, 1]))
    expect(player.find(".pg-points circle")).to_have_count(6)
    before = page.evaluate("scrollY")
    player.swipe([11, 3], [11, 8])  # holds nothing
    page.wait_for_function(f"scrollY > {before + 30}")
    assert len(player["points"]) == 6


def test_every_playground_in_the_worker(visit, url):
    page = visit(url, has_touch=True)
    loaded = "performance.getEntriesByType('resource').map(each => each.name).join()"
    assert "_runtime" not in page.evaluate(loaded)
    assert not page.workers
    plays = [turn_w, edit_points, paint_and_cluster, pull_the_outlier, fit_a_mixture]
    for name, play in zip(PLAYGROUNDS, plays, strict=True):
        play(Player(page, name))
    page.evaluate("bookLanguage.apply('zh')")
    assert Player(page, "kmeans").find(".pg-status").inner_text().startswith("结束")
    page.evaluate("bookLanguage.apply('en')")
    assert Player(page, "kmeans").find(".pg-status").inner_text().startswith("Done")
    page.evaluate("bookLanguage.apply('de')")
    touch_on_a_phone(Player(page, "pca"))


def test_from_a_file_the_page_shows_a_still_and_says_why(visit, file):
    root = visit(file).locator("[data-playground=kmeans]")
    assert root.locator("button:visible").count() == 0
    assert "57.2" in root.inner_text()
    assert "unsupervised-book serve" in root.inner_text()


def test_in_firefox(firefox, url):
    root = "[data-playground=kmeans]"
    firefox.goto(url)
    firefox.click(f"{root} [data-handle]")
    right = {"type": "pointerMove", "origin": "pointer", "x": 0, "y": -40}
    down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
    firefox.perform("pointer", [down, right, up])
    firefox.wait_for(f"{root}:not([data-busy])")
    state = f"JSON.parse(document.querySelector('{root}').dataset.state)"
    start = firefox.evaluate(state)
    assert start["handles"][0][1] > PLAYGROUNDS["kmeans"].start().handles[0, 1] + 0.5
    firefox.click(f"{root} [data-do=play]")
    firefox.wait_for(f"{root} [data-do=play][aria-disabled=true]")
    *_, (centers, _) = k_means(np.array(start["points"]), np.array(start["handles"]))
    assert firefox.evaluate(state)["handles"] == pytest.approx(centers)


def test_in_jupyterlab(visit, tmp_path):
    kernel = {"name": "python3", "display_name": "Python", "language": "python"}
    cells = [nbformat.v4.new_code_cell(code) for code in (SETUP, 'playground("pca")')]
    notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
    nbformat.write(notebook, tmp_path / "play.ipynb")
    with jupyter_lab(tmp_path, tmp_path / "state") as address:
        page = visit(address("play.ipynb"))
        run_all(page)
        player = Player(page, "pca")
        player.shows("PC1 erklärt 85.7 %")
        expect(page.locator(".jp-OutputArea img:visible")).to_have_count(0)
        edit_points(player)
        switch_to(page, "zh")
        assert "解释了" in player.find(".pg-status").inner_text()
        page.close()
