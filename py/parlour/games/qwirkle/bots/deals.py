"""Guesses at where the unseen tiles lie."""

from collections.abc import Iterator
from typing import NamedTuple

from parlour.core.chance import Chance
from parlour.games.qwirkle.bots.position import Position
from parlour.games.qwirkle.cubes.rules import faces
from parlour.games.qwirkle.generator_sets import TileSet, singly
from parlour.games.qwirkle.state import HAND
from parlour.games.qwirkle.tiles import SHAPES

ROLLS = 2 * HAND


class Deal(NamedTuple):
    """One way things may stand. Each tile is a set of one."""

    rivals: list[list[TileSet]]
    bag: list[TileSet]
    rolls: list[int]
    """With cubes, the shapes that re-rolls will show."""


def deals(position: Position, chance: Chance) -> Iterator[Deal]:
    """Deals without end, in which each unseen tile is in a rival's hand about equally often.

    One shuffle is dealt several times, each time from a hand further on. Whether a rival holds some one tile
    decides most turns, so this evens out luck much sooner than a fresh shuffle for each deal.
    """
    # Sorted, so that the order in which they were listed can tell nothing.
    unseen = sorted(position.unseen)
    while True:
        tiles = chance.shuffled(unseen)
        if position.cubes:
            tiles = [chance.pick(faces(cube)) for cube in tiles]
        pile = singly(tiles)
        for cut in range(0, max(1, len(pile) - HAND // 2), HAND):
            bag = pile[cut:] + pile[:cut]
            rivals = []
            for rival in position.rivals:
                if isinstance(rival, int):
                    rivals.append(bag[:rival])
                    del bag[:rival]
                else:
                    rivals.append(singly(rival))
            yield Deal(rivals, bag, [chance.below(len(SHAPES)) for _ in range(ROLLS * position.cubes)])
