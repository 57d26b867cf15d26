"""One move of each game, by real clicks. Any driver that has `evaluate` and `click` will do."""

import json
import time

PATIENCE = 60

_HINTED = ("#hint", "[data-action=confirm]")

# For each game: a table at which the only person moves first, and what they click.
MOVES = {
    "qwirkle": ("seats=person,easy&seed=3", _HINTED),
    "qwirkle-cubes": ("seats=person,easy&seed=1", _HINTED),
    "qwirkle-cards": ("seats=person,easy&seed=1", _HINTED),
    "yellow-dwarf": ("seats=person,easy,easy,easy&seed=8", (".yd-card",)),
    "tokyo": ("seed=1", ("#tk-r1c1", "#tk-r1c2", "#tk-confirm")),
}


def address_of(game):
    return f"#/{game}?{MOVES[game][0]}"


def wait_for(page, selector):
    deadline = time.monotonic() + PATIENCE
    while not page.evaluate(f"document.querySelector({json.dumps(selector)}) !== null"):
        assert time.monotonic() < deadline, f"no {selector} in: {page.evaluate('document.body.innerText')}"
        time.sleep(0.05)


def moves_made(page):
    wait_for(page, "[data-moves]")
    return int(page.evaluate("document.querySelector('[data-moves]').dataset.moves"))


def play_a_move(page, game):
    wait_for(page, f"[data-game={game}]")
    before = moves_made(page)
    for control in MOVES[game][1]:
        usable = f"{control}:not([aria-disabled=true], :disabled)"
        wait_for(page, usable)
        page.click(usable)
    wait_for(page, f"[data-moves]:not([data-moves='{before}'])")
