"""Taking a tile off the board, which a star disc and the Take token both allow."""

from collections.abc import Mapping
from typing import ClassVar, cast

from htpy import Node

from parlour.core.errors import IllegalMoveError
from parlour.core.notes import Event
from parlour.games.qwirkle import taking
from parlour.games.qwirkle.placement import Cell, parse_cell, write_cell
from parlour.ui.effects import Focus, Sound
from parlour.ui.i18n import N_, _
from parlour.ui.qwirkle.board import cell_id, marked_layer, tile_at
from parlour.ui.qwirkle.modes import Confirming
from parlour.ui.qwirkle.motion import Motion
from parlour.ui.qwirkle.names import tile_name
from parlour.ui.qwirkle.table import QwirkleTable


class Taking(Confirming):
    """Choosing a tile on the board. Its cell completes the move's text."""

    cell: Cell | None = None

    @property
    def ready(self) -> bool:
        return self.cell is not None

    def prompt(self) -> str:
        if self.cell is None:
            return super().prompt()
        return _("Take this into the hand: {tile}?").format(tile=tile_name(self.table.view.board[self.cell]))

    def marks(self) -> Node:
        board = self.table.view.board
        labels = {cell: tile_at(board[cell], cell) for cell in self.table.choices.takeable}
        return marked_layer(labels, "q-loose", self.cell)

    def tap_cell(self, cell: Cell) -> None:
        view = self.table.view
        try:
            view.board.without(cell)
            cast(taking.Taking, view.variant).check_take(view, cell)
        except IllegalMoveError as error:
            self.table.refuse(error.note.kind, **error.note.values)
        else:
            self.cell = cell
            self.sitting.emit(Sound("tap"), Focus("#q-main"))

    def confirm(self) -> None:
        if self.cell is None:
            self.sitting.app.refuse(self.prompt())
        else:
            self.sitting.play(f"{self.move} {write_cell(self.cell)}")


class TakingTable(QwirkleTable):
    reasons: ClassVar[Mapping[str, str]] = {
        **QwirkleTable.reasons,
        "take-tile": N_("Take the marked tile: {tile}. It raises the top score from {without} to {points}."),
    }
    prompts: ClassVar[Mapping[str, str]] = {
        **QwirkleTable.prompts,
        "take": N_("Now play. The tile taken may go anywhere but back, or stay in the hand."),
    }

    def begin_taking(self, verb: str, prompt: str, cell: str = "") -> None:
        """With a cell, that tile is chosen already."""
        mode = Taking(self, verb, _("Take"), prompt)
        mode.cell = parse_cell(cell) if cell else None
        self.offer(mode, "#q-main" if cell else "#q-marked button")

    def describe(self, event: Event) -> str | None:
        if event.kind == "took":
            words = _("{name} takes from the board: {tile}.")
            return words.format(name=self.sitting.name(event.seat), tile=tile_name(event["tile"]))
        return super().describe(event)

    def act_out(self, event: Event, motion: Motion) -> None:
        if event.kind == "took":
            motion.to_hand(f"#{cell_id('at', event['cell'])}", event.seat, [self.piece.svg(event["tile"])])
        super().act_out(event, motion)
