"""A hand in the order that its player likes, with the draft that is being made from it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from parlour.games.qwirkle.pieces.placement import Cell, Laid, parse_cell, write_cell
from parlour.games.qwirkle.pieces.tiles import Tile


@dataclass(eq=False)
class Slot:
    """A place in the rack. It stays open while its tile is tried on a `cell`, so that nothing shifts."""

    tile: Tile
    cell: Cell | None = None
    picked: bool = False
    """Set aside to be traded or rolled."""


class Rack:
    def __init__(self) -> None:
        self.slots: list[Slot] = []
        self.tried: list[Slot] = []
        """The slots whose tiles are on the board, in the order of laying."""
        self.held: Slot | None = None
        self.fresh: list[Slot] = []
        """The slots that the latest hand filled anew."""

    @property
    def laid(self) -> Laid:
        return tuple((slot.cell, slot.tile) for slot in self.tried if slot.cell)

    @property
    def picked(self) -> list[Tile]:
        return [slot.tile for slot in self.slots if slot.picked]

    def fill(self, hand: Iterable[Tile]) -> None:
        """Take up a new hand. Tiles that stay keep their places, and new ones go where others left."""
        new = list(hand)
        kept = []
        for slot in self.slots:
            if slot.cell is None and not slot.picked and slot.tile in new:
                new.remove(slot.tile)
                kept.append(slot)
        slots = []
        for slot in self.slots:
            if slot in kept:
                slots.append(slot)
            elif new:
                # A cube keeps its colour when it is rolled, and so finds its own place again.
                tile = next((tile for tile in new if tile.colour == slot.tile.colour), new[0])
                new.remove(tile)
                slots.append(Slot(tile))
        self.slots, self.tried = [*slots, *map(Slot, new)], []
        self.fresh = [slot for slot in self.slots if slot not in kept]
        self.held = self.held if self.held in kept else None

    def lay(self, slot: Slot, cell: Cell) -> None:
        slot.cell, self.held = cell, None
        self.tried.append(slot)

    def lift(self, slot: Slot) -> None:
        slot.cell = None
        self.tried.remove(slot)

    def clear(self) -> None:
        for slot in self.slots:
            slot.cell, slot.picked = None, False
        self.tried, self.held = [], None

    def free(self, tile: Tile) -> Slot:
        """A slot where this tile stands untouched."""
        return next(s for s in self.slots if s.tile == tile and s.cell is None and not s.picked)

    def move(self, slot: Slot, place: int) -> None:
        self.slots.remove(slot)
        self.slots.insert(place, slot)

    def to_json(self) -> dict[str, Any]:
        return {
            "tiles": [str(slot.tile) for slot in self.slots],
            "laid": [[self.slots.index(slot), write_cell(slot.cell)] for slot in self.tried if slot.cell],
        }

    @classmethod
    def from_json(cls, stored: Any) -> "Rack":
        rack = cls()
        rack.slots = [Slot(Tile.parse(name)) for name in stored["tiles"]]
        for place, cell in dict(stored["laid"]).items():
            rack.lay(rack.slots[range(len(rack.slots)).index(place)], parse_cell(cell))
        return rack
