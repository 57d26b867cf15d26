"""A bounded search for ways to rearrange the table.

It works as a player does: gather the cards of the set that is wanted, from the hand or out of other sets,
and then find a home for each card that this leaves loose, which may mean gathering another set. The tidiest
unfinished layout is always tried next, and both the layouts tried and the sets disturbed are limited, so the
cost hardly grows with the size of the table.

Here a set is a mask with one bit for each kind of card.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import combinations, count
from typing import NamedTuple

from parlour.core.work import Steps
from parlour.games.qwirkle.cards.sets import SMALLEST_SET, Cards, Sets
from parlour.games.qwirkle.pieces.lines import QWIRKLE, groups
from parlour.games.qwirkle.pieces.tiles import TILES, Tile

LAYOUTS_PER_STEP = 40
# There is often no second answer, so only this many layouts are spent on looking for more.
PATIENCE = 25


def mask_of(cards: Iterable[Tile]) -> int:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


@cache
def cards_of(mask: int) -> Cards:
    """Only ever asked for part of one colour or shape, so the cache stays below 768 entries."""
    return tuple(card for card in TILES if mask >> card & 1)


QWIRKLES = tuple(mask_of(group) for group in groups(TILES))
"""The twelve full sets: one for each colour and one for each shape."""

_QWIRKLES_WITH = tuple(tuple(full for full in QWIRKLES if full >> card & 1) for card in TILES)


class Limits(NamedTuple):
    reach: int
    """How many of the table's sets one search may disturb."""
    layouts: int
    """How many layouts one search may try."""
    answers: int = 1
    """How many answers, each playing different cards, are enough."""


class Packing(NamedTuple):
    """The table part-way through a turn. It is sound when no card is wanted or loose."""

    sets: tuple[int, ...]
    """The sets that the task began with, as they now stand; 0 for one that was broken up."""
    hand: Cards
    made: tuple[int, ...] = ()
    """The sets made for this task. They are never robbed, which keeps the search from going in circles."""
    disturbed: int = 0
    """A bit for each place in `sets` that has changed."""
    wanted: Cards = ()
    """Cards that `made` counts on and that are yet to be fetched."""
    loose: Cards = ()
    """Cards that belong on the table and are in no set."""

    @classmethod
    def of(cls, table: Sets, hand: Cards) -> "Packing":
        return cls(tuple(map(mask_of, table)), hand)

    @property
    def table(self) -> Sets:
        return tuple(cards_of(mask) for mask in self.sets + self.made if mask)

    @property
    def qwirkles(self) -> int:
        return sum(mask.bit_count() == QWIRKLE for mask in self.sets + self.made)

    def wanting(self, full: int) -> "Packing":
        """The task of making this Qwirkle."""
        return Packing(self.sets + self.made, self.hand, made=(full,), wanted=cards_of(full))

    def playing(self, card: Tile) -> "Packing":
        """The task of finding a place for a card of the hand."""
        return Packing(self.sets + self.made, _less(self.hand, card), loose=(card,))


def solve(task: Packing, effort: Limits) -> Steps[list[Packing]]:
    """Sound layouts that carry out the task, the tidiest first."""
    answers: dict[Cards, Packing] = {}
    order = count(1)
    queue, seen = [(0, 0, task)], {task}
    limit = effort.layouts
    for tried in count():
        if not queue or tried >= limit or len(answers) == effort.answers:
            break
        if tried % LAYOUTS_PER_STEP == 0:
            yield None
        layout = heappop(queue)[-1]
        if not layout.wanted and not layout.loose:
            answers.setdefault(layout.hand, layout)
            limit = min(limit, tried + PATIENCE)
            continue
        for step in _fetch(layout) if layout.wanted else _house(layout):
            disturbed = step.disturbed.bit_count()
            if disturbed <= effort.reach and step not in seen:
                seen.add(step)
                untidiness = disturbed + len(step.wanted) + 2 * len(step.loose)
                heappush(queue, (untidiness, next(order), step))
    return list(answers.values())


def _fetch(layout: Packing) -> Iterator[Packing]:
    """Each way to come by the next wanted card."""
    sets, hand, made, disturbed, wanted, loose = layout
    card, wanted = wanted[0], wanted[1:]
    if card in loose:
        yield Packing(sets, hand, made, disturbed, wanted, _less(loose, card))
        return
    if card in hand:
        yield Packing(sets, _less(hand, card), made, disturbed, wanted, loose)
    bit = 1 << card
    for place, mask in enumerate(sets):
        if mask & bit and mask.bit_count() < QWIRKLE:
            rest, still_wanted, now_loose = mask ^ bit, wanted, loose
            if rest.bit_count() < SMALLEST_SET:
                for other in cards_of(rest):
                    if other in still_wanted:
                        still_wanted = _less(still_wanted, other)
                    else:
                        now_loose += (other,)
                rest = 0
            yield Packing(
                _put(sets, place, rest), hand, made, disturbed | 1 << place, still_wanted, now_loose
            )


def _house(layout: Packing) -> Iterator[Packing]:
    """Each home for the loose card that has the fewest: in a set that it fits, or in a new one."""
    sets, hand, made, disturbed, _, loose = layout
    on_offer = mask_of(hand + loose)
    for mask in sets:
        if mask.bit_count() < QWIRKLE:
            on_offer |= mask
    card, places, pairs = min(
        ((card, *_homes(card, sets + made, on_offer)) for card in loose),
        key=lambda homes: len(homes[1]) + len(homes[2]),
    )
    bit, loose = 1 << card, _less(loose, card)
    for place in places:
        if place < len(sets):
            yield Packing(_put(sets, place, sets[place] | bit), hand, made, disturbed | 1 << place, (), loose)
        else:
            place -= len(sets)
            yield Packing(sets, hand, _put(made, place, made[place] | bit), disturbed, (), loose)
    for pair in pairs:
        wanted, still_loose = pair, loose
        for mate in pair:
            if mate in loose:
                wanted, still_loose = _less(wanted, mate), _less(still_loose, mate)
        yield Packing(sets, hand, (*made, bit | mask_of(pair)), disturbed, wanted, still_loose)


def _homes(card: Tile, sets: tuple[int, ...], on_offer: int) -> tuple[list[int], list[Cards]]:
    """The places of the sets that the card fits, and the pairs that would make a new set with it."""
    places: list[int] = []
    pairs: list[Cards] = []
    for full in _QWIRKLES_WITH[card]:
        mates = full ^ 1 << card
        places += [place for place, mask in enumerate(sets) if mask and mask & mates == mask]
        pairs += combinations(cards_of(mates & on_offer), SMALLEST_SET - 1)
    return places, pairs


def _less(cards: Cards, card: Tile) -> Cards:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def _put(sets: tuple[int, ...], place: int, mask: int) -> tuple[int, ...]:
    return (*sets[:place], mask, *sets[place + 1 :])
