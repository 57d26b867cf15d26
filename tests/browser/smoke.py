"""A move of each game in Firefox and in WebKit: `make smoke`, or `make smoke ARGS=firefox` for one.

It drives the system's own browsers. On Debian: apt install firefox-esr webkit2gtk-driver xvfb
"""

import sys
import time

from parlour.catalogue import CATALOGUE
from parlour.site.build import build
from tests.browser import webdriver
from tests.browser.harness import Host
from tests.browser.moves import address_of, play_a_move, wait_for

BROWSERS = {"firefox": webdriver.firefox, "webkit": webdriver.webkit}

WATCH_ERRORS = """window.problems = [];
addEventListener("error", event => problems.push(event.message));
addEventListener("unhandledrejection", event => problems.push(String(event.reason)));
console.error = message => problems.push(String(message));"""


def start(browser, url):
    browser.goto(url)
    browser.evaluate(f"(() => {{ {WATCH_ERRORS} }})()")
    wait_for(browser, "html[data-ready]")


def smoke(browser, site):
    with Host(site) as host:
        start(browser, host.url)
        for game in CATALOGUE:
            browser.evaluate(f"location.hash = {address_of(game)!r}")
            play_a_move(browser, game)
            print(f"  {game}: played", flush=True)
        wait_for(browser, "html[data-offline]")
        deadline = time.monotonic() + 60
        while not browser.evaluate("CODE.hasSnapshot()"):
            assert time.monotonic() < deadline, "the worker made no snapshot"
            time.sleep(0.2)
        assert browser.evaluate("problems") == [], browser.evaluate("problems")
    start(browser, host.url + "index.html?again")
    assert browser.evaluate("'pyodide' in CODE"), "the snapshot was not used"
    print("  starts from its snapshot with the server stopped", flush=True)


def main(names):
    if unknown := set(names) - set(BROWSERS):
        sys.exit(f"No such browser: {', '.join(sorted(unknown))}. Choose from: {', '.join(BROWSERS)}")
    site = build()
    for name in names or BROWSERS:
        with BROWSERS[name]() as browser:
            print(browser.version, flush=True)
            smoke(browser, site)


if __name__ == "__main__":
    main(sys.argv[1:])
