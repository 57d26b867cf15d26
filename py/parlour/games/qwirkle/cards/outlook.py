"""What a move is worth, in Qwirkles: those it takes, less those it offers, plus those it prepares."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import comb
from typing import NamedTuple

from parlour.games.qwirkle.cards.search import QWIRKLES, Packing, cards_of, mask_of
from parlour.games.qwirkle.cards.sets import SMALLEST_SET, Cards
from parlour.games.qwirkle.cards.view import CardsView
from parlour.games.qwirkle.pieces.lines import QWIRKLE

# A card can leave a set of three only if the other two find homes. At this rate, the risks forecast in games
# between experts add up to about the number of Qwirkles that are then taken.
PINNED = 0.8
# A Qwirkle next turn is worth less than one now, since others play first.
LATER = 0.6
# Cards that other players lay before our next turn serve us as if we had drawn them.
LAID_BY_OTHERS = 2

_NONE = (0.0,) * len(QWIRKLES)


class Prospects(NamedTuple):
    qwirkles: int
    risks: tuple[float, ...]
    """For each of `QWIRKLES`, the chance that the next player can make it."""
    hopes: tuple[float, ...]
    """For each of `QWIRKLES`, what this player's chance of making it next is worth now."""

    @property
    def value(self) -> float:
        return self.qwirkles - sum(self.risks) + sum(self.hopes)

    @property
    def order(self) -> tuple[int, float]:
        """Sorts the best first. Hopes can count on the same card twice, so none outranks a Qwirkle now."""
        return -self.qwirkles, -self.value


class Forecast:
    """Weighs layouts by the odds of the cards that one seat has not seen."""

    def __init__(self, view: CardsView) -> None:
        self.view = view
        self.unseen = view.unseen
        self.pool = self.unseen.total()
        following = ((view.seat or 0) + 1) % view.players
        self.next_hand = 0 if view.turns_left == 1 else view.hand_sizes[following]

    def after(self, layout: Packing) -> Prospects:
        """The outlook if the turn ends with this layout."""
        view = self.view
        sets = tuple(mask for mask in layout.sets + layout.made if 0 < mask.bit_count() < QWIRKLE)
        risks = self._chances(sets, (), self.next_hand)
        if view.turns_left is not None:
            return Prospects(layout.qwirkles, risks, _NONE)
        draws = min(len(view.hand) - len(layout.hand), view.deck) + LAID_BY_OTHERS
        chances = self._chances(sets, layout.hand, draws)
        hopes = tuple(LATER * chance * (1 - risk) for chance, risk in zip(chances, risks, strict=True))
        return Prospects(layout.qwirkles, risks, hopes)

    def after_exchange(self) -> Prospects:
        """The outlook with a new hand, which may be played at once or not at all."""
        view = self.view
        start = Packing.of(view.table, view.hand[view.deck :])
        risks = self._chances(start.sets, (), self.next_hand)
        hopes = self._chances(start.sets, start.hand, len(view.hand) - len(start.hand))
        return Prospects(0, tuple(risk * (1 - hope) for risk, hope in zip(risks, hopes, strict=True)), hopes)

    def _chances(self, sets: tuple[int, ...], hand: Cards, draws: int) -> tuple[float, ...]:
        """For each Qwirkle, the chance that a player with this hand and so many unseen cards can make it."""
        present = free = mask_of(hand)
        for mask in sets:
            present |= mask
            if mask.bit_count() > SMALLEST_SET:
                free |= mask
        chances = []
        for full in QWIRKLES:
            missing = cards_of(full & ~present)
            chance = chance_of_all(tuple(self.unseen[card] for card in missing), self.pool, draws)
            pinned = min(_pinned(full, full & present & ~free, sets))
            chances.append(chance * PINNED**pinned)
        return tuple(chances)


def _pinned(full: int, in_threes: int, sets: tuple[int, ...]) -> Iterator[int]:
    """How many cards must be prised out of sets of three, for each set that the Qwirkle could grow from."""
    yield in_threes.bit_count()
    yield from ((in_threes & ~mask).bit_count() for mask in sets if mask & full == mask)


@lru_cache(maxsize=4096)
def chance_of_all(copies: tuple[int, ...], pool: int, draws: int) -> float:
    """The chance that cards drawn from a pool include each of some kinds, given the copies of each in it."""
    draws = min(draws, pool)
    if not draws:
        return 0.0
    # Inclusion and exclusion, over the kinds that the draw might miss.
    ways = sum(
        (-1) ** size * comb(pool - sum(missed), draws)
        for size in range(len(copies) + 1)
        for missed in combinations(copies, size)
    )
    return float(ways / comb(pool, draws))
