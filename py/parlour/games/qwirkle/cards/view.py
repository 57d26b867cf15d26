"""What one seat knows of a game of Qwirkle Cards."""

from collections import Counter
from dataclasses import dataclass

from parlour.core.rules import View
from parlour.games.qwirkle.cards.table import Cards, Table, cards_on
from parlour.games.qwirkle.cards.turn import Turn
from parlour.games.qwirkle.tiles import COPIES, TILES, Tile


@dataclass(frozen=True)
class CardsView(View):
    table: Table
    hand: Cards
    """Sorted. An onlooker's is empty."""
    hand_sizes: tuple[int, ...]
    deck: int
    qwirkles: tuple[Table, ...]
    """The sets of six that each seat has taken."""
    opening: bool
    exchanged: bool
    """Whether the seat to move has exchanged in this turn."""
    turns_left: int | None
    """Once the last card is drawn, the turns still to play, counting this one."""
    idle_turns: int
    """How many turns in a row have ended with no card played."""

    @property
    def turn(self) -> Turn:
        """What this seat may do when it is to move: see `can_exchange` and `can_pass` there."""
        return Turn(self.table, self.hand, self.deck, self.opening, self.exchanged)

    @property
    def unseen(self) -> Counter[Tile]:
        """The cards in the deck and in other hands."""
        taken = (cards for pile in self.qwirkles for cards in pile)
        return Counter(TILES * COPIES) - cards_on((*self.table, self.hand, *taken))
