"""The drawn tutorial, which a newcomer plays until Python is ready."""

import json
from base64 import b64encode
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.harness import PHONE, axe
from tests.browser.test_start import Gate

PLAY = "#app .play"
NOTE_READY = """new MutationObserver(() => (window.readyAt = performance.now()))
  .observe(document.documentElement, {attributeFilter: ["data-ready"]})"""
WAITED_FOR = "performance.getEntriesByType('resource').filter(f => f.startTime < readyAt).map(f => f.name)"
BLOCK_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})"
PLACES = """[...document.querySelectorAll("#app :is(p, span, button):not(#tour-pointer *)")]
  .map(part => [part.offsetLeft, part.offsetTop, part.offsetWidth])"""
DITHERING = 48
"""Of 255. Chromium shades gradients and edges a little differently once the progress bar's layer has gone."""
DIFFERENCE = """async pictures => {
  const [one, other] = await Promise.all(pictures.map(async png => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), c => c.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return canvas.getImageData(0, 0, image.width, image.height).data;
  }));
  return one.reduce((most, value, place) => Math.max(most, Math.abs(value - other[place])), 0);
}"""


def touch(page, count):
    """Press what has the focus, as someone does who cannot see the hand."""
    made = int(page.get_attribute(PLAY, "data-touches"))
    for number in range(made, made + count):
        page.wait_for_selector("#tour-pointer", state="attached")
        page.keyboard.press("Enter")
        expect(page.locator(PLAY)).to_have_attribute("data-touches", str(number + 1))


def picture(page):
    return b64encode(page.screenshot(animations="disabled", style="#boot { display: none }")).decode()


@pytest.mark.parametrize(
    ("game", "wrong", "settings"),
    [
        ("qwirkle", "slot 5", None),
        ("yellow-dwarf", "card KH", {"text-size": 200}),
        ("tokyo", "card r1c1", None),
    ],
)
def test_play_leads_into_the_tutorial_and_python_takes_over_unseen(visitor, game, wrong, settings):
    gate = Gate(visitor.context(viewport=PHONE, settings=settings))
    page = gate.visit(visitor.url)
    page.click(f"#play-{game}")
    expect(page.locator("#tour-live")).to_contain_text("Next, press")
    touch(page, 1)
    page.click(f'[data-action="{wrong}"]', force=True)
    expect(page.locator(PLAY)).to_have_attribute("data-touches", "1")
    page.mouse.move(0, 0)
    before = picture(page)
    page.evaluate(NOTE_READY)
    gate.open()
    assert page.evaluate(DIFFERENCE, [before, picture(page)]) <= DITHERING
    if not settings:  # these are in the oldest format, and upgrading them needs that pack
        assert not [name for name in page.evaluate(WAITED_FOR) if name.endswith("/rest.bin")]
    places = page.evaluate(PLACES)
    page.evaluate("document.documentElement.toggleAttribute('data-voice')")
    expect(page.locator("[data-reads]:visible")).to_have_count(1)
    assert page.evaluate(PLACES) == places
    touch(page, 1)
    page.go_back()
    page.click(f"#play-{game}")
    expect(page.locator(f"{PLAY}:not(.touring)")).to_be_visible()
    expect(page.locator("#invitation")).to_have_count(0)


def test_it_plays_to_the_end_without_python_and_ends_where_play_leads(visitor):
    gate = Gate(visitor.context(viewport=PHONE))
    page = gate.visit(visitor.url + "#/qwirkle/learn?from=lobby")
    page.wait_for_selector(".touring")
    assert axe(page) == []
    page.evaluate("{ const real = setTimeout; setTimeout = (call, _ms, ...more) => real(call, 0, ...more) }")
    page.drag_and_drop('[data-action="slot 0"]', '[data-action="slot 1"]')  # the right tile, to a wrong place
    expect(page.locator(PLAY)).to_have_attribute("data-touches", "1")
    page.drag_and_drop('[data-action="slot 0"]', '[data-action="cell 2,0"]', force=True)
    expect(page.locator(PLAY)).to_have_attribute("data-touches", "2")
    touch(page, 1)
    page.wait_for_selector("#tour-pointer", state="attached")
    page.keyboard.press(page.get_attribute(":focus", "data-key"))
    expect(page.locator(PLAY)).to_have_attribute("data-touches", "4")
    touch(page, 10)
    page.click("[data-action=again]")
    expect(page.locator(PLAY)).to_have_attribute("data-touches", "0")
    touch(page, 14)
    page.click("#tour-play")
    expect(page.locator("html")).to_have_attribute("data-boot", "empty")
    expect(page.locator("#boot-message")).to_be_visible()
    assert page.url.endswith("#/qwirkle?from=lobby")


