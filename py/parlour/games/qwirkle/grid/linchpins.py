"""Which tiles hold a board together."""

from collections.abc import Collection

from parlour.games.qwirkle.grid.board import neighbours
from parlour.games.qwirkle.pieces.placement import Cell


def linchpins(joined: Collection[Cell]) -> set[Cell]:
    """The cells without which the rest would fall apart (Hopcroft and Tarjan's articulation points)."""
    depths: dict[Cell, int] = {}
    found = set()

    def explore(cell: Cell, depth: int) -> int:
        """The least depth that this cell and those explored from it lie next to."""
        depths[cell] = least = depth
        dependants = 0
        for neighbour in neighbours(cell):
            if neighbour in depths:
                least = min(least, depths[neighbour])
            elif neighbour in joined:
                reach = explore(neighbour, depth + 1)
                dependants += reach >= depth
                least = min(least, reach)
        # The first cell has nothing above it, so it takes two branches to make it a linchpin.
        if dependants > (depth == 0):
            found.add(cell)
        return least

    explore(min(joined), 0)
    return found
