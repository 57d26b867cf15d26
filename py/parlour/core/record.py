"""The stored form of a match."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from dataclasses import field as dataclass_field
from typing import Any
from unicodedata import category

from parlour.core.document import bad_field, check_format, field
from parlour.core.errors import RecordError
from parlour.core.rules import LEVELS, Setup
from parlour.core.skill import ADAPTIVE

FORMAT = 1
MAX_MOVES = 20_000
MAX_NAME = 40

# Unicode calls these letters and symbols, but they draw nothing.
_BLANKS = dict.fromkeys([0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0], " ")


@dataclass(frozen=True)
class Seat:
    """Who sits at a place: a person, or a bot of some level. A screen names a seat that has no name."""

    name: str = ""
    bot: str | None = None
    person: str = dataclass_field(default="", compare=False)
    face: str = dataclass_field(default="", compare=False)
    """The page's id and picture for whoever sits here. They are no part of the record."""


def tidy_name(name: str) -> str:
    """A name as one line of limited length, without characters that cannot be stored or shown."""
    if name.isascii() and name.isprintable():
        return " ".join(" ".join(name.split())[:MAX_NAME].split())
    kept = "".join(
        letter
        for letter in " ".join(name.translate(_BLANKS).split())
        if category(letter) not in ("Cc", "Cf", "Cs") or is_attached(letter)
    )
    end = MAX_NAME
    while 0 < end < len(kept) and is_attached(kept[end]):
        end -= 1  # half a flag, or a letter without its accent, is worse than none
    return " ".join(word for word in kept[:end].split() if not all(map(is_attached, word)))


def is_attached(letter: str) -> bool:
    """Whether it only modifies the letter before: an accent, a joiner, or part of a flag such as Wales's."""
    return category(letter)[0] == "M" or letter in "\u200c\u200d" or "\U000e0020" <= letter <= "\U000e007f"


@dataclass(frozen=True)
class Record:
    """A game's name, its set-up, who played, and every move. Only replaying it shows that it is sound."""

    game: str
    setup: Setup
    seats: tuple[Seat, ...]
    moves: tuple[str, ...]

    def without_names(self) -> "Record":
        return replace(self, seats=tuple(Seat(bot=seat.bot) for seat in self.seats))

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


def shared_start(first: Sequence[object], second: Sequence[object]) -> int:
    """For how many moves, or letters, two sequences agree."""
    differences = (at for at, (one, other) in enumerate(zip(first, second, strict=False)) if one != other)
    return next(differences, min(len(first), len(second)))


def _seat(entry: object) -> Seat:
    if not isinstance(entry, dict) or entry.get("bot") not in (None, ADAPTIVE, *LEVELS):
        raise bad_field("seats")
    return Seat(tidy_name(field(entry, "name", str)), entry.get("bot"))
