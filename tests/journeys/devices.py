"""A person's phone or laptop: one browser profile, which outlasts the browser."""

import json
from datetime import datetime, timedelta

PHONE = {
    "viewport": {"width": 360, "height": 740},
    "has_touch": True,
    "is_mobile": True,
}
LAPTOP = {"viewport": {"width": 1400, "height": 900}}
#: Milliseconds. Python may have to load first, on a busy machine.
PATIENCE = 60_000
#: Nobody taps in the instant of a jump, in which the formulas there are typeset.
LOOK_AT = """async (target) => {
  if (!window.bookFormulas) return;
  target.scrollIntoViewIfNeeded();
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  await document.fonts.ready;
}"""


class Device:
    """It offers what a person can do, and notes script errors and outside requests."""

    def __init__(self, launch, book, **options):
        self.book, self.problems = book, []
        self._launch, self._options = launch, options
        self._days_ahead = 0
        self._start()

    def _start(self):
        self.browser = self._launch(**self._options)
        self.browser.set_default_timeout(PATIENCE)
        if self._days_ahead:
            later = datetime.now() + timedelta(days=self._days_ahead)
            self.browser.clock.set_system_time(later)
        self.browser.on("request", self._note_outside_request)
        self.browser.on("weberror", self._note_script_error)
        self.page = self.browser.pages[0]

    def _note_script_error(self, event):
        self.problems.append(event.error.stack or event.error.message)

    def _note_outside_request(self, request):
        if not request.url.startswith(("http://127.0.0.1:", "file:", "blob:", "data:")):
            self.problems.append(f"outside request: {request.url}")

    def open(self, chapter, rest=""):
        """Follow a bookmark to a chapter, such as ``03_pca``."""
        self.page.goto(f"{self.book}/chapters/{chapter}.html{rest}")
        return self.page

    def press(self, target):
        """A tap on a phone, and a click elsewhere."""
        target.evaluate(LOOK_AT)
        (target.tap if self._options.get("has_touch") else target.click)()

    def type(self, field, text):
        """Replace what a field holds, key by key."""
        self.press(field)
        self.page.keyboard.press("Control+a")
        self.page.keyboard.press("Delete")
        self.page.keyboard.type(text)

    def come_back(self, days=1):
        """Quit the browser, and start it again that many days later."""
        self.browser.close()
        self._days_ahead += days
        self._start()

    def inherit(self, file):
        """Be a browser in which an earlier edition has left this `localStorage`."""
        self.page.goto(f"{self.book}/_static/course.css")
        items = json.loads(file.read_bytes())
        self.page.evaluate("items => void Object.assign(localStorage, items)", items)

    def export_work(self, folder):
        """Save the work on the progress page; returns the file."""
        page = self.open("18_progress")
        with page.expect_download() as download:
            self.press(page.locator(".transfer button[value=export]"))
        file = folder / download.value.suggested_filename
        download.value.save_as(file)
        return file

    def import_work(self, file):
        """Read a file on the progress page; returns the message that answers."""
        page = self.open("18_progress")
        with page.expect_file_chooser() as chooser:
            self.press(page.locator(".transfer button[value=import]"))
        chooser.value.set_files(file)
        return page.locator(".transfer [data-message]:visible")
