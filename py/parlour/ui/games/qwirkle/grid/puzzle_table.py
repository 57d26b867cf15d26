"""The Qwirkle table cut down for a puzzle: no bag, no trading and no score sheet."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from parlour.ui.api.table import TableHost
from parlour.ui.games.qwirkle.art import TILE
from parlour.ui.games.qwirkle.grid import drawing
from parlour.ui.games.qwirkle.grid.seats import seats
from parlour.ui.games.qwirkle.grid.table import QwirkleTable
from parlour.ui.kit.i18n import N_


class PuzzleTable(QwirkleTable):
    def __init__(self, host: TableHost, with_seats: bool) -> None:
        super().__init__(host, TILE, ())
        self.top.wording = {"choose": N_("Choose a tile.")}
        self._with_seats = with_seats

    def render(self) -> Node:
        side = h.div(".q-side")[seats(self.top)] if self._with_seats else ""
        return h.div(".q-puzzle")[drawing.render(self.top, Markup(side))]
