"""Cells and placements, and how they are written: `red-circle@0,0 red-square@1,0`."""

import re
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from parlour.core.errors import IllegalMoveError, excerpt
from parlour.games.qwirkle.pieces.tiles import Tile

Cell: TypeAlias = tuple[int, int]
"""`x` grows to the right and `y` downward."""

Laid: TypeAlias = tuple[tuple[Cell, Tile], ...]

# Python refuses to read a number of thousands of digits, with an error that is not ours.
_CELL = re.compile(r"(-?[0-9]{1,100}),(-?[0-9]{1,100})")
_LOOSE_CELL = re.compile(r"([@ ])\(?([-+]?[0-9]{1,100}) ?, ?([-+]?[0-9]{1,100})\)?(?= |$)")


class Placement(NamedTuple):
    """Tiles laid in one turn, in order along their line, and the points they score."""

    tiles: Laid
    score: int

    def __str__(self) -> str:
        return write_placement(self.tiles)


def parse_cell(text: str) -> Cell:
    found = _CELL.fullmatch(text)
    if not found:
        raise IllegalMoveError("not-a-cell", "'{text}' is not a cell, such as 2,-1", text=excerpt(text))
    return int(found[1]), int(found[2])


def clean_cells(move: str) -> str:
    """A move with its cells in their usual form: `red-circle @ (01, -0)` becomes `red-circle@1,0`."""
    move = _LOOSE_CELL.sub(lambda found: f"{found[1]}{int(found[2])},{int(found[3])}", move)
    return move.replace(" @", "@").replace("@ ", "@")


def write_cell(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def parse_placement(text: str) -> Laid:
    return tuple(_parse_word(word) for word in text.split())


def write_placement(tiles: Iterable[tuple[Cell, Tile]]) -> str:
    return " ".join(f"{tile}@{write_cell(cell)}" for cell, tile in tiles)


def _parse_word(word: str) -> tuple[Cell, Tile]:
    name, at, cell = word.partition("@")
    if not at:
        raise IllegalMoveError(
            "not-a-placement", "'{text}' is not a tile on a cell, such as red-circle@0,0", text=excerpt(word)
        )
    tile = Tile.parse(name)
    return parse_cell(cell), tile
