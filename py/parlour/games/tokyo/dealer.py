"""Making a winnable deal: shuffle, play greedily, and keep the deal if that wins at a fair par.

A seed must give the same deal for ever, so nothing here may be tuned: a better dealer is a new option.
It shares no figure with the solver, and does not depend on which equality the finder picks.
"""

from collections.abc import Generator, Iterator
from itertools import count, islice

from parlour.core.chance import Chance
from parlour.games.tokyo.deals import MOST_MET_AT_START, PARS, Deal, fault_in, shuffled_grid
from parlour.games.tokyo.finder import holds, lines_holding
from parlour.games.tokyo.grid import LINES, Grid, Line, Swap, swapped
from parlour.games.tokyo.recipes import recipe_book
from parlour.games.tokyo.workbench import WAYS, Workbench

_SWAPS_TRIED = 20
_WEIGHTS = [600 * ways // (ways + 10) for ways in WAYS], [1000 + 4 * ways // 3 for ways in WAYS]
_CHECKS_PER_STEP = 10


def winnable_deal(level: int, seed: int) -> Generator[None, None, Deal]:
    book = yield from recipe_book(level)
    attempts = count()
    while True:
        chance = Chance(seed, "tokyo", level, "winnable", next(attempts))
        grid = shuffled_grid(level, chance)
        yield None
        if len(lines_holding(grid)) > MOST_MET_AT_START:
            continue
        yield None
        board = Workbench.of(grid, lambda cards, target: book[target].outlook(cards))
        line = yield from _greedy_line(board, chance)
        if len(line) < PARS[0]:
            continue
        deal = Deal(grid, (yield from _needed(grid, line)))
        yield None
        if not fault_in(deal, level):
            return deal


def _greedy_line(board: Workbench, chance: Chance) -> Generator[None, None, list[Swap]]:
    """Swaps that meet every line and move no card twice, or none if the longest par is not enough."""
    line: list[Swap] = []
    moved: set[int] = set()
    while board.unmet:
        fresh = (swap for swap in board.promising(chance) if moved.isdisjoint(swap))
        tried: list[tuple[Swap, Workbench]] = []
        for swap in islice(fresh, _SWAPS_TRIED):
            if len(tried) % _CHECKS_PER_STEP == 0:
                yield None
            tried.append((swap, board.after(swap)))
        if not tried or len(line) == PARS[-1]:
            return []
        swap, board = max(tried, key=lambda pair: (not pair[1].unmet, pair[1].worth(_WEIGHTS)))
        line.append(swap)
        moved.update(swap)
    return line


def _needed(grid: Grid, line: list[Swap]) -> Generator[None, None, tuple[Swap, ...]]:
    """The fewest of a winning line's swaps that still win, so that par counts no needless one."""
    settled: list[list[Line]] = [[] for _ in line]
    for each in LINES:
        touching = [at for at, swap in enumerate(line) if not set(swap).isdisjoint(each.cells)]
        if touching:
            settled[touching[-1]].append(each)

    def choices(grid: Grid, at: int, kept: tuple[Swap, ...]) -> Iterator[tuple[Swap, ...] | None]:
        """Keep or drop each swap in turn, giving up once a line that no later swap touches is unmet."""
        if at == len(line):
            yield kept
            return
        for after, now_kept in (grid, kept), (swapped(grid, line[at]), (*kept, line[at])):
            yield None
            if all(holds(after, each) for each in settled[at]):
                yield from choices(after, at + 1, now_kept)

    fewest = tuple(line)
    for checked, kept in enumerate(choices(grid, 0, ())):
        if kept is not None and len(kept) < len(fewest):
            fewest = kept
        if checked % _CHECKS_PER_STEP == 0:
            yield None
    return fewest
