"""What a tap on the rack or the board means just now. The usual mode, laying tiles, is in `laying`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from htpy import Node

from parlour.games.qwirkle.placement import Cell
from parlour.games.qwirkle.tiles import Tile, write_tiles
from parlour.ui.effects import Announce, Fly, Sound
from parlour.ui.i18n import _, pgettext
from parlour.ui.icons import icon
from parlour.ui.qwirkle.board import marked_layer
from parlour.ui.qwirkle.dock import main_button, slot_id, tool
from parlour.ui.qwirkle.names import tile_name, tile_names
from parlour.ui.qwirkle.rack import Slot

if TYPE_CHECKING:
    from parlour.ui.qwirkle.table import QwirkleTable


class Mode(ABC):
    lasting = False
    """Whether it goes on when somebody else moves."""

    def __init__(self, table: "QwirkleTable") -> None:
        self.table, self.sitting, self.rack = table, table.sitting, table.rack

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def buttons(self) -> Node: ...

    @abstractmethod
    def confirm(self) -> None: ...

    def marks(self) -> Node:
        """What it draws on the board."""
        return marked_layer({}, "")

    def fits(self, tile: Tile) -> bool:
        return True

    def tap_slot(self, slot: Slot) -> None:
        self.sitting.app.say(self.prompt())

    def tap_cell(self, cell: Cell) -> None:
        tile = self.table.view.board.get(cell)
        self.sitting.app.say(tile_name(tile) if tile else self.prompt())

    def grab(self, slot: Slot) -> None:
        """A drag has begun. In any mode it may end on another slot, which reorders the rack."""
        return

    def drop(self, slot: Slot, cell: Cell | None) -> None:
        """A drag has ended on the board: on a cell, or far from any tile."""
        self.sitting.app.refuse(self.prompt())


class Confirming(Mode):
    """A move is ready, and waits for a yes."""

    def __init__(self, table: "QwirkleTable", move: str, label: str, prompt: str) -> None:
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
        self.sitting.play(self.move)


class Picking(Confirming):
    """Choosing from the rack what to trade or roll. They complete the move's text."""

    @property
    def ready(self) -> bool:
        return bool(self.rack.picked)

    def pick(self, tiles: Iterable[Tile]) -> None:
        for tile in tiles:
            self.rack.free(tile).picked = True

    def tap_slot(self, slot: Slot) -> None:
        slot.picked = not slot.picked
        self.sitting.emit(Sound("tap"))

    def confirm(self) -> None:
        self.sitting.play(f"{self.move} {write_tiles(self.rack.picked)}")

    def to_json(self) -> dict[str, Any]:
        return {"picking": self.move, "picked": [n for n, slot in enumerate(self.rack.slots) if slot.picked]}

    def resume(self, stored: Any) -> None:
        """Become the table's mode, if this is the choice that was stored."""
        if stored.get("picking") == self.move:
            self.table.enter(self)
            for place, slot in enumerate(self.rack.slots):
                slot.picked = place in stored["picked"]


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
                tool(self.table.pair(map(Tile.parse, tiles[by])), label, f"sort {by}")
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
        self.table.on_cancel()


def move_slot(table: "QwirkleTable", slot: Slot, place: int) -> None:
    before = list(table.rack.slots)
    table.rack.move(slot, place)
    show_order(table, before)


def show_order(table: "QwirkleTable", before: list[Slot]) -> None:
    """Slide each tile from its old place in the rack to its new one."""
    slots = table.rack.slots
    table.sitting.emit(
        *(
            Fly(f"#{slot_id(before.index(slot))}", f"#{slot_id(place)}", table.piece.svg(slot.tile))
            for place, slot in enumerate(slots)
            if before[place] is not slot and slot.cell is None
        ),
        Sound("tap"),
        Announce(tile_names(slot.tile for slot in slots)),
    )
