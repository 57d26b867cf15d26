"""Where everything lies in a match of Qwirkle."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from parlour.core.chance import Chance
from parlour.games.qwirkle.board import Board
from parlour.games.qwirkle.placement import Cell
from parlour.games.qwirkle.tiles import Tile

if TYPE_CHECKING:
    from parlour.games.qwirkle.classic import Classic

T = TypeVar("T")

HAND = 6

Tiles: TypeAlias = tuple[Tile, ...]


@dataclass(frozen=True, kw_only=True)
class Table:
    """What lies open to everyone. A variant leaves alone the pieces that it does not use."""

    variant: "Classic"
    """The rules in force."""
    board: Board
    passes: int = 0
    """How many turns in a row have ended in a pass."""
    stars: tuple[Cell, ...] = ()
    """The cells that still hold a star disc."""
    discs: tuple[int, ...] = ()
    """The star discs in hand, by seat."""
    tokens: tuple[tuple[str, ...], ...] = ()
    """The action tokens not yet used, by seat."""
    action: str | None = None
    """What this turn began with: a token's name, "take", "roll", or "second" halfway through Twice."""
    taken: tuple[Cell, Tile] | None = None
    """The tile taken from the board this turn, and from where."""

    @property
    def opening(self) -> bool:
        # The board's only tile cannot be taken, so it is never empty again.
        return not self.board


@dataclass(frozen=True, kw_only=True)
class State(Table):
    """The table and its secrets. Hands are kept sorted, and tiles are drawn from the front of the bag."""

    hands: tuple[Tiles, ...]
    bag: Tiles
    scores: tuple[int, ...]
    seed: int
    mover: int = 0
    moves: int = 0
    over: bool = False

    @property
    def hand(self) -> Tiles:
        """The hand of the seat to play."""
        return self.hands[self.mover]

    @property
    def bag_count(self) -> int:
        return len(self.bag)

    def chance(self, purpose: str) -> Chance:
        """Chance of its own for this move."""
        return Chance(self.seed, purpose, self.moves)

    def holding(self, hand: Tiles, seat: int | None = None) -> "State":
        """The state with another hand for a seat, by default the one to play."""
        seat = self.mover if seat is None else seat
        return replace(self, hands=changed(self.hands, seat, tuple(sorted(hand))))

    def gaining(self, points: int) -> "State":
        return replace(self, scores=changed(self.scores, self.mover, self.scores[self.mover] + points))


def changed(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])
