"""The usual mode: trying tiles on the board, and confirming them. The engine's `Draft` knows the rules."""

from math import dist
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from parlour.core.errors import IllegalMoveError
from parlour.core.notes import Note
from parlour.games.qwirkle.board import neighbours
from parlour.games.qwirkle.classic import Scoring
from parlour.games.qwirkle.draft import Draft
from parlour.games.qwirkle.lines import points
from parlour.games.qwirkle.placement import Cell, Laid
from parlour.games.qwirkle.tiles import Tile
from parlour.ui.effects import FLIGHT, Announce, Fly, Focus, Sound
from parlour.ui.i18n import _, ngettext, pgettext
from parlour.ui.icons import icon
from parlour.ui.qwirkle.board import cell_id, cell_name, lines_layer, marked_layer, tile_at
from parlour.ui.qwirkle.dock import main_button, slot_id, tool
from parlour.ui.qwirkle.modes import Mode
from parlour.ui.qwirkle.names import tile_names
from parlour.ui.qwirkle.rack import Slot
from parlour.ui.wording import explain

if TYPE_CHECKING:
    from parlour.ui.qwirkle.table import QwirkleTable


class Laying(Mode):
    def __init__(self, table: "QwirkleTable") -> None:
        super().__init__(table)
        self.view = table.view
        self._cells: dict[tuple[Laid, Tile], tuple[Cell, ...]] = {}

    @property
    def draft(self) -> Draft:
        return Draft(self.view, self.rack.laid)

    @property
    def scoring(self) -> Scoring | None:
        verdict = self.draft.verdict() if self.rack.tried else None
        return verdict if isinstance(verdict, Scoring) else None

    def cells(self, tile: Tile) -> tuple[Cell, ...]:
        key = self.rack.laid, tile
        if key not in self._cells:
            self._cells[key] = self.draft.cells(tile)
        return self._cells[key]

    def fits(self, tile: Tile) -> bool:
        if not self.sitting.can_act:
            return True
        if self.rack.tried or self.view.opening or self.view.taken:
            return bool(self.cells(tile))
        return self.view.board.fits(tile)  # the same answer, without searching a full board for each tile

    # Drawing

    def prompt(self) -> str:
        if self.rack.held and self.sitting.can_act and not self.rack.tried:
            return _("Choose a marked cell.") if self.fits(self.rack.held.tile) else self._no_room()
        if not self.rack.tried:
            return self.table.situation()
        verdict = self.draft.verdict()
        return self._sum(verdict) if isinstance(verdict, Scoring) else explain(verdict, self.view.game)

    def _no_room(self) -> str:
        if self.view.opening:
            return self.table.situation()
        return _("This one fits nowhere. A line has one colour or one shape, with no repeats.")

    def _sum(self, scoring: Scoring) -> str:
        covered = self.view.board.with_tiles(self.rack.laid)
        parts = [points([covered[cell] for cell in line]) for line in scoring.lines]
        parts += [scoring.bonus] if scoring.bonus else []
        working = " + ".join(map(str, parts))
        if (factor := scoring.points // sum(parts)) > 1:
            working = f"({working}) × {factor}" if len(parts) > 1 else f"{working} × {factor}"
        total = ngettext("{count} point", "{count} points", scoring.points).format(count=scoring.points)
        total = total if working.isdigit() else f"{working} = {total}"
        return f"{_('Qwirkle!')} {total}" if scoring.qwirkles else total

    def buttons(self) -> Node:
        if scoring := self.scoring:
            main: Node = main_button([pgettext("confirm a move", "Play"), " ", h.b[f"+{scoring.points}"]])
        else:
            main = None if self.rack.tried else self.table.other_move()
        return [
            tool(icon("settings"), _("Arrange"), "arrange", data_key="a"),
            self.table.special_tools(),
            main or main_button(pgettext("confirm a move", "Play"), enabled=False),
        ]

    def marks(self) -> Node:
        covered = self.view.board.with_tiles(self.rack.laid)
        scoring, held = self.scoring, self.rack.held

        def label(cell: Cell) -> str:
            beside = tile_names(covered[other] for other in neighbours(cell) if other in covered)
            where = _("{cell}, beside: {tiles}") if beside else "{cell}"
            return f"{where.format(cell=cell_name(cell), tiles=beside)} {self.table.cell_note(cell)}".strip()

        cells = self.cells(held.tile) if held and self.sitting.can_act else ()
        return [
            marked_layer({cell: label(cell) for cell in cells}, "q-open"),
            lines_layer(covered, scoring.lines if scoring else self.table.cheered),
        ]

    # Taps and drags

    def tap_slot(self, slot: Slot) -> None:
        if slot.cell:
            self.take_back(slot)
        elif slot is self.rack.held:
            self.rack.held = None
        else:
            self._hold(slot)

    def _hold(self, slot: Slot) -> None:
        self.rack.held = slot
        self.sitting.emit(Sound("tap"))
        if not self.sitting.can_act:
            return
        cells = self.cells(slot.tile)
        count = ngettext("It fits in {count} place.", "It fits in {count} places.", len(cells))
        self.sitting.emit(Announce(count.format(count=len(cells))))
        if cells:
            latest = [cell for cell, _tile in self.rack.laid] or list(self.view.board) or cells
            nearest = min(cells, key=lambda cell: (dist(cell, latest[-1]), -cell[0]))
            self.sitting.emit(Focus(f"#{cell_id('mark', nearest)}"))

    def tap_cell(self, cell: Cell) -> None:
        tried = next((slot for slot in self.rack.tried if slot.cell == cell), None)
        held = self.rack.held
        if tried:
            self.take_back(tried)
        elif held is None:
            super().tap_cell(cell)
        elif self._lay(held, cell):
            source = f"#{slot_id(self.rack.slots.index(held))}"
            ghost = self.table.piece.svg(held.tile)
            self.sitting.emit(Fly(source, f"#{cell_id('try', cell)}", ghost), Sound("place", FLIGHT))

    def grab(self, slot: Slot) -> None:
        if slot.cell:
            self.rack.lift(slot)
        self.rack.held = slot

    def drop(self, slot: Slot, cell: Cell | None) -> None:
        if cell is None and self.view.opening:
            cell = next(iter(self.cells(slot.tile)), None) if not self.rack.tried else None
        if cell is None:
            refusal = Note("opening-off-centre" if self.view.opening else "not-touching")
            self.sitting.app.refuse(explain(refusal, self.view.game))
        elif self._lay(slot, cell):
            self.sitting.emit(Sound("place"))

    def _lay(self, slot: Slot, cell: Cell) -> bool:
        if not self.table.may_act():
            return False
        try:
            self.draft.adding(cell, slot.tile)
        except IllegalMoveError as error:
            self.sitting.app.refuse(explain(error.note, self.view.game))
            return False
        self.rack.lay(slot, cell)
        more = (n for n, other in enumerate(self.rack.slots) if other.cell is None and self.fits(other.tile))
        following = next(map(slot_id, more), "q-main")
        self.sitting.emit(Announce(f"{tile_at(slot.tile, cell)}. {self.prompt()}"), Focus(f"#{following}"))
        return True

    def take_back(self, slot: Slot) -> None:
        assert slot.cell, "only a tile on the board is taken back"
        source, home = f"#{cell_id('try', slot.cell)}", f"#{slot_id(self.rack.slots.index(slot))}"
        words = _("Taken back: {tile}").format(tile=tile_at(slot.tile, slot.cell))
        self.rack.lift(slot)
        self.rack.held = None
        self.sitting.emit(
            Fly(source, home, self.table.piece.svg(slot.tile)), Sound("tap"), Announce(words), Focus(home)
        )

    def confirm(self) -> None:
        if self.rack.tried:
            self.sitting.play(self.draft.move)
        elif self.table.may_act():
            self.sitting.app.refuse(explain(Note("no-tiles"), self.view.game))
