"""A move acted out: pieces travel between the bag, the hands and the board."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from parlour.core.notes import Event
from parlour.ui.effects import FLIGHT, Fly, Sound
from parlour.ui.qwirkle.board import cell_id
from parlour.ui.qwirkle.dock import slot_id
from parlour.ui.qwirkle.seats import seat_id

if TYPE_CHECKING:
    from parlour.ui.qwirkle.table import QwirkleTable

BAG = "#q-bag"
STAGGER = 0.1


class Motion:
    """The events of one move, each after the one before. `time` is when the latest comes to rest."""

    def __init__(self, table: "QwirkleTable") -> None:
        self.table, self.emit, self.piece = table, table.sitting.emit, table.piece
        self.time = 0.0

    def is_own(self, seat: int | None) -> bool:
        """Whether that seat's hand is in the rack."""
        return self.table.sitting.live and seat == self.table.view.seat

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

    def placed(self, event: Event) -> None:
        if self.is_own(event.seat):  # the tiles are there already, as the draft
            self.emit(Sound("place"))
            self.time += STAGGER
            return
        tiles, source = event["tiles"], seat_of(event.seat)
        self.emit(*(Sound("place", self.time + FLIGHT + n * STAGGER) for n in range(len(tiles))))
        self.fly(*((source, f"#{cell_id('at', cell)}", self.piece.svg(tile)) for cell, tile in tiles))

    def drew(self, event: Event) -> None:
        self.emit(Sound("draw", self.time))
        self.to_hand(BAG, event.seat, [self.piece.svg(None)] * event["count"])

    def traded(self, event: Event) -> None:
        source = "#q-rack" if self.is_own(event.seat) else seat_of(event.seat)
        self.fly(*[(source, BAG, self.piece.svg(None))] * event["count"], lands=False)
        self.drew(event)


def seat_of(seat: int | None) -> str:
    return f"#{seat_id(seat or 0)}"
