"""What one seat may know, and what a screen may work out from it."""

from collections.abc import Mapping
from dataclasses import dataclass

from parlour.core.notes import Event
from parlour.core.rules import View
from parlour.games.yellow_dwarf.cards import STAKES, Card, hand_penalty
from parlour.games.yellow_dwarf.round import Call, Play, follows, playable, ranks_lacked

DEAL = "deal"
ANNOUNCE = "!"


@dataclass(frozen=True)
class DwarfView(View):
    hand: tuple[Card, ...]
    """Sorted by rank. An onlooker's is empty."""
    hand_sizes: tuple[int, ...]
    boxes: Mapping[Card, int]
    round: int
    """Counted from 1. A settled round stays on the table until the next deal."""
    leader: int
    plays: tuple[Play, ...]
    """This round's cards, in the order played."""
    needed: int | None
    """The rank that must come next. None for a free lead, and after settling."""
    shown: tuple[tuple[Card, ...], ...] | None
    """Every hand, once the round is settled."""
    history: tuple[tuple[int, ...], ...]
    """The chips by seat at the start of the match, and then after each round."""
    ending: str | None
    """Why the match ended: "target", "rounds" or "broke"."""

    @property
    def settled(self) -> bool:
        return self.shown is not None

    @property
    def round_winner(self) -> int | None:
        return self.plays[-1].seat if self.settled else None

    @property
    def playable(self) -> tuple[Card, ...]:
        """The cards that this seat may play now."""
        return playable(self.hand, self.needed) if self.seat == self.to_move and not self.settled else ()

    @property
    def run(self) -> tuple[Play, ...]:
        """The latest run. One that has ended stays until the next card is led."""
        start = max(len(self.plays) - 1, 0)
        while start and follows(self.plays[start - 1], self.plays[start]):
            start -= 1
        return self.plays[start:]

    @property
    def lacked(self) -> tuple[frozenset[int], ...]:
        """By seat, the ranks that it has been without in this round."""
        turn = None if self.settled or self.to_move is None else Call(self.to_move, self.needed)
        return ranks_lacked(self.plays, turn, self.players)

    @property
    def hand_penalty(self) -> int:
        """What the hand would pay the winner now."""
        return hand_penalty(self.hand, self.options)

    @property
    def settlement(self) -> tuple[Event, ...]:
        """While a round lies settled, the events from "out" onward."""
        if not self.settled:
            return ()
        return self.log[next(at for at in reversed(range(len(self.log))) if self.log[at].kind == "out") :]

    @property
    def forced(self) -> str | None:
        """The move to make for a player who has no choice that matters.

        Plain cards of one rank are all alike. Announcing a board card is left to the player.
        """
        cards = self.playable
        if len({card.rank for card in cards}) != 1:
            return None
        if any(card in STAKES for card in cards) and (len(cards) > 1 or self.options["claims"] == "strict"):
            return None
        return str(cards[0])

    def move_for(self, card: Card, *, announce: bool = True) -> str:
        """The move that plays a card. An announcement is dropped where it has no meaning."""
        announced = announce and card in STAKES and self.options["claims"] == "strict"
        return card + ANNOUNCE if announced else str(card)
