"""Spending a star disc on a tile from the board."""

from htpy import Node

from parlour.games.qwirkle.pieces.placement import write_cell
from parlour.ui.games.qwirkle.grid import dock
from parlour.ui.games.qwirkle.grid.actions.taking import ChoosingTile
from parlour.ui.games.qwirkle.grid.coins import DISC_COIN
from parlour.ui.games.qwirkle.grid.tabletop import Action
from parlour.ui.kit.i18n import _


class SpendingDiscs(Action):
    def tool(self) -> Node:
        return dock.tool(DISC_COIN, _("Take"), "disc", bool(self.table.choices.takeable), data_key="d")

    def on_disc(self) -> None:
        if not self.stage("take"):
            # The rules say why not, whichever tile is named.
            self.host.play(f"take {write_cell(next(iter(self.table.view.board), (0, 0)))}")

    def stage(self, move: str) -> bool:
        verb, _space, cell = move.partition(" ")
        prompt = _("Spend a star disc: choose any tile that is not in a Qwirkle.")
        possible = verb == "take" and bool(self.table.choices.takeable)
        return possible and ChoosingTile(self.table, verb, _("Take"), prompt).begin(cell)
