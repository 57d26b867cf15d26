from parlour.core.chance import Chance
from parlour.games.qwirkle.grid.board import neighbours
from parlour.games.qwirkle.grid.linchpins import linchpins


def is_joined(cells):
    reached = [min(cells)]
    for cell in reached:
        reached += [other for other in neighbours(cell) if other in cells and other not in reached]
    return len(reached) == len(cells)


def test_linchpins_are_the_cells_whose_removal_splits_the_rest():
    for seed in range(60):
        chance, cells = Chance(seed), {(0, 0)}
        while len(cells) < 2 + seed // 2:
            cells.add(chance.pick(neighbours(chance.pick(sorted(cells)))))
        assert linchpins(cells) == {cell for cell in cells if not is_joined(cells - {cell})}
