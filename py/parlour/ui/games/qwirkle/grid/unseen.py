"""What has not been seen yet: the tiles in the bag and in hidden hands."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache, partial

import htpy as h
from htpy import Node
from markupsafe import Markup

from parlour.games.qwirkle.pieces.tiles import TILES, Tile
from parlour.ui.games.qwirkle.art import Piece
from parlour.ui.games.qwirkle.grid.cube import CUBE
from parlour.ui.games.qwirkle.grid.tabletop import Tabletop
from parlour.ui.games.qwirkle.names import tile_name
from parlour.ui.kit.actions import Dialog
from parlour.ui.kit.i18n import N_, _
from parlour.ui.kit.widgets import switch

CUBES = {
    "red": N_("red cubes"),
    "orange": N_("orange cubes"),
    "yellow": N_("yellow cubes"),
    "green": N_("green cubes"),
    "blue": N_("blue cubes"),
    "purple": N_("purple cubes"),
}


@lru_cache(maxsize=256)
def counted(piece: Piece, tile: Tile, name: str, count: int | None, action: str = "") -> Markup:
    """A piece with its count, if it has one, on its corner. With an action it is a button."""
    label, shown = (name, None) if count is None else (f"{name}: {count}", str(count))
    element = partial(h.button, type="button", data_action=f"{action} {tile}")
    if not action:
        element = partial(h.span, role="img")
    return Markup(element(aria_label=label, title=label, data_count=shown)[piece.svg(tile)])


def tally(piece: Piece, unseen: Iterable[Tile] | None, action: str = "") -> Node:
    """With None it shows every kind of tile, and no numbers."""
    counts = Counter(unseen)
    if piece is CUBE:  # only their colours are known
        colours = Counter(cube.colour for cube in counts.elements())
        faces = ((Tile.parse(f"{colour}-circle"), _(name), colours[colour]) for colour, name in CUBES.items())
        return h.div(".q-tally")[(counted(piece, *face) for face in faces)]
    kinds = (
        counted(piece, tile, tile_name(tile), None if unseen is None else counts[tile], action)
        for tile in TILES
    )
    return h.div(".q-tally", data_arrows=bool(action))[Markup("".join(kinds))]


@dataclass
class UnseenTiles(Dialog):
    table: Tabletop

    def on_tally(self, on: str) -> None:
        self.table.agreed_to_tally = on == "True"

    def title(self) -> str:
        return _("Not yet seen")

    def render(self) -> Node:
        table, view = self.table, self.table.view
        warning = _("Late in a match this gives the other hands away. Turn it on only if everyone agrees.")
        counts = _("In the bag: {bag}. In hidden hands: {hands}.")
        return [
            h.p[counts.format(bag=view.bag_count, hands=len(table.unseen) - view.bag_count)],
            table.tally_is_a_choice and switch(_("Show which tiles"), "tally", table.shows_tally, warning),
            table.shows_tally and tally(table.piece, table.unseen),
        ]
