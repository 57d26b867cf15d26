"""Sets of tiles as whole numbers, one bit for each of the 36 kinds, with the line rules as tables.

`a | b` is the union of two sets, `a & b` what they share, and `a & -a` the first tile of `a`.
"""

from collections.abc import Iterable
from typing import TypeAlias

from parlour.games.qwirkle.pieces.lines import QWIRKLE, groups, points
from parlour.games.qwirkle.pieces.tiles import TILES, Tile

TileSet: TypeAlias = int

ANY_TILE: TileSet = (1 << len(TILES)) - 1
NOT_A_LINE: TileSet = 1 << len(TILES)
"""Stands for tiles side by side that break the rules. No set that includes it can be continued."""

TILE_OF: dict[TileSet, Tile] = {1 << tile: tile for tile in TILES}


def singly(tiles: Iterable[Tile]) -> list[TileSet]:
    """Each tile as a set of one, which is how a search holds a hand with duplicates."""
    return [1 << tile for tile in tiles]


def union(sets: Iterable[TileSet]) -> TileSet:
    found = 0
    for tiles in sets:
        found |= tiles
    return found


def tile_set(tiles: Iterable[Tile]) -> TileSet:
    return union(singly(tiles))


FULL_LINES = tuple(tile_set(group) for group in groups(TILES))
"""The twelve Qwirkles: each colour and each shape."""


def _continuations() -> dict[TileSet, TileSet]:
    table = {0: ANY_TILE}
    for full in FULL_LINES:
        part = full
        while part:
            table[part] = table.get(part, 0) | full & ~part
            part = (part - 1) & full  # the next smaller subset
    return table


CONTINUES = _continuations()
"""For every valid line, the tiles that may join it."""

_POINTS = [points(TILES[:length]) for length in range(QWIRKLE + 1)]
QWIRKLE_POINTS = _POINTS[QWIRKLE]

POINTS = {line: _POINTS[line.bit_count()] for line in CONTINUES}
"""For every valid line, what it scores."""

POINTS_WITH_ONE_MORE = {
    line: _POINTS[line.bit_count() + 1] for line, tiles in CONTINUES.items() if line and tiles
}
"""For every line with room, what it scores when it gains a tile."""