def test_only_a_newcomer_fetches_it_and_without_it_they_wait(visitor):
    def fetches(stored, script="", answer="<html>"):
        context, asked = visitor.context(storage=stored), []
        context.add_init_script(script)
        context.route("**/tour-*/*", lambda route: (asked.append(route), route.fulfill(body=answer)))
        with Gate(context).visit(visitor.url) as page:
            page.click("#play-qwirkle")
            expect(page.locator("html")).to_have_attribute("data-boot", "empty")
            page.evaluate("fetch('licences.txt').then(() => {})")
            assert page.url.endswith("#/qwirkle?from=lobby")
        return bool(asked)

    assert fetches({})
    assert fetches({}, answer='{"error": "not found"}')
    assert not fetches({"settings": {"qwirkle-tour-seen": True}})
    assert not fetches({"settings": {"pace": "instant"}})
    assert not fetches({"match:1": {}})
    assert not fetches(json.loads((Path(__file__).parents[1] / "samples/storage-1.json").read_text()))
    assert not fetches({}, BLOCK_STORAGE)


def test_the_looks_in_the_address_last_and_play_leads_into_it_only_once(visitor):
    page = Gate(visitor.context()).visit(visitor.url + "#/?lang=de&theme=dark")
    page.click("#play-qwirkle")
    expect(page.locator("#tour-skip")).to_have_text("Auslassen")
    assert page.url.endswith("#/qwirkle/learn?from=lobby&lang=de&theme=dark")
    page.go_back()
    page.evaluate("window.asked = []; fetch = path => (asked.push(path), new Promise(() => {})); 0")
    page.click("#play-qwirkle")
    expect(page.locator("html")).to_have_attribute("data-boot", "empty")
    assert not [path for path in page.evaluate("asked") if "tour-" in path]
    page.evaluate("location.hash = '#/qwirkle/learn?option=other'")
    expect(page.locator("html")).to_have_attribute("data-boot", "elsewhere")


def test_a_tutorial_that_comes_late_does_not_fetch_back_someone_who_has_left(visitor):
    context, held = visitor.context(), []
    context.route("**/tour-*/*", lambda route: held.append(route))
    page = Gate(context).visit(visitor.url)
    with page.expect_request("**/tour-*/*"):
        page.click("#play-qwirkle")
    page.go_back()
    with page.expect_request_finished(lambda request: "/tour-" in request.url):
        held[0].continue_()
    page.evaluate("fetch('licences.txt').then(answer => answer.text()).then(() => {})")
    assert page.url == visitor.url


def test_a_tap_that_waits_for_python_is_dropped_at_the_next_step_even_with_storage_blocked(visitor):
    context = visitor.context()
    context.add_init_script(BLOCK_STORAGE)
    page = Gate(context).visit(visitor.url + "#/qwirkle/learn")
    page.wait_for_selector(".touring")
    page.evaluate("document.querySelector('.play').dataset.action = 'unknown'")
    page.dispatch_event(PLAY, "click")
    assert page.locator("html[data-pending]").count()
    page.click('[data-action="slot 0"]')
    assert not page.locator("html[data-pending]").count()


def test_play_in_an_embedded_lobby_leads_to_the_table(visitor):
    context, asked = visitor.context(), []
    context.route("**/tour-*/*", lambda route: asked.append(route))
    post = '<iframe width="800" height="600" src="./"></iframe>'
    context.route("**/post", lambda route: route.fulfill(content_type="text/html", body=post))
    frame = Gate(context).visit(visitor.url + "post").frames[1]
    frame.click("#play-qwirkle")
    expect(frame.locator("html")).to_have_attribute("data-boot", "empty")
    frame.evaluate("fetch('licences.txt').then(() => {})")
    assert not asked
