"""The table of sets: how it is written, what makes a set, and what changed between two tables."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from parlour.core.errors import IllegalMoveError
from parlour.games.qwirkle.pieces.lines import QWIRKLE, Line, check_line
from parlour.games.qwirkle.pieces.tiles import Tile, parse_tiles, write_tiles

SMALLEST_SET = 3

Cards: TypeAlias = tuple[Tile, ...]
Sets: TypeAlias = tuple[Cards, ...]


def parse_table(text: str) -> Sets:
    return tuple(parse_tiles(part) for part in text.split("/")) if text else ()


def write_table(table: Iterable[Line]) -> str:
    return " / ".join(map(write_tiles, table))


def check_set(cards: Line) -> None:
    check_line(cards)
    if len(cards) < SMALLEST_SET:
        raise IllegalMoveError(
            "set-too-short",
            "a set needs three cards at least, not {count}",
            count=len(cards),
            cards=tuple(cards),
        )


def cards_on(table: Iterable[Line]) -> Counter[Tile]:
    return Counter(card for cards in table for card in cards)


def without(cards: Iterable[Tile], gone: Iterable[Tile]) -> Cards:
    """The cards that remain, sorted. Each card that is gone takes one copy with it."""
    return tuple(sorted((Counter(cards) - Counter(gone)).elements()))


def qwirkles_on(table: Sets) -> Sets:
    return tuple(cards for cards in table if len(cards) == QWIRKLE)


def cleared(table: Sets) -> Sets:
    """The table once its Qwirkles are taken."""
    return tuple(cards for cards in table if len(cards) < QWIRKLE)


@dataclass(frozen=True)
class Rearrangement:
    """A table before a move and after it, with its Qwirkles still lying there."""

    before: Sets
    after: Sets
    origins: tuple[int | None, ...]
    """For each set of `after`, the place in `before` of the set that it grew from; None for a new set."""

    @property
    def played(self) -> Cards:
        """The cards that came from the hand."""
        return without(cards_on(self.after).elements(), cards_on(self.before).elements())

    @property
    def changed(self) -> tuple[int, ...]:
        """The places in `after` of the sets that are new or different."""
        return tuple(
            place
            for place, origin in enumerate(self.origins)
            if origin is None or self.before[origin] != self.after[place]
        )

    @property
    def moved(self) -> Cards:
        """The cards that went from one set to another."""
        stayed = [
            card
            for cards, origin in zip(self.after, self.origins, strict=True)
            if origin is not None
            for card in cards
            if card in self.before[origin]
        ]
        return without(cards_on(self.before).elements(), stayed)


def compare(before: Sets, sets: Sequence[Line]) -> Rearrangement:
    """Lay out the sets so that as little as possible seems to move, however the move happened to list them.

    A set keeps the place of the old one that it is most like, and new sets go last. Cards are sorted.
    """
    new = sorted(tuple(sorted(cards)) for cards in sets)
    likeness = [
        (old != cards, -shared, origin, index)
        for origin, old in enumerate(before)
        for index, cards in enumerate(new)
        # One card in common only means that it was borrowed.
        if (shared := len(set(old).intersection(cards))) > 1
    ]
    heirs: dict[int, int] = {}
    for _, _, origin, index in sorted(likeness):
        if origin not in heirs and index not in heirs.values():
            heirs[origin] = index
    places: list[tuple[int | None, int]] = [*sorted(heirs.items())]
    places += [(None, index) for index in range(len(new)) if index not in heirs.values()]
    return Rearrangement(
        before, tuple(new[index] for _, index in places), tuple(origin for origin, _ in places)
    )
