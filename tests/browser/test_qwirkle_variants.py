"""Each variant's special actions, and its end screen. They share a page, which is slow to start."""

import pytest
from playwright.sync_api import expect

from parlour.games.qwirkle.grid.variants.tokens import TOKENS
from parlour.games.qwirkle.pieces.placement import parse_placement
from tests.browser.harness import PHONE, STORAGE_PREFIX, Visitor
from tests.browser.qwirkle import INSTANT, best, check_access, dealt, my_turn, play, saves, stored


@pytest.fixture(scope="module")
def shared(browser, host):
    visitor = Visitor(browser, host.url)
    yield visitor, visitor.open("#/", viewport=PHONE, settings=INSTANT)
    visitor.close()


@pytest.fixture
def page(shared):
    visitor, page = shared
    yield page
    problems, visitor.problems[:] = list(visitor.problems), []
    assert problems == []


def sit(page, match):
    name = f"m{page.evaluate('localStorage.length')}"
    ((key, text),) = saves(**{name: match}).items()
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [STORAGE_PREFIX + key, text])
    page.evaluate("address => { location.hash = address }", f"#/{match.rules.name}?match={name}")
    expect(page.locator(".play")).to_have_attribute("data-moves", str(len(match.turns)))
    return match


def covering(match, cells):
    """A placement of the first seat's that covers one of these cells."""
    placements = (move for move in match.legal_moves() if "@" in move)
    return next(
        (move for move in placements if any(cell in cells for cell, _ in parse_placement(move))), None
    )


def nearly_over(match):
    return not match.state.bag and min(map(len, match.state.hands)) <= 3


def last_move(page, match):
    return stored(page).turns[len(match.turns)].move


def test_connect_pays_for_a_bonus_cell_and_moves_the_marker(page):
    match = sit(page, dealt(variant="connect"))
    start = page.locator("#q-marker-0").bounding_box()["x"]
    play(page, match, covering(match, match.state.board.bonus))
    assert my_turn(page).turns[0].outcome.events[0]["bonus"] > 0
    assert page.locator("#q-marker-0").bounding_box()["x"] > start
    check_access(page)


def test_select_wins_a_disc_and_spends_it(page):
    match = sit(page, dealt(variant="select", until=lambda match: covering(match, match.state.stars)))
    play(page, match, covering(match, match.state.stars))
    match = my_turn(page)
    expect(page.locator("#q-seat-0").get_by_label("Star discs")).to_be_visible()
    page.click("#q-disc")
    page.locator(".q-loose").first.click()
    check_access(page)
    page.click("#q-main")
    assert last_move(page, match).startswith("take ")
    expect(page.locator(".q-slot")).to_have_count(7)


@pytest.mark.parametrize("token", TOKENS)
def test_each_token_is_used(page, token):
    deals = (dealt(seed=seed, tokens=True, until=lambda match: match.state.board) for seed in range(20))
    match = sit(
        page, next(m for m in deals if token in m.state.tokens[0] and "@" in next(iter(m.legal_moves())))
    )
    page.click("#q-tokens")
    page.click(f"[data-action='token {token}']")
    if token == "ask":
        check_access(page)
    if choice := {"ask": "#dialog .q-tally button", "swap": ".q-slot", "take": ".q-loose"}.get(token):
        page.locator(choice).first.click()
    page.click("#q-main")
    assert last_move(page, match).startswith(f"token {token}")
    if token == "twice":
        match = stored(page)
        play(page, match, best(match))
        page.get_by_role("button", name="End turn").click()
        assert stored(page).turns[len(match.turns) + 1].move == "pass"


def test_cubes_are_chosen_and_rolled_with_all_hands_open(page):
    match = sit(page, dealt("qwirkle-cubes", until=lambda match: match.state.board))
    expect(page.locator("#q-seat-1 .q-hand [role=img]")).to_have_count(6)
    first, *_rest, last = match.view(0).hand
    play(page, match, f"roll {first} {last}")
    assert sorted(last_move(page, match).split()) == sorted(["roll", str(first), str(last)])
    check_access(page)
    page.click("#menu")
    page.get_by_role("button", name="Rules").click()
    check_access(page)
    page.keyboard.press("Escape")


@pytest.mark.parametrize(
    "edition",
    [{"variant": "connect"}, {"variant": "select"}, {"tokens": True}, {"game": "qwirkle-cubes"}],
    ids=["connect", "select", "tokens", "cubes"],
)
def test_the_end_screen_is_reached_with_hints(page, edition):
    sit(page, dealt(**edition, until=nearly_over))
    while (match := my_turn(page)).to_move is not None:
        for _step in range(3):
            page.click("#hint")
            expect(page.locator(".notice.hint")).not_to_have_text("Thinking…")
        page.click("#q-main")
        assert len(stored(page).turns) > len(match.turns)
    expect(page.locator(".ranking strong").first).to_have_text(str(max(match.scores)))
