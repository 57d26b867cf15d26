"""The 36 kinds of tile, which are also the faces of the cubes and of the cards."""

from collections.abc import Iterable
from typing import TypeAlias

from parlour.core.errors import IllegalMoveError, excerpt

COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")
SHAPES = ("circle", "clover", "diamond", "square", "star4", "star8")
COPIES = 3


class Tile(int):
    """A colour and a shape. It is the number `6 * colour + shape`, so tiles sort, hash and index quickly."""

    __slots__ = ()

    @property
    def colour(self) -> str:
        return COLOURS[self // len(SHAPES)]

    @property
    def shape(self) -> str:
        return SHAPES[self % len(SHAPES)]

    def __str__(self) -> str:
        return f"{self.colour}-{self.shape}"

    __repr__ = __str__

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __bool__(self) -> bool:
        # The red circle is number 0, and is as much a tile as any other.
        return True

    @staticmethod
    def parse(text: str) -> "Tile":
        if text not in _BY_NAME:
            raise IllegalMoveError(
                "not-a-tile", "'{text}' is not a tile, such as red-circle", text=excerpt(text)
            )
        return _BY_NAME[text]


Tiles: TypeAlias = tuple[Tile, ...]

TILES = tuple(Tile(number) for number in range(len(COLOURS) * len(SHAPES)))
_BY_NAME = {str(tile): tile for tile in TILES}


def parse_tiles(text: str) -> tuple[Tile, ...]:
    return tuple(Tile.parse(word) for word in text.split())


def write_tiles(tiles: Iterable[Tile]) -> str:
    return " ".join(map(str, tiles))
