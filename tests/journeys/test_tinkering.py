"""A student edits a method under its listing, and lets the edit drive a playground."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.book.notebooks import LESSONS, cells
from tests.browser.player import Player
from tests.journeys.devices import LAPTOP, PATIENCE, PHONE
from tests.journeys.editor import ASSIGN, Editor

SLOW = {"timeout": PATIENCE}
DRIVE = "Deinen Code auf der Fläche ausprobieren"
WITH_TRIALS = [
    path.stem for path in LESSONS if any("Trial(" in c.source for c in cells(path))
]


class Trial(Editor):
    """The editor under the listing that defines this function."""

    def __init__(self, device, function):
        self.cell = device.page.locator(".cell_output", has_text=f"def {function}(")
        self.listing = self.cell.locator(".highlight-python").first
        super().__init__(device, function, self.cell.locator(".trial"))

    def press(self, name, role="button"):
        self.device.press(self.cell.get_by_role(role, name=name))

    def open(self):
        self.press("Ausprobieren")
        expect(self.place.locator(".cm-content")).to_be_visible()
        return self

    def whole_code(self):
        """The editor draws only the lines near the screen, so give it a tall one."""
        page = self.device.page
        screen = page.viewport_size
        page.set_viewport_size(screen | {"height": 2400})
        scroll = "field => field.scrollIntoView({block: 'center', behavior: 'instant'})"
        self.field.evaluate(scroll)
        expect(self.place.locator(".cm-gap")).to_have_count(0)
        code = self.code
        page.set_viewport_size(screen)
        return code

    def rewrite(self, old, new):
        """Type over the line that holds ``old``, behind its indent."""
        self.device.press(self.place.locator(".cm-line", has_text=old))
        for key in ("End", "End", "Shift+Home"):
            self.device.page.keyboard.press(key)
        self.device.page.keyboard.type(new)


def test_taking_the_median_on_a_phone_and_finding_it_again(phone, laptop, tmp_path):
    page = phone.open("06_kmeans")
    trial = Trial(phone, "k_means").open()
    expect(trial.listing).to_be_hidden()
    expect(trial.place.get_by_text("Nimm für die fünf Punkte")).to_be_in_viewport()
    starter = trial.whole_code()
    trial.check()
    expect(trial.output).to_contain_text("m₁ = [1. 1.] m₂ = [6. 7.]")  # as on the card
    expect(trial.output).to_contain_text("J = 10.0")
    expect(trial.place.get_by_role("link")).to_have_count(0)

    trial.press("Vorschlag einsetzen")
    expect(trial.output).to_contain_text("J = 13.0")
    expect(trial.place.locator(".original")).to_contain_text("J = 10.0")

    player = Player(page, "kmeans")
    expect(player.root).to_contain_text("Hier rechnet der Code des Buchs.")
    trial.press(DRIVE, "link")
    expect(player.root.get_by_text("Hier rechnet dein Code.")).to_be_in_viewport()
    player.shows("kmeans.update")
    X, start = player.places(), player.places("[data-handle]")
    labels = np.linalg.norm(X[:, None] - start, axis=2).argmin(axis=1)

    def centers_after_a_round():
        for name in ("Zuordnen", "Update"):
            phone.press(player.button(name))
        expect(player.button("Zuordnen")).to_be_visible()
        page.wait_for_function("!document.getAnimations().length")
        return player.places("[data-handle]")

    medians, means = (
        np.array([middle(X[labels == j], axis=0) for j in range(3)])
        for middle in (np.median, np.mean)
    )
    assert abs(medians - means).max() > 0.1
    assert abs(centers_after_a_round() - medians).max() < 0.03

    # The exercise's code gets the book's step all the while.
    uses_update = ASSIGN.replace(
        "\n",
        "\n    from lib.kmeans import update"
        "\n    assert update(np.array([[0.0], [0], [3]]), np.zeros(3), 1) == 1\n",
    )
    expect(Editor(phone, "my_assign").check(uses_update)).to_contain_text("✓")

    phone.press(player.button("Code des Buchs verwenden"))
    expect(player.root).not_to_contain_text("kmeans.update")
    assert abs(centers_after_a_round() - means).max() < 0.03
    phone.press(player.button("Deinen Code verwenden"))
    player.shows("kmeans.update")

    laptop.import_work(phone.export_work(tmp_path))
    laptop.open("06_kmeans")
    assert "np.median" in Trial(laptop, "k_means").open().code

    phone.open("06_kmeans")
    assert "np.median" in trial.open().code
    page.once("dialog", lambda dialog: dialog.accept())
    trial.press("Zurücksetzen")
    assert trial.whole_code() == starter
    trial.press("Schließen")
    expect(trial.listing).to_be_visible()
    expect(trial.place).to_be_hidden()


@pytest.mark.parametrize("chapter", WITH_TRIALS)
def test_every_listing_and_suggestion_runs_from_its_editor(laptop, chapter):
    page = laptop.open(chapter)
    for button in page.locator("button.try-it").all():
        for fold in button.locator("xpath=ancestor::details[not(@open)]/summary").all():
            laptop.press(fold)
        laptop.press(button)
        editor = Editor(laptop, "", page.locator(".trial:not([hidden])"))
        expect(editor.place.locator(".cm-content")).to_be_visible()
        editor.check()
        before = editor.output.inner_text()
        laptop.press(editor.place.get_by_role("button", name="Vorschlag einsetzen"))
        expect(editor.place.locator(".original")).to_contain_text(before, **SLOW)
        expect(editor.output.first).not_to_have_text(before)
        expect(editor.place.locator(".suggestion")).to_be_in_viewport()
        laptop.press(button)


def test_a_name_in_the_code_is_not_taken_for_a_label_of_the_theme(laptop):
    laptop.open("06_kmeans")
    editor, code = Editor(laptop, "my_assign"), "previous = next(Search)"
    editor.type(code)
    assert editor.code == code


def test_faulty_steps_are_explained_and_the_playground_goes_on(laptop):
    page = laptop.open("03_pca")
    trial, player = Trial(laptop, "covariance_matrix").open(), Player(page, "pca")
    trial.rewrite("n = len(X_centered)", "n = len(X_centred)")
    expect(trial.check()).to_contain_text("NameError")
    line = trial.code.split("\n").index("    n = len(X_centred)") + 1
    expect(trial.verdict).to_contain_text(f"{line}: n = len(X_centred)")

    # Each works on the five points of the example, and fails on a sixth.
    trial.rewrite("n = len(X_centred)", "n = len(X_centered); pass")
    for fault, message in [
        ("n = n if n == 5 else 1", "nan oder inf"),
        ("X_centered = X_centered[:, : 7 - n]", "die Form (1, 1)"),
        ("[0 for _ in iter(lambda: n, 5) if 0]", "Endet eine Schleife nie?"),
    ]:
        trial.rewrite("n = len(X_centered);", f"n = len(X_centered); {fault}")
        trial.check()
        trial.press(DRIVE, "link")
        player.shows("pca.covariance_matrix")
        section = player.root.locator("xpath=ancestor::section[1]").get_attribute("id")
        expect(page.locator(".page-toc a.active")).to_have_attribute(
            "href", f"#{section}"
        )
        player.click([10, 2])
        expect(player.root.locator(".verdict")).to_contain_text(message, **SLOW)
        assert len(player.places()) == 5
    player.click([10, 2])
    assert len(player.places()) == 6
    expect(player.find(".pg-side")).not_to_contain_text("pca.covariance_matrix")
    laptop.press(player.root.get_by_role("link", name="Zu deinem Code"))
    expect(trial.place).to_be_in_viewport()


def test_python_starts_with_the_first_use_of_an_editor_and_not_before(device, book):
    phone = device(book, **PHONE)
    page = phone.open("06_kmeans")
    editor = Editor(phone, "my_assign")
    editor.field.focus()
    expect(editor.place.locator(".cm-content")).to_be_focused()
    page.keyboard.press("Tab")
    expect(editor.place.locator("button.check")).to_be_focused()
    box = editor.field.bounding_box()
    touch = page.context.new_cdp_session(page)
    scroll = {"x": box["x"] + 80, "y": box["y"] + 20, "yDistance": -80}
    touch.send("Input.synthesizeScrollGesture", scroll | {"gestureSourceType": "touch"})
    assert not page.workers

    with page.expect_worker():
        editor.enter()


def test_opened_as_a_file_the_listing_stays_and_says_how_to_run_it(device, site):
    laptop = device(site.as_uri(), **LAPTOP)
    laptop.open("10_nmf_mds_lle")
    trial = Trial(laptop, "classical_mds")
    trial.press("Ausprobieren")
    expect(trial.verdict).to_contain_text("unsupervised-book serve")
    expect(trial.listing).to_be_visible()
