"""The modes for confirming a move, picking tiles and arranging the rack. The usual one is in `laying`."""

from typing import Any

import htpy as h
from htpy import Node

from parlour.games.qwirkle.pieces.tiles import Tile, parse_tiles, write_tiles
from parlour.ui.games.qwirkle.grid.dock import main_button, slot_id, tool
from parlour.ui.games.qwirkle.grid.rack import Slot
from parlour.ui.games.qwirkle.grid.tabletop import Mode, Tabletop
from parlour.ui.games.qwirkle.names import tile_names
from parlour.ui.kit.effects import Announce, Fly, Sound
from parlour.ui.kit.i18n import _, pgettext
from parlour.ui.kit.icons import icon


class Confirming(Mode):
    """A move is ready, and waits for a yes."""

    def __init__(self, table: Tabletop, move: str, label: str, prompt: str) -> None:
        super().__init__(table)
        self.move, self._label, self._prompt = move, label, prompt

    @property
    def ready(self) -> bool:
        return True

    def prompt(self) -> str:
        return self._prompt

    def buttons(self) -> Node:
        return [
            tool(icon("close"), _("Cancel"), "cancel", data_key="Escape"),
            main_button(self._label, enabled=self.ready),
        ]

    def confirm(self) -> None:
        self.host.play(self.move)


class Picking(Confirming):
    """Choosing from the rack what to trade or roll. They complete the move's text."""

    @property
    def ready(self) -> bool:
        return bool(self.rack.picked)

    def begin(self, tiles: str) -> bool:
        """Become the table's mode, with these tiles picked already."""
        self.table.offer(self, "#q-main" if tiles else "#q-slot-0")
        for tile in parse_tiles(tiles):
            self.rack.free(tile).picked = True
        return True

    def tap_slot(self, slot: Slot) -> None:
        slot.picked = not slot.picked
        self.host.emit(Sound("tap"))

    def confirm(self) -> None:
        self.host.play(f"{self.move} {write_tiles(self.rack.picked)}")

    def to_json(self) -> dict[str, Any]:
        return {"picking": self.move, "picked": [n for n, slot in enumerate(self.rack.slots) if slot.picked]}


class Arranging(Mode):
    """Ordering the rack without dragging. It leaves the draft as it is."""

    lasting = True

    def prompt(self) -> str:
        return _("Choose one, and then its new place in the rack.")

    def buttons(self) -> Node:
        tiles = {"colour": ("blue-circle", "blue-star4"), "shape": ("red-circle", "yellow-circle")}
        labels = {"colour": _("By colour"), "shape": _("By shape")}
        return [
            (
                tool(
                    h.span(".q-pair")[(self.table.piece.svg(Tile.parse(tile)) for tile in tiles[by])],
                    label,
                    f"sort {by}",
                )
                for by, label in labels.items()
            ),
            main_button(pgettext("arranging", "Done")),
        ]

    def tap_slot(self, slot: Slot) -> None:
        held = self.rack.held
        self.rack.held = None if held else slot
        if held:
            move_slot(self.table, held, self.rack.slots.index(slot))

    def confirm(self) -> None:
        self.table.cancel()


def move_slot(table: Tabletop, slot: Slot, place: int) -> None:
    before = list(table.rack.slots)
    table.rack.move(slot, place)
    show_order(table, before)


def show_order(table: Tabletop, before: list[Slot]) -> None:
    """Slide each tile from its old place in the rack to its new one."""
    slots = table.rack.slots
    table.host.emit(
        *(
            Fly(f"#{slot_id(before.index(slot))}", f"#{slot_id(place)}", table.piece.svg(slot.tile))
            for place, slot in enumerate(slots)
            if before[place] is not slot and slot.cell is None
        ),
        Sound("tap"),
        Announce(tile_names(slot.tile for slot in slots)),
    )
