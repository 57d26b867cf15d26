"""The move generator: every placement of a hand, found by growing lines outward from the spots."""

from collections.abc import Collection
from typing import TypeAlias

from parlour.games.qwirkle.grid.generator.layout import DOWN, LEFT, OFF_BOARD, RIGHT, UP, Key, Layout, Path
from parlour.games.qwirkle.grid.generator.sets import ANY_TILE, CONTINUES, POINTS, TileSet

ScoredPath: TypeAlias = tuple[int, Path]
"""A placement's score and its tiles, in order along their line."""


def generate(
    layout: Layout, hand: TileSet, anchors: Collection[Key] | None = None, every_order: bool = False
) -> list[ScoredPath]:
    """Each legal placement that covers one of the `anchors` (any spot, unless given), once.

    Tiles on cells that touch nothing can change places without changing the score, so only one of their
    orders is listed, unless `every_order` is asked for.
    """
    return _Grower(layout, hand, layout.spots if anchors is None else anchors, every_order).moves()


class _Grower:
    """Grows each placement from the first anchor it covers: back to the anchor before, and forward freely."""

    __slots__ = ("anchors", "every_order", "found", "grid", "hand", "spots")

    def __init__(self, layout: Layout, hand: TileSet, anchors: Collection[Key], every_order: bool) -> None:
        self.spots = layout.spots
        self.grid = layout.grid
        self.hand = hand
        self.anchors = anchors
        self.every_order = every_order
        self.found: list[ScoredPath] = []

    def moves(self) -> list[ScoredPath]:
        spots, hand, anchors, found = self.spots, self.hand, self.anchors, self.found
        for key in anchors:
            spot = spots.get(key)
            if spot is None or not (choices := spot.fits & hand):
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
                    self.grow(east, RIGHT, None, row, extra, laid, ANY_TILE)
                    if west not in anchors:
                        self.grow(west, LEFT, east, row, extra, laid, ANY_TILE)
                column = up | tile | down
                if CONTINUES[column] & hand:
                    extra = spot.score - spot.column_points
                    self.grow(south, DOWN, None, column, extra, laid, ANY_TILE)
                    if north not in anchors:
                        self.grow(north, UP, south, column, extra, laid, ANY_TILE)
        return found

    def grow(
        self, key: Key, way: int, front: Key | None, line: TileSet, extra: int, laid: Path, loose: TileSet
    ) -> None:
        """Lay one more tile, on `key`. While growing backward, `front` is where to go on forward.

        `extra` is the points from crossing lines and bonuses so far; `loose`, the tiles that may still go
        on a cell that touches nothing.
        """
        hand = self.hand
        spot = self.spots.get(key)
        if spot is None:
            bonus = self.grid.ground.get(key, 0)
            if bonus == OFF_BOARD:
                return
            extra += bonus
            choices = CONTINUES[line] & hand & loose
            beyond = key + self.grid.steps[way]
        else:
            choices = spot.fits & hand
            if not choices:
                return
            run, beyond = spot.sides[way]
            if run & line:
                return
            line |= run
            choices &= CONTINUES.get(line, 0)
            extra += spot.score - (spot.row_points if way <= RIGHT else spot.column_points)
        while choices:
            tile = choices & -choices
            choices ^= tile
            longer = line | tile
            now = (*laid, (key, tile)) if front is None else ((key, tile), *laid)
            self.found.append((POINTS[longer] + extra, now))
            if CONTINUES[longer] & hand:
                later = loose if spot or self.every_order else -tile  # this tile and all after it
                if front is not None:
                    self.grow(front, RIGHT if way == LEFT else DOWN, None, longer, extra, now, later)
                if front is None or beyond not in self.anchors:
                    self.grow(beyond, way, front, longer, extra, now, later)
