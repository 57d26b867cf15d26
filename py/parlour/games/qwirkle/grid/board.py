"""The tiles on the table, and the rules for laying more."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import permutations
from types import MappingProxyType
from typing import TypeAlias

from parlour.core.errors import IllegalMoveError
from parlour.core.notebook import Drawn
from parlour.core.options import check_number
from parlour.games.qwirkle.grid.generator.layout import Layout
from parlour.games.qwirkle.grid.generator.moves import generate
from parlour.games.qwirkle.grid.generator.sets import TileSet, tile_set
from parlour.games.qwirkle.pieces.lines import QWIRKLE, Line, check_line, groups, points
from parlour.games.qwirkle.pieces.placement import Cell, Laid, Placement, parse_placement, write_placement
from parlour.games.qwirkle.pieces.tiles import Tile, parse_tiles

ACROSS, DOWN = (1, 0), (0, 1)
NO_BONUS: Mapping[Cell, int] = MappingProxyType({})

TilesOnCells: TypeAlias = str | Placement | Mapping[Cell, Tile] | Iterable[tuple[Cell, Tile]]
"""Tiles on cells: their notation, a placement, a mapping, or pairs."""

Hand: TypeAlias = str | Iterable[Tile | str]


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)


class Board(Mapping[Cell, Tile], Drawn):
    """An immutable mapping from `(x, y)` to a tile. It may hold any cells, islands too.

    A `size` bounds it to the cells from `0,0` to `size - 1` each way. `bonus` gives the points for covering
    a cell.
    """

    def __init__(
        self, tiles: TilesOnCells = (), size: int | None = None, bonus: Mapping[Cell, int] = NO_BONUS
    ) -> None:
        self._size = None if size is None else check_number("size", size, range(QWIRKLE, 1001))
        self._bonus = {cell: check_number("bonus", worth, range(1001)) for cell, worth in bonus.items()}
        self._tiles: dict[Cell, Tile] = {}
        self._tiles = self._on_free_cells(tiles)

    @classmethod
    def parse(cls, text: str, size: int | None = None, bonus: Mapping[Cell, int] = NO_BONUS) -> "Board":
        return cls(text, size, bonus)

    @property
    def size(self) -> int | None:
        return self._size

    @property
    def bonus(self) -> Mapping[Cell, int]:
        return MappingProxyType(self._bonus)

    def within(self, cell: Cell) -> bool:
        return self._size is None or (0 <= cell[0] < self._size and 0 <= cell[1] < self._size)

    def with_tiles(self, tiles: TilesOnCells) -> "Board":
        """The board with more tiles, on any free cells. It is `score` that checks the rules of play."""
        return self._holding(self._tiles | self._on_free_cells(tiles))

    def without(self, cell: Cell) -> "Board":
        if cell not in self:
            raise IllegalMoveError("cell-empty", "there is no tile on {cell[0]},{cell[1]}", cell=cell)
        return self._holding({other: tile for other, tile in self._tiles.items() if other != cell})

    def line_through(self, cell: Cell, way: Cell) -> tuple[Cell, ...]:
        """The cell and the unbroken tiles on each side of it, `ACROSS` or `DOWN`."""
        (x, y), (dx, dy) = cell, way
        first = last = 0
        while (x + (first - 1) * dx, y + (first - 1) * dy) in self._tiles:
            first -= 1
        while (x + (last + 1) * dx, y + (last + 1) * dy) in self._tiles:
            last += 1
        return tuple((x + step * dx, y + step * dy) for step in range(first, last + 1))

    def lines(self, tiles: TilesOnCells) -> tuple[tuple[Cell, ...], ...]:
        """The cells of each line that a placement scores, its own first; or `IllegalMoveError`."""
        laid = self._on_free_cells(tiles)
        if not laid:
            raise IllegalMoveError("no-tiles", "a placement needs at least one tile")
        after = self._holding(self._tiles | laid)
        first, last = min(laid), max(laid)
        along, crossing = (ACROSS, DOWN) if all(y == first[1] for _, y in laid) else (DOWN, ACROSS)
        if along == DOWN and first[0] != last[0]:
            raise IllegalMoveError("not-one-line", "the tiles must all lie in one row or one column")
        own = after.line_through(first, along)
        if last not in own:
            gap = own[-1][0] + along[0], own[-1][1] + along[1]
            raise IllegalMoveError(
                "line-gap", "the tiles must end up in one line, but {cell[0]},{cell[1]} is empty", cell=gap
            )
        if self and not any(beside in self for cell in laid for beside in neighbours(cell)):
            raise IllegalMoveError("not-touching", "at least one tile must touch a tile already on the board")
        runs = [own, *(after.line_through(cell, crossing) for cell in sorted(laid))]
        lines = tuple(run for run in runs if len(run) > 1)
        for line in lines:
            check_line([after[cell] for cell in line])
        # Only an opening can be a lone tile, and it scores 1.
        return lines or (own,)

    def score(self, tiles: TilesOnCells) -> int:
        """The points for a placement, or an `IllegalMoveError` that names the rule it breaks."""
        laid = self._on_free_cells(tiles)
        after = self._tiles | laid
        lines = [[after[cell] for cell in line] for line in self.lines(laid)]
        return sum(map(points, lines)) + self._bonus_for(laid)

    def placements(self, hand: Hand) -> list[Placement]:
        """Every legal placement of a hand, once. On an empty board, those along the row from `0,0`."""
        if not self:
            return self._openings(_read_hand(hand))
        decode = self._layout.grid.decode
        moves = generate(self._layout, tile_set(_read_hand(hand)), every_order=True)
        return [Placement(decode(steps), score) for score, steps in moves]

    def top_score(self, hand: Hand) -> int:
        """The most that a hand can score, or 0 if none of it fits."""
        if not self:
            return max((self._opening(group).score for group in groups(_read_hand(hand))), default=0)
        return max(generate(self._layout, tile_set(_read_hand(hand))), default=(0,))[0]

    def fits(self, tile: Tile) -> bool:
        """Whether the tile can be laid anywhere."""
        return not self or bool(self._playable & tile_set([tile]))

    @cached_property
    def _layout(self) -> Layout:
        return Layout.of(self._tiles, self._size, self._bonus)

    @cached_property
    def _playable(self) -> TileSet:
        # Not from `_layout`: every board of a match is asked this, and a layout is too much to keep for each.
        return Layout.of(self._tiles, self._size, self._bonus).playable()

    def _openings(self, hand: Iterable[Tile]) -> list[Placement]:
        lines = dict.fromkeys(
            line
            for group in groups(hand)
            for length in range(len(group), 0, -1)
            for line in permutations(group, length)
        )
        return [self._opening(line) for line in lines]

    def _opening(self, line: Line) -> Placement:
        laid = {(x, 0): tile for x, tile in enumerate(line)}
        return Placement(tuple(laid.items()), points(line) + self._bonus_for(laid))

    def _bonus_for(self, cells: Iterable[Cell]) -> int:
        return sum(self._bonus.get(cell, 0) for cell in cells)

    def _on_free_cells(self, tiles: TilesOnCells) -> dict[Cell, Tile]:
        laid: dict[Cell, Tile] = {}
        for cell, tile in _read_tiles(tiles):
            if cell in laid:
                raise IllegalMoveError("cell-twice", "two tiles cannot share {cell[0]},{cell[1]}", cell=cell)
            if cell in self._tiles:
                raise IllegalMoveError(
                    "cell-taken", "{cell[0]},{cell[1]} already holds a {tile}", cell=cell, tile=self[cell]
                )
            if not self.within(cell):
                raise IllegalMoveError(
                    "off-board",
                    "{cell[0]},{cell[1]} is outside the {size}x{size} board",
                    cell=cell,
                    size=self._size,
                )
            laid[cell] = tile
        return laid

    def _holding(self, tiles: dict[Cell, Tile]) -> "Board":
        """A board like this one with other tiles, which are already checked."""
        board = Board()
        board._tiles, board._size, board._bonus = tiles, self._size, self._bonus
        return board

    def __getitem__(self, cell: Cell) -> Tile:
        return self._tiles[cell]

    def __contains__(self, cell: object) -> bool:
        return cell in self._tiles

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._tiles)

    def __len__(self) -> int:
        return len(self._tiles)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Board):
            return (self._tiles, self._size, self._bonus) == (other._tiles, other._size, other._bonus)
        return super().__eq__(other)

    def __hash__(self) -> int:
        return hash(frozenset(self._tiles.items()))

    def __str__(self) -> str:
        return write_placement(self._tiles.items())

    def __repr__(self) -> str:
        size = "" if self._size is None else f", size={self._size}"
        bonus = f", bonus={self._bonus}" if self._bonus else ""
        return f"Board({str(self)!r}{size}{bonus})"


def _read_tiles(tiles: TilesOnCells) -> Laid:
    if isinstance(tiles, str):
        return parse_placement(tiles)
    if isinstance(tiles, Placement):
        return tiles.tiles
    pairs = tiles.items() if isinstance(tiles, Mapping) else tiles
    return tuple([(cell, _read_tile(tile)) for cell, tile in pairs])


def _read_hand(hand: Hand) -> Iterable[Tile]:
    return parse_tiles(hand) if isinstance(hand, str) else map(_read_tile, hand)


def _read_tile(tile: object) -> Tile:
    return tile if isinstance(tile, Tile) else Tile.parse(str(tile))
