"""For searches: a grid that weighs all 3,240 swaps at once. Cards are `CODES` here.

A table with a byte for each pair of cells is held as one long integer, so that adding and masking whole
tables takes a single operation.
"""

from collections.abc import Callable, Iterator
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from parlour.core.chance import Chance
from parlour.games.tokyo.cards import CARDS, CODES
from parlour.games.tokyo.grid import CELLS, KINDS, LINES, LINES_THROUGH, SIDE, Grid, Swap, score, swapped
from parlour.games.tokyo.recipes import Accepted

Judge: TypeAlias = Callable[[bytes, int], tuple[bool, Accepted]]
"""Tells of some cards and a target what `Recipes.outlook` does."""
Weights: TypeAlias = tuple[list[int], list[int]]
"""What an unmet line and a met one are worth, by their `ways`. Whole numbers add up alike in every Python."""

WAYS = range(SIDE * len(CARDS) + 1)

_SIZE = len(CELLS)
_PARTS = range(len(KINDS))
_NUMBERS = [[LINES.index(line) for line in lines] for lines in LINES_THROUGH]
_CARDS_OF = [itemgetter(*line.cells) for line in LINES]
_ONES = int.from_bytes(bytes([1] * len(CARDS)))
_MOST_GAINED = 2 * len(KINDS)


def _table(rows: Iterator[bytes]) -> int:
    return int.from_bytes(b"".join(rows))


def _apart(part: int) -> int:
    """A mask of the pairs of cells that are not in the same row, or column, or quadrant."""
    rows = {n: bytes(255 * (numbers[part] != n) for numbers in _NUMBERS) for n in range(len(LINES))}
    return _table(rows[numbers[part]] for numbers in _NUMBERS)


_APART = [_apart(part) for part in _PARTS]
_ALL_ONES = int.from_bytes(bytes([1] * _SIZE**2))
# A line that holds both cells keeps its cards, so it counts as unchanged.
_TOGETHER = sum(_ALL_ONES & ~apart for apart in _APART)


class Progress(NamedTuple):
    """How one line stands."""

    met: bool
    changes: dict[int, bytes]
    """For each card of the line, a byte per replacement: 0 breaks the line, 2 gains it, 1 does neither."""
    ways: int
    """How many ways of replacing one card leave the line met."""


class Workbench:
    """A grid and the standing of its lines. It never changes; boards of one search share what they learn."""

    def __init__(
        self, cards: bytes, standing: Callable[[int, bytes], Progress], lines: list[Progress]
    ) -> None:
        self.cards = cards
        self.lines = lines
        self._standing = standing

    @classmethod
    def of(cls, grid: Grid, judge: Judge) -> "Workbench":
        known: dict[tuple[bytes, int], Progress] = {}

        def standing(number: int, cards: bytes) -> Progress:
            key = bytes(sorted(_CARDS_OF[number](cards))), LINES[number].target
            if key not in known:
                met, accepted = judge(*key)
                ways = b"".join([accepted[card] for card in key[0]]).count(1)
                if not met:
                    accepted = {
                        card: (int.from_bytes(flags) + _ONES).to_bytes(len(CARDS))
                        for card, flags in accepted.items()
                    }
                known[key] = Progress(met, accepted, ways)
            return known[key]

        cards = bytes(CODES[card] for card in grid)
        return cls(cards, standing, [standing(number, cards) for number in range(len(LINES))])

    @property
    def unmet(self) -> int:
        return sum(not line.met for line in self.lines)

    @property
    def score(self) -> int:
        return score(line for line, standing in zip(LINES, self.lines, strict=True) if standing.met)

    def worth(self, weights: Weights) -> int:
        return sum([weights[line.met][line.ways] for line in self.lines])

    def after(self, swap: Swap) -> "Workbench":
        cards, lines = bytes(swapped(self.cards, swap)), self.lines.copy()
        for one, other in zip(_NUMBERS[swap[0]], _NUMBERS[swap[1]], strict=True):
            if one != other:
                lines[one], lines[other] = self._standing(one, cards), self._standing(other, cards)
        return Workbench(cards, self._standing, lines)

    def swaps(self) -> Iterator[tuple[int, list[Swap]]]:
        """The swaps of unlike cards in groups, best first, each with its lines gained less lines broken."""
        cards, table = self.cards, self._gains()
        for value in range(2 * _MOST_GAINED, -1, -1):
            group, at = [], table.find(value)
            while at >= 0:
                first, second = divmod(at, _SIZE)
                if first >= second:
                    at = table.find(value, first * _SIZE + first + 1)
                    continue
                if cards[first] != cards[second]:
                    group.append((first, second))
                at = table.find(value, at + 1)
            if group:
                yield value - _MOST_GAINED, group

    def promising(self, chance: Chance) -> Iterator[Swap]:
        """The swaps that touch an unmet line: those that gain most first, and equal ones in random order."""
        needy = [not all(self.lines[number].met for number in numbers) for numbers in _NUMBERS]
        for _, group in self.swaps():
            yield from chance.shuffled([swap for swap in group if needy[swap[0]] or needy[swap[1]]])

    def _gains(self) -> bytes:
        cards, lines, kinds = self.cards, self.lines, len(CARDS)
        # What the lines of each cell (across) make of the card from each cell (down).
        taking = _TOGETHER
        for part in _PARTS:
            changes = b"".join([lines[n[part]].changes[c] for n, c in zip(_NUMBERS, cards, strict=True)])
            by_card = [changes[code::kinds] for code in range(kinds)]
            taking += _table(map(by_card.__getitem__, cards)) & _APART[part]
        table = taking.to_bytes(_SIZE**2)
        giving = _table(table[cell::_SIZE] for cell in CELLS)
        return (taking + giving).to_bytes(_SIZE**2)
