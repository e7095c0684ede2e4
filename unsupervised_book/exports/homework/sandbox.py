"""The page's Python as a place for untrusted code: fresh, and cut off from all else."""

import json
import os
import shutil
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, Error

from lib.course import vendor
from unsupervised_book.commands import Refusal
from unsupervised_book.exports import chromium
from unsupervised_book.server import serving
from unsupervised_book.site import worker
from unsupervised_book.site.runtime_words import SECONDS, WORDS

HERE = Path(__file__).parent
TARGET = "lib.course.exercises.handed_in"
#: A worker may load from its own server, which has nothing but Python.
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; "
    "worker-src 'self'"
)
MOST_AHEAD = 4
LONGEST_RECORD = 50 * 2**20


class Stopped(Exception):
    """A call had no result. ``kind`` is a key of the site's words: "timeout"."""

    def __init__(self, kind: str) -> None:
        self.kind = kind


class Sandbox:
    """One student's: a browser profile of its own, whose Python is already starting."""

    def __init__(self, browser: Browser, address: str) -> None:
        self._browser, self._address = browser, address
        self._open()

    def _open(self) -> None:
        # A way out that the policy misses ends at our server, which forwards nothing.
        own = self._address.removeprefix("http://")
        self._context = self._browser.new_context(
            proxy={"server": self._address, "bypass": f"<-loopback>,{own}"},
            service_workers="block",
            accept_downloads=False,
        )
        self._page = self._context.new_page()
        self._page.goto(f"{self._address}/index.html")
        self._begin("ready", [])
        self._is_ready = self._is_spent = False

    def _begin(self, function: str, arguments: list[Any]) -> None:
        request = json.dumps([f"{TARGET}:{function}", arguments, LONGEST_RECORD])
        self._page.evaluate("request => begin(...JSON.parse(request))", request)

    def _outcome(self) -> dict[str, Any]:
        """python.js keeps the clock; this one serves if the page itself hangs."""
        limit = 1000 * (SECONDS["call"] + SECONDS["silence"])
        self._page.locator("html[data-done]").wait_for(state="attached", timeout=limit)
        return dict(self._page.evaluate("outcome"))

    def examine(self, *arguments: Any) -> str:
        """Call `handed_in.examine`."""
        if self._is_spent:  # a worker that was ended may take its page along
            self.close()
            self._open()
        if not self._is_ready and (failed := self._outcome().get("kind")):
            raise Refusal(f"Python does not start in the browser ({failed}).")
        self._is_ready = True
        try:
            self._begin("examine", list(arguments))
            outcome = self._outcome()
        except Error:
            outcome = {"kind": "crash"}
        if (kind := outcome.get("kind")) is not None:
            self._is_spent = True
            raise Stopped(kind if kind in ("timeout", "slow", "memory") else "crash")
        return str(outcome["record"])

    def close(self) -> None:
        """End all that the student's code has started."""
        with suppress(Error):
            self._context.close()


def sandboxes(count: int) -> Iterator[Sandbox]:
    """So many in turn. Starting takes longest, so the next ones start meanwhile."""
    ahead = min(os.cpu_count() or 1, MOST_AHEAD)
    with _served() as address, _browser() as browser:
        starting: deque[Sandbox] = deque()
        for left in range(count, 0, -1):
            while len(starting) < min(ahead + 1, left):
                starting.append(Sandbox(browser, address))
            yield starting[0]
            starting.popleft().close()


@contextmanager
def _browser() -> Iterator[Browser]:
    with ExitStack() as stack:
        try:
            browser = stack.enter_context(chromium.launched(chromium_sandbox=True))
        except Error:  # as root, and in most containers
            print("Chromium cannot confine its processes here; the other guards hold.")
            browser = stack.enter_context(chromium.launched())
        yield browser


@contextmanager
def _served() -> Iterator[str]:
    try:
        files = worker.python_files("python", "")
    except vendor.Missing as reason:
        raise Refusal(f"Grading needs the browser's Python, but {reason}.") from reason
    with TemporaryDirectory() as folder:
        site = Path(folder)
        worker.install(site, files)
        shutil.copytree(HERE / "static", site / "static")
        shutil.copy(worker.HERE.parent / "static" / "python.js", site / "static")
        shutil.copy(site / files["worker"], site / "static")
        settings = {
            "python": files | {"worker": "static/seeded.js"},
            "seconds": SECONDS,
            "words": {key: {} for key in WORDS},
        }
        (site / "index.html").write_text(
            f'<script type="application/json" id="book-runtime">{json.dumps(settings)}'
            '</script><script src="static/python.js"></script>'
            '<script src="static/calling.js"></script>',
            "ascii",
        )
        with serving(site, **{"Content-Security-Policy": POLICY}) as address:
            yield address
