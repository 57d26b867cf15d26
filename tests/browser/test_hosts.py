"""Hosts that are not as careful as GitHub Pages."""

import pytest
from playwright.sync_api import expect

from parlour.site import server
from tests.browser.harness import BASE, START_MS, Host, ready, reload
from tests.browser.test_boot import said


def ending(site, name):
    return next(path for path in site if path.endswith(name))


def test_the_page_starts_though_the_interpreter_comes_as_the_wrong_type(visitor, monkeypatch):
    monkeypatch.setitem(server._TYPES, ".wasm", "application/octet-stream")
    warnings = []
    visitor.open(before=lambda page: page.on("console", lambda message: warnings.append(message.text)))
    assert any("application/wasm" in warning for warning in warnings)


@pytest.mark.parametrize(("suffix", "kind"), [(".wasm", "text/html"), (".mjs", "text/plain")])
def test_a_wrong_type_that_cannot_be_mended_is_named(visitor, monkeypatch, suffix, kind):
    monkeypatch.setitem(server._TYPES, suffix, kind)
    page = visitor.open(wait=False)
    expect(page.locator("#boot-message")).to_have_text(said("host"))
    expect(page.locator("#boot pre")).to_contain_text(f"{suffix}: {kind}")
    page.close()
    visitor.problems.clear()


def test_a_minified_style_sheet_and_a_deleted_post_do_not_stop_offline_play(visitor, site):
    sheet = ending(site, ".css")
    changed = {path: file for path, file in site.items() if path != "example-post.html"}
    with Host(changed | {sheet: site[sheet].replace(b"\n", b" ")}) as host:
        visitor.allowed.append(host.url)
        page = visitor.open(host.url, service_workers=True)
        expect(page.get_by_text("Ready to play offline")).to_be_visible(timeout=START_MS)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    reload(page)
    expect(page.locator(".shelf")).to_have_css("display", "grid")
    visitor.problems.clear()


def test_changed_code_is_named_and_leaves_no_cache_behind(visitor, site):
    script = ending(site, "patch.js")
    with Host(site | {script: site[script] + b"//"}) as host:
        visitor.allowed.append(host.url)
        page = visitor.open(host.url, service_workers=True)
        expect(page.locator("#offline-fault")).to_contain_text(script, timeout=START_MS)
        assert page.evaluate("caches.keys()") == []
    visitor.problems.clear()


class Tidying(server.Handler):
    """Redirects folder/index.html to the folder without its slash, as some hosts do."""

    def answer(self):
        if self.path == f"{BASE}index.html":
            self.send_response(301)
            self.send_header("Location", BASE.rstrip("/"))
            self.end_headers()
            return b""
        self.path = BASE if self.path == BASE.rstrip("/") else self.path
        return super().answer()


@pytest.mark.parametrize("entrance", ["embed.html", "index.html"])
def test_a_host_that_redirects_the_index_page(visitor, site, entrance):
    with Host(site) as host:
        host.RequestHandlerClass = Tidying
        visitor.allowed.append(host.url.removesuffix(BASE))
        page = visitor.open(f"{host.url}{entrance}#/tokyo?seed=1&deal=shuffled", wait=False)
        if entrance == "embed.html":
            page.get_by_role("link", name="Play").click()
        ready(page)
        expect(page.locator(".stage")).to_have_css("position", "relative")
        assert page.url.startswith(f"{host.url}#/tokyo")
    if entrance == "index.html":
        visitor.problems.clear()  # the browser asks for the style sheet before the page mends its path
