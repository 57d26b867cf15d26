"""A move acted out: pieces travel between the bag, the hands and the board."""

from collections.abc import Sequence

from parlour.core.notes import Event
from parlour.games.qwirkle.pieces.lines import QWIRKLE
from parlour.ui.games.qwirkle import cheer
from parlour.ui.games.qwirkle.grid.board import cell_id
from parlour.ui.games.qwirkle.grid.coins import DISC_COIN, coin
from parlour.ui.games.qwirkle.grid.dock import slot_id
from parlour.ui.games.qwirkle.grid.tabletop import Tabletop
from parlour.ui.kit.effects import FLIGHT, Fly, Sound

BAG = "#q-bag"
STAGGER = 0.1
ROLL = 0.9
"""Seconds that a cube tumbles, here and in the style sheet."""


class Motion:
    """The events of one move, each after the one before. `time` is when the latest comes to rest."""

    def __init__(self, table: Tabletop) -> None:
        self.table, self.emit, self.piece = table, table.host.emit, table.piece
        self.time = 0.0

    def is_own(self, seat: int | None) -> bool:
        """Whether that seat's hand is in the rack."""
        return self.table.host.live and seat == self.table.view.seat

    def fly(self, *routes: tuple[str, str, str], lands: bool = True) -> None:
        """Send ghosts from source to target, one after another."""
        for n, (source, target, ghost) in enumerate(routes):
            self.emit(Fly(source, target, ghost, self.time + n * STAGGER, lands))
        self.time += FLIGHT + STAGGER * (len(routes) - 1) if routes else 0

    def to_hand(self, source: str, seat: int | None, ghosts: Sequence[str]) -> None:
        if self.is_own(seat):
            slots = self.table.rack.slots
            fresh = self.table.rack.fresh
            self.fly(*((source, f"#{slot_id(slots.index(s))}", self.piece.svg(s.tile)) for s in fresh))
        else:
            self.fly(*((source, seat_of(seat), ghost) for ghost in ghosts), lands=False)

    def act_out(self, event: Event) -> None:
        seat = seat_of(event.seat)
        match event.kind:
            case "placed":
                self._placed(event)
            case "traded":
                source = "#q-rack" if self.is_own(event.seat) else seat
                self.fly(*[(source, BAG, self.piece.svg(None))] * event["count"], lands=False)
                self._drew(event)
            case "drew":
                self._drew(event)
            case "took":
                self.to_hand(f"#{cell_id('at', event['cell'])}", event.seat, [self.piece.svg(event["tile"])])
            case "won-disc":
                self.emit(Sound("chips", self.time))
                self.fly((f"#{cell_id('star', event['cell'])}", seat, DISC_COIN), lands=False)
            case "used-token":
                self.emit(Sound("chips"))
                self.fly((seat, "#q-board", coin(event["token"])), lands=False)
                self.time += 0.5  # time to read what it was
            case "asked" if event["giver"] is not None:
                self.to_hand(seat_of(event["giver"]), event.seat, [self.piece.svg(event["tile"])])
            case "rolled":
                self.emit(Sound("chips"), Sound("chips", ROLL / 3), Sound("place", ROLL * 0.7))
                self.time += ROLL
                self.table.rolling = event
                self._at(ROLL, "rolling", None)
        if event.values.get("qwirkles"):
            self.emit(Sound("fanfare", self.time))
            self._at(self.time, "cheered", [line for line in event["lines"] if len(line) == QWIRKLE])
            self._at(self.time + cheer.SECONDS, "cheered", ())

    def _at(self, seconds: float, name: str, value: object) -> None:
        """Change what the table shows, later."""
        host = self.table.host
        host.jobs.after(seconds * host.settings.pace, lambda: setattr(self.table, name, value))

    def _placed(self, event: Event) -> None:
        if self.is_own(event.seat):  # the tiles are there already, as the draft
            self.emit(Sound("place"))
            self.time += STAGGER
            return
        tiles, source = event["tiles"], seat_of(event.seat)
        self.emit(*(Sound("place", self.time + FLIGHT + n * STAGGER) for n in range(len(tiles))))
        self.fly(*((source, f"#{cell_id('at', cell)}", self.piece.svg(tile)) for cell, tile in tiles))

    def _drew(self, event: Event) -> None:
        self.emit(Sound("draw", self.time))
        self.to_hand(BAG, event.seat, [self.piece.svg(None)] * event["count"])


def seat_of(seat: int | None) -> str:
    return f"#q-seat-{seat or 0}"
