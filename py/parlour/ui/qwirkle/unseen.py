"""What has not been seen yet: the tiles in the bag and in hidden hands."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache, partial
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node
from markupsafe import Markup

from parlour.games.qwirkle.tiles import TILES, Tile
from parlour.ui.i18n import _
from parlour.ui.qwirkle.art import Piece
from parlour.ui.qwirkle.names import tile_name
from parlour.ui.screen import Dialog

if TYPE_CHECKING:
    from parlour.ui.qwirkle.table import QwirkleTable


@lru_cache(maxsize=256)
def counted(piece: Piece, tile: Tile, name: str, count: int, action: str = "") -> Markup:
    """A piece with a number on its corner. With an action it is a button."""
    label = f"{name}: {count}"
    element = partial(h.button, type="button", data_action=f"{action} {tile}")
    if not action:
        element = partial(h.span, role="img")
    return Markup(element(aria_label=label, title=label, data_count=str(count))[piece.svg(tile)])


def tally(piece: Piece, unseen: Iterable[Tile], action: str = "") -> Node:
    counts = Counter(unseen)
    kinds = (counted(piece, tile, tile_name(tile), counts[tile], action) for tile in TILES)
    return h.div(".q-tally", data_arrows=bool(action))[Markup("".join(kinds))]


class Unseen(Dialog):
    def __init__(self, table: "QwirkleTable") -> None:
        super().__init__(table.sitting.app)
        self.table = table

    def title(self) -> str:
        return _("Not yet seen")

    def render(self) -> Node:
        view = self.table.view
        counts = _("In the bag: {bag}. In hidden hands: {hands}.")
        return [
            h.p[counts.format(bag=view.bag_count, hands=len(view.unseen) - view.bag_count)],
            self.table.tally(),
        ]
