"""Playing Qwirkle in the page. A copy of the match on the host says which move to make."""

import json
from dataclasses import replace
from datetime import UTC, datetime

from playwright.sync_api import expect

import parlour
from parlour.core.record import Seat
from parlour.games.qwirkle.grid.board import neighbours
from parlour.games.qwirkle.pieces.placement import parse_placement
from parlour.ui.games.qwirkle.grid.board import cell_id
from parlour.ui.storage.save import MATCH, Save
from tests.browser.harness import STORAGE_PREFIX, axe

INSTANT = {"pace": "instant", "sound": False}
AGAINST_A_BOT = Seat("Ann"), Seat(bot="medium")


def best(match):
    return parlour.choose(match.view(match.to_move), level="medium", seed=0)


def dealt(game="qwirkle", seed=3, seats=AGAINST_A_BOT, until=lambda match: True, **options):
    """A match that medium bots have played until the first seat is to play and a condition holds."""
    match = parlour.new_match(game, len(seats), seed=seed, **options)
    match.seats = seats
    while not (match.to_move == 0 and until(match)):
        match.play(best(match))
    return match


def saves(**matches):
    now = datetime.now(UTC)
    return {MATCH + name: replace(Save.of(match, now), id=name).dumps() for name, match in matches.items()}


def stored(page):
    """The match that the page has saved."""
    key = STORAGE_PREFIX + MATCH + page.url.partition("match=")[2]
    return parlour.loads(json.dumps(json.loads(page.evaluate("key => localStorage[key]", key))["record"]))


def my_turn(page):
    """Wait for the first seat's turn, or the end screen, and return the match."""
    page.wait_for_selector("#q-seat-0[aria-current], #ending")
    return stored(page)


def steps(match, move):
    """A placement's tiles, in an order in which each has a marked cell."""
    waiting, covered = dict(parse_placement(move)), set(match.state.board)
    while waiting:
        open_cells = {near for cell in covered for near in neighbours(cell)} or match.state.variant.centre
        cell = next(cell for cell in waiting if cell in open_cells)
        covered.add(cell)
        yield waiting.pop(cell), cell


def in_rack(page, tile):
    return page.locator(f'.q-slot:not(.away, .picked):has([href$="-{tile}"])').first


def marked(page, cell):
    return page.locator(f"#{cell_id('mark', cell)}")


def play(page, match, move, press=lambda control: control.click()):
    """Make a placement, a trade, a roll or a pass."""
    verb, *tiles = move.split()
    if "@" in move:
        for tile, cell in steps(match, move):
            press(in_rack(page, tile))
            press(marked(page, cell))
    elif verb != "pass" and not (verb == "roll" and match.state.action):
        press(page.locator(f"#q-{verb}"))
        for tile in tiles:
            press(in_rack(page, tile))
    press(page.locator("#q-main"))
    expect(page.locator(".play")).not_to_have_attribute("data-moves", str(len(match.turns)))


def check_access(page):
    for scheme in "dark", "light":
        page.emulate_media(color_scheme=scheme)
        problems = axe(page)
        assert problems == [], problems
