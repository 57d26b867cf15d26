"""The built site in a real browser, for tests, benchmarks and screenshot scripts.

with parlour_in_chromium() as visitor:
    page = visitor.open("#/qwirkle", viewport=PHONE, touch=True, scheme="dark")
    page.screenshot(path="qwirkle.png")
"""

import json
import threading
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from parlour.site import downloads
from parlour.site.build import build
from parlour.site.server import Server
from tests.browser.chromium import launch

BASE = "/games/parlour/"
STORAGE_PREFIX = f"parlour:{BASE}:"
PHONE, SMALL_PHONE, DESKTOP = (360, 640), (320, 568), (1280, 800)
START_MS = 90_000

_SEED_STORAGE = """(entries => {
  if (!location.protocol.startsWith("http") || localStorage.getItem("seeded")) return;
  for (const [key, value] of Object.entries({...entries, seeded: "yes"})) localStorage.setItem(key, value);
})"""

# A test presses faster than any person, so the page would take some of its presses for double taps.
_UNHURRIED = """{
  const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  Object.defineProperty(Event.prototype, "timeStamp", {get() {
    return real.call(this) + (this.type === "pointerdown" || this.detail === 0 ? 1000 : 0);
  }});
}"""

# A script whose type is "py" runs in the page's own interpreter, unless that came from a snapshot.
_RUN_PYTHON = """program => new Promise(resolve => {
  window.pythonAnswered = resolve;
  if (window.CODE?.pyodide) return CODE.pyodide.runPython(program);
  const script = Object.assign(document.createElement("script"), {type: "py", textContent: program});
  document.head.append(script);
})"""

_PYTHON = """
import js, json, traceback
try:
    scope = {{}}
    exec({code!r}, scope)
    answer = json.dumps({{"result": scope.get("result")}})
except BaseException:
    answer = json.dumps({{"error": traceback.format_exc()}})
js.pythonAnswered(answer)
"""


class Host(Server):
    """A running static host that caches as GitHub Pages does. Assign to `site` to deploy another release."""

    cache_control = "max-age=600"

    def __init__(self, site, base=BASE):
        super().__init__(site, base=base)
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *exception):
        self.stop()


class Visitor:
    """Opens pages, and notes every page error, console error and outside request in `problems`."""

    def __init__(self, browser, url):
        self.browser, self.url = browser, url
        self.allowed = [url, "data:", "blob:", "about:"]
        self.problems = []
        self.contexts = []

    def context(
        self,
        *,
        viewport=DESKTOP,
        touch=False,
        scheme="light",
        locale="en-GB",
        motion=False,
        settings=None,
        storage=None,
        service_workers=False,
        hurried=False,
        worker=False,
        **more,
    ):
        """A fresh browser profile. `settings` and `storage` (keys without their prefix) are stored once."""
        context = self.browser.new_context(
            viewport={"width": viewport[0], "height": viewport[1]},
            has_touch=touch,
            is_mobile=touch,
            color_scheme=scheme,
            locale=locale,
            reduced_motion="no-preference" if motion else "reduce",
            service_workers="allow" if service_workers else "block",
            **more,
        )
        self.contexts.append(context)
        context.set_default_timeout(20_000)
        context.on("weberror", lambda event: self.problems.append(f"page error: {event.error}"))
        context.on("console", self._check_message)
        context.on("request", self._check_request)
        if not worker:  # a second interpreter doubles the cost of a test; the page then thinks by itself
            context.add_init_script("Worker = class { constructor() { throw new Error() } }")
        if not hurried:
            context.add_init_script(_UNHURRIED)
        stored = dict(storage or {}) | ({"settings": settings} if settings else {})
        if stored:
            entries = {
                STORAGE_PREFIX + k: v if isinstance(v, str) else json.dumps(v) for k, v in stored.items()
            }
            context.add_init_script(f"{_SEED_STORAGE}({json.dumps(entries)})")
        return context

    def open(self, address="", *, context=None, wait=True, before=None, **options):
        """A page at `address`, once a person can play. `before(page)` runs first: to install a clock, say."""
        page = (context or self.context(**options)).new_page()
        if before:
            before(page)
        page.goto(address if "://" in address else self.url + address)
        if wait:
            ready(page)
        return page

    def close(self):
        for context in self.contexts:
            context.close()

    def _check_message(self, message):
        # A full Chromium asks the host for an icon for any file that is not a page.
        if message.type == "error" and not message.location.get("url", "").endswith("/favicon.ico"):
            self.problems.append(f"console error: {message.text} ({message.location.get('url')})")

    def _check_request(self, request):
        if not request.url.startswith(tuple(self.allowed)):
            self.problems.append(f"outside request: {request.url}")


def ready(page):
    """Wait until a person can play in this page or frame; fail at once if the boot guard gives up."""
    gave_up = "#boot[data-state]:not([data-state=loading], [data-state=slow])"
    page.wait_for_selector(f"html[data-ready], {gave_up}", state="attached", timeout=START_MS)
    assert page.locator("html[data-ready]").count(), page.locator("#boot").inner_text()


def reload(page):
    page.reload()
    ready(page)


def run_python(page, code):
    """Run code in the page's Python, and return what it left in `result`, by way of JSON."""
    answer = json.loads(page.evaluate(_RUN_PYTHON, _PYTHON.format(code=code)))
    assert "error" not in answer, answer["error"]
    return answer["result"]


def axe(page):
    """What axe-core finds wrong with the page as it stands, a line for each element."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(downloads.package("axe-core")["axe.min.js"].decode() + ";0")
    violations = page.evaluate("axe.run({resultTypes: ['violations']}).then(found => found.violations)")
    return [
        f"{violation['id']}: {node['html'][:160]}: {node['failureSummary']}"
        for violation in violations
        for node in violation["nodes"]
    ]


@contextmanager
def parlour_in_chromium(timing=False):
    """Build this checkout, serve it and give a Visitor. Its problems are printed at the end.

    Benchmarks pass `timing`: see `launch`.
    """
    with Host(build()) as host, sync_playwright() as playwright, launch(playwright, timing) as browser:
        visitor = Visitor(browser, host.url)
        try:
            yield visitor
        finally:
            for problem in visitor.problems:
                print(problem)
