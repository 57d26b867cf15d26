"""The play of the cards in one round: whose turn it is, and who is without what."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from parlour.core.chance import Chance
from parlour.games.yellow_dwarf.cards import CARDS_EACH, DECK, KING, Card, in_order


class Play(NamedTuple):
    """A card on the table. `forgotten` marks a board card that was not announced under strict claims."""

    seat: int
    card: Card
    forgotten: bool = False


class Call(NamedTuple):
    """Who plays next, and the rank that they must play, or None if they lead any card."""

    seat: int
    needed: int | None


def round_from(seat: int, players: int) -> list[int]:
    """Every seat once, starting with this one and passing to the left."""
    return [(seat + step) % players for step in range(players)]


def follows(earlier: Play, later: Play) -> bool:
    """Whether a card went on with the run. A lead never looks as if it did, since who can follow must."""
    return later.card.rank == earlier.card.rank + 1


def seats_without(last: Play, turn: Call, players: int) -> list[int]:
    """Those who say "without" between one card and the next turn, in the order in which they speak."""
    if last.card.rank == KING:
        return []
    asked = round_from(last.seat, players)
    return asked if turn.needed is None else asked[: asked.index(turn.seat)]


def ranks_lacked(plays: Sequence[Play], turn: Call | None, players: int) -> tuple[frozenset[int], ...]:
    """By seat, the ranks that it has said it is without. `turn` is None once someone is out."""
    turns = [Call(b.seat, b.card.rank if follows(a, b) else None) for a, b in pairwise(plays)]
    lacked: list[set[int]] = [set() for _ in range(players)]
    for play, after in zip(plays, [*turns, turn] if turn else turns, strict=False):
        for seat in seats_without(play, after, players):
            lacked[seat].add(play.card.rank + 1)
    return tuple(map(frozenset, lacked))


def playable(hand: Sequence[Card], needed: int | None) -> tuple[Card, ...]:
    return tuple(card for card in hand if needed in (None, card.rank))


def is_grand_opera(plays: Sequence[Play], players: int, who_may: str) -> bool:
    """Whether the winner of a round played their whole hand in one turn, never lacking a card on the way."""
    winner, last_turn = plays[-1].seat, plays[-CARDS_EACH[players] :]
    return (
        (who_may == "anyone" or winner == plays[0].seat)
        and all(play.seat == winner for play in last_turn)
        and all(
            follows(earlier, later) or earlier.card.rank == KING for earlier, later in pairwise(last_turn)
        )
    )


@dataclass(frozen=True)
class Round:
    leader: int
    hands: tuple[tuple[Card, ...], ...]
    undealt: tuple[Card, ...]
    plays: tuple[Play, ...] = ()

    @classmethod
    def dealt(cls, players: int, leader: int, chance: Chance) -> "Round":
        deck, each = chance.shuffled(DECK), CARDS_EACH[players]
        hands = tuple(in_order(deck[seat * each : (seat + 1) * each]) for seat in range(players))
        return cls(leader, hands, in_order(deck[players * each :]))

    @property
    def winner(self) -> int | None:
        """The first to empty their hand wins the round."""
        return self.hands.index(()) if () in self.hands else None

    @cached_property
    def turn(self) -> Call | None:
        """The next to hold the rank takes over. After a king, or if nobody can, the last to play leads."""
        if self.winner is not None:
            return None
        if not self.plays:
            return Call(self.leader, None)
        last = self.plays[-1]
        needed = last.card.rank + 1
        for seat in round_from(last.seat, len(self.hands)):
            if playable(self.hands[seat], needed):
                return Call(seat, needed)
        return Call(last.seat, None)

    def after(self, play: Play) -> "Round":
        hands = list(self.hands)
        hands[play.seat] = tuple(card for card in hands[play.seat] if card != play.card)
        return replace(self, hands=tuple(hands), plays=(*self.plays, play))
