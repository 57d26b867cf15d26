"""The move generator: every placement of a hand, found by growing lines outward from the spots."""

from collections.abc import Collection
from typing import TypeAlias

from parlour.games.qwirkle.generator_layout import DOWN, LEFT, OFF_BOARD, RIGHT, UP, Key, Layout, Steps
from parlour.games.qwirkle.generator_sets import ANY_TILE, CONTINUES, POINTS, TileSet

Move: TypeAlias = tuple[int, Steps]
"""A placement's score and its tiles, in order along their line."""


def generate(
    layout: Layout, hand: TileSet, anchors: Collection[Key] | None = None, every_order: bool = False
) -> list[Move]:
    """Each legal placement that covers one of the `anchors` (any spot, unless given), once.

    A placement is grown from the first anchor that it covers: backward as far as the anchor before, and
    forward as far as it will go. Tiles on cells that touch nothing can change places without changing the
    score, so only one of their orders is listed, unless `every_order` is asked for.
    """
    spots, ground, steps = layout.spots, layout.grid.ground, layout.grid.steps
    starts: Collection[Key] = spots if anchors is None else anchors
    found: list[Move] = []

    def grow(
        key: Key, way: int, front: Key | None, line: TileSet, extra: int, laid: Steps, loose: TileSet
    ) -> None:
        """Lay one more tile, on `key`. While growing backward, `front` is where to go on forward.

        `extra` is the points from crossing lines and bonuses so far; `loose`, the tiles that may still go
        on a cell that touches nothing.
        """
        spot = spots.get(key)
        if spot is None:
            bonus = ground.get(key, 0)
            if bonus == OFF_BOARD:
                return
            extra += bonus
            choices = CONTINUES[line] & hand & loose
            beyond = key + steps[way]
        else:
            choices = spot.fits & hand
            if not choices:
                return
            run, beyond = spot.sides[way]
            if run & line:
                return
            line |= run
            choices &= CONTINUES.get(line, 0)
            extra += spot.score - (spot.row_points if way < UP else spot.column_points)
        while choices:
            tile = choices & -choices
            choices ^= tile
            longer = line | tile
            now = (*laid, (key, tile)) if front is None else ((key, tile), *laid)
            found.append((POINTS[longer] + extra, now))
            if CONTINUES[longer] & hand:
                later = loose if every_order or spot else -tile
                if front is not None:
                    grow(front, way + 1, None, longer, extra, now, later)
                if front is None or beyond not in starts:
                    grow(beyond, way, front, longer, extra, now, later)

    for key in starts:
        spot = spots.get(key)
        if spot is None:
            continue
        choices = spot.fits & hand
        if not choices:
            continue
        (left, west), (right, east), (up, north), (down, south) = spot.sides
        while choices:
            tile = choices & -choices
            choices ^= tile
            laid = ((key, tile),)
            found.append((spot.score, laid))
            row = left | tile | right
            if CONTINUES[row] & hand:
                extra = spot.score - spot.row_points
                grow(east, RIGHT, None, row, extra, laid, ANY_TILE)
                if west not in starts:
                    grow(west, LEFT, east, row, extra, laid, ANY_TILE)
            column = up | tile | down
            if CONTINUES[column] & hand:
                extra = spot.score - spot.column_points
                grow(south, DOWN, None, column, extra, laid, ANY_TILE)
                if north not in starts:
                    grow(north, UP, south, column, extra, laid, ANY_TILE)
    return found
