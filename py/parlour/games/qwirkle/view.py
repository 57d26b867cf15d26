"""What one seat knows of a match of Qwirkle."""

from dataclasses import dataclass
from typing import TypeAlias

from parlour.core.rules import View
from parlour.games.qwirkle.state import State, Table, Tiles


@dataclass(frozen=True, kw_only=True)
class QwirkleView(View, Table):
    hand: Tiles
    """This seat's tiles, sorted; an onlooker has none."""
    hands: tuple[Tiles, ...]
    """Every hand by seat where hands are open, and otherwise empty."""
    hand_sizes: tuple[int, ...]
    bag_count: int

    @property
    def mover(self) -> int:
        assert self.to_move is not None, "the match is over"
        return self.to_move

    @property
    def on_turn(self) -> bool:
        return self.to_move is not None and self.seat == self.to_move

    @property
    def unseen(self) -> Tiles:
        """The tiles in the bag and in hidden hands, sorted, with repeats."""
        return self.variant.unseen(self)


Situation: TypeAlias = State | QwirkleView
"""What the seat to play may do depends only on what it sees, so the rules judge a state and a view alike."""
