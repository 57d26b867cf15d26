"""The stored form of a match."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from parlour.core.document import bad_field, check_format, field
from parlour.core.errors import RecordError
from parlour.core.rules import LEVELS, Setup

FORMAT = 1
MAX_MOVES = 20_000
MAX_NAME = 40


@dataclass(frozen=True)
class Seat:
    """Who sits at a place: a person, or a bot of some level. A screen names a seat that has no name."""

    name: str = ""
    bot: str | None = None


def tidy_name(name: str) -> str:
    """A name as one line of limited length, without characters that cannot be stored or shown."""
    # The zero-width joiner is not printable, but Persian names and emoji need it.
    kept = "".join(c for c in " ".join(name.split()) if c.isprintable() or c in "\u200c\u200d")
    return " ".join(kept[:MAX_NAME].split())


@dataclass(frozen=True)
class Record:
    """A game's name, its set-up, who played, and every move. Only replaying it shows that it is sound."""

    game: str
    setup: Setup
    seats: tuple[Seat, ...]
    moves: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "game": self.game,
            "options": dict(self.setup.options),
            "seats": [{"name": seat.name, "bot": seat.bot} for seat in self.seats],
            "seed": self.setup.seed,
            **({} if self.setup.deal is None else {"deal": self.setup.deal}),
            "moves": list(self.moves),
        }

    def dumps(self) -> str:
        return json.dumps(self.to_json(), separators=(",", ":"))

    @classmethod
    def from_json(cls, document: Mapping[str, Any]) -> "Record":
        check_format(document, FORMAT)
        moves = field(document, "moves", list)
        if len(moves) > MAX_MOVES:
            raise RecordError("too-many-moves", "the record has more than {limit:,} moves", limit=MAX_MOVES)
        for number, move in enumerate(moves, 1):
            if not isinstance(move, str):
                raise bad_field(f"move {number}")
        seats = tuple(_seat(entry) for entry in field(document, "seats", list))
        deal = field(document, "deal", str) if "deal" in document else None
        setup = Setup(len(seats), field(document, "options", dict), field(document, "seed", int), deal)
        return cls(field(document, "game", str), setup, seats, tuple(moves))


def _seat(entry: object) -> Seat:
    if not isinstance(entry, dict) or entry.get("bot") not in (None, *LEVELS):
        raise bad_field("seats")
    return Seat(tidy_name(field(entry, "name", str)), entry.get("bot"))
