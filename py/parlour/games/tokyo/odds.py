"""What a blind discard may bring, by counting the cards that are not on the table."""

from collections.abc import Generator
from itertools import product
from typing import NamedTuple

from parlour.games.tokyo.cards import DECKS
from parlour.games.tokyo.finder import holds, lines_holding
from parlour.games.tokyo.grid import CELLS, LINES_THROUGH, Cell, Grid, Line, score
from parlour.games.tokyo.view import TokyoView


class Gamble(NamedTuple):
    """A discard, and the lines that hold an equality after each card that it might draw."""

    cell: Cell
    deck: str
    outcomes: tuple[frozenset[Line], ...]

    @property
    def expected_score(self) -> float:
        return sum(map(score, self.outcomes)) / len(self.outcomes)


def draws(view: TokyoView, cell: Cell, deck: str) -> list[Grid]:
    """The grids that a discard is equally likely to leave."""
    return [view.position.after_discard(cell, card).grid for card in view.unseen(deck).elements()]


def best_gamble(view: TokyoView) -> Generator[None, None, Gamble | None]:
    """The discard with the best expected score, if that is above the score that the cards hold now."""
    met = frozenset(lines_holding(view.grid))
    best, to_beat = None, float(score(met))
    for cell, deck in product(CELLS if view.discards_left else (), DECKS):
        lines = LINES_THROUGH[cell]
        if not met.issuperset(lines):
            others = met.difference(lines)
            outcomes = (others | {li for li in lines if holds(grid, li)} for grid in draws(view, cell, deck))
            gamble = Gamble(cell, deck, tuple(outcomes))
            if gamble.expected_score > to_beat:
                best, to_beat = gamble, gamble.expected_score
            yield None
    return best
