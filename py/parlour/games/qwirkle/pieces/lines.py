"""What makes a line, and what it is worth. The whole family plays by these rules."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import TypeAlias

from parlour.core.errors import IllegalMoveError
from parlour.games.qwirkle.pieces.tiles import COLOURS, SHAPES, Tile

QWIRKLE = 6

Line: TypeAlias = Sequence[Tile]


def is_line(line: Line) -> bool:
    """One colour and no shape twice, or one shape and no colour twice."""
    alike = len({tile.colour for tile in line}) <= 1 or len({tile.shape for tile in line}) <= 1
    return alike and len(set(line)) == len(line)


def check_line(line: Line) -> None:
    """Refuse tiles that do not make a line, naming the rule and the tiles that break it."""
    if is_line(line):
        return
    if len(line) > QWIRKLE:
        raise IllegalMoveError(
            "line-too-long", "a line holds six tiles at most, not {count}", count=len(line)
        )
    for tile, other in combinations(line, 2):
        if tile == other:
            raise IllegalMoveError("line-repeats", "this line already has a {tile}", tile=tile)
    # Different tiles that match in every pair all share one colour or one shape, so some pair does not match.
    tile, other = next(pair for pair in combinations(line, 2) if not is_line(pair))
    raise IllegalMoveError(
        "line-mismatch", "{tile} and {other} share neither colour nor shape", tile=tile, other=other
    )


def points(line: Line) -> int:
    """A line scores its length, and a full one as much again."""
    return 2 * len(line) if len(line) == QWIRKLE else len(line)


def groups(hand: Iterable[Tile]) -> list[tuple[Tile, ...]]:
    """The hand's tiles of each colour and of each shape, duplicates not counted, the largest group first."""
    kinds = sorted(set(hand))
    found = [tuple(tile for tile in kinds if tile.colour == colour) for colour in COLOURS]
    found += [tuple(tile for tile in kinds if tile.shape == shape) for shape in SHAPES]
    return sorted(dict.fromkeys(group for group in found if group), key=len, reverse=True)
