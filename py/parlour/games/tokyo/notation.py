"""Moves as text, and back."""

import re
from typing import NamedTuple, TypeAlias

from parlour.core.errors import IllegalMoveError, excerpt
from parlour.games.tokyo.cards import DECKS, MULTIVALUE, MULTIVALUES, OPERATORS
from parlour.games.tokyo.equality import Equality, Use
from parlour.games.tokyo.grid import CELL_NAMES, LINES, Cell, Line

STOP = "stop"

_CELLS = {name: cell for cell, name in enumerate(CELL_NAMES)}
_LINES = {str(line): line for line in LINES}
_VALUES = {str(value): value for value in MULTIVALUES}


class Swapping(NamedTuple):
    first: Cell
    second: Cell


class Discarding(NamedTuple):
    cell: Cell
    deck: str


class Proving(NamedTuple):
    line: Line
    words: tuple[str, ...]


Move: TypeAlias = Swapping | Discarding | Proving | None
"""None is stopping."""


def swap_text(first: Cell, second: Cell) -> str:
    return f"swap {CELL_NAMES[first]} {CELL_NAMES[second]}"


def discard_text(cell: Cell, deck: str) -> str:
    return f"discard {CELL_NAMES[cell]} {deck}"


def proof_text(line: Line, equality: Equality) -> str:
    """The move that offers an equality, true or not, whose numbers have their cells."""
    return " ".join(["prove", str(line), *map(_word, equality.left), "=", *map(_word, equality.right)])


def _word(use: Use) -> str:
    if use.cell is None or use.card in OPERATORS:
        return use.card
    return CELL_NAMES[use.cell] + (f":{use.value}" if use.card == MULTIVALUE and use.value else "")


def clean_move(move: str) -> str:
    """A proof with the usual signs, spaced. A colon divides, unless it gives a multivalue card its value."""
    if not move.startswith("prove "):
        return move
    move = usual_signs(re.sub(r" ?: ?(?=[0-9])", ":", move))
    return " ".join(re.sub(r"[-+*/=]", r" \g<0> ", move).split())


def usual_signs(text: str) -> str:
    """Plain text with * and / for the other signs that multiply and divide."""
    return re.sub(r"(?<![a-z])x|[×·⋅∗]", "*", re.sub(r":(?![0-9])|[÷∶⁄∕]", "/", text))


def read_move(text: str) -> Move:
    match text.split():
        case ["swap", first, second]:
            return Swapping(read_cell(first), read_cell(second))
        case ["discard", cell, deck]:
            if deck not in DECKS:
                raise IllegalMoveError(
                    "not-a-deck", "the decks are number and operator, not '{text}'", text=excerpt(deck)
                )
            return Discarding(read_cell(cell), deck)
        case ["prove", line, *words]:
            if line not in _LINES:
                raise IllegalMoveError(
                    "not-a-line",
                    "'{text}' is not a line such as row3, column3 or quadrant3",
                    text=excerpt(line),
                )
            return Proving(_LINES[line], tuple(words))
        case ["stop"]:
            return None
    raise IllegalMoveError(
        "not-a-move",
        "'{text}' is not a move: write swap CELL CELL, discard CELL DECK, prove LINE EQUALITY, or stop",
        text=excerpt(text),
    )


def read_cell(text: str) -> Cell:
    if text not in _CELLS:
        raise IllegalMoveError("not-a-cell", "'{text}' is not a cell from r1c1 to r9c9", text=excerpt(text))
    return _CELLS[text]


def read_value(text: str) -> int:
    if text not in _VALUES:
        raise IllegalMoveError(
            "bad-value", "a multivalue card stands for 1 to 10, not '{text}'", text=excerpt(text)
        )
    return _VALUES[text]
