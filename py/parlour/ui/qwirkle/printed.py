"""The table of Connect: a printed board with bonus cells, and the score track that it shares with Select."""

from collections.abc import Sequence
from functools import cache

import htpy as h
from htpy import Node

from parlour.core.notes import Event
from parlour.games.qwirkle.placement import Cell
from parlour.games.qwirkle.printed import SIZE
from parlour.ui.camera import CELL
from parlour.ui.i18n import _, ngettext
from parlour.ui.parts import steady
from parlour.ui.qwirkle.table import QwirkleTable

SIDE = SIZE * CELL
LAP = 50
"""The track grows by this many points at a time."""
_BONUS_PAINT = {1: "#9fd6e8", 2: "#f7b98a"}


@cache
def printed_board(bonus: tuple[tuple[Cell, int], ...] = ()) -> str:
    rules = "".join(f"M{CELL * n} 0V{SIDE}M0 {CELL * n}H{SIDE}" for n in range(1, SIZE))
    return (
        f'<rect x="-12" y="-8" width="{SIDE + 24}" height="{SIDE + 28}" rx="16" fill="#0005"/>'
        f'<rect x="-12" y="-12" width="{SIDE + 24}" height="{SIDE + 24}" rx="16" fill="#d9c69b"/>'
        f'<rect width="{SIDE}" height="{SIDE}" rx="6" fill="#3d5876"/>'
        f'<path d="{rules}" stroke="#62809f" stroke-width="2.5"/>'
        + "".join(bonus_cell(cell, worth) for cell, worth in bonus)
    )


def bonus_cell(cell: Cell, worth: int) -> str:
    x, y = CELL * cell[0], CELL * cell[1]
    return (
        f'<rect x="{x + 7}" y="{y + 7}" width="50" height="50" rx="{25 if worth == 1 else 8}"'
        f' fill="{_BONUS_PAINT[worth]}"/><text x="{x + 32}" y="{y + 46}" text-anchor="middle" font-size="40"'
        f' font-weight="700" fill="#1b2a3a">{worth}</text>'
    )


class PrintedTable(QwirkleTable):
    def ground(self) -> Node:
        drawing = printed_board(tuple(self.view.board.bonus.items()))
        return [
            steady(f'<svg id="q-printed" width="{SIDE}" height="{SIDE}" aria-hidden="true">{drawing}</svg>'),
            super().ground(),
        ]

    def in_sight(self, covered: Sequence[Cell]) -> str:
        return f"-0.3 -0.3 {SIZE + 0.3} {SIZE + 0.3}"

    def cell_note(self, cell: Cell) -> str:
        worth = self.view.board.bonus.get(cell)
        return _("Bonus: {count}").format(count=worth) if worth else ""

    def strip(self) -> Node:
        scores = self.view.scores
        length = LAP * (max(scores) // LAP + 1)
        step = length // 5
        # The scores themselves are spoken with the players.
        return h.div(".q-track", aria_hidden="true", style=f"--spaces:{length // 5}")[
            (h.span(style=f"left:{100 * mark // length}%")[mark] for mark in range(0, length + 1, step)),
            (
                h.b(
                    id=f"q-marker-{seat}",
                    class_=f"seat-{seat}",
                    style=f"left:{100 * score / length:.1f}%;--lane:{seat / (len(scores) - 1):.2f}",
                    data_initial=_initial(self.names, seat),
                )
                for seat, score in enumerate(scores)
            ),
        ]

    def describe(self, event: Event) -> str | None:
        if event.kind == "laid-out":
            count = len(event["tiles"])
            return ngettext(
                "{count} tile from the bag starts on the board.",
                "{count} tiles from the bag start on the board.",
                count,
            ).format(count=count)
        if event.kind == "starts":
            return _("{name} starts.").format(name=self.sitting.name(event.seat))
        return super().describe(event)


def _initial(names: list[str], seat: int) -> str:
    """A marker bears its player's initial, or its seat's number if two names begin alike."""
    initials = [name[:1].upper() for name in names]
    return initials[seat] if len(set(initials)) == len(names) else str(seat + 1)
