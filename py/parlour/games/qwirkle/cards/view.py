"""What one seat knows of a game of Qwirkle Cards."""

from collections import Counter
from dataclasses import dataclass

from parlour.core.rules import View
from parlour.games.qwirkle.cards.mover import Mover
from parlour.games.qwirkle.cards.sets import Cards, Sets, cards_on
from parlour.games.qwirkle.pieces.tiles import COPIES, TILES, Tile


@dataclass(frozen=True)
class CardsView(View):
    table: Sets
    hand: Cards
    """Sorted. An onlooker's is empty."""
    hand_sizes: tuple[int, ...]
    deck: int
    qwirkles: tuple[Sets, ...]
    """The sets of six that each seat has taken."""
    opening: bool
    exchanged: bool
    """Whether the seat to move has exchanged in this turn."""
    turns_left: int | None
    """Once the last card is drawn, the turns still to play, counting this one."""
    idle_turns: int
    """How many turns in a row have ended with no card played."""

    @property
    def turn(self) -> Mover:
        """What this seat may do when it is to move: see `can_exchange` and `can_pass` there."""
        return Mover(self.table, self.hand, self.deck, self.opening, self.exchanged)

    @property
    def unseen(self) -> Counter[Tile]:
        """The cards in the deck and in other hands."""
        taken = (cards for pile in self.qwirkles for cards in pile)
        return Counter(TILES * COPIES) - cards_on((*self.table, self.hand, *taken))
