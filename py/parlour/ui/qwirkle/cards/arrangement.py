"""The table as the player has rearranged it so far. Any layout is allowed here; the engine judges it."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.games.qwirkle.cards.draft import Verdict, judge
from parlour.games.qwirkle.cards.table import Cards, Table, cards_on, without
from parlour.games.qwirkle.cards.view import CardsView
from parlour.games.qwirkle.tiles import Tile

HAND = -1


class Spot(NamedTuple):
    """Where a card lies: the set's place, or `HAND`, and its rank there."""

    place: int
    rank: int

    @classmethod
    def parse(cls, text: str) -> "Spot":
        return cls(*map(int, text.split()))


class Arrangement:
    """A set that is emptied keeps its place as a gap, so that the others keep their numbers."""

    def __init__(self, view: CardsView) -> None:
        self.view = view
        self._earlier: list[Table] = []
        self._stand(view.table)

    @property
    def changed(self) -> bool:
        return bool(self._earlier)

    def cards_at(self, place: int) -> Cards:
        return self.verdict.hand if place == HAND else self.sets[place]

    def cards(self, spots: Sequence[Spot]) -> list[Tile]:
        return [self.cards_at(spot.place)[spot.rank] for spot in spots]

    def may_return(self, spots: Sequence[Spot]) -> bool:
        """Whether these can go to the hand: only what came from it can."""
        lying = self.cards([spot for spot in spots if spot.place != HAND])
        return bool(lying) and not without(lying, self.verdict.played)

    def move(self, spots: Sequence[Spot], place: int) -> None:
        """Move cards to a set, to the hand, or, at the place after the last, to a new set."""
        moving = self.cards(spots)
        sets = [
            [card for rank, card in enumerate(cards) if (at, rank) not in spots]
            for at, cards in enumerate([*self.sets, ()] if place == len(self.sets) else self.sets)
        ]
        if place != HAND:
            sets[place] += moving
        self.lay(tuple(tuple(sorted(cards)) for cards in sets))

    def lay(self, sets: Table) -> None:
        """Go to a whole layout, which must hold the table's cards and otherwise only the hand's."""
        laid, old = cards_on(sets), cards_on(self.view.table)
        if not old <= laid <= old + cards_on([self.view.hand]):
            raise ValueError("these are not the cards of this turn")
        if sets != self.sets:
            self._earlier.append(self.sets)
            self._stand(sets)

    def step_back(self) -> None:
        self._stand(self._earlier.pop())

    def _stand(self, sets: Table) -> None:
        self.sets = sets
        self.verdict: Verdict = judge(self.view, sets)
