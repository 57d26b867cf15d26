"""The page before Python is ready, and when it never will be."""

import pytest
from playwright.sync_api import expect

from parlour.site import sources, words
from parlour.ui.api.catalogue import BOXES
from parlour.ui.kit.i18n import speaking
from tests.browser.harness import PHONE, Host, axe, ready

HOLD_PYTHON = """{
  const real = fetch, released = new Promise(resolve => (window.releasePython = resolve));
  window.fetch = (...request) => /\\.wasm$/.test(request[0]) ?
    released.then(() => real(...request)) : real(...request);
}"""


NOTE_HOLDS = """{
  const real = XMLHttpRequest.prototype.open;
  window.holds = [];
  XMLHttpRequest.prototype.open = function (...request) {
    if (!("ready" in document.documentElement.dataset)) holds.push(request[1]);
    real.apply(this, request);
  };
}"""


def said(state, language="en"):
    with speaking(language):
        return words.guard()[state]


def hold_python(page):
    """The interpreter's download hangs until the page calls releasePython()."""
    page.add_init_script(HOLD_PYTHON)


def test_the_lobby_comes_first_and_a_tap_on_it_is_not_lost(open_page):
    seen = {"qwirkle-tour-seen": True}
    page = open_page(viewport=PHONE, touch=True, wait=False, before=hold_python, settings=seen)
    expect(page.locator(".box")).to_have_count(3)
    expect(page.locator("#boot-message")).to_have_text(said("loading"))
    # The bar starts at 0.02 and moves in steps of at least that, so the packets decide where it stops.
    page.wait_for_function("document.querySelector('#boot progress').value > 0.02")
    assert page.locator("#boot progress").evaluate("bar => bar.value") < 0.75
    assert axe(page) == []

    page.tap("#play-qwirkle")
    expect(page.locator(".lobby")).to_be_hidden()
    assert axe(page) == []
    page.evaluate("releasePython()")
    ready(page)
    expect(page.locator(".play[data-game=qwirkle]")).to_be_visible()
    expect(page.locator("#boot")).to_be_hidden()
    page.go_back()
    expect(page.locator("#box-qwirkle button").first).to_be_enabled()


@pytest.mark.parametrize("away", ["#/qwirkle", "#/about"])
def test_the_lobby_has_its_pictures_and_its_language_on_coming_back_before_python(open_page, away):
    page = open_page(locale="uk-UA", wait=False, before=hold_python)
    page.evaluate("address => { location.hash = address }", away)
    expect(page.locator(".lobby")).to_be_hidden()
    page.go_back()
    with speaking("uk"):
        expect(page.locator("#play-qwirkle")).to_have_text(words.poster()["play"])
    page.wait_for_function("[...document.images].filter(image => image.naturalWidth).length === 3")


@pytest.mark.parametrize(
    ("address", "settings", "language", "theme"),
    [
        ("", None, "uk", None),
        ("", "{damaged", "uk", None),
        ("", {"language": "es", "theme": "dark"}, "es", "dark"),
        ("#/?lang=en&theme=light", {"language": "es", "theme": "dark"}, "en", "light"),
        ("#/?Lang=ES-mx&#038;theme=Dark", None, "es", "dark"),
        ("#/?lang=constructor&theme=pink", {"language": "es", "theme": ""}, "es", None),
    ],
)
def test_language_and_theme_are_chosen_without_python(open_page, address, settings, language, theme):
    page = open_page(address, locale="uk-UA", settings=settings, wait=False, before=hold_python)
    expect(page.locator("#boot-message")).to_have_text(said("loading", language))
    assert page.locator("html").get_attribute("lang") == language
    assert page.locator("html").get_attribute("data-theme") == theme
    with speaking(language):
        expect(page.locator("#play-qwirkle")).to_have_text(words.poster()["play"])


def test_a_stalled_download_is_mentioned_until_it_goes_on(open_page):
    def before(page):
        page.clock.install()
        # Every file is held, because each byte that arrives renews the guard's patience.
        page.add_init_script(HOLD_PYTHON.replace("/\\.wasm$/", "/./"))

    page = open_page(wait=False, before=before)
    expect(page.locator("#boot-message")).to_have_text(said("loading"))
    page.clock.fast_forward(31_000)
    expect(page.locator("#boot-message")).to_have_text(said("slow"))
    page.evaluate("releasePython()")
    expect(page.locator("#boot-message")).to_have_text(said("loading"))


@pytest.mark.parametrize("lost", ["pyodide.asm.wasm", "core.js"])
def test_a_missing_file_is_named(visitor, site, lost):
    with Host({path: file for path, file in site.items() if not path.endswith(lost)}) as host:
        page = visitor.open(host.url + "#/about", wait=False)
        expect(page.locator("#boot-message")).to_have_text(said("download"))
        expect(page.locator("#boot pre")).to_contain_text(lost)
        assert axe(page) == []
        if lost == "core.js":
            host.site = site
            page.click("#boot button")
            page.wait_for_selector("html[data-ready]", state="attached", timeout=90_000)
        page.close()
    visitor.problems.clear()


def test_an_exception_in_python_is_shown(visitor):
    def before(page):
        page.route("**/py/main.py", lambda route: route.fulfill(body="raise LookupError('<b>no tiles</b>')"))

    page = visitor.open(wait=False, before=before)
    expect(page.locator("#boot-message")).to_have_text(said("failed"), timeout=90_000)
    expect(page.locator("#boot pre")).to_have_text("LookupError: <b>no tiles</b>")
    page.close()
    visitor.problems.clear()


@pytest.mark.parametrize(
    ("lack", "state"),
    [
        ("delete window.WebAssembly", "browser"),
        ("delete HTMLElement.prototype.inert", "browser"),
        ("CSS.supports = (feature) => !feature.includes(':has(')", "browser"),
        ("WebAssembly.validate = () => false", "browser"),
        (
            "WebAssembly.instantiateStreaming = async () => { throw new RangeError('Out of memory') }",
            "memory",
        ),
    ],
)
def test_a_browser_that_is_too_old_or_short_of_memory_is_told_so(visitor, lack, state):
    page = visitor.open(wait=False, before=lambda page: page.add_init_script(lack))
    expect(page.locator("#boot-message")).to_have_text(said(state))
    page.close()
    visitor.problems.clear()


def test_a_built_site_opened_as_a_file_says_what_to_do(visitor, site_folder):
    visitor.allowed.append(site_folder.as_uri())
    page = visitor.open((site_folder / "index.html").as_uri(), wait=False)
    expect(page.locator("#boot-message")).to_have_text(said("file"))


def test_an_unbuilt_checkout_says_what_to_run(visitor):
    visitor.allowed.append(sources.ROOT.as_uri())
    page = visitor.open((sources.ROOT / "index.html").as_uri(), wait=False)
    expect(page.get_by_text("make play")).to_be_visible()


@pytest.mark.parametrize("game", BOXES)
def test_where_play_leads_a_newcomer_needs_no_code_that_holds_the_page(open_page, game):
    page = open_page(f"#/{game}?from=lobby", before=lambda page: page.add_init_script(NOTE_HOLDS))
    assert page.evaluate("holds") == []
