"""A code exercise on the page that a device has open."""

from playwright.sync_api import expect

from tests.journeys.devices import PATIENCE

ASSIGN = """def my_assign(X, centers):
    return np.argmin([((X - m) ** 2).sum(axis=1) for m in centers], axis=0)"""


class Editor:
    def __init__(self, device, name, place=None):
        self.device = device
        self.place = place or device.page.locator(f"[data-exercise={name}]")
        self.field = self.place.get_by_role("textbox")
        self.verdict = self.place.locator(".verdict")
        self.output = self.place.locator(".printed")

    def enter(self):
        """Put the caret into the field, and wait for its line numbers."""
        self.device.press(self.field)
        expect(self.place.locator(".cm-content")).to_be_focused()

    def type(self, code):
        """Replace the code, key by key, typing over the indent that Enter brings."""
        self.enter()
        keyboard = self.device.page.keyboard
        first, *others = code.strip().split("\n")
        keyboard.press("Control+a")
        keyboard.type(first)
        for line in others:
            keyboard.press("Enter")
            keyboard.press("Shift+Home")
            keyboard.type(line)

    def check(self, code=None):
        """Type the code, if any, and press the button; returns the verdict."""
        if code:
            self.type(code)
        button = self.place.locator("button.check")
        self.device.press(button)
        expect(button).to_be_enabled(timeout=PATIENCE)
        return self.verdict

    @property
    def code(self):
        if self.place.locator("textarea").count():
            return self.field.input_value().strip()
        return "\n".join(self.place.locator(".cm-line").all_text_contents()).strip()
