"""Every table with each tap doubled, 200 ms apart: it plays just as single taps do."""

import time

import pytest
from playwright.sync_api import expect

import parlour
from parlour.core.record import Seat
from parlour.ui.storage.links import LinkData
from tests.browser import qwirkle
from tests.browser.harness import PHONE, Visitor
from tests.browser.moves import moves_made
from tests.tables import play_out

GAP = 0.2


@pytest.fixture(scope="module")
def page(browser, host):
    visitor = Visitor(browser, host.url)
    whole = play_out(parlour.new_match("qwirkle", 2, 7))
    whole.seats = Seat("Ann"), Seat("Bo")
    late = qwirkle.saves(late=whole.after(len(whole.turns) - 2))
    settings = {"pace": "instant", "tokyo-tour-seen": True}
    yield visitor.open(viewport=PHONE, touch=True, hurried=True, settings=settings, storage=late)
    visitor.close()
    assert visitor.problems == []


def go(page, address, selector):
    page.evaluate("address => { location.hash = address }", address)
    page.wait_for_selector(selector)


def double(control):
    """The second tap is stamped, so that a busy machine cannot make it late."""
    control.tap(trial=True)
    page, box = control.page, control.bounding_box()
    point = {"x": box["x"] + min(box["width"] / 2, 22), "y": box["y"] + box["height"] / 2}
    session = page.context.new_cdp_session(page)
    time.sleep(0.4)
    for delay in (0, GAP):
        stamp = time.time() + delay
        time.sleep(delay)
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            session.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": stamp}
            )
    session.detach()


def test_yellow_dwarf_plays_one_card_and_shows_one_hand(page):
    go(page, "#/yellow-dwarf?seed=3473206&players=4", "#yd-card-6C:not([aria-disabled])")
    before = moves_made(page)
    double(page.locator("#yd-card-6C"))
    expect(page.locator("#yd-card-7H")).to_be_visible()
    assert moves_made(page) == before + 1
    go(page, "#/yellow-dwarf?seed=5&seats=person,person,person", "#reveal")
    double(page.locator("#reveal"))
    expect(page.locator(".yd-card")).to_have_count(15)
    assert moves_made(page) == 0


def test_qwirkle_shows_no_other_rack_and_starts_no_rematch(page):
    page.set_viewport_size({"width": 375, "height": 553})
    go(page, "#/qwirkle?match=late", "#reveal")
    for _turn in range(2):
        expect(page.locator(".q-slot")).to_have_count(0)
        double(page.locator("#reveal"))
        match = qwirkle.stored(page)
        qwirkle.play(page, match, qwirkle.best(match), double)
    expect(page.locator("#ending")).to_be_visible()
    assert page.url.endswith("match=late")
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})


@pytest.mark.parametrize("address", ["qwirkle?variant=connect", "qwirkle?variant=select", "qwirkle-cubes?"])
def test_a_variant_makes_one_move(page, address):
    go(page, "#/", ".lobby")
    go(page, f"#/{address}&seed=3&seats=person,person", "#reveal, .q-slot")
    if page.locator("#reveal").count():
        double(page.locator("#reveal"))
    match = qwirkle.stored(page)
    qwirkle.play(page, match, move := qwirkle.best(match), double)
    assert [sorted(turn.move.split()) for turn in qwirkle.stored(page).turns] == [sorted(move.split())]


def test_twice_does_not_end_the_turn(page):
    seed = next(
        n for n in range(50) if "twice" in parlour.new_match("qwirkle", 2, n, tokens=True).state.tokens[0]
    )
    match = qwirkle.dealt(seed=seed, until=lambda match: "token twice" in match.legal_moves(), tokens=True)
    match.play("token twice")
    go(page, str(LinkData(match.record()).address("link")), "#q-tokens")
    qwirkle.play(page, match, qwirkle.best(match), double)
    assert qwirkle.stored(page).state.action == "second"


def test_cards_exchanges_without_passing(page):
    match = parlour.new_match("qwirkle-cards", 2, 41)
    match.seats = Seat(), Seat(bot="easy")
    while not (match.to_move == 0 and "exchange" in match.legal_moves()):
        match.play(parlour.choose(match.view(match.to_move), "easy"))
    go(page, str(LinkData(match.record()).address("link")), "[data-action='give-up exchange']")
    double(page.locator("#qc-go"))
    assert qwirkle.stored(page).turns[-1].move == "exchange"


def test_tokyo_swaps_without_asking_to_stop(page):
    go(page, "#/tokyo?seed=1&deal=shuffled", "#tk-board")
    for name in ("r1c1", "r1c2", "confirm"):
        double(page.locator(f"#tk-{name}"))
    expect(page.locator("#tk-stop")).to_be_visible()
    assert moves_made(page) == 1
    double(page.locator("#menu"))
    expect(page.locator("#dialog .menu")).to_be_visible()
    page.keyboard.press("Escape")


def test_the_pad_adds_once_and_takes_two_quick_digits(page):
    go(page, "#/pad", ".pad")
    for action in ("digit 1", "qwirkle", "write"):
        double(page.locator(f"[data-action='{action}']"))
    expect(page.locator(".pad-rounds button")).to_have_count(1)
    expect(page.locator("#pad-seat-0 strong")).to_have_text("23")
    page.keyboard.press("4")
    for _repeat in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(page.locator(".pad-rounds button")).to_have_count(2)
