"""The log, read as turns. With a token, a disc or a roll, one turn is several moves."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from parlour.core.notes import Event
from parlour.games.qwirkle.pieces.placement import Cell

_NOT_DEEDS = ("opens", "starts", "dealt-tokens", "drew")


@dataclass(frozen=True)
class SheetEntry:
    seat: int
    events: tuple[Event, ...]

    def each(self, kind: str, name: str) -> list[Any]:
        return [event[name] for event in self.events if event.kind == kind]

    @property
    def points(self) -> int:
        return int(sum(event.values.get("points", 0) for event in self.events))

    @property
    def qwirkles(self) -> int:
        return int(sum(self.each("placed", "qwirkles")))

    @property
    def traded(self) -> int:
        return int(sum(self.each("traded", "count")))

    @property
    def passed(self) -> bool:
        return self.events[-1].kind == "passed"

    @property
    def cells(self) -> list[Cell]:
        """Where it changed the board."""
        laid = [cell for tiles in self.each("placed", "tiles") for cell, _tile in tiles]
        return [*self.each("took", "cell"), *laid]


def entries_of(log: Sequence[Event]) -> list[SheetEntry]:
    deeds = (event for event in log if event.seat is not None and event.kind not in _NOT_DEEDS)
    return [SheetEntry(seat, tuple(events)) for seat, events in groupby(deeds, lambda event: event.seat or 0)]
