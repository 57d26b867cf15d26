"""An assignment and a pupil's work on it, as links carry them. docs/formats.md describes both."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass, fields
from functools import cached_property
from typing import Any, NamedTuple

from parlour.catalogue import CATALOGUE
from parlour.core.document import bad_field, field
from parlour.core.errors import RecordError
from parlour.core.record import tidy_name
from parlour.games.qwirkle.grid.puzzles.best_move import LEVELS
from parlour.games.tokyo.cards import OPERATORS_BY_LEVEL
from parlour.games.tokyo.ladder import RUNGS
from parlour.ui.kit.address import Address
from parlour.ui.kit.packing import sealed, unsealed

KINDS = {"ladder": tuple(RUNGS), "tokyo": tuple(OPERATORS_BY_LEVEL), "qwirkle": LEVELS}
"""The kinds of puzzle, with their levels."""
GAMES = {"ladder": "tokyo", "tokyo": "tokyo", "qwirkle": "qwirkle"}
COUNTS = range(1, 6)
SEEDS = range(10**7)
MOST_MOVES, LONGEST_MOVE, MOST_HINTS = 300, 200, 999
UNDO = "undo"


@dataclass(frozen=True)
class Assignment:
    """Its puzzles are those of `count` seeds in a row."""

    kind: str
    level: int
    count: int
    seed: int
    hints: bool = True
    prove: bool = False
    title: str = ""

    def to_json(self) -> dict[str, Any]:
        return {"set": list(astuple(self))}

    def word(self) -> str:
        return sealed(self.to_json())

    def address(self) -> Address:
        return Address(f"assignment/{self.word()}")

    @classmethod
    def from_json(cls, document: Mapping[str, Any]) -> "Assignment":
        values = field(document, "set", list)
        if [type(value) for value in values] != [each.type for each in fields(cls)]:
            raise bad_field("set")
        kind, level, count, seed, hints, prove, title = values
        if level not in KINDS.get(kind, ()) or count not in COUNTS or seed not in SEEDS:
            raise bad_field("set")
        if GAMES[kind] not in CATALOGUE:
            raise RecordError("unknown-game", "this site has no game '{game}'", game=GAMES[kind])
        return cls(kind, level, count, seed, hints, prove, tidy_name(title))


class Attempt(NamedTuple):
    hints: int = 0
    moves: tuple[str, ...] = ()
    """All that the pupil tried, in order: wrong moves too, and `UNDO` for each move taken back."""


@dataclass(frozen=True)
class HandIn:
    """One pupil's work. It holds no score: whoever reads it replays the moves."""

    name: str
    assignment: Assignment
    attempts: tuple[Attempt, ...]

    def to_json(self) -> dict[str, Any]:
        work = [[attempt.hints, list(attempt.moves)] for attempt in self.attempts]
        return {"name": self.name, **self.assignment.to_json(), "work": work}

    def address(self) -> Address:
        return Address(f"result/{self.word}")

    @cached_property
    def word(self) -> str:
        return sealed(self.to_json())

    @classmethod
    def from_json(cls, document: Mapping[str, Any]) -> "HandIn":
        assignment, work = Assignment.from_json(document), field(document, "work", list)
        if len(work) > assignment.count:
            raise bad_field("work")
        return cls(tidy_name(field(document, "name", str)), assignment, tuple(map(_attempt, work)))

    @classmethod
    def from_word(cls, text: str) -> "HandIn":
        """A finished one. Raises `RecordError`."""
        work = cls.from_json(unsealed(text))
        if len(work.attempts) < work.assignment.count or not work.name:
            raise bad_field("work" if work.name else "name")
        return work


def _attempt(entry: object) -> Attempt:
    match entry:
        case [int(hints), list(moves)] if (
            type(hints) is int
            and 0 <= hints <= MOST_HINTS
            and len(moves) <= MOST_MOVES
            and all(isinstance(move, str) and len(move) <= LONGEST_MOVE and move.isascii() for move in moves)
        ):
            return Attempt(hints, tuple(moves))
    raise bad_field("work")
