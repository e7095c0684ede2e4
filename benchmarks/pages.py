"""What the heaviest pages cost a phone: ``python -m benchmarks.pages [SITE ...]``.

Several sites, such as two editions, are measured in turns.
"""

import argparse
import gzip
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, Response

from unsupervised_book.exports.chromium import new_page
from unsupervised_book.server import serving

HEAVIEST = 3
SLOWDOWN = 4
#: Milliseconds after the last request, for work that a page has put off.
AFTERMATH = 1500
#: A task blocks for as long as it takes over 50 ms.
NOTE_BLOCKING = """window.blocked = 0;
new PerformanceObserver((tasks) => tasks.getEntries().forEach(
  (task) => (blocked += task.duration - 50))).observe({ type: "longtask" });"""
OTHER_SCRIPT = re.compile(r"<script(?![^>]*data-book-languages).*?</script>", re.DOTALL)


@contextmanager
def phone(browser: Browser) -> Iterator[Page]:
    """A German student's first visit, with nothing cached."""
    size = {"width": 390, "height": 800}
    with browser.new_context(viewport=size, is_mobile=True, locale="de") as context:  # type: ignore[arg-type]
        yield context.new_page()


def load(page: Page, address: str) -> None:
    """Open a page, and leave it alone until it has come to rest."""
    page.goto(address, wait_until="networkidle", timeout=0)
    page.wait_for_timeout(AFTERMATH)


def thread_seconds(browser: Browser, address: str, bare: bool = False) -> float:
    """The main thread's processor time; if ``bare``, with only the language script."""
    with phone(browser) as page:
        html = page.request.get(address).text()
        body = OTHER_SCRIPT.sub("", html) if bare else html
        page.route(address, lambda to: to.fulfill(body=body, content_type="text/html"))
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        load(page, address)
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return next(float(x["value"]) for x in metrics if x["name"] == "TaskDuration")


def blocked_seconds(browser: Browser, address: str) -> float:
    """How long a slow processor keeps the page from answering a tap."""
    with phone(browser) as page:
        page.add_init_script(NOTE_BLOCKING)
        tools = page.context.new_cdp_session(page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        load(page, address)
        return float(page.evaluate("blocked")) / 1000


def gzipped_sizes(browser: Browser, address: str) -> list[int]:
    """The bytes of each request of a first load."""
    responses: list[Response] = []
    with phone(browser) as page:
        page.on("response", lambda response: responses.append(response))
        load(page, address)
        fetched = (each for each in responses if each.url.startswith("http"))
        return [len(gzip.compress(each.body(), 6)) for each in fetched]


def row(browser: Browser, address: str, repeats: int) -> str:
    """The medians for one page, as cells of a table."""
    runs = [
        (
            thread_seconds(browser, address),
            thread_seconds(browser, address, bare=True),
            blocked_seconds(browser, address),
        )
        for _ in range(repeats)
    ]
    whole, bare, blocked = map(median, zip(*runs, strict=True))
    sizes = gzipped_sizes(browser, address)
    return (
        f"{whole:.2f} s, {whole / bare:.1f} × {bare:.2f} s | {blocked:.2f} s | "
        f"{sum(sizes) / 1e6:.2f} MB in {len(sizes)} requests"
    )


def main() -> None:
    """Print a Markdown table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sites", nargs="*", type=Path, default=[Path("_build/html")])
    parser.add_argument("--pages", nargs="+", help="such as 13_em")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    files = (options.sites[0] / "chapters").glob("*.html")
    by_size = sorted(files, key=lambda file: -file.stat().st_size)
    print("| Page | Site | Main thread | Blocked | First load |\n|---|---|---|---|---|")
    with ExitStack() as stack:
        browser = stack.enter_context(new_page()).context.browser
        assert browser is not None
        roots = {site: stack.enter_context(serving(site)) for site in options.sites}
        for name in options.pages or [file.stem for file in by_size[:HEAVIEST]]:
            for site, root in roots.items():
                cells = row(browser, f"{root}/chapters/{name}.html", options.repeats)
                print(f"| {name} | {site} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
