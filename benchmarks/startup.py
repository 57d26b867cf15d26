"""How long the site takes to start, beside a stock PyScript page, and how much it downloads.

    python -m benchmarks.startup [--runs 5] [--address "#/qwirkle"] [--phone] [--against DIR]

The stock page is PyScript and Pyodide as published, loading micropip and doing nothing. Both pages come from
the same kind of loopback server, in turns, each into a new browser with a new profile on disk. A return visit
is that browser started again. A time runs from the start of navigation to an attribute on <html>.
With --against, another build of the site takes the turns, and each time is compared with its like.
"""

import argparse
import gzip
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from parlour.site import downloads, runtime
from parlour.site.build import build
from parlour.site.server import Handler
from parlour.site.sources import Files, files
from tests.browser import chromium
from tests.browser.harness import BASE, START_MS, Host, Visitor

PHONE_BYTES_A_SECOND, PHONE_SLOWDOWN = 10e6 / 8, 4

STOCK_PAGE = """<!doctype html>
<title>Stock</title>
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs", "packages": ["micropip"]}'>
import js
js.document.documentElement.setAttribute("data-ready", "")
</script>
"""

# A picture counts as painted only once the frame that shows it has been drawn.
STOPWATCH = """new MutationObserver(() => {
  if ("ready" in document.documentElement.dataset && !window.readyAt) {
    window.readyAt = performance.now();
    console.debug("ready");
  }
  requestAnimationFrame(() => setTimeout(() => (window.paintedAt ??= performance.now())));
}).observe(document, {subtree: true, attributeFilter: ["data-ready", "data-painted"]})"""
FETCHED = """performance.getEntriesByType("resource")
  .filter(file => file.startTime < readyAt).map(file => file.name)"""


class Compressing(Handler):
    """Sends gzip, as GitHub Pages does. The site that it serves holds its files compressed already."""

    def end_headers(self) -> None:
        self.send_header("Content-Encoding", "gzip")
        super().end_headers()


def stock_site() -> Files:
    scripts = downloads.package("@pyscript/core")
    library = downloads.package("pyodide")["python_stdlib.zip"]
    return {
        "index.html": STOCK_PAGE.encode(),
        **{f"pyscript/{path.removeprefix('dist/')}": file for path, file in scripts.items()},
        **runtime.pyodide(library, downloads.pin("micropip").archive(), edit=dict),
    }


def host(site: Files, phone: bool) -> Host:
    running = Host({path: gzip.compress(file, 6) for path, file in site.items()} if phone else site)
    if phone:
        running.RequestHandlerClass = Compressing
    return running


def seconds_to_start(visitor: Visitor, context: BrowserContext, address: str = "") -> float:
    page = visitor.open(address, context=context, before=lambda page: page.add_init_script(STOPWATCH))
    return float(page.evaluate("readyAt")) / 1000


@contextmanager
def visit(playwright: Playwright, profile: str, url: str, phone: bool) -> Iterator[Page]:
    with playwright.chromium.launch_persistent_context(
        profile, **chromium.options(playwright, True)
    ) as context:
        page = context.pages[0]
        page.add_init_script(STOPWATCH)
        if phone:
            link = dict.fromkeys(("downloadThroughput", "uploadThroughput"), PHONE_BYTES_A_SECOND)
            session = context.new_cdp_session(page)
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", {"offline": False, "latency": 40, **link})
            session.send("Emulation.setCPUThrottlingRate", {"rate": PHONE_SLOWDOWN})
        # Any script that Playwright runs counts as a touch, after which the table would start its sound.
        with page.expect_console_message(lambda message: message.text == "ready", timeout=START_MS):
            page.goto(url, wait_until="commit")
        page.wait_for_function("window.paintedAt")
        yield page


def stock_round(playwright: Playwright, url: str, phone: bool) -> float:
    with TemporaryDirectory() as profile, visit(playwright, profile, url, phone) as page:
        return float(page.evaluate("readyAt"))


def one_round(playwright: Playwright, url: str, phone: bool) -> tuple[dict[str, float], set[str]]:
    """The times in milliseconds, and the files that a first visit asked for before it was playable."""
    times: dict[str, float] = {}
    with TemporaryDirectory() as profile:
        with visit(playwright, profile, url, phone) as page:
            times["first visit, painted"], times["first visit, ready"] = page.evaluate("[paintedAt, readyAt]")
            fetched = {name.partition(BASE)[2] for name in page.evaluate(FETCHED)}
            page.wait_for_function(
                "CODE.hasSnapshot() && document.documentElement.dataset.offline", timeout=START_MS
            )
            page.goto("about:blank")
        with visit(playwright, profile, url, phone) as page:
            times["return visit, painted"], times["return visit, ready"] = page.evaluate(
                "[paintedAt, readyAt]"
            )
            assert page.evaluate("'pyodide' in CODE"), "the snapshot was not used"
            page.evaluate("CODE.setNote('snapshot', '')")
            page.goto("about:blank")
        with visit(playwright, profile, url, phone) as page:
            times["return without a snapshot"] = page.evaluate("readyAt")
    return times, {"index.html", *fetched}


def medians(rounds: list[tuple[dict[str, float], set[str]]]) -> dict[str, float]:
    return {name: median(times[name] for times, _files in rounds) for name in rounds[0][0]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--address", default="#/qwirkle")
    parser.add_argument("--phone", action="store_true", help="10 Mbit/s, and the processor slowed four times")
    parser.add_argument(
        "--against", type=Path, metavar="DIR", help="a built site, in place of the stock page"
    )
    args = parser.parse_args()

    site = build()
    with (
        host(site, args.phone) as ours,
        host(files(args.against, "**/*") if args.against else stock_site(), args.phone) as other,
        sync_playwright() as playwright,
    ):
        print(f"{os.cpu_count()} cores, {args.runs} runs")
        rounds, other_rounds, stock_times = [], [], []
        for _ in range(args.runs):
            if args.against:
                other_rounds.append(one_round(playwright, other.url + args.address, args.phone))
            else:
                stock_times.append(stock_round(playwright, other.url, args.phone))
            rounds.append(one_round(playwright, ours.url + args.address, args.phone))

    for name, time in medians(rounds).items():
        base = medians(other_rounds)[name] if args.against else median(stock_times)
        whose = args.against or "stock"
        print(f"{name:26} {time / 1000:5.2f} s, {time / base:.2f} of {whose} ({base / 1000:.2f} s)")
    for name, paths in (("before the first table", rounds[0][1] & site.keys()), ("the whole site", site)):
        print(f"{name:26} {sum(len(gzip.compress(site[path], 6)) for path in paths) / 1e6:5.2f} MB gzipped")


if __name__ == "__main__":
    main()
