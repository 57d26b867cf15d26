"""How long the site takes to start, beside a stock PyScript page, and how much it downloads.

    python -m benchmarks.startup [--runs 7] [--address "#/qwirkle"]

The stock page is PyScript and Pyodide as published, loading micropip and doing nothing. Both pages come from
the same kind of loopback server, in turns, each into a fresh browser profile. A time runs from the start of
navigation to <html data-ready>. The return visit is a new tab, served by the service worker.
"""

import argparse
import gzip
import os
from statistics import median

from playwright.sync_api import sync_playwright

from parlour.site import downloads, runtime
from parlour.site.build import build
from tests.browser.chromium import launch
from tests.browser.harness import Host, Visitor

MOST_RATIO, MOST_MEGABYTES = 0.7, 7

STOCK_PAGE = """<!doctype html>
<title>Stock</title>
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs", "packages": ["micropip"]}'>
import js
js.document.documentElement.setAttribute("data-ready", "")
</script>
"""

STOPWATCH = """new MutationObserver(() => (window.readyAt ??= performance.now()))
  .observe(document, {subtree: true, attributeFilter: ["data-ready"]})"""


def stock_site():
    scripts = downloads.package("@pyscript/core")
    library = downloads.package("pyodide")["python_stdlib.zip"]
    return {
        "index.html": STOCK_PAGE.encode(),
        **{f"pyscript/{path.removeprefix('dist/')}": file for path, file in scripts.items()},
        **runtime.pyodide(library, downloads.pin("micropip").archive()),
    }


def seconds_to_start(visitor, context, address=""):
    page = visitor.open(address, context=context, before=lambda page: page.add_init_script(STOPWATCH))
    return page.evaluate("readyAt") / 1000


def one_round(browser, stock_url, our_url, address):
    stock, ours = Visitor(browser, stock_url), Visitor(browser, our_url)
    times = {"stock page": seconds_to_start(stock, stock.context())}
    stock.close()
    context = ours.context(service_workers=True)
    times["first visit"] = seconds_to_start(ours, context, address)
    context.pages[0].wait_for_selector("html[data-offline]", state="attached")
    context.pages[0].close()
    times["return visit"] = seconds_to_start(ours, context, address)
    ours.close()
    assert not stock.problems + ours.problems, stock.problems + ours.problems
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--address", default="#/qwirkle")
    args = parser.parse_args()

    site = build()
    with (
        Host(site) as ours,
        Host(stock_site()) as stock,
        sync_playwright() as playwright,
        launch(playwright, timing=True) as browser,
    ):
        print(f"Chromium {browser.version}, {os.cpu_count()} cores, {args.runs} runs")
        rounds = [one_round(browser, stock.url, ours.url, args.address) for _ in range(args.runs)]

    medians = {}
    for name in rounds[0]:
        times = [each[name] for each in rounds]
        medians[name] = median(times)
        print(f"{name:13} median {medians[name]:.2f} s, from {min(times):.2f} to {max(times):.2f}")
    ratio = medians["first visit"] / medians["stock page"]
    print(f"first visit / stock page: {ratio:.2f} (target: at most {MOST_RATIO})")
    megabytes = sum(len(gzip.compress(file, 6)) for file in site.values()) / 1e6
    print(f"whole site, gzipped: {megabytes:.2f} MB (target: at most {MOST_MEGABYTES})")


if __name__ == "__main__":
    main()
