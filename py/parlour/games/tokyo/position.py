"""The cards that lie face up, which lines they meet, and what a move does to them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from parlour.core.frozen import FrozenDict
from parlour.games.tokyo.cards import Card
from parlour.games.tokyo.equality import Equality
from parlour.games.tokyo.finder import equality_in, lines_holding
from parlour.games.tokyo.grid import LINES, Cell, Grid, Line, score, swapped
from parlour.games.tokyo.proofs import lasting


class Change(NamedTuple):
    """The lines that a move gains and breaks, and the score after it."""

    gained: tuple[Line, ...]
    broken: tuple[Line, ...]
    score: int


@dataclass(frozen=True)
class Position:
    grid: Grid
    proofs: Mapping[Line, Equality] | None = None
    """The player's proofs in Prove it, where nothing else counts; otherwise None."""

    def __post_init__(self) -> None:
        if self.proofs is not None:
            object.__setattr__(self, "proofs", FrozenDict(self.proofs))

    @cached_property
    def met(self) -> tuple[Line, ...]:
        if self.proofs is None:
            return lines_holding(self.grid)
        return tuple(line for line in LINES if line in self.proofs)

    def equality(self, line: Line) -> Equality | None:
        """What meets the line: its simplest equality or, in Prove it, the player's own."""
        return equality_in(self.grid, line) if self.proofs is None else self.proofs.get(line)

    def after_swap(self, first: Cell, second: Cell) -> "Position":
        return self._after(swapped(self.grid, (first, second)), {first: second, second: first})

    def after_discard(self, cell: Cell, drawn: Card) -> "Position":
        return self._after((*self.grid[:cell], drawn, *self.grid[cell + 1 :]), {cell: None})

    def _after(self, grid: Grid, moved: Mapping[Cell, Cell | None]) -> "Position":
        return Position(grid, None if self.proofs is None else lasting(self.proofs, self.grid, moved))

    def change_to(self, later: "Position") -> Change:
        return Change(
            gained=tuple(line for line in later.met if line not in self.met),
            broken=tuple(line for line in self.met if line not in later.met),
            score=score(later.met),
        )
