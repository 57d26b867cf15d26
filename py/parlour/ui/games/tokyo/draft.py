"""What the player has chosen but not yet played."""

from dataclasses import dataclass, replace
from typing import Any

from parlour.games.tokyo.cards import DECKS, MULTIVALUE, MULTIVALUES, OPERATORS
from parlour.games.tokyo.equality import Equality, Use
from parlour.games.tokyo.grid import CELL_NAMES, LINES, Cell, Grid, Line
from parlour.games.tokyo.notation import STOP, discard_text, proof_text, read_cell, swap_text
from parlour.games.tokyo.view import TokyoView
from parlour.ui.games.tokyo.words import EQUALS

LINES_BY_NAME = {str(line): line for line in LINES}


def use_of(grid: Grid, cell: Cell) -> Use:
    """The card in a cell, for a proof. A multivalue card has no value yet."""
    card = grid[cell]
    return Use(card, 0 if card == MULTIVALUE or card in OPERATORS else int(card), cell)


@dataclass(frozen=True)
class Draft:
    cell: Cell | None = None
    """The chosen card, to be swapped with `other` or discarded for the top of `deck`."""
    other: Cell | None = None
    deck: str | None = None
    stopping: bool = False
    line: Line | None = None
    """The line being looked at or, if there is a `proof`, proved."""
    proof: tuple[Use, ...] | None = None

    @property
    def swap(self) -> tuple[Cell, Cell] | None:
        return None if self.cell is None or self.other is None else (self.cell, self.other)

    @property
    def needs_value(self) -> bool:
        """Whether the proof ends in a multivalue card that stands for nothing yet."""
        return any(use.card == MULTIVALUE and not use.value for use in self.proof or ())

    @property
    def move(self) -> str | None:
        """The move to confirm, once there is one."""
        if self.swap:
            return swap_text(*self.swap)
        if self.cell is not None and self.deck:
            return discard_text(self.cell, self.deck)
        if self.line and self.proof and EQUALS in self.proof:
            middle = self.proof.index(EQUALS)
            return proof_text(self.line, Equality(self.proof[:middle], self.proof[middle + 1 :]))
        return STOP if self.stopping else None

    def adding(self, use: Use) -> "Draft":
        return replace(self, proof=(*(self.proof or ()), use))

    def with_value(self, value: int) -> "Draft":
        *earlier, last = self.proof or ()
        return replace(self, proof=(*earlier, last._replace(value=value)))

    def step_back(self) -> "Draft":
        if self.proof:
            return replace(self, proof=self.proof[:-1])
        return Draft(self.cell) if self.swap or self.deck else Draft()

    def to_json(self) -> dict[str, Any] | None:
        if self.line and self.proof:
            uses = ["=" if use.cell is None else [CELL_NAMES[use.cell], use.value] for use in self.proof]
            return {"line": str(self.line), "proof": uses}
        if self.cell is None:
            return None
        return {"cells": [CELL_NAMES[cell] for cell in self.swap or (self.cell,)], "deck": self.deck}

    @classmethod
    def from_json(cls, stored: Any, view: TokyoView) -> "Draft":
        """Raises ValueError, TypeError or LookupError if it does not fit the view."""
        if "proof" in stored and view.options["prove"]:
            return _stored_proof(LINES_BY_NAME[stored["line"]], stored["proof"], view.grid)
        cell, *others = dict.fromkeys(map(read_cell, stored["cells"]))
        if others:
            return cls(cell, others[0])
        return cls(cell, deck=stored["deck"] if stored["deck"] in DECKS else None)


def _stored_proof(line: Line, uses: list[Any], grid: Grid) -> Draft:
    draft = Draft(line=line, proof=())
    for stored in uses:
        use = EQUALS if stored == "=" else use_of(grid, read_cell(stored[0]))
        taken = any(use.cell == earlier.cell for earlier in draft.proof or ())
        if taken or draft.needs_value or use.cell not in (None, *line.cells):
            raise ValueError("the stored proof does not fit its line")
        draft = draft.adding(use)
        if draft.needs_value and stored[1] in MULTIVALUES:
            draft = draft.with_value(int(stored[1]))
    return draft
