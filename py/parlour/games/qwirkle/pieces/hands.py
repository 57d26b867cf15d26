"""Choosing tiles from a hand."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from parlour.core.errors import IllegalMoveError
from parlour.games.qwirkle.pieces.lines import groups
from parlour.games.qwirkle.pieces.tiles import Tile, Tiles


def without(hand: Tiles, tiles: Iterable[Tile]) -> Tiles:
    """What is left of the hand, which must hold these tiles."""
    left = list(hand)
    for tile in tiles:
        if tile not in hand:
            raise IllegalMoveError("not-in-hand", "there is no {tile} in the hand", tile=tile)
        if tile not in left:
            raise IllegalMoveError(
                "too-few-in-hand", "the hand has only {count} of {tile}", tile=tile, count=hand.count(tile)
            )
        left.remove(tile)
    return tuple(left)


def selections(hand: Tiles, most: int) -> Iterator[Tiles]:
    """Each different choice of one to `most` tiles from a sorted hand."""
    for count in range(1, min(most, len(hand)) + 1):
        yield from dict.fromkeys(combinations(hand, count))


def largest_group(hand: Tiles) -> int:
    return len(groups(hand)[0])
