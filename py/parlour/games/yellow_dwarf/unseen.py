"""Dealing the cards that a seat cannot see, to fit what the table has said."""

from collections.abc import Iterable, Sequence

from parlour.core.chance import Chance
from parlour.games.yellow_dwarf.cards import Card


class Unseen:
    """Hidden cards, and the places where they may lie: `room[seat]` in each hand, and the rest undealt."""

    def __init__(self, cards: Iterable[Card], room: Sequence[int], lacked: Sequence[frozenset[int]]) -> None:
        seats = [seat for seat, count in enumerate(room) if count]
        places = [(card, [*(s for s in seats if card.rank not in lacked[s]), len(room)]) for card in cards]
        # The cards with the fewest places go first, which makes dead ends rare.
        self.places = sorted(places, key=lambda entry: len(entry[1]))
        self.room = [*room, len(places) - sum(room)]

    def deal(self, chance: Chance) -> tuple[list[list[Card]], float]:
        """A pile for each seat and then the undealt one, and the deal's weight, which is 0 at a dead end.

        Each card goes to any free slot that may hold it. A deal reached through many choices is drawn
        less often than its due, so the number of choices is its weight (Rosenbluth's method).
        """
        room = self.room[:]
        piles: list[list[Card]] = [[] for _ in room]
        fraction, weight = chance.fraction, 1.0
        for card, places in self.places:
            free = 0
            for place in places:
                free += room[place]
            if not free:
                return piles, 0.0
            weight *= free
            slot = int(fraction() * free)
            for place in places:
                slot -= room[place]
                if slot < 0:
                    room[place] -= 1
                    piles[place].append(card)
                    break
        return piles, weight
