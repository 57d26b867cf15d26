"""Playing Tokyo through its screens."""

from functools import cache

import parlour
from parlour.games.tokyo import winning_line
from parlour.games.tokyo.grid import CELL_NAMES
from tests.ui.harness import Visit


@cache
def _dealt(**options):
    return parlour.new_match("tokyo", players=1, **options)


def dealt(seed=5, level=3, **options):
    return _dealt(seed=seed, level=level, **options).after(0)


def table(**options):
    """Unless told otherwise, at deal 5 of level 3. Its row 2 is `? - / 9 ? 17 5 * *`."""
    return Visit().sit(dealt(**options))


def taps(visit, *actions):
    for action in actions:
        visit.tap(f"card {action}" if action in CELL_NAMES else action)
    return visit


def win(visit, wasted=0):
    """Play the par line, after some pairs of swaps that undo each other."""
    for move in ["swap r1c1 r1c2"] * 2 * wasted + winning_line(visit.match):
        visit.move(move)
    return visit.wait(2)


def having(visit, look):
    """The cards and targets with this class, as "r1c1" or "row2"."""
    return {element["id"].removeprefix("tk-") for element in visit.find(class_=look, tag="button")}


def plain(text):
    return " ".join(text.split())
