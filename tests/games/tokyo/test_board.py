import pytest

from parlour.core.chance import Chance
from parlour.core.work import finish
from parlour.games.tokyo.cards import CODES, OPERATORS_BY_LEVEL
from parlour.games.tokyo.finder import lines_holding, simplest
from parlour.games.tokyo.grid import LINES, swapped
from parlour.games.tokyo.recipes import recipe_book
from parlour.games.tokyo.solver import board_of
from parlour.games.tokyo.workbench import Workbench
from tests.games.tokyo.plain import shuffled

every_level = pytest.mark.parametrize("level", [1, 2, 3])


def short(cards, target):
    equality = simplest(cards, target)
    return equality is not None and len(equality.uses) <= 6


@every_level
def test_the_recipes_agree_with_the_finder_on_every_change_of_one_card(level):
    book, grid = finish(recipe_book(level)), shuffled(level=level).view(0).grid
    in_deck = range(21 + sum(map(bool, OPERATORS_BY_LEVEL[level])))
    for line in LINES[::2]:
        cards = bytes(CODES[grid[cell]] for cell in line.cells)
        met, accepted = book[line.target].outlook(cards)
        assert met == short(cards, line.target)
        for leaving in cards:
            changed = (cards.replace(bytes([leaving]), bytes([code]), 1) for code in in_deck)
            assert [accepted[leaving][code] for code in in_deck] == [short(c, line.target) for c in changed]


@every_level
def test_every_swap_of_unlike_cards_is_weighed_rightly(level):
    book, grid = finish(recipe_book(level)), shuffled(level=level).view(0).grid
    board = Workbench.of(grid, lambda cards, target: book[target].outlook(cards))
    gains = [(swap, gain) for gain, group in board.swaps() for swap in group]
    unlike = [(a, b) for a in range(81) for b in range(a + 1, 81) if grid[a] != grid[b]]
    assert sorted(swap for swap, _ in gains) == unlike
    for swap, gain in gains[:20] + gains[::30]:
        assert board.unmet - board.after(swap).unmet == gain


@every_level
def test_the_solvers_board_knows_exactly_which_lines_are_met(level):
    grid, chance = shuffled(level=level).view(0).grid, Chance(level)
    board = finish(board_of(grid, level))
    for _ in range(60):
        swap = chance.below(81), chance.below(81)
        grid, board = swapped(grid, swap), board.after(swap)
        assert [line.met for line in board.lines] == [line in lines_holding(grid) for line in LINES]
