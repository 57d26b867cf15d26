"""What is written on the pad, and its stored form."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from parlour.core import document
from parlour.core.errors import RecordError
from parlour.core.record import MAX_NAME, Seat, shared_start, tidy_name
from parlour.games.qwirkle.pieces.lines import QWIRKLE
from parlour.ui.kit.portraits import FACES

PLAYERS = range(2, 5)
MOST_POINTS = 999
MOST_QWIRKLES = 7
"""Six tiles in a line can finish six more lines across it."""
MOST_UNDOS = 100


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
        parts = [2 * QWIRKLE] * self.qwirkles + [self.points, QWIRKLE if self.out else 0]
        return [part for part in parts if part]

    @property
    def total(self) -> int:
        return sum(self.parts)


@dataclass(frozen=True)
class Undo:
    """How to undo one change to the sheet: put `entries` back in place of those from `start` to `end`."""

    start: int
    end: int
    entries: list[Entry]
    pending: Entry | None
    """What was on the keys, if the change took it from there."""

    @classmethod
    def between(cls, before: list[Entry], after: list[Entry], pending: Entry | None) -> "Undo":
        start = shared_start(before, after)
        tail = shared_start(before[start:][::-1], after[start:][::-1])
        return cls(start, len(after) - tail, before[start : len(before) - tail], pending)


@dataclass
class Scores:
    names: list[str] = field(default_factory=lambda: ["", ""])
    entries: list[Entry] = field(default_factory=list)
    pending: Entry = Entry(0)
    """The turn being typed in."""
    correction: tuple[int, Entry] | None = None
    """The number of the entry being corrected, and what it is to become. It is not stored."""
    undos: list[Undo] = field(default_factory=list)
    """The latest is last."""
    people: dict[int, tuple[str, str]] = field(default_factory=dict)
    """By seat, the id and face of a person who was picked for it."""

    @property
    def entry(self) -> Entry:
        """What the keys are changing."""
        return self.correction[1] if self.correction else self.pending

    @property
    def seats(self) -> list[Seat]:
        return [Seat(name, None, *self.people.get(seat, ())) for seat, name in enumerate(self.names)]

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

    def seat(self, seats: Sequence[Seat]) -> None:
        """Change the players. Those whose columns go must have no entries."""
        players = len(seats)
        if players < len(self.names):
            self.undos = []  # they might bring back an entry of someone who has left
        self.names = [seat.name for seat in seats]
        self.people = {number: (seat.person, seat.face) for number, seat in enumerate(seats) if seat.person}
        self.pending = replace(self.pending, seat=self.pending.seat % players)
        if self.entry.seat >= players:
            self.correction = None

    def add(self) -> None:
        """Write down the pending turn."""
        self._rewrite([*self.entries, replace(self.pending, blank=False)], self.pending)
        self.pending = Entry((self.pending.seat + 1) % len(self.names))

    def delete(self, number: int) -> None:
        """Take an entry off the sheet, and leave every other in its round."""
        self.correct(number, Entry(self.entries[number].seat, blank=True))

    def correct(self, number: int, entry: Entry) -> None:
        """An entry that changes hands goes in its new column's first gap, or else at its end."""
        entries, seat = list(self.entries), self.entries[number].seat
        if entry.seat != seat:
            entries[number] = Entry(seat, blank=True)
            column = self.column(entry.seat)
            gaps = [place for place in column if entries[place].blank]
            number = gaps[0] if gaps else max([number, *column]) + 1
            if not gaps:
                entries.insert(number, entry)
        entries[number] = entry
        self._rewrite(_trimmed(entries))

    def wipe(self) -> None:
        self._rewrite([], self.pending)
        self.pending, self.correction = Entry(0), None

    def _rewrite(self, entries: list[Entry], pending: Entry | None = None) -> None:
        if entries != self.entries:
            self.undos = [*self.undos, Undo.between(self.entries, entries, pending)][-MOST_UNDOS:]
            self.entries = entries

    @property
    def next_undo(self) -> Undo | None:
        """Where no change is remembered, the last entry counts as the last thing added."""
        if self.undos or not self.entries:
            return self.undos[-1] if self.undos else None
        return Undo.between(_trimmed(self.entries[:-1]), self.entries, self.entries[-1])

    def undo(self) -> None:
        if undo := self.next_undo:
            self.entries[undo.start : undo.end] = undo.entries
            self.pending, self.undos = undo.pending or self.pending, self.undos[:-1]

    def to_json(self) -> dict[str, Any]:
        undos = [
            {
                **vars(undo),
                "entries": [*map(vars, undo.entries)],
                "pending": undo.pending and vars(undo.pending),
            }
            for undo in self.undos
        ]
        entries = [*map(vars, self.entries)]
        people = {"people": [[seat.person, seat.face] for seat in self.seats]} if self.people else {}
        sheet = {"names": list(self.names), "entries": entries, "pending": vars(self.pending), "undos": undos}
        return sheet | people

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Scores":
        """Raises `RecordError`."""
        names = document.field(stored, "names", list)
        if len(names) not in PLAYERS or not all(isinstance(name, str) for name in names):
            raise document.bad_field("names")
        entries = [_entry(entry, len(names)) for entry in document.field(stored, "entries", list)]
        scores = cls(list(map(tidy_name, names)), entries, _entry(stored.get("pending"), len(names)))
        with suppress(RecordError):  # the sheet is whole without them, and older ones have none
            scores.undos = [_undo(undo, len(names)) for undo in document.field(stored, "undos", list)]
        scores.people = _people(stored.get("people"), len(names))
        return scores


def _people(stored: object, players: int) -> dict[int, tuple[str, str]]:
    """The sheet is whole without them, so what cannot be read is passed over."""
    people = {}
    for seat, entry in enumerate(stored[:players] if isinstance(stored, list) else ()):
        match entry:
            case [str(person), str(face)] if 0 < len(person) <= MAX_NAME:
                people[seat] = person, face if face in FACES else ""
    return people


def _trimmed(entries: list[Entry]) -> list[Entry]:
    """A blank at the end of a column holds no place."""
    last = {entry.seat: number for number, entry in enumerate(entries) if not entry.blank}
    return [entry for number, entry in enumerate(entries) if number <= last.get(entry.seat, -1)]


def _undo(stored: object, players: int) -> Undo:
    if not isinstance(stored, dict):
        raise document.bad_field("undos")
    entries = [_entry(entry, players) for entry in document.field(stored, "entries", list)]
    pending = None if stored.get("pending") is None else _entry(stored["pending"], players)
    return Undo(document.field(stored, "start", int), document.field(stored, "end", int), entries, pending)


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
