"""The 81 cells, the 27 lines through them, and the score."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from parlour.games.tokyo.cards import Card

T = TypeVar("T")

Cell: TypeAlias = int
"""From 0 to 80, row by row."""
Grid: TypeAlias = tuple[Card, ...]
Swap: TypeAlias = tuple[Cell, Cell]

SIDE = 9
CELLS = range(SIDE * SIDE)
CELL_NAMES = tuple(f"r{cell // SIDE + 1}c{cell % SIDE + 1}" for cell in CELLS)
TARGETS = range(1, SIDE + 1)
KINDS = ("row", "column", "quadrant")

FULL_PART = 10
BEST_SCORE = FULL_PART * len(KINDS)


class Line(NamedTuple):
    """A row, column or quadrant. Its number is the `target` of both sides of its equality."""

    kind: str
    target: int
    cells: tuple[Cell, ...]

    def __str__(self) -> str:
        return f"{self.kind}{self.target}"


def _targets(cell: Cell) -> tuple[int, int, int]:
    row, column = divmod(cell, SIDE)
    return row + 1, column + 1, row // 3 * 3 + column // 3 + 1


LINES = tuple(
    Line(kind, target, tuple(cell for cell in CELLS if _targets(cell)[part] == target))
    for part, kind in enumerate(KINDS)
    for target in TARGETS
)
LINES_THROUGH = tuple(tuple(line for line in LINES if cell in line.cells) for cell in CELLS)


def swapped(cards: Sequence[T], *swaps: Swap) -> tuple[T, ...]:
    result = list(cards)
    for first, second in swaps:
        result[first], result[second] = result[second], result[first]
    return tuple(result)


def part_scores(met: Iterable[Line]) -> tuple[int, ...]:
    """Rows, columns and quadrants each give a point per one met, or ten for all nine."""
    kinds = [line.kind for line in met]
    return tuple(FULL_PART if kinds.count(kind) == SIDE else kinds.count(kind) for kind in KINDS)


def score(met: Iterable[Line]) -> int:
    return sum(part_scores(met))
