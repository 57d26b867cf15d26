"""The board's marks are in sight, with nothing over them."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import SMALL_PHONE, Visitor
from tests.browser.qwirkle import INSTANT, best, dealt, play, saves

HIDDEN = """selector => {
  const box = element => element.getBoundingClientRect(), board = box(document.querySelector("#q-board"));
  const covers = [...document.querySelectorAll("#q-camera button, #q-bag, .notice.hint")].map(box);
  const meet = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const within = a =>
    a.left > board.left - 1 && a.right < board.right + 1 &&
    a.top > board.top - 1 && a.bottom < board.bottom + 1;
  const marks = [...document.querySelectorAll(selector)];
  const hidden = marks.filter(mark => !within(box(mark)) || covers.some(cover => meet(cover, box(mark))));
  return [marks.length, hidden.map(mark => mark.outerHTML)];
}"""


def late(seed):
    return dealt(seed=seed, until=lambda match: len(match.state.board) > 70)


def early():
    return dealt(seed=3, until=lambda match: len(match.state.board) > 6)


@pytest.fixture(scope="module")
def page(browser, host):
    visitor = Visitor(browser, host.url)
    storage = saves(corner=late(5), zoomed=late(3), danger=late(2), early=early())
    yield visitor.open(viewport=SMALL_PHONE, touch=True, settings=INSTANT, storage=storage)
    visitor.close()
    assert visitor.problems == []


def sit(page, name):
    page.evaluate("location.hash = '#/about'")
    page.wait_for_selector(".page")
    page.evaluate(f"location.hash = '#/qwirkle?match={name}'")
    page.wait_for_selector("#q-slot-0")


def in_sight(page, selector):
    """How many there are. It fails unless each is wholly in sight."""
    count, hidden = page.evaluate(HIDDEN, selector)
    assert hidden == []
    return count


def zoom_in(page):
    for _press in range(5):
        page.keyboard.press("+")
    assert page.locator("#q-board[data-moved]").count()


def test_the_zoom_button_covers_no_marked_cell(page):
    sit(page, "corner")
    page.tap("#q-slot-0")
    expect(page.locator("[data-camera=in]")).to_be_visible()
    assert in_sight(page, ".q-open") == 10
    page.tap("[data-camera=in]")
    page.tap("[data-camera=fit]")
    assert in_sight(page, ".q-open") == 10


def test_a_zoom_button_that_only_keeps_its_room_takes_no_tap_and_no_arrow_key(page):
    sit(page, "early")
    expect(page.locator("[data-camera=in]")).to_be_hidden()
    under_it = """room => {
      const {x, y, width, height} = room.getBoundingClientRect();
      return width > 0 && !room.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }"""
    assert page.locator("#q-camera").evaluate(under_it)
    page.focus("#q-slot-5")
    page.keyboard.press("ArrowUp")
    expect(page.locator("#q-board :focus")).to_have_count(1)


def test_the_camera_comes_back_from_a_stray_zoom(page):
    sit(page, "zoomed")
    seen = 0
    for place in range(6):
        zoom_in(page)
        page.tap(f"#q-slot-{place}")
        seen += in_sight(page, ".q-open")
    assert seen > 6
    page.tap("#q-slot-5")
    match = late(3)

    def press(control):
        if control.get_attribute("id") == "q-main":
            zoom_in(page)
        control.tap()

    play(page, match, best(match), press)
    page.wait_for_selector("#q-seat-0[aria-current]")
    assert not page.locator("#q-board[data-moved]").count()


def test_the_zoom_button_keeps_a_marked_cell_in_sight(page):
    sit(page, "corner")
    page.tap("#q-slot-2")
    for _press in range(8):
        page.keyboard.press("+")
    count, hidden = page.evaluate(HIDDEN, ".q-open")
    assert len(hidden) < count


def test_all_of_a_hint_is_in_sight_and_clear_of_its_words(page):
    sit(page, "danger")
    page.tap("#hint")
    page.wait_for_selector(".q-patch")
    page.tap("#hint")
    zoom_in(page)
    page.tap("#hint")
    assert in_sight(page, ".q-danger") and in_sight(page, ".q-option, .q-tried")
