"""Boards for the generator's tests: stored ones, random ones, and a slow search by the plain rules."""

import json
from itertools import combinations, permutations
from pathlib import Path

from hypothesis import strategies as st

from parlour import IllegalMoveError
from parlour.core.chance import Chance
from parlour.games.qwirkle import Board
from parlour.games.qwirkle.grid.board import neighbours
from parlour.games.qwirkle.pieces.lines import is_line
from parlour.games.qwirkle.pieces.placement import Placement
from parlour.games.qwirkle.pieces.tiles import TILES

POSITIONS = json.loads((Path(__file__).parent / "positions.json").read_text(encoding="utf-8"))["cases"]

# Few kinds of tile, so that they often match, repeat and bridge gaps.
ALIKE = [tile for tile in TILES if tile.colour == "red" or tile.shape == "circle"] + [TILES[7], TILES[8]]


@st.composite
def boards(draw):
    """Tiles strewn over a small area, with islands, gaps and broken lines; maybe bounds and bonuses too."""
    chance = Chance(draw(st.integers(0, 10**6)))
    area = [(x, y) for x in range(6) for y in range(6)]
    tiles = {cell: chance.pick(ALIKE) for cell in chance.shuffled(area)[: 1 + chance.below(14)]}
    bonus = {cell: 1 + chance.below(2) for cell in chance.shuffled(area)[: chance.pick([0, 12])]}
    return Board(tiles, size=chance.pick([None, 6, 7]), bonus=bonus)


def hands(most):
    return st.lists(st.sampled_from(ALIKE), min_size=1, max_size=most)


def by_the_rules(board, hand):
    """Every placement that `Board.score` accepts, among all that fill neighbouring free cells of a line."""
    found = set()
    touching = {beside for cell in board for beside in neighbours(cell) if beside not in board}
    for count in range(1, len(set(hand)) + 1):
        orders = [
            o for tiles in combinations(set(hand), count) if is_line(tiles) for o in permutations(tiles)
        ]
        stretches = {cells for cell in touching for cells in _stretches(board, cell, count)} if orders else ()
        for cells in stretches:
            for order in orders:
                laid = tuple(zip(cells, order, strict=True))
                try:
                    found.add(Placement(laid, board.score(laid)))
                except IllegalMoveError:
                    continue
    return found


def _stretches(board, cell, count):
    x, y = cell
    for line in [(x + step, y) for step in range(-12, 13)], [(x, y + step) for step in range(-12, 13)]:
        free = [other for other in line if other not in board]
        at = free.index(cell)
        yield from (tuple(free[first : first + count]) for first in range(max(0, at - count + 1), at + 1))
