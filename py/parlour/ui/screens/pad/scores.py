"""What is written on the pad, and its stored form."""

import json
from dataclasses import asdict, dataclass, field

from parlour.core import document
from parlour.core.record import Seat, tidy_name
from parlour.games.qwirkle.pieces.lines import QWIRKLE
from parlour.ui.kit.names import seat_names

FORMAT = 2
PLAYERS = range(2, 5)
MOST_POINTS = 999
MOST_QWIRKLES = 7
"""Six tiles in a line can finish six more lines across it."""


@dataclass(frozen=True)
class Entry:
    """One turn: its Qwirkles, its other points, and whether it ended the game."""

    seat: int
    points: int = 0
    qwirkles: int = 0
    out: bool = False
    blank: bool = False
    """It was taken back, and only holds its place so that the entries below it stay in their rounds."""

    @property
    def parts(self) -> list[int]:
        parts = [2 * QWIRKLE] * self.qwirkles + [self.points] + [QWIRKLE] * self.out
        return [part for part in parts if part]

    @property
    def total(self) -> int:
        return sum(self.parts)


@dataclass
class Scores:
    names: list[str] = field(default_factory=lambda: ["", ""])
    entries: list[Entry] = field(default_factory=list)
    pending: Entry = Entry(0)
    """The turn being typed in."""
    correction: tuple[int, Entry] | None = None
    """The number of the entry being corrected, and what it is to become. It is not stored."""

    @property
    def entry(self) -> Entry:
        """What the keys are changing."""
        return self.correction[1] if self.correction else self.pending

    @property
    def shown_names(self) -> tuple[str, ...]:
        return seat_names([Seat(tidy_name(name)) for name in self.names])

    @property
    def totals(self) -> list[int]:
        return [
            sum(entry.total for entry in self.entries if entry.seat == seat)
            for seat in range(len(self.names))
        ]

    @property
    def winners(self) -> list[int]:
        """Nobody, until someone has gone out."""
        over = any(entry.out for entry in self.entries)
        return [seat for seat, total in enumerate(self.totals) if over and total == max(self.totals)]

    def column(self, seat: int) -> list[int]:
        """The numbers of a seat's entries."""
        return [number for number, entry in enumerate(self.entries) if entry.seat == seat]

    def strike(self, number: int) -> Entry:
        """Take an entry off the sheet, and leave every other in its round."""
        struck = self.entries[number]
        self.entries[number] = Entry(struck.seat, blank=True)
        self._trim()
        return struck

    def correct(self, number: int, entry: Entry) -> None:
        """An entry that changes hands goes in its new column's first gap, or else at its end."""
        seat = self.entries[number].seat
        if entry.seat != seat:
            self.entries[number] = Entry(seat, blank=True)
            column = self.column(entry.seat)
            gaps = [place for place in column if self.entries[place].blank]
            number = gaps[0] if gaps else max([number, *column]) + 1
            if not gaps:
                self.entries.insert(number, entry)
        self.entries[number] = entry
        self._trim()

    def _trim(self) -> None:
        """A blank at the end of a column holds no place."""
        last = {entry.seat: number for number, entry in enumerate(self.entries) if not entry.blank}
        self.entries = [
            entry for number, entry in enumerate(self.entries) if number <= last.get(entry.seat, -1)
        ]

    def dumps(self) -> str:
        return json.dumps({"format": FORMAT, **{k: v for k, v in asdict(self).items() if k != "correction"}})

    @classmethod
    def loads(cls, text: str) -> "Scores":
        """Raises `RecordError`."""
        stored = document.read_json(text)
        document.check_format(stored, FORMAT)
        names = document.field(stored, "names", list)
        if len(names) not in PLAYERS or not all(isinstance(name, str) for name in names):
            raise document.bad_field("names")
        entries = [_entry(entry, len(names)) for entry in document.field(stored, "entries", list)]
        return cls(list(map(tidy_name, names)), entries, _entry(stored.get("pending"), len(names)))


def _entry(stored: object, players: int) -> Entry:
    if not isinstance(stored, dict):
        raise document.bad_field("entries")
    limits = {"seat": players - 1, "points": MOST_POINTS, "qwirkles": MOST_QWIRKLES}
    for name, most in limits.items():
        if not 0 <= document.field(stored, name, int) <= most:
            raise document.bad_field(name)
    out, blank = (
        document.field(stored, "out", bool),
        document.field({"blank": False, **stored}, "blank", bool),
    )
    return Entry(stored["seat"], stored["points"], stored["qwirkles"], out, blank)
