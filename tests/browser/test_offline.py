"""After one visit, everything works with the server stopped."""

import time

import pytest
from playwright.sync_api import expect

from parlour.catalogue import CATALOGUE
from parlour.site.pages import titles
from parlour.ui.api.catalogue import BOXES
from parlour.ui.kit.i18n import LANGUAGES, _, speaking
from tests.browser.harness import Host, Visitor, reload
from tests.browser.moves import PATIENCE, address_of, play_a_move

STORE_OLD_SETTINGS = "settings => localStorage.setItem(LOOK.prefix + 'settings', JSON.stringify(settings))"


@pytest.fixture(scope="module")
def page(browser, site):
    """Started afresh with the server stopped and the browser's own cache empty."""
    with Host(site) as host:
        visitor = Visitor(browser, host.url)
        page = visitor.open(service_workers=True)
        expect(page.get_by_text("Ready to play offline")).to_be_visible(timeout=60_000)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    reload(page)
    yield page
    visitor.close()
    assert visitor.problems == []


def go(page, address):
    page.evaluate("address => { location.hash = address }", address)


@pytest.mark.parametrize("game", CATALOGUE)
def test_a_game_plays_and_has_its_rules_in_every_language(page, game):
    go(page, address_of(game))
    play_a_move(page, game)
    for language in [*LANGUAGES][::-1]:
        go(page, f"#/{game}?lang={language}")
        expect(page.locator("html")).to_have_attribute("lang", language)
        page.click("#menu")
        page.click("dialog [data-action^='open rules']")
        with speaking(language):
            heading = _("{game}: rules").format(game=titles()[game])
        expect(page.locator("#dialog-title")).to_have_text(heading)
        expect(page.locator("dialog .sheet-body h3").first).to_be_attached()
        page.keyboard.press("Escape")


def test_the_lobby_has_its_pictures_and_still_says_that_it_is_ready(page):
    go(page, "#/?lang=uk")
    with speaking("uk"):
        expect(page.get_by_text(_("Ready to play offline"))).to_be_visible()
    page.wait_for_function("[...document.images].every(image => image.complete)")
    assert page.evaluate("[...document.images].filter(image => image.naturalWidth).length") == len(BOXES)


def test_a_start_that_needs_more_code_than_a_table_works_with_and_without_a_snapshot(browser, site):
    """Upgrading the first release's settings is such code, and so is the language that they name."""
    with Host(site) as host:
        visitor = Visitor(browser, host.url)
        page = visitor.open("#/qwirkle", service_workers=True, worker=True)
        page.wait_for_function(
            "CODE.hasSnapshot() && document.documentElement.dataset.offline", timeout=90_000
        )
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    for from_snapshot, language in (True, "uk"), (False, "de"):
        if not from_snapshot:
            page.evaluate("CODE.setNote('snapshot', '')")
        page.evaluate(STORE_OLD_SETTINGS, {"format": 1, "language": language})
        reload(page)
        assert page.evaluate("'pyodide' in CODE") == from_snapshot
        assert page.evaluate("localStorage.getItem(LOOK.prefix + 'settings')") is None
    visitor.close()
    assert visitor.problems == []


def test_the_other_pages_open_too(page):
    other, home = page.context.new_page(), page.url.partition("#")[0]
    other.goto(home + "embed.html?from=blog#/tokyo")
    expect(other.get_by_role("link", name="Play")).to_be_visible()
    assert "Mozilla Public License" in other.goto(home + "licences.txt").text()
    other.close()


def test_a_cache_that_another_site_deleted_is_filled_again(visitor, site):
    page = visitor.open("embed.html", wait=False, service_workers=True)
    page.evaluate("""async () => {
      await navigator.serviceWorker.register("sw.js");
      await navigator.serviceWorker.ready;
      for (const name of await caches.keys()) await caches.delete(name);
    }""")
    page.reload()
    kept = "caches.keys().then(async ([name]) => name ? (await (await caches.open(name)).keys()).length : 0)"
    deadline = time.monotonic() + PATIENCE
    online_only = {path for path in site if path.startswith(("rooms-", "tour-", "rules/", "social/"))}
    while page.evaluate(kept) < len(site.keys() - {"sw.js", ".nojekyll", *online_only}):
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_the_browser_reads_the_manifest(page):
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == page.url.partition("#")[0]
