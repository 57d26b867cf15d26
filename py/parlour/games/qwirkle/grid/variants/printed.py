"""The printed boards of Connect and Select, whose four quarters mirror each other."""

from parlour.games.qwirkle.pieces.placement import Cell

SIZE = 16


def marked(quarter: str, mark: str) -> tuple[Cell, ...]:
    """The cells of the whole board that bear a mark, given a picture of its top-left quarter."""
    rows = [row + row[::-1] for row in quarter.split()]
    rows += rows[::-1]
    return tuple((x, y) for x in range(SIZE) for y in range(SIZE) if rows[y][x] == mark)
