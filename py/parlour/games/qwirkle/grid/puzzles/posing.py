"""A match that begins at a given position, so that a puzzle is played on the usual table."""

from parlour.core.match import Match, checked_setup
from parlour.core.notes import Note
from parlour.core.record import Seat
from parlour.core.rules import Advice, Outcome, Setup
from parlour.games.qwirkle.grid.board import Board
from parlour.games.qwirkle.grid.rules import Qwirkle
from parlour.games.qwirkle.grid.state import State
from parlour.games.qwirkle.grid.variants.classic import Classic
from parlour.games.qwirkle.pieces.tiles import Tiles


class Posed(Qwirkle):
    """Its record does not hold the position, so such a match is never stored."""

    secret_hands = False

    def __init__(self, state: State) -> None:
        self._state = state

    def start(self, setup: Setup) -> Outcome[State]:
        return Outcome(self._state)


def posed(board: Board, hand: Tiles, rival: Tiles = (), scores: tuple[int, int] = (0, 0)) -> Match:
    """Seat 0 is to play, and the bag is empty."""
    hands = tuple(sorted(hand)), tuple(sorted(rival))
    rules = Posed(State(variant=Classic(), board=board, hands=hands, bag=(), scores=scores, seed=0))
    return Match(rules, checked_setup(rules, 2, 0, {}), (Seat(), Seat(bot="expert")))


def advice_to(move: str) -> Advice:
    """A puzzle's answer in the form that hints and tables take."""
    return Advice(move, Note("top-score"))
