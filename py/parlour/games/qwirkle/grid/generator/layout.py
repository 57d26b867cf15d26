"""A board as the move generator sees it: only the empty cells beside tiles, and what each one takes.

Laying a tile changes just the four cells at the ends of its row and column, so a search can try a move
for a few microseconds.
"""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from parlour.games.qwirkle.grid.generator.sets import (
    CONTINUES,
    FULL_LINES,
    NOT_A_LINE,
    POINTS_WITH_ONE_MORE,
    QWIRKLE_POINTS,
    TILE_OF,
    TileSet,
    union,
)
from parlour.games.qwirkle.pieces.placement import Cell, Laid
from parlour.games.qwirkle.pieces.tiles import COPIES, TILES, Tile

Key: TypeAlias = int
"""A cell as one number, so that a step in any direction is an addition."""

Path: TypeAlias = tuple[tuple[Key, TileSet], ...]
"""The tiles of one placement, each as a set of one."""

Flank: TypeAlias = tuple[TileSet, Key]
"""Looking one way from an empty cell: the unbroken run of tiles there, and the empty cell beyond it."""

LEFT, RIGHT, UP, DOWN = range(4)
OFF_BOARD = -1
# Columns are numbered so far apart that even a whole game's tiles cannot reach from one into the next.
_MARGIN = len(TILES) * COPIES


class Spot:
    """An empty cell beside a tile. Layouts share their spots, so a spot never changes."""

    __slots__ = ("column_points", "fits", "row_points", "score", "sides")

    def __init__(self, sides: list[Flank], bonus: int) -> None:
        (left, _), (right, _), (up, _), (down, _) = self.sides = sides
        row = NOT_A_LINE if left & right else left | right
        column = NOT_A_LINE if up & down else up | down
        self.fits = 0 if bonus == OFF_BOARD else CONTINUES.get(row, 0) & CONTINUES.get(column, 0)
        self.row_points = POINTS_WITH_ONE_MORE.get(row, 0)
        self.column_points = POINTS_WITH_ONE_MORE.get(column, 0)
        self.score = self.row_points + self.column_points + bonus


class Lattice:
    """What play never changes: how cells are numbered, where the board ends, and its bonuses."""

    def __init__(self, cells: Iterable[Cell], size: int | None, bonus: Mapping[Cell, int]) -> None:
        rows = [y for _, y in (*cells, *bonus, (0, 0), (0, size or 0))]
        self.top = min(rows) - _MARGIN
        self.height = max(rows) + _MARGIN - self.top
        self.steps = (-self.height, self.height, -1, 1)
        self.ground = {self.key(cell): points for cell, points in bonus.items()}
        if size is not None:
            for along in range(size):
                for cell in (along, -1), (along, size), (-1, along), (size, along):
                    self.ground[self.key(cell)] = OFF_BOARD

    def key(self, cell: Cell) -> Key:
        return cell[0] * self.height + cell[1] - self.top

    def encode(self, tiles: Iterable[tuple[Cell, Tile]]) -> Path:
        height, top = self.height, self.top
        return tuple([(x * height + y - top, 1 << tile) for (x, y), tile in tiles])

    def decode(self, steps: Path) -> Laid:
        height, top = self.height, self.top
        return tuple([((key // height, key % height + top), TILE_OF[tile]) for key, tile in steps])

    def bare_sides(self, key: Key) -> list[Flank]:
        return [(0, key - self.height), (0, key + self.height), (0, key - 1), (0, key + 1)]


class Layout:
    """The spots of a board, and the cells that have changed since the board it was made from."""

    __slots__ = ("changed", "grid", "spots")

    def __init__(self, grid: Lattice, spots: dict[Key, Spot], changed: set[Key]) -> None:
        self.grid = grid
        self.spots = spots
        self.changed = changed

    @classmethod
    def of(cls, tiles: Mapping[Cell, Tile], size: int | None, bonus: Mapping[Cell, int]) -> "Layout":
        grid = Lattice(tiles, size, bonus)
        covered = dict(grid.encode(tiles.items()))
        sides: dict[Key, list[Flank]] = {}
        for back, forth in (LEFT, RIGHT), (UP, DOWN):
            step = grid.steps[forth]
            for key, run in covered.items():
                start, end = key - step, key + step
                if start in covered:
                    continue
                while end in covered:
                    run |= NOT_A_LINE if run & covered[end] else covered[end]
                    end += step
                if start not in sides:
                    sides[start] = grid.bare_sides(start)
                if end not in sides:
                    sides[end] = grid.bare_sides(end)
                sides[start][forth] = run, end
                sides[end][back] = run, start
        ground = grid.ground
        return cls(grid, {key: Spot(seen, ground.get(key, 0)) for key, seen in sides.items()}, set())

    def after(self, steps: Path) -> "Layout":
        """The layout once a legal placement is made."""
        grid, spots, changed = self.grid, self.spots.copy(), self.changed.copy()
        ground = grid.ground
        for key, tile in steps:
            changed.add(key)
            (left, west), (right, east), (up, north), (down, south) = (
                spots.pop(key).sides if key in spots else grid.bare_sides(key)
            )
            row, column = left | tile | right, up | tile | down
            for end, facing, side in (
                (west, RIGHT, (row, east)),
                (east, LEFT, (row, west)),
                (north, DOWN, (column, south)),
                (south, UP, (column, north)),
            ):
                sides = spots[end].sides.copy() if end in spots else grid.bare_sides(end)
                sides[facing] = side
                spots[end] = Spot(sides, ground.get(end, 0))
                changed.add(end)
        return Layout(grid, spots, changed)

    def playable(self) -> TileSet:
        """The tiles that fit somewhere."""
        return union([spot.fits for spot in self.spots.values()])

    def finishers(self) -> set[TileSet]:
        """The tiles that would complete a Qwirkle by themselves."""
        return {
            spot.fits
            for spot in self.spots.values()
            if spot.fits and QWIRKLE_POINTS in (spot.row_points, spot.column_points)
        }

    def makes_qwirkle(self, steps: Path) -> bool:
        """Whether a legal placement completes a line of six."""
        spots, grid, own = self.spots, self.grid, union([tile for _, tile in steps])
        back, forth = (UP, DOWN) if steps[-1][0] - steps[0][0] < grid.height else (LEFT, RIGHT)
        for key, _ in steps:
            if spot := spots.get(key):
                if QWIRKLE_POINTS in (spot.row_points, spot.column_points):
                    return True
                own |= spot.sides[back][0] | spot.sides[forth][0]
        return own in FULL_LINES
