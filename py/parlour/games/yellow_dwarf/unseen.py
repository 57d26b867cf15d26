"""Dealing the cards that a seat cannot see, to fit what the table has said."""

from collections.abc import Callable, Sequence
from math import perm

from parlour.core.chance import Chance
from parlour.games.yellow_dwarf.cards import Card


class Unseen:
    """Hidden cards, and the places where they may lie: `room[seat]` in each hand, and the rest undealt."""

    def __init__(
        self, cards: Sequence[Card], room: Sequence[int], may_hold: Callable[[int, Card], bool]
    ) -> None:
        self.room = [*room, len(cards) - sum(room)]
        by_places: dict[tuple[int, ...], list[Card]] = {}
        for card in cards:
            seats = (seat for seat, count in enumerate(room) if count and may_hold(seat, card))
            by_places.setdefault((*seats, len(room)), []).append(card)
        # The cards with the fewest places go first, which makes dead ends rare.
        self.groups = sorted(by_places.items(), key=lambda group: len(group[0]))

    def deal(self, chance: Chance) -> tuple[list[list[Card]], int]:
        """A pile for each seat and then the undealt one, and the deal's weight, which is 0 at a dead end.

        Each card goes to any free slot that may hold it. A deal reached through many choices is drawn
        less often than its due, so the number of choices is its weight (Rosenbluth's method).
        """
        piles: list[list[Card]] = [[] for _ in self.room]
        fraction, weight = chance.fraction, 1
        for places, cards in self.groups:
            slots: list[list[Card]] = []
            for place in places:
                slots += [piles[place]] * (self.room[place] - len(piles[place]))
            weight *= perm(len(slots), len(cards))
            if not weight:
                break
            for card in cards:
                slots.pop(int(fraction() * len(slots))).append(card)
        return piles, weight
