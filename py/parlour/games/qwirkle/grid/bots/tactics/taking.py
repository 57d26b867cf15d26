"""What taking a tile from the board would gain."""

from dataclasses import replace

from parlour.core.notes import Note
from parlour.games.qwirkle.grid.bots.tactics.plain import Idea, Tactics
from parlour.games.qwirkle.pieces.placement import parse_cell


def weigh_take(tactics: Tactics, move: str, worth_keeping: float) -> Idea:
    view, cell = tactics.view, parse_cell(move.split()[-1])
    tile = view.board[cell]
    after = replace(view, board=view.board.without(cell), hand=(*view.hand, tile), taken=(cell, tile))
    points = tactics.best_of(view.variant.placements(after), after.hand)
    reason = Note("take-tile", {"tile": tile, "cell": cell, "points": points, "without": tactics.top})
    return Idea(move, points - tactics.top - worth_keeping, reason)
