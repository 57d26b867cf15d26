"""Who sits where in a room. Guests claim seats, and the host's start makes that final."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from parlour.core.document import bad_field, field
from parlour.core.record import Record, Seat, tidy_name
from parlour.ui.api.request import USUAL_BOT

MAX_DISMISSED = 12


@dataclass(frozen=True)
class Claim:
    """The seat that one device asks for."""

    serial: int = 0
    """It rises with each change of mind, so that a late message cannot undo one."""
    seat: int | None = None
    name: str = ""

    def to_json(self) -> dict[str, Any]:
        return {"serial": self.serial, "seat": self.seat, "name": self.name}

    @classmethod
    def from_json(cls, document: Mapping[str, Any]) -> "Claim":
        seat = None if document.get("seat") is None else field(document, "seat", int)
        return cls(field(document, "serial", int), seat, tidy_name(field(document, "name", str)))


@dataclass(frozen=True)
class SeatingPlan:
    """The table as the host has set it. Only the host changes it."""

    record: Record
    """It has no moves."""
    host: str
    owners: tuple[str, ...]
    """By seat, the device that has it for good; empty for a bot's seat or an open one."""
    started: bool = False
    dismissed: tuple[str, ...] = ()
    """Claims that the host has turned down, each as DEVICE:SERIAL."""
    revision: int = 0

    @property
    def rank(self) -> tuple[bool, int, str]:
        """Of two plans, every device keeps the higher."""
        return self.started, self.revision, json.dumps(self.to_json(), sort_keys=True)

    def holders(self, claims: Mapping[str, Claim]) -> tuple[str, ...]:
        """By seat, the device that has it for now. Of two that ask at once, the first by name gets it."""
        holders = list(self.owners)
        for device, claim in sorted(claims.items()):
            stands = not self.started and f"{device}:{claim.serial}" not in self.dismissed
            for seat, sitter in enumerate(self.record.seats):
                if stands and seat == claim.seat and not (sitter.bot or holders[seat]):
                    holders[seat] = device
        return tuple(holders)

    def seats(self, claims: Mapping[str, Claim]) -> tuple[Seat, ...]:
        """The seats with the names that their guests gave."""
        rows = zip(self.record.seats, self.owners, self.holders(claims), strict=True)
        return tuple(
            Seat(claims[holder].name or seat.name) if holder != owner else seat
            for seat, owner, holder in rows
        )

    def without(self, device: str, claim: Claim) -> "SeatingPlan":
        dismissed = (*self.dismissed, f"{device}:{claim.serial}")[-MAX_DISMISSED:]
        return replace(self, dismissed=dismissed, revision=self.revision + 1)

    def begun(self, claims: Mapping[str, Claim]) -> "SeatingPlan":
        """The final plan, with a bot in every seat that is still free."""
        holders = self.holders(claims)
        rows = zip(self.seats(claims), holders, strict=True)
        seats = tuple(seat if holder or seat.bot else Seat(bot=USUAL_BOT) for seat, holder in rows)
        return SeatingPlan(replace(self.record, seats=seats), self.host, holders, started=True)

    def to_json(self) -> dict[str, Any]:
        return {
            "record": self.record.to_json(),
            "host": self.host,
            "owners": list(self.owners),
            "started": self.started,
            "dismissed": list(self.dismissed),
            "revision": self.revision,
        }

    @classmethod
    def from_json(cls, document: Mapping[str, Any]) -> "SeatingPlan":
        record = Record.from_json(field(document, "record", dict))
        owners, dismissed = field(document, "owners", list), field(document, "dismissed", list)
        if record.moves or len(record.seats) < 2:
            raise bad_field("record")
        if len(owners) != len(record.seats) or not all(type(text) is str for text in owners + dismissed):
            raise bad_field("owners")
        if any(seat.bot and owner for seat, owner in zip(record.seats, owners, strict=True)):
            raise bad_field("owners")
        host, started = field(document, "host", str), field(document, "started", bool)
        return cls(record, host, tuple(owners), started, tuple(dismissed), field(document, "revision", int))
