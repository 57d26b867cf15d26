"""A save: a match's record, wrapped with all about it that is not play."""

import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from dataclasses import field as dataclass_field
from datetime import datetime
from typing import Any

from parlour.catalogue import CATALOGUE
from parlour.core.document import bad_field, check_format, field, read_json
from parlour.core.errors import RecordError, excerpt
from parlour.core.match import Match
from parlour.core.record import Record, Seat
from parlour.ui.storage.apart import Apart, people_of

FORMAT = 1
MATCH, RESULT = "match:", "result:"
"""How the keys of saves, and of their results, begin."""
SOLUTION_SEEN = "solution-seen"
"""A name in a save's notes: the player has since been shown how to play this deal."""
LONGEST_EXTRA = 10_000
"""For a draft, notes or a deal from outside, in characters as stored. The app's own stay under 2,000."""


def is_overlong(extra: object) -> bool:
    return len(json.dumps(extra, separators=(",", ":"))) > LONGEST_EXTRA


def new_id() -> str:
    return os.urandom(5).hex()


@dataclass(frozen=True)
class Standing:
    """How the match stands, so that a list of matches need not replay them all."""

    over: bool
    scores: tuple[int, ...]
    winners: tuple[int, ...]

    @classmethod
    def of(cls, match: Match) -> "Standing":
        return cls(match.to_move is None, match.scores, match.winners)


@dataclass(frozen=True)
class Save:
    id: str
    record: Record
    standing: Standing
    updated: datetime
    assisted: bool = False
    shelved: bool = False
    """Left unfinished for a new match, so the lobby does not offer to continue it."""
    draft: Any = None
    notes: Mapping[str, Any] = dataclass_field(default_factory=dict)
    """Whatever else a screen keeps with the match, such as a daily puzzle's date."""
    apart: Apart | None = None
    """Set if its people are on separate devices."""

    @classmethod
    def of(cls, match: Match, now: datetime, **rest: Any) -> "Save":
        """A new save, which no stored one shares an id with."""
        return cls(new_id(), match.record(), Standing.of(match), now, **rest)

    @property
    def key(self) -> str:
        return MATCH + self.id

    @property
    def result_key(self) -> str:
        return result_key(self.id, self.updated.timestamp())

    def result(self) -> "Save":
        """What statistics and streaks need of a finished match. It has no names and, unless the match has
        notes to bear out, no moves.
        """
        record = replace(self.record, seats=tuple(Seat(bot=seat.bot) for seat in self.record.seats))
        if not self.notes:
            record = replace(record, setup=replace(record.setup, deal=None), moves=())
        return replace(self, record=record, draft=None, apart=None)

    @property
    def file_name(self) -> str:
        return f"parlour-{self.record.game}-{self.id}.json"

    def includes(self, other: "Save") -> bool:
        """Whether this is the other's match, with all of its moves and perhaps more."""
        return replace(self.record, moves=self.record.moves[: len(other.record.moves)]) == other.record

    def carries_on(self, other: "Save") -> bool:
        """Whether this is a later stage of the other, unfinished, match."""
        if other.standing.over or other.apart or not self.includes(other):
            return False
        # Alone, one may try a deal again from the start. Among several people, only the moves count.
        if len(people_of(self.record)) > 1 and len(self.record.moves) > len(other.record.moves):
            begun_again = self.standing.over or self.shelved or other.assisted > self.assisted
            return not begun_again or self.updated > other.updated
        return self.updated > other.updated

    @property
    def owes_a_link(self) -> bool:
        """Whether the other devices wait for moves that have not been sent."""
        apart = self.apart
        if apart is None or apart.room is not None or apart.turn in apart.seats:
            return False
        return apart.sent < len(self.record.moves)

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "id": self.id,
            "record": self.record.to_json(),
            "over": self.standing.over,
            "scores": list(self.standing.scores),
            "winners": list(self.standing.winners),
            "updated": self.updated.isoformat(),
            "assisted": self.assisted,
            "shelved": self.shelved,
            "draft": self.draft,
            "notes": dict(self.notes),
            **({"apart": self.apart.to_json()} if self.apart else {}),
        }

    def dumps(self) -> str:
        return json.dumps(self.to_json(), separators=(",", ":"))

    @classmethod
    def from_json(cls, document: Mapping[str, Any]) -> "Save":
        check_format(document, FORMAT)
        record = Record.from_json(field(document, "record", dict))
        if record.game not in CATALOGUE:
            raise RecordError(
                "unknown-game", "the record is of an unknown game, '{game}'", game=excerpt(record.game)
            )
        if not re.fullmatch(r"[0-9a-z-]{1,40}", field(document, "id", str)):
            raise bad_field("id")
        return cls(
            document["id"],
            record,
            _standing(document, len(record.seats)),
            _moment(field(document, "updated", str)),
            field(document, "assisted", bool),
            field(document, "shelved", bool),
            document.get("draft"),
            field(document, "notes", dict),
            Apart.from_json(field(document, "apart", dict), record) if "apart" in document else None,
        )


def result_key(match_id: str, ended: float) -> str:
    """One match may be finished on each of two devices, so the key has the time as well."""
    return f"{RESULT}{match_id}:{int(ended)}"


def read_save(text: str, key: str) -> Save | RecordError:
    """The save or result that is stored under a key, or what is wrong with it."""
    try:
        save = Save.from_json(read_json(text))
    except RecordError as error:
        return error
    return save if key == save.key or (key == save.result_key and save.standing.over) else bad_field("id")


def _standing(document: Mapping[str, Any], players: int) -> Standing:
    scores, winners = field(document, "scores", list), field(document, "winners", list)
    if not scores or len(scores) != players or any(type(score) is not int for score in scores):
        raise bad_field("scores")
    if any(type(seat) is not int or seat not in range(players) for seat in winners):
        raise bad_field("winners")
    return Standing(field(document, "over", bool), tuple(scores), tuple(winners))


def _moment(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise bad_field("updated") from None
    if moment.tzinfo is None:
        raise bad_field("updated")
    return moment
