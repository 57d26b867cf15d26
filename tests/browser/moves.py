"""One move of each game, by real clicks. Any driver that has `evaluate` and `click` will do."""

import json
import time

from parlour.games import rules_for

PATIENCE = 60


USABLE = ":not([aria-disabled=true], :disabled)"
ADVISED = f"#table :is([data-advised], .primary){USABLE}"


def address_of(game):
    return f"#/{game}?seed=3&seats=person" + ",easy" * (rules_for(game).usual_players - 1)


def is_there(page, selector):
    return page.evaluate(f"document.querySelector({json.dumps(selector)}) !== null")


def wait_for(page, selector):
    deadline = time.monotonic() + PATIENCE
    while not is_there(page, selector):
        assert time.monotonic() < deadline, f"no {selector} in: {page.evaluate('document.body.innerText')}"
        time.sleep(0.05)


def moves_made(page):
    wait_for(page, "[data-moves]")
    return int(page.evaluate("document.querySelector('[data-moves]').dataset.moves"))


def play_a_move(page, game):
    """Ask for hints until one readies a control, and press it."""
    wait_for(page, f"[data-game={game}] #hint{USABLE}")
    before = moves_made(page)
    for _hint in range(PATIENCE):
        page.click("#hint")
        time.sleep(0.5)  # or the next press would be the second of a double tap
        if is_there(page, ADVISED):
            break
    page.click(ADVISED)
    wait_for(page, f"[data-moves]:not([data-moves='{before}'])")
