"""Taking a tile back off the board, which a star disc and the Take token both allow."""

from collections.abc import Sequence
from dataclasses import replace

from parlour.core.errors import IllegalMoveError
from parlour.core.notes import Event
from parlour.games.qwirkle.grid.board import ACROSS, DOWN
from parlour.games.qwirkle.grid.state import Log, Scoring, Situation, State
from parlour.games.qwirkle.grid.variants.classic import Classic
from parlour.games.qwirkle.pieces.lines import QWIRKLE
from parlour.games.qwirkle.pieces.placement import Cell, Laid, Placement, parse_cell


class Taking(Classic):
    def loose_cells(self, at: Situation) -> tuple[Cell, ...]:
        """The tiles that are in no Qwirkle. House: the board's only tile stays."""
        if len(at.board) == 1:
            return ()
        return tuple(cell for cell in sorted(at.board) if not _in_qwirkle(at, cell))

    def check_take(self, at: Situation, cell: Cell) -> None:
        if len(at.board) == 1:
            raise IllegalMoveError("take-only-tile", "the board's only tile cannot be taken")
        if _in_qwirkle(at, cell):
            raise IllegalMoveError("take-qwirkle", "that {tile} is part of a Qwirkle", tile=at.board[cell])

    def take_tile(self, state: State, text: str, log: Log) -> State:
        cell = parse_cell(text)
        board = state.board.without(cell)
        self.check_take(state, cell)
        tile = state.board[cell]
        log.append(Event("took", {"cell": cell, "tile": tile}, state.mover))
        return replace(state.holding((*state.hand, tile)), board=board, action="take", taken=(cell, tile))

    def judge(self, at: Situation, tiles: Laid) -> Scoring:
        """The tile may not go back this turn. House: nor may its twin, since nobody could tell them apart."""
        if at.taken and at.taken in tiles:
            raise IllegalMoveError(
                "take-same-cell", "a {tile} cannot go back where it was just taken from", tile=at.taken[1]
            )
        return super().judge(at, tiles)

    def placements(self, at: Situation) -> Sequence[Placement]:
        found = super().placements(at)
        return [placement for placement in found if at.taken not in placement.tiles] if at.taken else found

    def can_place(self, at: Situation) -> bool:
        return bool(self.placements(at)) if at.taken else super().can_place(at)


def _in_qwirkle(at: Situation, cell: Cell) -> bool:
    return any(len(at.board.line_through(cell, way)) == QWIRKLE for way in (ACROSS, DOWN))
